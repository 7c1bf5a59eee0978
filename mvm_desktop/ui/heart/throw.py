"""The die on the table: asked for, tumbling, waiting on a reroll, or standing."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QWidget

from mvm_desktop.model.character import Character, HeartPart
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import roll
from mvm_desktop.model.heart.roll import FACES, REROLL_COST, Reroll, Roll
from mvm_desktop.model.text import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.buttons import ShrinkingButton, large
from mvm_desktop.ui.heart.die import Faces, TumblingDie
from mvm_desktop.ui.heart.neon import TONES, colour_of
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    clear,
    column,
    literal,
    row,
    short,
    styled,
)
from mvm_desktop.ui.widgets.narration import Narration
from mvm_desktop.ui.widgets.prose import prose

# More traits than this are offered in a menu.
TRAIT_BUTTONS = 3


class Throw(QFrame):
    face_given = Signal(int)
    went_back = Signal()
    # The kind of reroll, and the trait.
    rerolled = Signal(object, str)
    # A friend, and how many plot points they give.
    helped = Signal(int, int)
    accepted = Signal()
    done = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.die, self._faces = TumblingDie(), Faces()
        self._declared = Line(role="strong", tone="muted")
        self._verdict = Line(role="display")
        self._said = Line(role="story")
        self._story, self._outcome = Label(wrap=True), Label(role="play", wrap=True)
        self._choices = column(spacing=4)
        self._offered: object = None
        self._narration = Narration(context, prose("The GM’s narration", most=90))
        self._next = large(Button("", self._finish), "neon")
        self._after = box(row(self._narration.edit, self._next))
        self.first: QWidget = self
        told = (self._declared, self._said, self._verdict, self._outcome, self._story)
        top = row(self.die, column(None, *told, None, spacing=0))
        top.setStretch(0, 4)
        top.setStretch(1, 5)
        layout = column(top, self._faces, self._choices, self._after, spacing=4, margin=8)
        layout.setStretch(0, 1)
        styled(self, "panel").setLayout(layout)

    def _show(self, shown: Roll, verdict: str, story: str, stands: bool, tumble: int = 0) -> None:
        colour = colour_of(shown.declaration)
        face = shown.dice[-1].face if stands or tumble else None
        good = roll.succeeding(shown.heart, shown.declaration)
        self.die.show_face(face, colour, shown.succeeds, tumble)
        self._faces.show_faces(good, colour, face if face and stands else 0)
        self._declared.setText(f"{shown.conflict or 'A roll'}, out of {shown.declaration}")
        self._said.setText(shown.narration)
        self._said.setVisible(bool(shown.narration))
        failed = stands and not shown.succeeds
        styled(self._verdict, tone="" if failed else TONES[shown.declaration]).setText(verdict)
        self._story.setText(story)
        self._outcome.setText(_outcome(shown) if stands else f"Needs {_needs(shown)}")

    def _offer(self, key: object, fill: Callable[[], QWidget] | None = None) -> None:
        """Replace the buttons, unless they are the ones there already."""
        if key == self._offered:
            return
        # The focus waits here, or Qt would pass it to whatever comes next.
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()
        self._offered, self.first = key, self
        # In this order, or for a moment both would be there, and the window would grow.
        clear(self._choices)
        self._after.setVisible(key == "stands")
        if fill:
            self.first = fill()

    def show_asking(self, shown: Roll) -> None:
        self._show(shown, "Roll it", "What does it show? Its 0 is 10.", False)
        self._offer("asking", self._keypad)

    def _keypad(self) -> QWidget:
        grid = QGridLayout()
        for face in FACES:
            text = "0 = 10" if face == FACES[-1] else str(face)
            key = Button(text, partial(self.face_given.emit, face), "chip", f"It shows {face}")
            grid.addWidget(large(key), *divmod(face - 1, 5))
            grid.setColumnStretch((face - 1) % 5, 1)
        self._choices.addLayout(grid)
        grid.addWidget(Button("Back", self.went_back.emit), 0, 5, 2, 1)
        return self

    def keyPressEvent(self, event: QKeyEvent) -> None:
        asking = self._offered == "asking" and not event.isAutoRepeat()
        if asking and event.text().isdecimal():
            self.face_given.emit(int(event.text()) or FACES[-1])
        elif asking and event.key() == Qt.Key.Key_Escape:
            self.went_back.emit()
        else:
            super().keyPressEvent(event)

    def show_tumbling(self, shown: Roll, duration: int) -> None:
        self._show(shown, "Rolling…", "", False, duration)
        self._offer("tumbling")

    def show_waiting(self, shown: Roll, part: HeartPart, helpers: list[Character]) -> None:
        self._show(shown, _verdict(shown), _story(shown), True)
        last = shown.succeeds and roll.brings_finale(part, shown.declaration)
        self._outcome.setText(f"If it stands: {'the Finale' if last else _outcome(shown)}")
        self._offer((shown, part, helpers), partial(self._rerolls, shown, part, helpers))

    def _rerolls(self, shown: Roll, part: HeartPart, helpers: list[Character]) -> QWidget:
        legal, last = shown.rerolls(part), row(spacing=4)
        if Reroll.TRAIT in legal:
            self._choices.addWidget(Label("Reroll with a trait that applies", "strong", "gold"))
            self._choices.addWidget(self._traits(roll.traits(part)))
        if Reroll.POINTS in legal:
            pay = partial(self.rerolled.emit, Reroll.POINTS, "")
            last.addWidget(ShrinkingButton(f"Pay {REROLL_COST} plot points to reroll", pay), 1)
        if helpers:
            last.addWidget(self._gifts(helpers, REROLL_COST - part.plot_points), 1)
        accept = Button(f"Accept the {_verdict(shown).lower()}", self.accepted.emit)
        last.addWidget(large(accept, TONES[shown.declaration]))
        self._choices.addLayout(last)
        return accept

    def _gifts(self, helpers: list[Character], wanted: int) -> QWidget:
        gifts: dict[str, Callable[[], object]] = {}
        for friend in helpers:
            points = min(wanted, friend.scores()["Plot points"])
            text = f"{short(friend.name, 30)} gives {count(points, 'plot point')}"
            gifts[text] = partial(self.helped.emit, friend.id, points)
        if len(gifts) > 1:
            return _menu_button("A friend gives points…", gifts)
        return ShrinkingButton(*gifts.popitem())

    def _traits(self, traits: list[str]) -> QWidget:
        if len(traits) > TRAIT_BUTTONS:
            return _menu_button("Choose a trait…", {each: self._by_trait(each) for each in traits})
        buttons = row(spacing=4)
        for each in traits:
            buttons.addWidget(ShrinkingButton(each, self._by_trait(each), f"Reroll with {each}"), 1)
        return box(buttons)

    def _by_trait(self, trait: str) -> Callable[[], None]:
        return lambda: self.rerolled.emit(Reroll.TRAIT, trait)

    def show_standing(self, shown: Roll, entry: Entry, part: HeartPart) -> None:
        verdict = _verdict(shown)
        self._show(shown, verdict, _story(shown), True)
        self._narration.edit.setPlaceholderText(f"The GM narrates the {verdict.lower()}…")
        self._narration.show_entry(entry)
        self._next.setText("Face the Finale" if part.finale_pending else "Next roll")
        self._offer("stands", lambda: self._next)

    def _finish(self) -> None:
        self._narration.flush()
        self.done.emit()


def _menu_button(text: str, choices: Mapping[str, Callable[[], object]]) -> Button:
    button = large(Button(text, role="chip"))
    menu = QMenu(button)
    for words, chosen in choices.items():
        menu.addAction(literal(short(words, 60)), chosen)
    button.setMenu(menu)
    return button


def _needs(shown: Roll) -> str:
    return roll.needs(shown.heart, shown.declaration)


def _outcome(shown: Roll) -> str:
    return heart_actions.outcome(shown).removesuffix(".")


def _verdict(shown: Roll) -> str:
    return "Success" if shown.succeeds else "Failure"


def _story(shown: Roll) -> str:
    dice = tuple(replace(die, trait=short(die.trait, 24)) for die in shown.dice)
    return heart_actions.dice_story(replace(shown, dice=dice))
