"""A scene: who is in it, and where each of the 78 cards is."""

from collections.abc import Mapping

from msgspec import Struct

from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.character import Character, Suits
from mvm_desktop.model.chariot.contest import Contest

# The key of the GM's pooled hand. Every other hand is under its owner's id.
POOL = 0


class Scene(Struct, frozen=True):
    number: int
    name: str
    members: tuple[int, ...] = ()
    # Those who have left, whose suits are not lifted again if they come back.
    departed: tuple[int, ...] = ()
    dealt: bool = False
    # With the group's own deck the hands here are dummies, and only their sizes are true.
    real_cards: bool = False
    deck: tuple[Card, ...] = DECK
    # Only cards that everyone has seen played.
    spent: tuple[Card, ...] = ()
    hands: Mapping[int, tuple[Card, ...]] = {}
    # The contest in progress, or the one just ended until it is cleared away.
    contest: Contest | None = None
    # Simple NPCs' suits, by id, where play has moved them from their stat blocks.
    suits: Mapping[int, Suits] = {}
    # Where it happens: one of the app's places, or the key of the GM's own picture.
    place: str = ""
    picture: str = ""
    # What each side is likely to want, as prepared, until the first contest begins.
    stakes: tuple[str, str] = ("", "")

    def hand_key(self, character: Character) -> int:
        return POOL if character.simple and character.id not in self.hands else character.id

    def hand(self, character: Character) -> tuple[Card, ...]:
        return self.hands.get(self.hand_key(character), ())
