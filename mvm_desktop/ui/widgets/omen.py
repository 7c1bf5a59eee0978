"""Drawing a single card for an omen, and showing it."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.scene.omen import draw_omen, name_omen
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, announce, column, row, short, text_box
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.narration import Narration
from mvm_desktop.ui.widgets.pictures import CardPicture


def _show_latest(context: Context, parent: QWidget) -> None:
    entry = context.store.records.latest_entry(kinds=[Kind.OMEN])
    assert entry
    card = entry.cards[0]
    reading = text_box("What it foretells", "What does it foretell?")
    Narration(context, reading).show_entry(entry)
    name = Label(card.name, "title", "gold", wrap=True)
    words = column(name, Label(short(entry.text, 400), "story", wrap=True), reading)
    body = row(CardPicture(context, card, theme.scaled(380)), words, spacing=20)
    dialog = Dialog(parent, "An omen", body, width=660)
    dialog.add_button("Close", primary=True)
    dialog.open()
    announce(name, f"{entry.title}. {entry.text}")


def offer_omen(context: Context, parent: QWidget) -> None:
    def named_card(card: Card) -> None:
        if context.do(name_omen, card):
            _show_latest(context, parent)

    context.navigation.gathering.emit()
    scene = context.campaign.scene
    if scene and scene.real_cards:
        title = "Turn over the top card, name it, and shuffle it back"
        pick_card(context, parent, title, named_card, scene.spent, "already spent")
    elif context.do(draw_omen, context.chance):
        _show_latest(context, parent)
