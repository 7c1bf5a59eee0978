"""A dialog for grave news, with a picture beside it."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Item, column, named, row
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.place_picture import ornament


class AlertDialog(Dialog):
    def __init__(
        self, context: Context, parent: QWidget, title: str, *body: Item, height: int
    ) -> None:
        picture = ornament(context, None, height)
        content = row(column(named(picture, "Ornament"), None), spacing=20)
        content.addLayout(column(*body), 1)
        super().__init__(parent, title, content, width=560 + height * 2 // 3)
