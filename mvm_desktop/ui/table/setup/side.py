"""One side of a contest being set up: its people, its stakes, and one member's scores."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QFrame, QSpinBox

from mvm_desktop.model.character import Character, Declaration
from mvm_desktop.model.chariot import lineup as lineups
from mvm_desktop.model.chariot import setup, wording
from mvm_desktop.model.chariot.contest import Member, contestant
from mvm_desktop.model.chariot.lineup import Lineup
from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.score_choice import ScoreChoice
from mvm_desktop.ui.table.who_plays import SIDE_NAMES, played_by_chips
from mvm_desktop.ui.widgets.autosave import PendingInput
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    clear,
    column,
    field,
    literal,
    named,
    row,
    scrolling,
    set_margins,
    short,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.card_strip import CardStrip
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.thing_ticks import ThingTicks

Edit = Callable[[Callable[[Lineup], Lineup]], object]
DECLARATIONS: dict[Declaration | None, str] = {
    None: "No Heart at stake",
    **{each: each for each in Declaration},
}


class MemberDetails(QFrame):
    """`narrow` is for standing beside their card, rather than under a row of cards."""

    def __init__(
        self, context: Context, character: Character, member: Member, edit: Edit, narrow: bool
    ) -> None:
        super().__init__()
        self._character, self._member, self._edit = character, member, edit
        self._narrow = narrow
        self._terms = Line(role="play" if narrow else "strong")
        adds = named(QSpinBox(), f"{character.name}’s adds")
        tip(adds, "A bonus or penalty on every total, for gear, help or wounds")
        adds.setRange(-MAX_SCORE, MAX_SCORE)
        adds.setValue(member.adds)
        adds.valueChanged.connect(lambda value: self._choose(adds=value))
        who, name = member.id, character.name
        remove = Button(
            "Take out", lambda: edit(lambda now: now.without(who)), "chip", f"Take {name} out"
        )
        scores = ScoreChoice(
            context,
            character,
            member,
            lambda new: self._choose(suit=new.suit, attribute=new.attribute),
            narrow,
        )
        if narrow:
            layout = column(self._terms, scores, row(Label("Adds"), adds, None, remove), spacing=6)
        else:
            head = row(self._terms, Label("Adds"), adds, remove, spacing=6)
            head.setStretch(0, 1)
            layout = column(head, scores, spacing=4)
        self.setLayout(layout)
        if character.things:
            ticks = ThingTicks(character, member.using, lambda using: self._choose(using=using))
            layout.addWidget(ticks)
        if character.heart and setup.may_declare(context.campaign, character):
            declares = Chips(
                f"{name} declares", DECLARATIONS, lambda way: self._choose(declares=way)
            )
            declares.show_choice(member.declares)
            heart = Label(f"Heart {character.heart.heart}", tone="neon")
            layout.addLayout(column(heart, declares, spacing=0) if narrow else row(heart, declares))
        self._show_terms()

    def _choose(self, **choice: object) -> None:
        self._member = replace(self._member, **choice)
        self._show_terms()
        self._edit(lambda now: now.with_member(self._member))

    def _show_terms(self) -> None:
        scores = contestant(self._member, self._character)
        terms = wording.terms(scores, brief=True)
        whose = "" if self._narrow else f"{short(scores.name, 24)}: "
        self._terms.setText(f"{whose}{terms} = {scores.base}")


class SideSetUp(QFrame):
    def __init__(self, context: Context, side: int, edit: Edit) -> None:
        super().__init__()
        self._context, self._side, self._edit = context, side, edit
        self._lineup = Lineup()
        self._table: TableView | None = None
        # Whose scores are open, and what those controls were built from.
        self._open: int | None = None
        self._built: object = None
        title, tone = SIDE_NAMES[side], theme.SIDES[side]
        self.stakes = field(f"{title}: stakes", "What do they want? You can say later.")
        self.pending_stakes = PendingInput(context, self.stakes, f"stakes {side}")
        self._played_by = played_by_chips(
            side, lambda computer: edit(lambda now: now.with_side(side, computer=computer))
        )
        self.strip = CardStrip(context, f"{title}: its people", self._caption)
        self.strip.chosen.connect(lambda character: self.open(character.id))
        hint = Label("Click or drag someone from below.", "stakes", centre=True)
        set_margins(styled(hint, "pill"), 14, 4, 14, 4)
        self._nobody = box(column(Fan(context, None), row(None, hint, None)))
        self._details, self._notes = column(), column(spacing=0)
        self._fresh: dict[int, QCheckBox] = {}
        self._hearts = Label(role="small", tone="neon", wrap=True)
        self._warning = Label(role="strong", tone="gold", wrap=True, centre=True)
        self.forecast = Line(tone=tone, centre=True)
        self._people = column(self.strip, self._details, spacing=4)
        self._people.setStretch(0, 1)
        self._taken = box(self._people)
        body = column(self._taken, self._nobody, self._notes, self._hearts, spacing=4)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        head = row(self.stakes, self._played_by)
        head.setStretch(0, 1)
        layout = column(head, scrolling(body), self._warning, self.forecast, spacing=4, margin=8)
        styled(self, "panel", tone).setLayout(layout)

    def _caption(self, character: Character) -> str:
        ids = lineups.ids_at_start(self._context.campaign, self._lineup)
        who = ids.get(character.id, character.id)
        member = self._table.members.get(who) if self._table else None
        scores = contestant(self._lineup.members[character.id], character)
        points = f"{scores.suit} {scores.points}"
        return f"{points} · {count(member.cards, 'card')}" if member else points

    def open(self, who: int) -> None:
        self._open = who
        self.show_lineup(self._lineup, self._table)

    def show_lineup(self, lineup: Lineup, table: TableView | None) -> None:
        """`table` is the contest as it would start, if it can."""
        campaign, side = self._context.campaign, lineup.sides[self._side]
        people = {each.id: lineup.character(campaign, each.id) for each in side.members}
        newcomers = [who for who in people if who not in self._lineup.members]
        self._lineup, self._table = lineup, table
        if len(newcomers) == 1 or self._open not in people:
            self._open = next(iter(newcomers or people), None)
        self.strip.show_people(list(people.values()))
        self.strip.mark(self._open)
        self._taken.setVisible(bool(people))
        # While it is empty, the scene's place shows through.
        styled(self, "panel" if people else "outline", theme.SIDES[self._side])
        alone, way = len(people) == 1, QBoxLayout.Direction
        self._people.setDirection(way.LeftToRight if alone else way.TopToBottom)
        self._people.setStretch(1, 1 if alone else 0)
        self._nobody.setVisible(not people)
        self._played_by.show_choice(side.computer)
        opened = people.get(self._open or 0)
        if (built := (opened, alone, campaign.heart_in_contests)) != self._built:
            self._built = built
            clear(self._details)
            if opened:
                member = lineup.members[opened.id]
                details = MemberDetails(self._context, opened, member, self._edit, alone)
                self._details.addWidget(details, 0, Qt.AlignmentFlag.AlignVCenter)
        self._offer_fresh_cards(list(people.values()))
        hearts = [_heart_words(people[each.id], each) for each in side.members if each.declares]
        self._hearts.setText("\n".join(hearts))
        self._hearts.setVisible(bool(hearts))
        self._warning.setText(lineups.card_warning(table, self._side) if table else "")
        self._warning.setVisible(bool(self._warning.text()))

    def forget_details(self) -> None:
        self._built = None

    def _offer_fresh_cards(self, people: list[Character]) -> None:
        """One offer serves everyone who shares the pool."""
        campaign = self._context.campaign
        short_hands: dict[int, tuple[Character, tuple[int, int]]] = {}
        for each in people:
            held = dealing.cards_held(campaign, each)
            if held and held[0] < held[1] and campaign.scene:
                short_hands.setdefault(campaign.scene.hand_key(each), (each, held))
        if list(short_hands) != list(self._fresh):
            clear(self._notes)
            self._fresh = {key: self._fresh_box(key) for key in short_hands}
        for key, (character, (cards, full)) in short_hands.items():
            whose = "the pool" if key == POOL else short(character.name, 24)
            named(self._fresh[key], f"Fresh cards for {character.name}")
            self._fresh[key].setText(literal(f"Fresh cards: {whose} has {cards} of {full}"))
            self._fresh[key].setChecked(lineups.wants_cards(campaign, self._lineup, character))

    def _fresh_box(self, key: int) -> QCheckBox:
        def choose(wanted: bool) -> None:
            self._edit(lambda now: replace(now, fresh={**now.fresh, key: wanted}))

        self._notes.addWidget(tick := QCheckBox())
        tick.clicked.connect(choose)
        return tick


def _heart_words(character: Character, member: Member) -> str:
    assert character.heart and member.declares
    after = character.heart.earned(member.declares)
    return (
        f"{short(character.name)}, out of {member.declares}: winning moves Heart "
        f"{character.heart.heart} → {after.heart}"
        + (", and brings their Finale." if after.finale_pending else ".")
    )
