"""Preferences that belong to this computer rather than to a campaign."""

from typing import Literal

from msgspec import Struct

from mvm_desktop.folders import data_folder
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage.codec import decode, encode
from mvm_desktop.storage.files import make_folder, read_bytes, write_bytes


class Settings(Struct, frozen=True, omit_defaults=True):
    theme: Literal["system", "dark", "light"] = "system"
    larger_text: bool = False
    reduced_motion: bool = False
    open_hands: bool = False
    # The folder name of an imported deck, or "" for the app's own.
    deck: str = ""
    # Campaign paths, latest first.
    recent: tuple[str, ...] = ()
    geometry: bytes = b""


def load_settings() -> Settings:
    try:
        return decode(read_bytes(data_folder() / "settings.json"), Settings, "Settings")
    except Refused:
        return Settings()


def save_settings(settings: Settings) -> None:
    write_bytes(make_folder(data_folder()) / "settings.json", encode(settings))
