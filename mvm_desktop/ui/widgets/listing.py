"""A plain sequence as a list view's model."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
NAME = Qt.ItemDataRole.AccessibleTextRole
PICTURE = Qt.ItemDataRole.DecorationRole


class Listing(QAbstractListModel, Generic[T]):
    """`name` is what a screen reader says. Rows are drawn by a delegate, or as their `picture`."""

    def __init__(
        self,
        parent: QObject,
        name: Callable[[T], str],
        picture: Callable[[T], object] | None = None,
    ) -> None:
        super().__init__(parent)
        self._name, self._picture = name, picture
        self.items: Sequence[T] = ()

    def show(self, items: Sequence[T]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.items)

    def data(self, index: Index, role: int = 0) -> object:
        if role == PICTURE and self._picture:
            return self._picture(self.items[index.row()])
        return self._name(self.items[index.row()]) if role == NAME else None
