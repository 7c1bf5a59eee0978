"""The first thing a player sees: a way into each game, and the campaigns opened lately."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.storage.stories import story_in
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.shell import campaigns
from mvm_desktop.ui.start.quick_contest import quick_contest
from mvm_desktop.ui.start.quick_story import quick_story
from mvm_desktop.ui.table.tutorial import play_example
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    clear,
    column,
    row,
    short,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.cast_fan import CastFan
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.felt import paint_felt
from mvm_desktop.ui.widgets.place_picture import PlacePicture

CREDIT = (
    "An unofficial table for Chariot, by Howard David Ingham, "
    "and Main Void Main, by Chris (“Bankuei”)."
)


class StartScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._recent = row(spacing=4)
        shared = (
            Button("Make a character", partial(context.navigation.go, "wizard")),
            Button("New campaign…", lambda: campaigns.new(context, self.window())),
            Button("Open a campaign", lambda: campaigns.choose(context, self)),
        )
        first = Button("Play the example", partial(play_example, context))
        chariot = self._game(
            Game.CHARIOT,
            "Contests of tarot cards, in the last days of Atlantis",
            "ringed-city",
            Fan(context, *map(Card.named, ("The Tower", "The Star", "The Chariot"))),
            first,
            Button("Quick contest", partial(quick_contest, context, self)),
        )
        story = story_in(Genre.CYBERPUNK)
        assert story
        frank, juno, sable = story.cast[:3]
        heart = self._game(
            Game.MAIN_VOID_MAIN,
            "One die and one Heart: how much will you care?",
            "rooftops",
            CastFan(context, (juno, frank, sable)),
            Button("Play the example", self._heart_example, name="Play the Heart example"),
            Button("Quick start", partial(quick_story, context, self)),
        )
        self.setFocusProxy(first)
        games = row(spacing=16)
        for game in (chariot, heart):
            games.addWidget(game, 1)
        credit = Label(CREDIT, "small", "muted", centre=True)
        layout = column(
            games, 4, row(None, *shared, self._recent, None), credit, spacing=6, margin=16
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _game(
        self, game: Game, pitch: str, place: str, cards: QWidget, example: Button, quick: Button
    ) -> QFrame:
        tone = "gold" if game is Game.CHARIOT else "neon"
        picture = PlacePicture(self.context, place)
        picture.setLayout(column(cards, margin=16))
        for button in (styled(example, "primary"), quick):
            button.setFont(theme.font("play"))
        example.setAccessibleDescription(f"A guided lesson in {game}")
        layout = column(
            picture,
            Label(game, "display", tone, centre=True),
            Line(pitch, "stakes", centre=True),
            8,
            row(None, example, quick, None),
            6,
            spacing=0,
            margin=8,
        )
        layout.setStretch(0, 1)
        return box(layout, "panel", tone)

    def _heart_example(self) -> None:
        from mvm_desktop.ui.heart.example import play_heart_example

        play_heart_example(self.context)

    def refresh(self) -> None:
        context, window = self.context, self.window()
        clear(self._recent)
        if context.settings.recent:
            self._recent.addSpacing(theme.scaled(16))
            self._recent.addWidget(Label("Continue", tone="muted"))
        for path in map(Path, context.settings.recent[:3]):
            opened = partial(campaigns.open_path, context, window, path)
            self._recent.addWidget(tip(Button(short(path.stem, 20), opened, "quiet"), str(path)))
        self.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, paint_felt)
