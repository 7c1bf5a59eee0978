"""Relationships: dealt face down and turned over, or chosen from the sixteen courts."""

from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout

from mvm_desktop.model.cards import COURTS, Card
from mvm_desktop.model.character import Relationship
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.text import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    announce,
    column,
    field,
    row,
    short,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.fan import CardButton, CardChoice
from mvm_desktop.ui.wizard.page import Page

COLUMNS = 3


class Place(QFrame):
    """Where one relationship goes: empty, face down or face up."""

    def __init__(self, context: Context, number: int) -> None:
        super().__init__()
        self._context, self._number = context, number
        self._card: Card | None = None
        self._hidden = False
        self._button = CardButton(context, self._pressed, 110)
        self._title = Line(role="heading", tone="gold", centre=True)
        self._meaning = Line(role="story", tone="muted", centre=True)
        self._fields = {
            "name": field("", "Who is it? Or find out in play"),
            "note": field("", "A note"),
        }
        self._typing = {
            key: AutoSave(context, edit, partial(self._save, key))
            for key, edit in self._fields.items()
        }
        content = column(self._button, self._title, self._meaning, spacing=3, margin=8)
        for edit in self._fields.values():
            policy = edit.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            edit.setSizePolicy(policy)
            content.addWidget(edit)
        styled(self, "panel").setLayout(content)

    def _save(self, key: str, text: str) -> None:
        if self._card:
            self._context.do(creation_actions.describe_relationship, self._card, key, text)

    def _pressed(self) -> None:
        context, card = self._context, self._card
        if card is None:
            context.do(creation_actions.deal_relationships, context.chance)
        elif not self._hidden:
            self._fields["name"].setFocus()
        elif context.do(creation_actions.turn_over, card):
            announce(self, f"{card}. {context.campaign.ruleset.courts.get(card, '')}")

    def show_person(self, person: Relationship | None, hidden: bool) -> None:
        card = person.card if person else None
        flip = self._hidden and not hidden and card is self._card
        self._card, self._hidden = card, hidden
        cards: list[Card | None]
        if card is None:
            cards, title, meaning = [], "Nobody yet", "Deal, or choose a court below"
            name = f"Deal relationship {self._number}"
        elif hidden:
            cards, title, meaning = [None], "Face down", "Turn it over"
            name = f"Turn over card {self._number}"
        else:
            cards, title, name = [card], card.name, card.name
            meaning = self._context.campaign.ruleset.courts.get(card, "")
        self._button.fan.show_cards(*cards, flip=flip)
        self._button.setAccessibleName(name)
        self._title.setText(title)
        self._meaning.setText(meaning)
        for key, edit in self._fields.items():
            edit.setVisible(bool(card) and not hidden)
            edit.setAccessibleName(f"{title}: {key}")
            self._typing[key].show(getattr(person, key, ""))


class RelationshipsPage(Page):
    title = "Who matters to you?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        ruleset = context.campaign.ruleset
        self._places = [Place(context, n + 1) for n in range(ruleset.relationships)]
        grid = QGridLayout()
        for index, place in enumerate(self._places):
            grid.addWidget(place, *divmod(index, COLUMNS))
            grid.setColumnStretch(index % COLUMNS, 1)
        self._deal = Button("", self._deal_or_turn)
        self._courts = CardChoice(context, "Court", COURTS, self._toggle, len(COURTS))
        for card, button in self._courts.buttons.items():
            tip(button, f"{card}\n{short(ruleset.courts.get(card, ''), 200)}")
        hint = Label(
            "or choose from the sixteen courts. Choose one again to put it back.", tone="muted"
        )
        layout = column(grid, row(self._deal, hint, None), self._courts, spacing=6)
        layout.setStretch(0, 7)
        layout.setStretch(2, 2)
        self.setLayout(layout)

    def _deal_or_turn(self) -> None:
        context = self.context
        if hidden := creation_actions.progress(context.campaign).draft.face_down:
            context.do(creation_actions.turn_over, *hidden)
        else:
            context.do(creation_actions.deal_relationships, context.chance)

    def _toggle(self, card: Card) -> None:
        if not self.context.do(creation_actions.toggle_relationship, card):
            self.refresh(creation_actions.progress(self.context.campaign))

    def lead(self, now: Progress) -> str:
        courts = count(now.ruleset.relationships, "court card")
        return f"Take {courts}: people of your past, present or future. Name each now, or in play."

    def refresh(self, now: Progress) -> None:
        people, hidden = now.draft.relationships, now.draft.face_down
        for index, place in enumerate(self._places):
            person = people[index] if index < len(people) else None
            place.show_person(person, person is not None and person.card in hidden)
        self._courts.show_chosen([each.card for each in now.character.relationships])
        deal = "Deal again" if len(people) == len(self._places) else "Deal face down"
        self._deal.setText("Turn them all over" if hidden else deal)
