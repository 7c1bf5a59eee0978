"""A dialog for grave news, with a card beside it."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Item, column, named, row
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import CardPicture


class Omen(Dialog):
    """`card` is an ornament, and None shows the back."""

    def __init__(
        self, context: Context, parent: QWidget, title: str, card: str | None, *body: Item,
        height: int = 200,
    ) -> None:  # fmt: skip
        picture = CardPicture(context, Card.named(card) if card else None, theme.scaled(height))
        content = row(column(named(picture, "Ornament"), None), spacing=20)
        content.addLayout(column(*body), 1)
        super().__init__(parent, title, content, width=560 + height * 2 // 3)
