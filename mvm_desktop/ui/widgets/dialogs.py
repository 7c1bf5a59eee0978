"""Dialogs and pop-up menus. None of them blocks: each calls back when it is answered."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMenu, QWidget

from mvm_desktop.folders import documents_folder
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import Button, Item, Label, Line, announce, column, literal, row
from mvm_desktop.ui.widgets.focus_order import step_focus

CAMPAIGN_FILES = f"MVM Desktop campaigns (*{SUFFIX})"


class Dialog(QDialog):
    """A title, a body and buttons. Call `open` to show it."""

    def __init__(self, parent: QWidget, title: str, *body: Item, width: int = 440) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = column(*body)
        self.body.addStrut(min(theme.scaled(width), parent.window().width()) - theme.scaled(40))
        self.buttons = row(None)
        heading = Line(title, "heading", "gold")
        heading.setMaximumWidth(theme.scaled(900))
        self._said = Label(role="strong", tone="coral", wrap=True)
        self._said.hide()
        self.setLayout(
            column(heading, self.body, self._said, 6, self.buttons, spacing=10, margin=20)
        )

    def say(self, text: str) -> None:
        """A refusal or other notice, above the buttons."""
        self._said.setText(text)
        self._said.show()
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        announce(self._said, text)

    def open(self) -> None:
        # Or it is centred at its least size, and then grows to one side.
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.adjustSize()
        super().open()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def add_button(
        self, text: str, answer: Callable[[], object] | None = None, primary: bool = False
    ) -> Button:
        """A button that closes the dialog, unless `answer` returns False."""

        def pressed() -> None:
            if answer is None:
                self.reject()
            elif answer() is not False:
                self.accept()

        button = Button(text, pressed, "primary" if primary else "")
        self.buttons.addWidget(button)
        button.setDefault(primary)
        return button


def confirm(parent: QWidget, title: str, text: str, verb: str, then: Callable[[], object]) -> None:
    dialog = Dialog(parent, title, Label(text, wrap=True))
    dialog.add_button("Cancel").setFocus()
    dialog.add_button(verb, lambda: True, primary=True)
    dialog.accepted.connect(then)
    dialog.open()


def tell(parent: QWidget, title: str, text: str) -> None:
    dialog = Dialog(parent, title, Label(text[:1500], wrap=True), width=520)
    dialog.add_button("Close", primary=True)
    dialog.open()


def _file_dialog(
    parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent.window(), title, str(documents_folder()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


def choose_file(
    parent: QWidget,
    title: str,
    kinds: str,
    then: Callable[[Path], object],
    start: Path | None = None,
) -> None:
    """`kinds` is a filter such as "Campaigns (*.mvm)", or "" to choose a folder."""
    dialog = _file_dialog(parent, title, kinds, then)
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.ExistingFile if kinds else modes.Directory)
    if start and start.is_dir():
        dialog.setDirectory(str(start))
    dialog.open()


def choose_save(
    parent: QWidget, title: str, kinds: str, name: str, then: Callable[[Path], object]
) -> None:
    """`name` is the suggestion, from `storage.files.file_name`; its suffix is the default."""
    dialog = _file_dialog(parent, title, kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def pop_up(parent: QWidget, at: QPoint, choices: Mapping[str, Callable[[], object]]) -> None:
    """A menu at that point of the desktop."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    for text, chosen in choices.items():
        menu.addAction(literal(text), partial(chosen))
    menu.popup(at)
