"""The campaign's characters."""

from mvm_desktop.ui.screen import Screen


class CastScreen(Screen):
    pass
