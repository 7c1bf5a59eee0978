"""Looking at a hand in private, and choosing the cards of a deal."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QGridLayout, QWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.views import own_hand
from mvm_desktop.model.scene import dealing
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import (
    Label,
    Line,
    Tile,
    column,
    row,
    scrolling,
    short,
)
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.dialogs import Dialog, confirm
from mvm_desktop.ui.widgets.pictures import CardPicture, enlarge


def _card_tile(picture: CardPicture, name: str, pressed: Callable[[], object]) -> Tile:
    tile = Tile(name, row(picture, margin=3), pressed)
    tile.setFixedSize(tile.sizeHint())
    return tile


def _make_room(area: QWidget, grid: QGridLayout, tallest: int) -> None:
    wanted = grid.sizeHint() + theme.scaled_size(14, 4)
    area.setMinimumSize(wanted.width(), min(wanted.height(), theme.scaled(tallest)))


def look_at_hand(context: Context, parent: QWidget, key: int) -> None:
    campaign, show = context.campaign, partial(_show_hand, context, parent, key)
    scene = dealing.current_scene(campaign)
    here = (campaign.characters[who] for who in scene.members)
    if context.phones.on_phones(each for each in here if scene.hand_key(each) == key):
        text = "It is on a phone. Here, anyone who looks will see it."
        confirm(parent, "Uncover this hand here?", text, "Uncover it", show)
    else:
        show()


def _show_hand(context: Context, parent: QWidget, key: int) -> None:
    cards, grid = own_hand(context.campaign, key), QGridLayout()
    context.store.document.note_look()
    height, across = (280, 6) if len(cards) <= 6 else (200, 8)
    area = scrolling(grid)
    name = short(dealing.hand_name(context.campaign, key))
    dialog = Dialog(parent, f"For the eyes of {name if key else 'the GM'}", area)
    for index, card in enumerate(cards):
        picture = CardPicture(context, card, theme.scaled(height))
        tile = _card_tile(picture, card.name, partial(enlarge, context, dialog, card))
        grid.addWidget(tile, *divmod(index, across))
    _make_room(area, grid, tallest=470)
    dialog.add_button("Cover the hand", primary=True).setFocus()
    dialog.open()


def stage_deal(context: Context, parent: QWidget) -> None:
    campaign = context.campaign
    sizes = dealing.shares(campaign, dealing.current_scene(campaign).members)
    if not context.attempt(lambda: dealing.deal(campaign, Random())):
        return
    slots = {
        key: [CardPicture(context, None, theme.scaled(100)) for _ in range(n)]
        for key, n in sizes.items()
    }
    tiles: dict[CardPicture, tuple[Tile, str]] = {}

    def put(picture: CardPicture, card: Card | None) -> None:
        picture.show_card(card)
        tile, name = tiles[picture]
        tile.setAccessibleName(f"{name}: {card or 'left to chance'}")

    def choose(picture: CardPicture) -> None:
        if picture.card:
            put(picture, None)
        else:
            taken = {each.card for each in tiles if each.card}
            pick_card(context, dialog, "Deal which card?", partial(put, picture), taken)

    grid, line = QGridLayout(), 0
    for key, pictures in slots.items():
        name = dealing.hand_name(campaign, key) if key else "The GM’s pool"
        grid.addWidget(label := Line(name, "strong"), line, 0)
        label.setFixedWidth(theme.scaled(170))
        for index, picture in enumerate(pictures):
            tile = _card_tile(picture, "", partial(choose, picture))
            tiles[picture] = tile, f"{name}, card {index + 1}"
            put(picture, None)
            grid.addWidget(tile, line + index // 10, 1 + index % 10)
        line += 1 + max(0, len(pictures) - 1) // 10
    area = scrolling(column(row(grid, None), None))
    _make_room(area, grid, tallest=440)
    about = (
        "Click a card to choose it, and again to leave it to chance. Every hand is dealt afresh."
    )
    dialog = Dialog(parent, "Choose the cards dealt", Label(about, tone="muted", wrap=True), area)

    def deal() -> bool:
        staged = {key: [each.card for each in hand if each.card] for key, hand in slots.items()}
        return context.do(dealing.deal, context.chance, staged)

    dialog.add_button("Cancel")
    dialog.add_button("Deal", deal, primary=True)
    dialog.open()
