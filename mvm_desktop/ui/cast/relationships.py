"""The editor's relationships: add, define and remove."""

from msgspec.structs import replace
from PySide6.QtGui import QHideEvent

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character, Relationship
from mvm_desktop.model.privacy import is_secret
from mvm_desktop.ui.cast.panel import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper import sections
from mvm_desktop.ui.paper.sheet import small
from mvm_desktop.ui.widgets.autosave import PendingInput, TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    column,
    discard,
    tip,
)
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.fan import CardChoice


class Person(Panel):
    """A name goes into the chronicle when it is first given, so it waits until it is whole."""

    def __init__(self, context: Context, who: int, card: Card) -> None:
        super().__init__(context, who)
        self._card = card
        self._field, note = sections.person_fields(card)
        # Not the table's key, whose name waits on a button: this one is taken on leaving.
        self._pending_input = PendingInput(
            context, self._field, character_key(who, f"{card} in the editor")
        )
        self._waiting = bool(self._field.text())
        self._field.textEdited.connect(self._edited)
        self._field.editingFinished.connect(self._name)
        context.store.flushing.connect(self._name)
        self._note = TrimmedAutoSave(context, note, lambda text: self._set("note", text))
        remove = small(Button("Remove", self._remove, name=f"Remove {card}"))
        self.setLayout(sections.person(context, card, (self._field, note), remove))

    def _edited(self) -> None:
        self._waiting = True

    def _name(self) -> None:
        if not self._waiting:
            return
        self._waiting = False
        typed, cursor = self._field.text(), self._field.cursorPosition()
        if self._set("name", typed.strip()):
            self._pending_input.forget()
            self._pending_input.show(typed)
            # An action from a phone can save the name in the middle of a word.
            if self._field.hasFocus():
                self._field.setCursorPosition(cursor)

    def _set(self, key: str, text: str) -> bool:
        def changed(each: Relationship) -> Relationship:
            return replace(each, **{key: text}) if each.card is self._card else each

        return self.change(
            lambda one: cast_actions.with_relationships(one, map(changed, one.relationships)),
            f"{self._card} note" if key == "note" else "",
        )

    def _remove(self) -> None:
        def others(one: Character) -> list[Relationship]:
            return [each for each in one.relationships if each.card is not self._card]

        self.change(lambda one: cast_actions.with_relationships(one, others(one)))

    def hideEvent(self, event: QHideEvent) -> None:
        self._name()

    def refresh(self) -> None:
        for each in self.character.relationships:
            if each.card is self._card:
                self._note.show(each.note)
                if not self._waiting and each.name != self._field.text().strip():
                    self._pending_input.show(each.name)


class CoveredPerson(Panel):
    def __init__(self, context: Context, who: int, card: Card) -> None:
        super().__init__(context, who)
        self.setLayout(sections.person(context, card, ()))


class Relationships(Panel):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        # By card, and whether it is covered.
        self._people: dict[tuple[Card, bool], Panel] = {}
        self._add = small(Button("Add…", self._choose, name="Add a relationship"))
        self._nobody = Label("Nobody yet.", "story", "pencil")
        section, self._list = sections.relationships(self._add)
        self.setLayout(column(section, self._nobody, spacing=1))

    def _choose(self) -> None:
        context = self.context

        def take(card: Card) -> None:
            context.do(cast_actions.relate, self.who, card)
            dialog.accept()

        def deal() -> None:
            context.do(cast_actions.deal_relationship, self.who, context.chance)

        choice = CardChoice(context, "Court", cast_actions.unrelated(self.character), take, 8, 160)
        for card, button in choice.buttons.items():
            tip(button, f"{card}\n{context.campaign.ruleset.courts.get(card, '')}")
        dialog = Dialog(self, "Add a relationship", choice, width=860)
        dialog.add_button("Cancel")
        dialog.add_button("Deal one", deal, True)
        dialog.open()

    def refresh(self) -> None:
        one, uncovered = self.character, self.context.behind_screen.on
        cards = [(each.card, is_secret(one, each) and not uncovered) for each in one.relationships]
        if cards != list(self._people):
            old, self._people = self._people, {}
            for index, (card, covered) in enumerate(cards):
                kind = CoveredPerson if covered else Person
                person = old.pop((card, covered), None) or kind(self.context, self.who, card)
                self._people[card, covered] = person
                self._list.removeWidget(person)
                self._list.addWidget(person, *divmod(index, sections.RELATIONSHIPS_ACROSS))
            for person in old.values():
                discard(person)
        for person in self._people.values():
            person.refresh()
        self._nobody.setVisible(not cards)
        self._add.setEnabled(bool(cast_actions.unrelated(self.character)))
