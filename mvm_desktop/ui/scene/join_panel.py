"""Those who could join the scene."""

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import RANK_WORDS
from mvm_desktop.model.cast.names import NameSearch
from mvm_desktop.model.character import Character
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.text import folded
from mvm_desktop.storage.bundled import ready_made
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, column, field, row, styled
from mvm_desktop.ui.widgets.roster import Roster
from mvm_desktop.ui.widgets.score import Score

MOST_COPIES = 20


class JoinPanel(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._beasts = [each for each in ready_made() if each.simple]
        self._search = field("Find someone to join", "Find someone, or type “3 flat-tooths”")
        self._copies = Score("How many", pips=0, least=1, most=MOST_COPIES)
        self.roster = Roster(context, "Who could join", sides=False)
        self.roster.chosen.connect(self._join)
        self._search.textChanged.connect(self.refresh)
        self._search.returnPressed.connect(self.roster.choose_first)
        self._nobody = Label(role="story", tone="muted", wrap=True)
        about = "More than one join as fresh numbered copies, which go when the scene ends."
        styled(self, "bar").setLayout(
            column(
                Label("Who joins?", "heading", "gold"),
                self._search,
                self._nobody,
                self.roster,
                row(Label("How many"), None, self._copies),
                Label(about, "small", "muted", wrap=True),
                margin=12,
            )
        )
        self._copies.valueChanged.connect(self.refresh)

    def _asked(self) -> tuple[int, str]:
        """How many of whom, from text such as "three flat-tooths"."""
        first, _, rest = folded(self._search.text().strip()).partition(" ")
        numbers = {str(n): n for n in range(1, MOST_COPIES + 1)} | {
            word: n for n, word in enumerate(RANK_WORDS[1:10], 2)
        }
        if first in numbers:
            return numbers[first], rest.strip()
        return self._copies.value(), f"{first} {rest}".strip()

    def refresh(self) -> None:
        campaign, (number, text) = self._context.campaign, self._asked()
        inside = set(campaign.scene.members if campaign.scene else ())
        cast = [each for each in campaign.characters.values() if not each.retired]
        names = {each.name for each in cast}
        beasts = [
            each
            for each in self._beasts
            if each.name not in names and Game.CHARIOT in campaign.games
        ]
        # A simple NPC who is already here can always be joined by another.
        free = [
            c
            for c in cast
            if (not c.extra if number > 1 or (c.simple and c.id in inside) else c.id not in inside)
        ]
        people = sorted(free, key=lambda each: (each.id in inside, each.npc)) + beasts
        search = NameSearch(text)
        found = [each for each in people if search.finds(each.name)]
        # Enter takes the first, so a whole name goes before one that only holds it.
        self.roster.show_people(sorted(found, key=lambda each: not search.is_whole(each.name)))
        self._nobody.setText("Nobody has that name." if text else "Everyone is here already.")
        self._nobody.setVisible(not self.roster.people)

    def _join(self, character: Character) -> None:
        context, (number, _) = self._context, self._asked()
        if context.do(scene_actions.call_in, character, number, context.chance):
            self._copies.setValue(1)
            self._search.setText("")
