"""What the catalogue is made of."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.look import SEVERAL, Look, Value
from mvm_desktop.portraits.geometry import Box

# Chariot's setting. The others are the values of `Genre`.
ATLANTIS = "Atlantis"


@dataclass(frozen=True)
class Part:
    # Stored in users' files, so never renamed. For a colour, #rrggbb.
    key: str
    name: str
    # Where chance may give it; anywhere if empty. A player can always choose it.
    settings: tuple[str, ...] = ()
    # The Cultures, Stations, Fates and suits that suggest it, by name.
    suggested_by: tuple[str, ...] = ()
    # How often chance gives it, beside the rest of its group.
    weight: float = 1
    # Where several can be worn, only one is in each place.
    place: str = ""

    def fits(self, games: Collection[Game]) -> bool:
        """Whether it is at home in any setting of those games."""
        homes = {Game.CHARIOT if s == ATLANTIS else Game.MAIN_VOID_MAIN for s in self.settings}
        return not homes or not homes.isdisjoint(games)

    def belongs_in(self, setting: str) -> bool:
        return not self.settings or setting in self.settings


@dataclass(frozen=True)
class Group:
    # The field of `Look` that it fills.
    field: str
    name: str
    # What its thumbnails show.
    crop: Box
    parts: tuple[Part, ...]
    # Whether any colour will do, and the parts are only swatches.
    colour: bool = False

    @property
    def several(self) -> bool:
        return self.field in SEVERAL

    def keys_in(self, look: Look) -> tuple[str, ...]:
        value = look.value(self.field)
        return (value,) if isinstance(value, str) else value

    def alone(self, key: str) -> Value:
        """The field's value with this part and no other."""
        return (key,) if self.several else key

    def wearable(self, keys: Iterable[str]) -> tuple[str, ...]:
        """Of those that share a place, the last."""
        places = {part.key: part.place for part in self.parts}
        return tuple(sorted({places.get(key) or key: key for key in keys}.values()))

    def pick(self, look: Look, key: str) -> Look:
        """The player's choice. Where several can be worn, it goes on or comes off."""
        if self.several:
            worn = self.keys_in(look)
            keys = [each for each in worn if each != key] if key in worn else [*worn, key]
            return look.choose(self.field, self.wearable(keys))
        return look.choose(self.field, key)
