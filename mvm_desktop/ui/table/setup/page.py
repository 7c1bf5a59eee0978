"""Setting up a contest, on one screen."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace
from PySide6.QtGui import QHideEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QStackedLayout

from mvm_desktop.document.reused_ids import scene_key
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Contest, Side
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.text import finds
from mvm_desktop.storage.bundled import ready_made
from mvm_desktop.storage.codec import decode, encode
from mvm_desktop.strategy.odds import Forecast, forecast
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.sliced_work import SlicedWork
from mvm_desktop.ui.table.setup.side import SideSetUp
from mvm_desktop.ui.widgets.autosave import commit_inputs
from mvm_desktop.ui.widgets.basics import Button, Label, Line, box, column, empty_state, field, row
from mvm_desktop.ui.widgets.felt import paint_felt
from mvm_desktop.ui.widgets.roster import Roster
from mvm_desktop.ui.widgets.switch import Switch

Sides = tuple[Side, Side]


class SetUp(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._campaign: Campaign | None = None
        self._sides = (SideSetUp(context, 0), SideSetUp(context, 1))
        self._search, self.roster = (
            field("Find a character", "Find someone…"),
            Roster(context, "Who takes part", sides=True),
        )
        self._real = Switch("Our own real cards")
        self._problem = Line(tone="gold")
        self._start = Button("Start the contest", self._begin_contest, "primary")
        self._start.setFont(theme.font("heading"))
        self._work = SlicedWork(self)
        middle = box(
            column(Label("A contest", "title", "gold", centre=True), self._search, self.roster)
        )
        middle.setFixedWidth(theme.scaled(264))
        sides = row(self._sides[0], middle, self._sides[1], spacing=12)
        sides.setStretch(0, 1)
        sides.setStretch(2, 1)
        foot = row(self._real, None, self._problem, 8, self._start)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(box(column(sides, foot, spacing=10, margin=12)))
        self._pages.addWidget(
            empty_state(
                "A contest needs two",
                "Bring in a party and some beasts that are ready to play, or make your own.",
                Button("Add the ready-made characters", self._add_ready_made, "primary"),
                Button("Make a character", lambda: context.navigation.go("wizard")),
            )
        )
        self._search.textChanged.connect(self._list)
        self._search.returnPressed.connect(self.roster.choose_first)
        self.roster.chosen.connect(self._enlist)
        self._real.clicked.connect(self._check)
        for side in self._sides:
            side.changed.connect(self._edited)

    @property
    def sides(self) -> Sides:
        return self._sides[0].side, self._sides[1].side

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
        inside = campaign.scene.members if campaign.scene else ()
        present = [each for each in contest_setup.able(campaign) if each.id in inside]
        players, others = (
            Side(tuple(contest_setup.best_scores(each) for each in present if each.npc is npc))
            for npc in (False, True)
        )
        first, second = last.sides if last else (players, others)
        # A pending input is outside the format's version, so it may be one that cannot be read.
        with suppress(Refused, ValueError):
            first, second = decode(kept, list[Side], "The contest being set up")
        if (character := campaign.characters.get(challenger or 0)) and character.chariot:
            first, second = Side((contest_setup.best_scores(character),)), Side(())
        self._show((first, second))
        self._search.setFocus()

    def _show(self, sides: Sides) -> None:
        campaign = self._campaign = self._context.campaign
        for panel, side in zip(self._sides, sides, strict=True):
            members = filter(
                None, (contest_setup.still_legal(campaign, each) for each in side.members)
            )
            panel.show_side(Side(tuple(members), computer=side.computer))
        scene = campaign.scene
        self._real.setChecked(bool(scene and scene.real_cards))
        # Changing decks deals afresh, so once cards are out it is the Scene screen's business.
        self._real.setEnabled(not (scene and scene.dealt))
        self._pages.setCurrentIndex(int(len(contest_setup.able(campaign)) < 2))
        self._list()
        self._check()

    def refresh(self) -> None:
        if self._campaign is not self._context.campaign:
            self._show(self.sides)

    def _list(self) -> None:
        taken = self._sides[0].cards.keys() | self._sides[1].cards.keys()
        text = self._search.text()
        able = contest_setup.able(self._context.campaign)
        self.roster.show_people([c for c in able if c.id not in taken and finds(text, c.name)])

    def _enlist(self, character: Character, side: int) -> None:
        character = scene_actions.on_arrival(self._context.campaign, character)
        if side < 0:
            side = int(character.npc or (bool(self._sides[0].cards) and not self._sides[1].cards))
        self._search.setText("")
        self._sides[side].add(contest_setup.best_scores(character))

    def _save_sides(self) -> None:
        text = encode([replace(side, stakes="") for side in self.sides]).decode()
        self._context.attempt(
            lambda: self._context.store.records.set_pending_input(self._key, text)
        )

    def _edited(self) -> None:
        self._save_sides()
        self._list()
        self._check()

    def _challenge(self, campaign: Campaign, chance: Random) -> Change:
        fill = [
            who
            for side in self._sides
            for who, card in side.cards.items()
            if card.fill.isChecked() and not card.fill.isHidden()
        ]
        return contest_setup.start_contest(
            campaign, self.sides, chance, fill, self._real.isChecked()
        )

    def _check(self) -> None:
        """Try the contest without keeping it, for its problems and the sizes of its hands."""
        self._work.stop()
        for side in self._sides:
            side.forecast.setText(" ")
        try:
            table = table_view(self._challenge(self._context.campaign, Random(0)).campaign)
        except Refused as error:
            self._problem.setText(" ".join(error.problems))
            self._start.setEnabled(False)
            return
        assert table
        self._problem.setText("")
        self._start.setEnabled(True)
        members = table.sides[0].members, table.sides[1].members
        self._work.run(forecast(members, Random(0)), self._show_forecast)

    def _show_forecast(self, outlook: Forecast) -> None:
        for side, wins, cost in zip(self._sides, outlook.wins, outlook.cost, strict=True):
            points = f"{'losing' if cost > 0 else 'gaining'} about {abs(cost):.1f} suit points"
            side.forecast.setText(f"Wins about {wins:.0%} of the time, {points}")

    def _begin_contest(self) -> None:
        context, stakes = self._context, [side.pending_input for side in self._sides]
        # Even sides that were never edited come back on an undo.
        self._save_sides()
        commit_inputs(context, stakes, lambda now: self._challenge(now, context.chance), self._key)

    def _add_ready_made(self) -> None:
        campaign = self._context.campaign
        self._context.do(
            cast_actions.add,
            [each for each in ready_made() if each.chariot and not campaign.named(each.name)],
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self._work.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._context.backdrop.paint(self, paint_felt)
