"""The preview's side panel: what to print, and how."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.character import Character
from mvm_desktop.model.privacy import have_secrets, is_hidden
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, box, column, short
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.switch import Switch

ABOUT = {
    Subject.SHEETS: "A page each. Simple NPCs follow as cards.",
    Subject.NPC_CARDS: "Eight to a page, to cut out.",
    Subject.OWN_CARDS: "Each character’s own card, 70 × 120 mm.",
    Subject.BLANK: "For making characters with a pencil.",
    Subject.QUICKSHEET: "The campaign’s world, on one page.",
    Subject.RULES: "The rules at a glance.",
    Subject.RECAP: "The story, with portraits and no arithmetic.",
    Subject.CHRONICLE: "Every entry, scene by scene.",
    Subject.EPILOGUE: "Everyone’s card, arc and Finale.",
    Subject.DECK: "70 × 120 mm. Print at 100%, on both sides.",
    Subject.GM: "Private notes, prepared scenes, NPCs, and a page for each handout.",
}
GAME_OF = {
    Subject.DECK: Game.CHARIOT,
    Subject.QUICKSHEET: Game.MAIN_VOID_MAIN,
    Subject.EPILOGUE: Game.MAIN_VOID_MAIN,
}
OF_PEOPLE = (Subject.SHEETS, Subject.NPC_CARDS)


def _offered(context: Context, subject: Subject) -> bool:
    if subject is Subject.GM:
        return context.behind_screen.on
    return subject not in GAME_OF or GAME_OF[subject] in context.campaign.games


class Choices(QFrame):
    """`people` are the characters in view, and `excerpt` whether only some entries are."""

    changed = Signal()

    def __init__(
        self, context: Context, subject: Subject, people: Sequence[Character], excerpt: bool
    ) -> None:
        super().__init__()
        self.subject, self.whole_cast, self.whole_story = subject, not people, not excerpt
        self.paper, self.ink_saver = Paper.local(), False
        self._everyone = context.cast
        same = {each.id for each in people} == {each.id for each in self._everyone}
        self._people = () if same else people
        these = short(people[0].name, 16) if len(people) == 1 else f"These {len(people)}"
        subjects = [each for each in Subject if each is subject or _offered(context, each)]
        self._subjects = Chips("Pages", {each: each for each in subjects}, self.choose, 2)
        self._who = self._chips("Who", "whole_cast", {False: these, True: "The whole cast"})
        self._story = self._chips("Entries", "whole_story", {False: "As shown", True: "All of it"})
        self._has_excerpt = excerpt
        papers = self._chips("Paper", "paper", {each: each for each in Paper})
        inks = self._chips("Ink", "ink_saver", {False: "Colour", True: "Ink saver"})
        self._about = Label(role="small", tone="muted", wrap=True)
        self._fillable, self._notes = Switch("Fillable PDF"), Switch("NPCs’ notes")
        if any(map(is_hidden, self._everyone)):
            self._notes.setText("Notes and hidden NPCs")
        # Asking for hidden NPCs alone is asking for what is the GM's.
        self._notes.setChecked(bool(people) and all(map(is_hidden, people)))
        for switch in (self._fillable, self._notes):
            switch.toggled.connect(self.changed)
        parts = (self._subjects, self._about, papers, inks, self._who, self._story)
        self.setLayout(column(*parts, self._fillable, self._notes, None, spacing=8))
        self._show()

    def _chips(self, name: str, attribute: str, choices: dict[object, str]) -> QFrame:
        def chosen(value: object) -> None:
            setattr(self, attribute, value)
            self._show()
            self.changed.emit()

        chips = Chips(name, choices, chosen)
        chips.show_choice(getattr(self, attribute))
        return box(column(Label(name, "small", "gold"), chips, spacing=2))

    def choose(self, subject: Subject) -> None:
        self.subject = subject
        self._show()
        self.changed.emit()

    @property
    def options(self) -> Options:
        return Options(
            self.paper, self.ink_saver, self._fillable.isChecked(), self._notes.isChecked()
        )

    @property
    def _offers_people(self) -> bool:
        """With no NPC in view, NPC cards are the whole cast's."""
        return any(each.npc or self.subject is not Subject.NPC_CARDS for each in self._people)

    @property
    def cast(self) -> list[Character]:
        people = self._people if self._offers_people and not self.whole_cast else self._everyone
        return [each for each in people if each.npc or self.subject is not Subject.NPC_CARDS]

    def _show(self) -> None:
        subject = self.subject
        self._subjects.show_choice(subject)
        self._about.setText(ABOUT[subject])
        self._who.setVisible(subject in (*OF_PEOPLE, Subject.OWN_CARDS) and self._offers_people)
        self._story.setVisible(subject in (Subject.RECAP, Subject.CHRONICLE) and self._has_excerpt)
        self._fillable.setVisible(subject in (*OF_PEOPLE, Subject.BLANK))
        hidden = subject is Subject.OWN_CARDS and any(map(is_hidden, self.cast))
        self._notes.setVisible(hidden or (subject in OF_PEOPLE and have_secrets(self.cast)))
