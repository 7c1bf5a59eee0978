"""The Setting screen: what the campaign is called, what it plays, and its world."""

from functools import partial
from typing import Any

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStackedWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.setting import allow_heart_in_contests, play_games, type_name
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import paint_night
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.setting.page import QuicksheetPage
from mvm_desktop.ui.widgets.autosave import TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, field, row
from mvm_desktop.ui.widgets.felt import paint_felt
from mvm_desktop.ui.widgets.pictures import CardPicture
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
    prints = Subject.QUICKSHEET

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = field("The campaign’s name", "It needs a name")
        self._typing = TrimmedAutoSave(context, self._name, self._rename)
        self._name.editingFinished.connect(self._name_done)
        self._stored_name = ""
        self._games = {game: Switch(game) for game in Game}
        for game, switch in self._games.items():
            switch.clicked.connect(partial(self._switched, game))
        self._bridge = Switch("Heart in contests")
        self._bridge.clicked.connect(self._allow_bridge)
        self._tables = Button("Edit Chariot’s tables…", partial(context.navigation.go, "tables"))
        chariot, void = ((self._games[game], _note(ABOUT[game])) for game in Game)
        side = box(
            column(
                Label("Campaign", "title", "gold"),
                self._name,
                14,
                Label("Games", "heading", "gold"),
                _note("One that is put away hides its screens, and keeps its scores."),
                8,
                *chariot,
                self._tables,
                16,
                *void,
                16,
                self._bridge,
                _note(BRIDGE),
                None,
                spacing=4,
                margin=16,
            ),
            "panel",
        )
        side.setFixedWidth(theme.scaled(270))
        self._sheet, self._pages = QuicksheetPage(context), QStackedWidget()
        self._pages.addWidget(self._sheet)
        self.setLayout(row(column(side, None, spacing=0), self._pages, spacing=16, margin=12))

    def enter(self, **wanted: Any) -> None:
        # Not on the name, where a stray key would rename the campaign.
        self.setFocus()

    def _chariot_only(self) -> None:
        cards = (Card.named(name) for name in ("The Star", "The Chariot", "The Tower"))
        text = "The quicksheet, Heart rolls and Finales belong to Main Void Main."
        add = Button("Play Main Void Main too", partial(self._play, Game.MAIN_VOID_MAIN, True))
        page = column(
            None,
            row(None, *(CardPicture(self.context, card, 320) for card in cards), None),
            12,
            Label("This campaign plays Chariot", "title", "gold", centre=True),
            Label(text, tone="muted", centre=True),
            row(None, add, None),
            None,
        )
        self._pages.addWidget(box(page))

    def _rename(self, name: str) -> bool:
        # An empty field is only on its way to another name.
        return bool(name) and self.context.do(type_name, name)

    def _name_done(self) -> None:
        self._typing.flush()
        self._typing.show(self._stored_name)

    def _switched(self, game: Game) -> None:
        self._play(game, self._games[game].isChecked())

    def _play(self, game: Game, played: bool) -> None:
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
        self._bridge.setEnabled(both)
        self._tables.setVisible(Game.CHARIOT in campaign.games)
        if Game.MAIN_VOID_MAIN in campaign.games:
            self._sheet.refresh()
        elif self._pages.count() == 1:
            self._chariot_only()
        if self._pages.currentIndex() != (page := int(Game.MAIN_VOID_MAIN not in campaign.games)):
            self._pages.setCurrentIndex(page)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = paint_night if self._pages.currentWidget() is self._sheet else paint_felt
        self.context.backdrop.paint(self, ground)
