"""How a character looks on their own card: names of parts, and colours.

Any names may be stored. Only drawing asks whether this version of the app has them.
"""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

# The pixels of a finished picture. Players' own pictures are square, which tells the two apart.
PICTURE_SIZE = (966, 1572)

Value = str | tuple[str, ...]


class Look(Struct, frozen=True):
    build: str = "average"
    age: str = "grown"
    face: str = "oval"
    eyes: str = "open"
    brows: str = "level"
    nose: str = "straight"
    mouth: str = "calm"
    hair: str = "short"
    beard: str = "none"
    headwear: str = "none"
    head_marks: tuple[str, ...] = ()
    outfit: str = "tunic"
    body_marks: tuple[str, ...] = ()
    held: str = "none"
    pose: str = "at-ease"
    backdrop: str = "rays"
    emblem: str = "none"
    light: str = "even"
    # Colours, as #rrggbb.
    skin: str = "#c9804f"
    hair_colour: str = "#231a33"
    eye_colour: str = "#5c3528"
    cloth: str = "#1f6f8b"
    trim: str = "#d9a441"
    # The fields that the player set, which no suggestion changes.
    chosen: tuple[str, ...] = ()

    def value(self, field: str) -> Value:
        value: Value = getattr(self, field)
        return value

    def choose(self, field: str, value: Value) -> "Look":
        return replace(self, **{field: value}, chosen=tuple(sorted({*self.chosen, field})))

    def release(self, field: str) -> "Look":
        """Opens a field to suggestions again."""
        return replace(self, chosen=tuple(each for each in self.chosen if each != field))

    def choices(self) -> dict[str, str]:
        """What the player chose, as a table's row keeps it."""
        values = {field: self.value(field) for field in FIELDS if field in self.chosen}
        return {k: v if isinstance(v, str) else " ".join(v) for k, v in values.items()}

    def suggest(self, values: Mapping[str, Value]) -> "Look":
        """Takes what the player has not chosen. A field from a later version is passed over."""
        taken = {
            field: tuple(value.split()) if field in SEVERAL and isinstance(value, str) else value
            for field, value in values.items()
            if field in FIELDS and field not in self.chosen
        }
        return replace(self, **taken)


FIELDS = tuple(each for each in Look.__struct_fields__ if each != "chosen")
SEVERAL = ("head_marks", "body_marks")
