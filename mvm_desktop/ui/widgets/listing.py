"""A plain sequence as a list view's model."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QListView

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

    def in_view(self, view: QListView) -> Sequence[T]:
        rows, room = range(len(self.items)), view.viewport().rect()

        def reached(row: int) -> bool:
            cell = view.visualRect(self.createIndex(row, 0))
            return cell.right() >= 0 and cell.bottom() >= 0

        def beyond(row: int) -> bool:
            cell = view.visualRect(self.createIndex(row, 0))
            return cell.left() > room.right() or cell.top() > room.bottom()

        first, end = (bisect_left(rows, True, key=test) for test in (reached, beyond))
        return self.items[first:end]

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.items)

    def data(self, index: Index, role: int = 0) -> object:
        give = self._roles.get(role)
        return give(self.items[index.row()]) if give else None
