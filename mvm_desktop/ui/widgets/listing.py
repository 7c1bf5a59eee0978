"""A plain sequence as a list view's model."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
NAME = Qt.ItemDataRole.AccessibleTextRole
TEXT = Qt.ItemDataRole.DisplayRole
ABOUT = Qt.ItemDataRole.AccessibleDescriptionRole
PICTURE = Qt.ItemDataRole.DecorationRole


class Listing(QAbstractListModel, Generic[T]):
    """`name` is what a screen reader says. Rows are drawn by a delegate, or as their `picture`.

    `more` gives any other role, such as the `TEXT` that typing a row's first letters finds.
    """

    def __init__(
        self,
        parent: QObject,
        name: Callable[[T], str],
        picture: Callable[[T], object] | None = None,
        more: Mapping[int, Callable[[T], object]] | None = None,
    ) -> None:
        super().__init__(parent)
        self._roles = {NAME: name, PICTURE: picture, **(more or {})}
        self.items: Sequence[T] = ()

    def show(self, items: Sequence[T]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.items)

    def data(self, index: Index, role: int = 0) -> object:
        give = self._roles.get(role)
        return give(self.items[index.row()]) if give else None
