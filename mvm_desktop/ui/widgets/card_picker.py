"""Choosing a card by its picture, or by typing part of its name."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QListView, QWidget

from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.cards import Card
from mvm_desktop.model.shorthand import cards_matching
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import field, named
from mvm_desktop.ui.widgets.dialogs import Dialog

HEIGHT = 132
Index = QModelIndex | QPersistentModelIndex


class _Cards(QAbstractListModel):
    def __init__(self, context: Context, view: QListView) -> None:
        super().__init__(view)
        self._context, self._view = context, view
        self.cards: list[Card] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cards)

    def data(self, index: Index, role: int = 0) -> object:
        card, roles = self.cards[index.row()], Qt.ItemDataRole
        if role == roles.DecorationRole:
            return self._context.pictures.pixmap(card, HEIGHT, self._view.devicePixelRatioF())
        return card.name if role in (roles.AccessibleTextRole, roles.ToolTipRole) else None


def pick_card(
    context: Context,
    parent: QWidget,
    title: str,
    picked: Callable[[Card], object],
    without: Collection[Card] = (),
) -> None:
    search, view = field("Find a card", "Type “kn c”, “10w” or “star”"), named(QListView(), "Cards")
    model = _Cards(context, view)
    view.setModel(model)
    view.setViewMode(QListView.ViewMode.IconMode)
    view.setMovement(QListView.Movement.Static)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setUniformItemSizes(True)
    view.setGridSize(card_size(HEIGHT) + QSize(12, 12))
    view.setMinimumSize(1010, 440)
    dialog = Dialog(parent, title, search, view)

    def narrow() -> None:
        model.beginResetModel()
        model.cards = [card for card in cards_matching(search.text()) if card not in without]
        model.endResetModel()
        view.setCurrentIndex(model.index(0))

    def take() -> bool:
        if view.currentIndex().isValid() and dialog.isVisible():
            dialog.accept()
            picked(model.cards[view.currentIndex().row()])
        return False

    search.textChanged.connect(narrow)
    view.clicked.connect(take)
    dialog.add_button("Cancel")
    dialog.add_button("Choose", take, primary=True)
    narrow()
    dialog.open()
