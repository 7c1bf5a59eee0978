"""About: the version, whose games these are, and the licences of what the app is built on."""

from PySide6.QtWidgets import QListWidget, QWidget

from mvm_desktop import __version__
from mvm_desktop.folders import APP_NAME
from mvm_desktop.model.cards import Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, column, named, row, text_box
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import CardPicture

GAMES = (
    ("Chariot", "by Howard David Ingham", "Tarot contests in doomed Atlantis"),
    ("Main Void Main", "by Chris (“Bankuei”)", "One Heart in the neon dark"),
)
UNOFFICIAL = (
    f"{APP_NAME} is unofficial. The games belong to their designers, who are not answerable "
    "for its wording or its rulings."
)
BUILT_WITH = (
    "Built with Python, and with Qt and PySide6 under the GNU LGPL, version 3. "
    "Set in Cinzel and Alegreya Sans."
)


def show_about(context: Context, window: QWidget) -> None:
    version = Label(f"Version {__version__}", tone="muted")
    games = (
        column(Label(game, "title", "gold"), Label(by), Label(line, "story", "muted"), spacing=0)
        for game, by, line in GAMES
    )
    words = column(
        version,
        *games,
        None,
        Label(UNOFFICIAL, wrap=True),
        Label(BUILT_WITH, "small", "muted", wrap=True),
        spacing=12,
    )
    card = CardPicture(context, Card.named("The Chariot"), theme.scaled(330))
    dialog = Dialog(window, f"About {APP_NAME}", row(card, words, spacing=24), width=600)

    def licences() -> bool:
        show_licences(dialog)
        return False

    dialog.add_button("Licences…", licences)
    dialog.add_button("Close", primary=True).setFocus()
    dialog.open()


def show_licences(parent: QWidget) -> None:
    from mvm_desktop.storage.licences import licences  # importlib.metadata is slow to import.

    texts = licences()
    titles, text = named(QListWidget(), "Libraries"), text_box("Licence", read_only=True)
    titles.setFixedWidth(theme.scaled(220))
    # Or the focus would wash out the chosen title.
    titles.setStyleSheet("QListWidget { outline: none; }")
    titles.setSpacing(2)
    titles.addItems(list(texts))
    titles.currentTextChanged.connect(lambda title: text.setPlainText(texts[title]))
    text.setMinimumHeight(theme.scaled(440))
    dialog = Dialog(parent, "Licences", row(titles, text, spacing=12), width=900)
    dialog.add_button("Close", primary=True)
    titles.setCurrentRow(0)
    titles.setFocus()
    dialog.open()
