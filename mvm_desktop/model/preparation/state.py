"""What the GM has prepared. All of it is private, but for a handout while it is shown."""

from msgspec import Struct


class PreparedScene(Struct, frozen=True):
    id: int
    name: str = ""
    # One of the app's places, or the key of the GM's own picture.
    place: str = ""
    picture: str = ""
    # By id. Someone who is here several times comes as that many numbered copies.
    people: tuple[int, ...] = ()
    # What each side is likely to want: the players', then the other.
    stakes: tuple[str, str] = ("", "")
    notes: str = ""
    # The number of the scene that it was last played as, or 0.
    played_as: int = 0

    @property
    def title(self) -> str:
        return self.name or "An unnamed scene"


class Handout(Struct, frozen=True):
    id: int
    name: str = ""
    text: str = ""
    picture: str = ""
    # Whether the table has ever seen it.
    seen: bool = False

    @property
    def title(self) -> str:
        return self.name or "A handout"


class Preparation(Struct, frozen=True):
    notes: str = ""
    # In the order that they are meant to be played.
    scenes: tuple[PreparedScene, ...] = ()
    handouts: tuple[Handout, ...] = ()
    # The id of the handout that is in front of the table, or 0.
    showing: int = 0

    def scene(self, key: int) -> PreparedScene | None:
        return next((each for each in self.scenes if each.id == key), None)

    def handout(self, key: int) -> Handout | None:
        return next((each for each in self.handouts if each.id == key), None)

    @property
    def next_scene(self) -> PreparedScene | None:
        return next((each for each in self.scenes if not each.played_as), None)

    @property
    def shown(self) -> Handout | None:
        return self.handout(self.showing)

    @property
    def pictures(self) -> set[str]:
        return {each.picture for each in self.scenes} | {each.picture for each in self.handouts}
