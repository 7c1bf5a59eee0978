"""The Setting screen: what the campaign is called, what it plays, and its world."""

from functools import partial
from typing import Any

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.setting import allow_heart_in_contests, play_games, type_name
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.places import CHARIOT, places_of
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import world_backdrop
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.setting.page import QuicksheetPage
from mvm_desktop.ui.widgets.autosave import TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import Button, Label, Stack, box, column, field, row
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.place_picture import PlacePicture
from mvm_desktop.ui.widgets.switch import Switch

ABOUT = {
    Game.CHARIOT: "Contests of tarot cards, in the last days of Atlantis.",
    Game.MAIN_VOID_MAIN: "One d10, and one number for how much a person cares.",
}
BRIDGE = (
    "A house rule for both games together. A contestant may declare Heart or Heartlessness with "
    "the stakes, and winning then moves their Heart."
)


def _note(text: str) -> Label:
    return Label(text, "small", "muted", wrap=True)


class SettingScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = field("The campaign’s name", "It needs a name")
        self._typing = TrimmedAutoSave(context, self._name, self._rename)
        self._name.editingFinished.connect(self._name_done)
        self._stored_name = ""
        self._ground = world_backdrop(context)
        self._games = {game: Switch(game) for game in Game}
        for game, switch in self._games.items():
            switch.clicked.connect(partial(self._switched, game))
        self._bridge = Switch("Heart in contests")
        self._bridge.clicked.connect(self._allow_bridge)
        self._tables = Button("Edit Chariot’s tables…", partial(context.navigation.go, "tables"))
        self._panels = {
            game: box(column(self._games[game], _note(ABOUT[game]), spacing=2)) for game in Game
        }
        self._both = box(column(self._bridge, _note(BRIDGE), spacing=2))
        # A campaign of one game names the other only when asked.
        self._choosing = False
        self._more = Button("Add another game…", self._offer_games)
        side = box(
            column(
                Label("Campaign", "title", "gold"),
                self._name,
                4,
                Label("Games", "heading", "gold"),
                *self._panels.values(),
                self._both,
                self._more,
                self._tables,
                None,
                margin=12,
            ),
            "panel",
        )
        side.setFixedWidth(theme.scaled(230))
        self._sheet = QuicksheetPage(context)
        self._atlantis: QFrame | None = None
        self._pages = Stack(self._sheet)
        self.setLayout(row(column(side, None, spacing=0), self._pages, spacing=12, margin=10))

    def enter(self, **wanted: Any) -> None:
        # Not on the name, where a stray key would rename the campaign.
        self.setFocus()

    def leave(self) -> None:
        self._choosing = False

    def print_preview(self) -> None:
        heart = Game.MAIN_VOID_MAIN in self.context.campaign.games
        preview(self.context, self, Subject.QUICKSHEET if heart else Subject.RULES)

    def _offer_games(self) -> None:
        self._choosing = True
        self.refresh()
        next(each for each in self._games.values() if not each.isChecked()).setFocus()

    def _atlantis_page(self) -> QFrame:
        cards = (Card.named(name) for name in ("The Star", "The Chariot", "The Tower"))
        picture = PlacePicture(self.context, places_of(CHARIOT)[0].key)
        picture.setLayout(column(Fan(self.context, *cards), margin=24))
        title = Label("The last days of Atlantis", "display", "gold", centre=True)
        page = column(picture, title, margin=10)
        page.setStretch(0, 1)
        return box(page, "panel", "gold")

    def _rename(self, name: str) -> bool:
        # An empty field is only on its way to another name.
        return bool(name) and self.context.do(type_name, name)

    def _name_done(self) -> None:
        self._typing.flush()
        self._typing.show(self._stored_name)

    def _switched(self, game: Game) -> None:
        self._choosing, played = True, self._games[game].isChecked()
        now = self.context.campaign.games
        games = tuple(each for each in Game if (played if each is game else each in now))
        if not self.context.do(play_games, games):
            self.refresh()

    def _allow_bridge(self, allowed: bool) -> None:
        if not self.context.do(allow_heart_in_contests, allowed):
            self.refresh()

    def refresh(self) -> None:
        campaign = self.context.campaign
        # A field that has been emptied stays so while another name is thought of.
        if self._stored_name != campaign.name:
            self._typing.show(campaign.name)
        self._stored_name = campaign.name
        for game, switch in self._games.items():
            switch.setChecked(game in campaign.games)
        both = len(campaign.games) == len(Game)
        self._bridge.setChecked(campaign.heart_in_contests and both)
        self._both.setVisible(both)
        self._more.setVisible(not (both or self._choosing))
        for game, panel in self._panels.items():
            panel.setVisible(self._choosing or game in campaign.games)
        self._tables.setVisible(Game.CHARIOT in campaign.games)
        if Game.MAIN_VOID_MAIN in campaign.games:
            self._sheet.refresh()
            self._pages.turn_to(self._sheet)
        else:
            self._atlantis = self._atlantis or self._pages.add(self._atlantis_page())
            self._pages.turn_to(self._atlantis)
        if (ground := world_backdrop(self.context)) != self._ground:
            self._ground = ground
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, self._ground)
