"""Those who could join a scene, as cards to click or to drag into it."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import RANK_WORDS
from mvm_desktop.model.cast.names import NameSearch
from mvm_desktop.model.character import Character
from mvm_desktop.model.privacy import is_hidden, visible
from mvm_desktop.model.text import folded
from mvm_desktop.storage.bundled import ready_made
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, box, column, field, row, styled, tip
from mvm_desktop.ui.widgets.card_drag import is_over
from mvm_desktop.ui.widgets.card_strip import CardStrip
from mvm_desktop.ui.widgets.score import Score

MOST_COPIES = 20
NOBODY = "Nobody has that name. Make someone new on the Cast screen."


class JoinPanel(QFrame):
    """`join` is given someone and how many, when they are chosen or dropped on `target`."""

    def __init__(
        self,
        context: Context,
        target: QWidget,
        join: Callable[[Character, int], bool],
        extras: bool,
    ) -> None:
        super().__init__()
        self._context, self._target, self._take, self._extras = context, target, join, extras
        self._inside: Collection[int] = ()
        self._foes = [each for each in ready_made() if each.npc and each.chariot]
        tarot = Game.CHARIOT in context.campaign.games
        hint = "A name, or “3 flat-tooths”" if tarot else "A name"
        self._search = field("Find someone to join", hint)
        self._copies = Score("How many", pips=0, least=1, most=MOST_COPIES)
        self.tray = CardStrip(context, "Who could join", self._caption, roomy=True)
        self.tray.chosen.connect(self._join)
        self.tray.dropped.connect(self._drop)
        self._search.textChanged.connect(self._list)
        self._search.returnPressed.connect(self._join_first)
        self._copies.valueChanged.connect(self._list)
        self._nobody = Label(role="story", tone="muted", centre=True)
        about = "More than one join as fresh numbered copies, which go when the scene ends."
        asking = column(
            None,
            Label("Who joins?", "heading", "gold"),
            self._search,
            row(tip(Label("How many"), about), None, self._copies),
            None,
        )
        (tools := box(asking)).setFixedWidth(theme.scaled(204))
        styled(self, "panel").setLayout(layout := row(6, tools, self.tray, self._nobody, margin=4))
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setFixedHeight(theme.scaled(170))

    def _caption(self, character: Character) -> str:
        if character.id in self._inside:
            return "Add another"
        if is_hidden(character):
            return "Hidden"
        if not character.id:
            return "Ready-made"
        return "NPC" if character.npc else "Player character"

    def _asked(self) -> tuple[int, str]:
        """How many of whom, from text such as "three flat-tooths"."""
        first, _, rest = folded(self._search.text().strip()).partition(" ")
        numbers = {str(n): n for n in range(1, MOST_COPIES + 1)} | {
            word: n for n, word in enumerate(RANK_WORDS[1:10], 2)
        }
        if first in numbers:
            return numbers[first], rest.strip()
        return self._copies.value(), f"{first} {rest}".strip()

    def show_all_but(self, inside: Collection[int]) -> None:
        self._inside = set(inside)
        self._list()

    def _list(self) -> None:
        campaign, (number, text), inside = self._context.campaign, self._asked(), self._inside
        cast = [
            each
            for each in visible(campaign.characters.values(), self._context.behind_screen.on)
            if not each.retired and (self._extras or not each.extra)
        ]
        names = {each.name for each in cast}
        foes = [
            each for each in self._foes if each.name not in names and Game.CHARIOT in campaign.games
        ]
        # A simple NPC who is already here can always be joined by another.
        free = [
            c
            for c in cast
            if (not c.extra if number > 1 or (c.simple and c.id in inside) else c.id not in inside)
        ]
        people = sorted(free, key=lambda each: (each.id in inside, each.npc)) + foes
        search = NameSearch(text)
        found = [each for each in people if search.finds(each.name)]
        # Enter takes the first, so a whole name goes before one that only holds it.
        self.tray.show_people(sorted(found, key=lambda each: not search.is_whole(each.name)))
        self.tray.setVisible(bool(found))
        self._nobody.setText(NOBODY if text else "Everyone is here already.")
        self._nobody.setVisible(not found)

    def _join_first(self) -> None:
        if self.tray.people:
            self._join(self.tray.people[0])

    def _drop(self, character: Character, point: QPoint) -> None:
        if is_over(self._target, point):
            self._join(character)

    def _join(self, character: Character) -> None:
        if self._take(character, self._asked()[0]):
            self._copies.setValue(1)
            self._search.setText("")
