"""A dialog for grave news, with the back of a card beside it."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Item, column, named, row
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import CardPicture


class AlertDialog(Dialog):
    def __init__(
        self, context: Context, parent: QWidget, title: str, *body: Item, height: int
    ) -> None:
        picture = CardPicture(context, None, theme.scaled(height))
        content = row(column(named(picture, "Ornament"), None), spacing=20)
        content.addLayout(column(*body), 1)
        super().__init__(parent, title, content, width=560 + height * 2 // 3)
