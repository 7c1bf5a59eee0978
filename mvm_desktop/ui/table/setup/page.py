"""Setting up a contest, on one screen: two sides, and everyone who could be on them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QHideEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QStackedLayout

from mvm_desktop.document.reused_ids import scene_key
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import lineup as lineups
from mvm_desktop.model.chariot import setup
from mvm_desktop.model.chariot.contest import Contest, Side
from mvm_desktop.model.chariot.lineup import Lineup
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.text import finds
from mvm_desktop.storage.bundled import ready_made
from mvm_desktop.storage.codec import decode, encode
from mvm_desktop.strategy.odds import Forecast, forecast
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.sliced_work import SlicedWork
from mvm_desktop.ui.table.setup.outlook import outlook, stalemate
from mvm_desktop.ui.table.setup.side import SideSetUp
from mvm_desktop.ui.widgets.autosave import commit_inputs
from mvm_desktop.ui.widgets.basics import Button, Line, box, column, empty_state, field, row
from mvm_desktop.ui.widgets.card_drag import is_over
from mvm_desktop.ui.widgets.card_strip import CardStrip
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.place_backdrop import PlaceBackdrop
from mvm_desktop.ui.widgets.switch import Switch

WAYS = {True: "Everyone at once", False: "One at a time"}


class SetUp(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._campaign: Campaign | None = None
        self.lineup = Lineup()
        self._foes = [each for each in ready_made() if each.simple]
        self._work = SlicedWork(self)
        self.sides = (SideSetUp(context, 0, self._edit), SideSetUp(context, 1, self._edit))
        self._search = field("Find a character", "Find someone…")
        self._search.setMaximumWidth(theme.scaled(240))
        self.tray = CardStrip(context, "Who takes part", self._caption, roomy=True)
        self.tray.setMinimumHeight(theme.scaled(156))
        self.tray.setAccessibleDescription("Shift with the left or right arrow chooses the side.")
        self._party = Button("The whole party", partial(self._add_all, npcs=False))
        self._everyone = Button("Everyone here", partial(self._add_all, npcs=True))
        self._clear = Button("Clear", lambda: self._edit(_emptied), name="Clear both sides")
        self._way = Chips("A group plays", WAYS, lambda way: self._set(together=way))
        self._real = Switch("Our own real cards")
        self._problem = Line(tone="gold")
        self._stalemate = Line()
        self._start = Button("Start the contest", self._begin_contest, "primary")
        self._start.setFont(theme.font("heading"))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._lay_out())
        self._pages.addWidget(
            empty_state(
                "A contest needs someone to play",
                "Bring in a party and some beasts that are ready to play, or make your own.",
                Button("Add the ready-made characters", self._add_ready_made, "primary"),
                Button("Make a character", lambda: context.navigation.go("wizard")),
            )
        )
        self._search.textChanged.connect(self._list)
        self._search.returnPressed.connect(self._add_found)
        self._real.clicked.connect(lambda on: self._set(real_cards=on))
        self.tray.chosen.connect(self._add)
        self.tray.sent.connect(self._add)
        self.tray.dropped.connect(self._drop_from_tray)
        for panel in self.sides:
            panel.strip.dropped.connect(lambda one, point: self._move(one, self._side_at(point)))
            panel.strip.sent.connect(self._move)
            panel.strip.removed.connect(lambda one: self._move(one, None))

    def _lay_out(self) -> QFrame:
        sides = row(*self.sides, spacing=10)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        tools = row(self._search, self._party, self._everyone, self._clear, None, self._way)
        foot = row(self._real, None, self._stalemate, None, self._problem, 8, self._start)
        layout = column(sides, tools, self.tray, foot, spacing=6, margin=8)
        layout.setStretch(0, 12)
        layout.setStretch(2, 5)
        return box(layout)

    @property
    def _key(self) -> str:
        scene = self._context.campaign.scene
        return scene_key(scene.number if scene else 0, "contest sides")

    def begin(self, challenger: int | None, last: Contest | None) -> None:
        """Start from the set-up left half done, else the scene's last contest, else its people."""
        campaign, kept = (
            self._context.campaign,
            self._context.store.records.pending_input(self._key),
        )
        lineup = Lineup(last.sides, together=last.together) if last else lineups.suggested(campaign)
        # Pending input is outside the format's version. Release 1.0.0 kept only the two sides.
        with suppress(Refused):
            lineup = Lineup(decode(kept, tuple[Side, Side], "The sides"))
        with suppress(Refused):
            lineup = decode(kept, Lineup, "The contest being set up")
        if (character := campaign.characters.get(challenger or 0)) and character.chariot:
            lineup = lineups.added(campaign, Lineup(), character, 0)
        for panel, likely in zip(self.sides, lineups.likely_stakes(campaign), strict=True):
            panel.pending_stakes.suggest(likely)
        self._show(lineup)
        self._search.setFocus()

    def refresh(self) -> None:
        if self._campaign is not self._context.campaign:
            self._show(self.lineup)

    def _show(self, lineup: Lineup) -> None:
        campaign = self._campaign = self._context.campaign
        self.lineup = lineups.still_legal(campaign, lineup)
        self._pages.setCurrentIndex(0 if setup.able(campaign) else 1)
        for panel in self.sides:
            panel.forget_details()
        self._update()

    def _edit(self, how: Callable[[Lineup], Lineup]) -> None:
        self.lineup = how(self.lineup)
        self._keep()
        self._update()

    def _set(self, **changes: object) -> None:
        self._edit(lambda now: replace(now, **changes))

    def _keep(self) -> None:
        text, records = encode(self.lineup).decode(), self._context.store.records
        self._context.attempt(lambda: records.set_pending_input(self._key, text))

    def _caption(self, character: Character) -> str:
        scene = self._context.campaign.scene
        if character.id in self.lineup.members:
            return "Take out" if self._is_taken(character) else "Add another"
        if not character.id:
            return "Ready-made"
        if scene and character.id in scene.members:
            return "In the scene"
        return "NPC" if character.npc else "Player character"

    def _list(self) -> None:
        """Those who have been chosen stay, so that nobody moves under the pointer."""
        campaign = self._context.campaign
        names = {each.name for each in campaign.known}
        able = [*setup.able(campaign), *(each for each in self._foes if each.name not in names)]
        self.tray.show_people([each for each in able if finds(self._search.text(), each.name)])

    def _is_taken(self, character: Character) -> bool:
        """Only a simple NPC can come twice."""
        return character.id in self.lineup.members and (character.extra or not character.simple)

    def _add(self, character: Character, side: int | None = None) -> None:
        self._search.setText("")
        if self._is_taken(character):
            self._move(character, side)
        else:
            self._edit(lambda now: lineups.added(self._context.campaign, now, character, side))

    def _add_found(self) -> None:
        free = [each for each in self.tray.people if not self._is_taken(each)]
        if self._search.text().strip() and free:
            self._add(free[0])

    def _party_members(self) -> list[Character]:
        campaign = self._context.campaign
        return [c for c in lineups.present(campaign) or setup.able(campaign) if not c.npc]

    def _add_all(self, npcs: bool) -> None:
        campaign = self._context.campaign
        people = lineups.present(campaign) if npcs else self._party_members()
        self._edit(lambda now: lineups.with_all(campaign, now, people))

    def _side_at(self, point: QPoint) -> int | None:
        return next((side for side, panel in enumerate(self.sides) if is_over(panel, point)), None)

    def _drop_from_tray(self, character: Character, point: QPoint) -> None:
        if (side := self._side_at(point)) is not None:
            self._add(character, side)

    def _move(self, character: Character, side: int | None) -> None:
        """To that side, or with None out of the contest."""
        who = character.id
        self._edit(lambda now: now.without(who) if side is None else lineups.moved(now, who, side))

    def _update(self) -> None:
        """Try the contest without keeping it, for its problems and the sizes of its hands."""
        campaign, lineup, table = self._context.campaign, self.lineup, None
        self._work.stop()
        try:
            table = table_view(lineups.start(campaign, lineup, Random(0)).campaign)
            self._problem.setText("")
        except Refused as error:
            self._problem.setText(" ".join(error.problems))
        self._start.setEnabled(table is not None)
        for panel in self.sides:
            panel.show_lineup(lineup, table)
            panel.forecast.setText(" ")
        self._stalemate.setText("")
        scene = campaign.scene
        # Changing decks deals afresh, so once cards are out it is the Scene screen's business.
        dealt = bool(scene and scene.dealt)
        unsaid = dealt or lineup.real_cards is None
        self._real.setChecked(
            bool(scene and scene.real_cards) if unsaid else bool(lineup.real_cards)
        )
        self._real.setEnabled(not dealt)
        self._way.show_choice(lineup.together)
        self._way.setVisible(len(lineup.members) > 2)
        self._party.setVisible(1 < len(self._party_members()) <= 12)
        self._everyone.setVisible(len({each.npc for each in lineups.present(campaign)}) == 2)
        self._clear.setEnabled(bool(lineup.members))
        self._list()
        if table:
            self._work.run(forecast(table, Random(0)), self._show_forecast)

    def _show_forecast(self, result: Forecast) -> None:
        for side, panel in enumerate(self.sides):
            panel.forecast.setText(outlook(result, side))
        self._stalemate.setText(stalemate(result))

    def _begin_contest(self) -> None:
        def start(campaign: Campaign) -> Change:
            lineup = self.lineup
            for index, panel in enumerate(self.sides):
                lineup = lineup.with_side(index, stakes=panel.stakes.text().strip())
            return lineups.start(campaign, lineup, self._context.chance)

        # Even sides that were never edited come back on an undo.
        self._keep()
        commit_inputs(self._context, [each.pending_stakes for each in self.sides], start, self._key)

    def _add_ready_made(self) -> None:
        campaign = self._context.campaign
        self._context.do(
            cast_actions.add,
            [each for each in ready_made() if each.chariot and not campaign.named(each.name)],
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self._work.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._context.backdrop.paint(self, PlaceBackdrop.of(self._context))


def _emptied(lineup: Lineup) -> Lineup:
    for who in lineup.members:
        lineup = lineup.without(who)
    return lineup
