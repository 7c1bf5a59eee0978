"""The whole state of a campaign, and the change that an action makes to it.

An action is a pure function from a campaign and its own arguments to a `Change`. It raises
`Refused`, with every problem, if the rules do not allow it.
"""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot.contest import Contest
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.creation.draft import Draft
from mvm_desktop.model.heart.quicksheet import Quicksheet
from mvm_desktop.model.heart.roll import Roll
from mvm_desktop.model.preparation.state import Preparation
from mvm_desktop.model.privacy import is_hidden, visible
from mvm_desktop.model.scene.state import Scene
from mvm_desktop.model.unique_names import name_key


class Game(StrEnum):
    CHARIOT = "Chariot"
    MAIN_VOID_MAIN = "Main Void Main"


class Campaign(Struct, frozen=True):
    name: str
    ruleset: Ruleset
    games: tuple[Game, ...] = tuple(Game)
    heart_in_contests: bool = False
    quicksheet: Quicksheet = Quicksheet()
    # By id, in the order of their making.
    characters: Mapping[int, Character] = {}
    scene: Scene | None = None
    # A roll that waits on a reroll, and a character still in the wizard.
    roll: Roll | None = None
    draft: Draft | None = None
    # How many of each there have been, so that only an undo frees a number to be used again.
    characters_made: int = 0
    scenes_played: int = 0
    contests_played: int = 0
    preparation: Preparation = Preparation()

    @property
    def contest(self) -> Contest | None:
        """The contest in progress."""
        contest = self.scene.contest if self.scene else None
        return contest if contest and not contest.ending else None

    @property
    def known(self) -> list[Character]:
        """Everyone whom the players may know of."""
        return visible(self.characters.values())

    @property
    def cast(self) -> list[Character]:
        """Those who are `known`, but for the numbered copies that will go with the scene."""
        return self.listed(secrets=False)

    def listed(self, secrets: bool) -> list[Character]:
        """The cast, and with `secrets` the hidden NPCs too."""
        return [each for each in visible(self.characters.values(), secrets) if not each.extra]

    @property
    def draft_is_hidden(self) -> bool:
        """Whether the wizard holds a hidden NPC."""
        if self.draft is None:
            return False
        owner = self.characters.get(self.draft.who)
        return is_hidden(owner) if owner else self.draft.hidden

    def in_contest(self, who: int) -> bool:
        return self.contest is not None and self.contest.side_of(who) is not None

    def is_rolling(self, who: int) -> bool:
        return self.roll is not None and self.roll.who == who

    def as_played(self, who: int) -> Character:
        """Someone with the scores that they have now. A simple NPC's suits last only the scene."""
        character = self.characters[who]
        suits = self.scene.suits.get(who) if self.scene and character.simple else None
        return character.with_suits(suits) if suits else character

    def with_played(self, character: Character) -> "Campaign":
        """The other way: keep what play has done, but leave a simple NPC's stat block alone."""
        scene, stored = self.scene, self.characters[character.id].chariot
        if not (scene and character.simple and character.chariot and stored):
            return self.with_characters(character)
        scene = replace(scene, suits={**scene.suits, character.id: character.chariot.suits})
        return replace(self.with_characters(character.with_suits(stored.suits)), scene=scene)

    def named(self, name: str) -> list[Character]:
        key = name_key(name)
        return [each for each in self.known if name_key(each.name) == key]

    def with_characters(self, *characters: Character) -> "Campaign":
        return replace(self, characters={**self.characters, **{c.id: c for c in characters}})


class Secrecy(Enum):
    """What undoing a change could let a player unfairly do over."""

    NONE = auto()
    # New cards were dealt, which matters once somebody has looked.
    DEALS = auto()
    # Cards were turned over, or a die was rolled.
    SHOWS = auto()


class Change(Struct, frozen=True):
    campaign: Campaign
    # For the undo menu. It names no hidden card.
    label: str
    # An entry that has an id replaces the one stored under it.
    entries: tuple[Entry, ...] = ()
    secrecy: Secrecy = Secrecy.NONE
    # Consecutive changes with the same key undo as one, as keystrokes in a field should.
    merge: str = ""
    # The ids of entries to take out of the chronicle.
    erased: tuple[int, ...] = ()
    # The keys of the pending inputs whose text has gone into this change. Undo gives them back.
    used: tuple[str, ...] = ()

    def then(self, later: "Change") -> "Change":
        """This change and one made from its result, as one step under the later label."""
        secrecy = max(self.secrecy, later.secrecy, key=lambda each: each.value)
        return Change(
            campaign=later.campaign,
            label=later.label,
            entries=self.entries + later.entries,
            secrecy=secrecy,
            erased=self.erased + later.erased,
            used=self.used + later.used,
        )
