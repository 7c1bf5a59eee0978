"""The first thing a player sees: four ways in, and the campaigns opened lately."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPaintEvent

from mvm_desktop.model.cards import Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.shell import campaigns
from mvm_desktop.ui.start.quick import quick_contest
from mvm_desktop.ui.table.tutorial import play_example
from mvm_desktop.ui.widgets.basics import Button, Label, Tile, clear, column, row, short, tip
from mvm_desktop.ui.widgets.felt import paint_felt
from mvm_desktop.ui.widgets.pictures import CardPicture

CREDIT = (
    "An unofficial table for Chariot, by Howard David Ingham, "
    "and Main Void Main, by Chris (“Bankuei”)."
)


class StartScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._recent = row(spacing=4)
        ways = (
            self._way(
                "Play the example",
                "A guided contest that teaches the game in four rounds.",
                "The Chariot",
                lambda: play_example(context),
            ),
            self._way(
                "Quick contest",
                "Face a rival or a beast, with a friend or the computer.",
                "5 of Wands",
                self._quick,
            ),
            self._way(
                "Make a character",
                "For Chariot, Main Void Main or both.",
                "The Fool",
                lambda: context.navigation.go("wizard"),
            ),
            self._way(
                "Open a campaign",
                "Take up a story where it was left.",
                "The World",
                lambda: campaigns.choose(context, self),
            ),
        )
        self.setFocusProxy(ways[0])
        self.setLayout(
            column(
                None,
                Label("MVM Desktop", "display", "gold", centre=True),
                Label(
                    "Tarot contests in doomed Atlantis, and one Heart in the neon dark",
                    "story",
                    "muted",
                    centre=True,
                ),
                12,
                row(None, *ways, None, spacing=20),
                12,
                self._recent,
                None,
                Label(CREDIT, "small", "muted", centre=True),
                spacing=2,
                margin=14,
            )
        )

    def _way(self, title: str, text: str, card: str, pressed: Callable[[], object]) -> Tile:
        content = column(
            row(CardPicture(self.context, Card.named(card), 264)),
            4,
            Label(title, "heading", "gold", centre=True),
            Label(text, tone="muted", wrap=True, centre=True),
            None,
            spacing=2,
            margin=14,
        )
        tile = Tile(title, content, pressed)
        tile.setAccessibleDescription(text)
        tile.setFixedWidth(theme.scaled(226))
        return tile

    def _quick(self) -> None:
        quick_contest(self.context, self)

    def refresh(self) -> None:
        context, window = self.context, self.window()
        clear(self._recent)
        self._recent.addStretch()
        self._recent.addWidget(Button("New campaign…", lambda: campaigns.new(context, window)))
        if context.settings.recent:
            self._recent.addSpacing(16)
            self._recent.addWidget(Label("Continue", tone="muted"))
        for path in map(Path, context.settings.recent[:4]):
            opened = partial(campaigns.open_path, context, window, path)
            self._recent.addWidget(tip(Button(short(path.stem, 24), opened, "quiet"), str(path)))
        self._recent.addStretch()
        self.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, paint_felt)
