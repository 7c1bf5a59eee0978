"""The last page: the sheet, to change in place, and whatever is still to do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute, ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.creation.draft import STARTING_HEARTS, TRAITS, Step
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import drawable
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper import sections
from mvm_desktop.ui.paper.scores import PaperHeartTrack
from mvm_desktop.ui.paper.sheet import PaperSheet, shared
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    clear,
    column,
    discard,
    field,
    set_margins,
)
from mvm_desktop.ui.widgets.score import Score
from mvm_desktop.ui.wizard.heart import DraftHeart
from mvm_desktop.ui.wizard.page import Page
from mvm_desktop.ui.wizard.portrait import draft_look

CHOOSE = {
    Table.CULTURE: creation_actions.choose_culture,
    Table.STATION: creation_actions.choose_station,
    Table.FATE: creation_actions.choose_fate,
}
TASKS_ACROSS = 3


class ChariotSections(Page):
    def __init__(self, context: Context, described: bool) -> None:
        super().__init__(context)
        self._scores: dict[str, Score] = {}
        # The cards in view, and whether they are covered.
        self._built: object = None
        self._typing: dict[tuple[Card, str], AutoSave] = {}
        self._origins, ruleset = sections.Origins(self._choose), context.campaign.ruleset
        scores = shared(
            (sections.suits(ruleset, self._score), 2 if described else 1),
            (sections.attributes(ruleset, self._score, described), 3 if described else 1),
        )
        people, self._grid = sections.relationships()
        self._people = box(people)
        layout = column(self._origins, scores, self._people, spacing=4)
        layout.setStretch(1, 2)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def _score(self, kind: Callable[..., Score], name: Suit | Attribute, *more: object) -> Score:
        action = (
            creation_actions.set_suit if isinstance(name, Suit) else creation_actions.set_attribute
        )
        self._scores[name] = kind(name, self.doing(action, name), *more)
        return self._scores[name]

    def _choose(self, table: Table, name: str) -> None:
        if not self.context.do(CHOOSE[table], name):
            part = creation_actions.progress(self.context.campaign).character.chariot
            assert isinstance(part, ChariotPart)
            self._origins.show_part(self.context.campaign.ruleset, part)

    def refresh(self, now: Progress) -> None:
        part = now.character.chariot
        assert isinstance(part, ChariotPart)
        self._origins.show_part(now.ruleset, part)
        for suit in Suit:
            self._scores[suit].show_score(part.suits[suit], *now.suit_range(suit))
        for each in Attribute:
            self._scores[each].show_score(part.attributes[each], *now.extra_range(each))
        people = {p.card: p for p in now.draft.relationships if p.card not in now.draft.face_down}
        # The screen takes an NPC's secrets out of the character, but not out of the draft.
        covered = now.character != creation_actions.progress(self.context.campaign).character
        if (built := (list(people), covered)) != self._built:
            self._built = built
            self._lay_out_people(list(people), covered)
        for (card, key), typing in self._typing.items():
            typing.show(getattr(people[card], key))

    def _lay_out_people(self, cards: list[Card], covered: bool) -> None:
        clear(self._grid)
        self._typing = {}
        for index, card in enumerate(cards):
            fields = () if covered else sections.person_fields(card)
            for key, edit in zip(("name", "note"), fields, strict=False):
                save = self.doing(creation_actions.describe_relationship, card, key)
                self._typing[card, key] = AutoSave(self.context, edit, save)
            person = box(sections.person(self.context, card, fields))
            self._grid.addWidget(person, *divmod(index, sections.RELATIONSHIPS_ACROSS))
        self._people.setVisible(bool(cards))


class HeartSections(Page):
    def __init__(self, context: Context, roomy: bool) -> None:
        super().__init__(context)
        traits = [field(f"Trait {n + 1}", "What you rely on") for n in range(TRAITS)]
        pandora = field("Pandora", "The trouble that keeps coming back")
        self._track = PaperHeartTrack(context, roomy, (STARTING_HEARTS[0], STARTING_HEARTS[-1]))
        self._fields = DraftHeart(self, traits, pandora, self._track)
        self.setLayout(sections.heart([self._track], traits, pandora, None, roomy))

    def refresh(self, now: Progress) -> None:
        self._fields.show(now.draft)


class ReviewPage(Page):
    title = "Is this you?"

    def __init__(self, context: Context, show_step: Callable[[Step], object]) -> None:
        super().__init__(context)
        self._byline = Line(role="story", tone="night")
        self._title = sections.Title(context, self._byline)
        self._name = AutoSave(context, self._title.name, self.doing(creation_actions.set_name))
        self._look: Look | None = None
        self._games: object = None
        self._parts: list[Page] = []
        self._body = column(spacing=4)
        set_margins(self._body, 16, 0, 16, 16)
        sheet = PaperSheet(context)
        sheet.setLayout(paper := column(self._title, self._body, spacing=4))
        paper.setStretch(0, 1)
        paper.setStretch(1, 4)
        self._tasks = {step: Button("", partial(show_step, step)) for step in Step}
        self._to_do = QGridLayout()
        for button in self._tasks.values():
            button.setParent(self)
        # It keeps a row of tasks' room, or the scores would move under the pointer.
        self._hint = Label("Write on the sheet to change anything.", tone="muted")
        self._hint.setFixedHeight(self._tasks[Step.NAME].sizeHint().height())
        layout = column(self._hint, self._to_do, sheet, spacing=4)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def lead(self, now: Progress) -> str:
        if now.to_do:
            return "A few things are still open. Choose one below, or let “Surprise me” fill them."
        return "All is in order. Everything here can be changed later, on the Cast screen."

    def _build(self, chariot: bool, heart: bool) -> None:
        for part in self._parts:
            self._body.removeWidget(part)
            discard(part)
        self._parts = [ChariotSections(self.context, described=not heart)] if chariot else []
        if heart:
            self._parts.append(HeartSections(self.context, roomy=not chariot))
        for part in self._parts:
            self._body.addWidget(part)
        self._body.setStretch(0, 1)

    def refresh(self, now: Progress) -> None:
        look = drawable(draft_look(self.context.campaign, now)) if now.drawn else None
        if look and look != self._look and not shared_service().finished_already(look):
            # So that the picture is ready for Finish.
            shared_service().finish(look)
        self._look = look
        if (games := (now.draft.plays_chariot, now.draft.plays_heart)) != self._games:
            self._games = games
            self._build(*games)
        self._name.show(now.character.name if now.draft.who else now.draft.name)
        self._title.name.setReadOnly(bool(now.draft.who))
        self._title.show_character(now.character)
        self._byline.setText(now.character.byline)
        for part in self._parts:
            part.refresh(now)
        self._hint.setVisible(not now.to_do)
        for step, button in self._tasks.items():
            self._to_do.removeWidget(button)
            button.setVisible(step in now.to_do)
        for index, (step, task) in enumerate(now.to_do.items()):
            self._tasks[step].setText(task)
            self._to_do.addWidget(self._tasks[step], *divmod(index, TASKS_ACROSS))

    def first_control(self) -> QWidget | None:
        return next((each for each in self._tasks.values() if not each.isHidden()), None)
