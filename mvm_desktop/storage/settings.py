"""Preferences that belong to this computer rather than to a campaign."""

from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from mvm_desktop.folders import data_folder
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.codec import decode, encode
from mvm_desktop.storage.files import make_folder, read_text, write_bytes

Pixels = Annotated[int, Meta(ge=0, le=100_000)]
ZOOMS = (80, 90, 100, 115, 130, 150, 175, 200)


class Settings(Struct, frozen=True, omit_defaults=True):
    theme: Literal["system", "dark", "light"] = "system"
    # Per cent, on top of what the window's size gives.
    zoom: int = 100
    reduced_motion: bool = False
    cast_by_name: bool = False
    # The folder name of an imported deck, or "" for the app's own.
    deck: str = ""
    # Campaign paths, latest first.
    recent: tuple[str, ...] = ()
    # False after an error at launch, until a campaign is next opened.
    reopen_last: bool = True
    geometry: bytes = b""
    # The window's last size, which `geometry` does not give back for a maximised one.
    size: tuple[Pixels, Pixels] = (0, 0)

    def __post_init__(self) -> None:
        if self.zoom not in ZOOMS:
            raise ValueError("Not a size that is offered")
        if "\0" in "".join((self.deck, *self.recent)) or len(self.deck.encode()) > 255:
            raise ValueError("No file has such a name")


def load_settings() -> Settings:
    """A value that cannot be read takes its default, and leaves the others as they were."""
    settings = Settings()
    with suppress(Refused):
        data = read_text(data_folder() / "settings.json")
        values = decode(data, dict[str, Raw], "Settings")
        # Release 1.0.0 had this switch in place of a zoom.
        if values.get("larger_text") == Raw(b"true"):
            settings = Settings(zoom=115)
        for name, value in values.items():
            if name in Settings.__struct_fields__:
                with suppress(Refused):
                    one = decode(encode({name: value}), Settings, "Settings")
                    settings = replace(settings, **{name: getattr(one, name)})
    return settings


def save_settings(settings: Settings) -> None:
    write_bytes(make_folder(data_folder()) / "settings.json", encode(settings))
