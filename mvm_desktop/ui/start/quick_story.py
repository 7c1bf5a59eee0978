"""Main Void Main's quick start: choose a world and who is played, and the first scene begins."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.stories import Story, stories
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, Line, Tile, clear, column, row
from mvm_desktop.ui.widgets.cast_fan import CastFan
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.place_picture import PlacePicture


class QuickStory(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        self._pitch, self._cards = Line(role="stakes", centre=True), row()
        worlds = row()
        super().__init__(parent, "Choose a world, and who plays", worlds, self._pitch, width=1040)
        self.body.addLayout(self._cards, 1)
        self._context = context
        self._tiles: list[Tile] = []
        group, offered = QButtonGroup(self), stories()
        for story in offered:
            picture, genre = PlacePicture(context, story.place), story.quicksheet.genre
            picture.setMinimumHeight(theme.scaled(64))
            content = column(picture, Label(genre, "strong", centre=True), spacing=2, margin=5)
            tile = Tile(genre, content, partial(self._show_story, story))
            tile.setCheckable(True)
            group.addButton(tile)
            worlds.addWidget(tile, 1)
        self.buttons.insertWidget(0, Label("Click anyone to leave them out.", tone="muted"))
        self.add_button("Cancel")
        begin = self.add_button("Begin the story", partial(context.attempt, self._begin), True)
        group.buttons()[0].setChecked(True)
        self._show_story(offered[0])
        begin.setFocus()

    def _show_story(self, story: Story) -> None:
        self._story = story
        self._pitch.setText(f"{story.name}: {story.quicksheet.where}")
        clear(self._cards)
        self._tiles = [self._tile(each) for each in story.cast]
        for tile in self._tiles:
            self._cards.addWidget(tile, 1)

    def _tile(self, character: Character) -> Tile:
        assert character.heart
        state, heart = Label(role="strong", centre=True), character.heart.heart
        trouble = Label(character.heart.pandora, "small", "muted", wrap=True, centre=True)
        trouble.setFixedHeight(2 * trouble.fontMetrics().lineSpacing())
        card = CastFan(self._context, [character], least=224)
        tile = Tile(character.name, column(card, state, trouble, spacing=1, margin=6))
        tile.setCheckable(True)
        tile.toggled.connect(
            lambda on: state.setText(f"Playing, at Heart {heart}" if on else "Left out")
        )
        tile.setChecked(True)
        return tile

    def _begin(self) -> None:
        context, offered = self._context, zip(self._story.cast, self._tiles, strict=True)
        if not (cast := [each for each, tile in offered if tile.isChecked()]):
            raise Refused("A story needs at least one character. Click a card to play them.")
        context.store.create(self._story.campaign(cast))
        context.do(self._story.open_scene)
        context.navigation.go("heart")


def quick_story(context: Context, parent: QWidget) -> None:
    QuickStory(context, parent).open()
