"""Choosing a card by its picture, or by typing part of its name."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QListView, QWidget

from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.card_search import cards_matching
from mvm_desktop.model.cards import Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, field, named, styled
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.listing import Listing

HEIGHT = 132


def pick_card(
    context: Context,
    parent: QWidget,
    title: str,
    picked: Callable[[Card], object],
    without: Collection[Card] = (),
    excuse: str = "already taken",
) -> None:
    search, view = field("Find a card", "Type “kn c”, “10w” or “star”"), named(QListView(), "Cards")
    styled(view, "cards")
    model = Listing[Card](
        view,
        str,
        lambda card: context.pictures.pixmap(card, theme.scaled(HEIGHT), view.devicePixelRatioF()),
    )
    view.setModel(model)
    view.setViewMode(QListView.ViewMode.IconMode)
    view.setMovement(QListView.Movement.Static)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setUniformItemSizes(True)
    view.setGridSize(card_size(theme.scaled(HEIGHT)) + theme.scaled_size(12, 12))
    room = parent.window().size() - theme.scaled_size(60, 200)
    view.setMinimumSize(theme.scaled_size(1010, 440).boundedTo(room))
    why = Label(role="story", tone="coral")
    dialog = Dialog(parent, title, search, view)
    dialog.buttons.insertWidget(0, why)

    def narrow() -> None:
        meant = cards_matching(search.text())
        model.show([card for card in meant if card not in without])
        choose.setEnabled(bool(model.items))
        which = f"{meant[0]} is" if len(meant) == 1 else "Those cards are"
        reason = f"{which} {excuse}." if meant else "No card has that name."
        why.setText("" if model.items else reason)
        view.setCurrentIndex(model.index(0))

    def take() -> bool:
        if view.currentIndex().isValid() and dialog.isVisible():
            dialog.accept()
            picked(model.items[view.currentIndex().row()])
        return False

    search.textChanged.connect(narrow)
    view.clicked.connect(take)
    dialog.add_button("Cancel")
    choose = dialog.add_button("Choose", take, primary=True)
    narrow()
    dialog.open()
