"""This computer's settings, saved as they change."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.settings import load_settings, save_settings


class Preferences(QObject):
    # Sent with the settings as they were.
    changed = Signal(object)
    not_saved = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.settings = load_settings()

    def configure(self, **changes: object) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings == old:
            return
        try:
            save_settings(self.settings)
        except Refused as error:
            self.not_saved.emit(str(error))
        self.changed.emit(old)
