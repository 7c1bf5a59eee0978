"""What one character can do now: roll, go on with a roll, or meet their Finale."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import Signal

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.entry import Entry, Kind, RollParts
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.roll import Die, Reroll, Roll, d10
from mvm_desktop.ui import motion
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.declare import Declare
from mvm_desktop.ui.heart.example import loaded_face
from mvm_desktop.ui.heart.no_roll import NoRoll
from mvm_desktop.ui.heart.throw import Throw
from mvm_desktop.ui.widgets.autosave import commit_inputs, text_of
from mvm_desktop.ui.widgets.basics import Stack, announce


class Play(Stack):
    """A die is saved as it is thrown. The screen holds back the news until it has landed."""

    landed = Signal()
    paid = Signal()
    # The result has been put away.
    finished = Signal()

    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self._context, self._who = context, who
        # The roll last seen here, and the id of the last entry before it.
        self._roll: Roll | None = None
        self._since = 0
        # What to do with the face of a real die, and the campaign in which it was asked for.
        self._asking: tuple[Callable[[int], None], Campaign] | None = None
        self._throwing = False
        self._hidden: Campaign | None = None
        self._declare = Declare(context, who, self._declared)
        self.throw = Throw(context)
        for page in (self._declare, self.throw):
            self.add(page)
        self.throw.die.landed.connect(self._land)
        self.throw.face_given.connect(self._face_given)
        self.throw.went_back.connect(self._back)
        self.throw.rerolled.connect(self._rerolled)
        self.throw.helped.connect(self._helped)
        self.throw.accepted.connect(self._accept)
        self.throw.done.connect(self._done)

    @cached_property
    def _no_roll(self) -> NoRoll:
        return self.add(NoRoll(self._context, self._who))

    @property
    def tumbling(self) -> bool:
        """Any other change, such as an undo, cuts the wait short."""
        return self._throwing or self._hidden is self._context.campaign

    @property
    def showing_die(self) -> bool:
        return self.current is self.throw

    def refresh(self) -> None:
        campaign, who = self._context.campaign, self._who
        part = campaign.characters[who].heart
        assert part
        self._hide(None)
        if self._asking and self._asking[1] is campaign:
            return
        self._asking = None
        if campaign.roll and campaign.roll.who == who:
            self._watch(campaign.roll)
            self.throw.show_waiting(campaign.roll, part, heart_actions.helpers(campaign))
            self._show_page(self.throw)
        elif self._roll and (entry := self._standing(self._roll)):
            self.throw.show_standing(self._roll, entry, part)
            self._show_page(self.throw)
        elif heart_actions.why_no_roll(campaign, who):
            self._no_roll.refresh()
            self._show_page(self._no_roll)
        else:
            self._declare.show_odds(part)
            self._show_page(self._declare)

    def _show_page(self, page: Declare | Throw | NoRoll, take_focus: bool = False) -> None:
        focus = self.window().focusWidget()
        moved = page is not self.current and focus and self.isAncestorOf(focus)
        self.turn_to(page)
        if take_focus or moved or focus is self.throw:
            page.first.setFocus()

    def _watch(self, roll: Roll) -> None:
        self._roll, self._since = roll, self._context.store.records.last_entry_id()

    def _standing(self, roll: Roll) -> Entry | None:
        """The entry that the roll became, while it is still the latest news."""
        character = self._context.campaign.characters[self._who]
        part = character.heart
        if part is None or part.finale_delayed or character.retired:
            return None
        if entry := self._context.store.records.latest_entry(self._who, [Kind.ROLL]):
            latest = entry.id > self._since and entry.hearts[self._who][1] == part.heart
            parts = entry.parts
            if latest and isinstance(parts, RollParts):
                same = (parts.declaration, parts.dice) == (roll.declaration, roll.dice)
                return entry if same else None
        return None

    def _declared(self, declaration: Declaration) -> None:
        context, page = self._context, self._declare
        terms, words = (self._who, page.conflict, declaration), text_of(page.words)

        def begin() -> None:
            begun = heart_actions.declared(context.campaign, *terms, words)
            self._get_face(begun, partial(throw, begun))

        def throw(begun: Roll, face: int) -> None:
            def roll(campaign: Campaign) -> Change:
                return heart_actions.roll(campaign, *terms, face, words)

            save = partial(commit_inputs, context, [page.pending_input], roll)
            self._throw(begun.with_die(Die(face)), save, page.real.isChecked())

        context.attempt(begin)

    def _rerolled(self, reroll: Reroll, trait: str) -> None:
        context = self._context
        waiting = context.campaign.roll
        assert waiting

        def throw(face: int) -> None:
            die = Die(face, reroll, trait)
            save = partial(context.do, heart_actions.reroll, die)
            self._throw(waiting.with_die(die), save, self._declare.real.isChecked())

        self._get_face(waiting, throw)

    def _helped(self, giver: int, points: int) -> None:
        self._context.do(heart_actions.give, giver, self._who, points)

    def _get_face(self, roll: Roll, then: Callable[[int], None]) -> None:
        if self._declare.real.isChecked():
            self._asking = (then, self._context.campaign)
            self.throw.show_asking(roll)
            self._show_page(self.throw, take_focus=True)
        else:
            then(loaded_face(self._context, roll) or d10(self._context.chance))

    def _face_given(self, face: int) -> None:
        if self._asking:
            (then, _), self._asking = self._asking, None
            then(face)

    def _back(self) -> None:
        self._asking = None
        self.refresh()

    def throw_for_phone(self, thrown: Roll, action: Callable[[Campaign], Change]) -> None:
        if thrown.who == self._who:
            self._throw(thrown, partial(self._context.do, action), real=False)

    def _hide(self, news: Campaign | None) -> None:
        self._hidden = news
        self._context.phones.hold_back(self, news is not None)

    def _throw(self, thrown: Roll, action: Callable[[], bool], real: bool) -> None:
        context = self._context
        self._watch(thrown)
        self._throwing = True
        try:
            saved = action()
        finally:
            self._throwing = False
        if not saved:
            self.refresh()
            return
        self._declare.keep_only(None)
        duration = 0 if real else context.duration(motion.TUMBLE)
        self._hide(context.campaign)
        self.throw.show_tumbling(thrown, duration)
        self._show_page(self.throw, take_focus=True)
        if thrown.dice[-1].reroll is Reroll.POINTS:
            self.paid.emit()
        if not duration:
            self._land()

    def _land(self) -> None:
        self._hide(None)
        self.landed.emit()
        if roll := self._roll:
            said = f"{roll.dice[-1].face}: {'success' if roll.succeeds else 'failure'}."
            waiting = self._context.campaign.roll
            announce(self, said if waiting else f"{said} {heart_actions.outcome(roll)}")

    def _accept(self) -> None:
        if self._context.do(heart_actions.accept) and self._roll:
            announce(self, heart_actions.outcome(self._roll))

    def _done(self) -> None:
        self._roll = None
        self.refresh()
        self.finished.emit()
        if not self._context.campaign.characters[self._who].can_roll:
            self._context.navigation.go("heart", who=self._who)
