"""The choice between a player and the GM."""

from collections.abc import Callable

from mvm_desktop.model.character import Character
from mvm_desktop.model.privacy import have_secrets
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import confirm


class PlayedBy(Chips[bool]):
    """`set_npc` is called only after asking, if that would give the GM's secrets away."""

    def __init__(
        self, character: Callable[[], Character], set_npc: Callable[[bool], object]
    ) -> None:
        super().__init__("Played by", {False: "A player", True: "The GM"}, self._chosen)
        self._character, self._set_npc = character, set_npc

    def _chosen(self, npc: bool) -> None:
        character = self._character()
        if npc or not have_secrets([character]):
            self._set_npc(npc)
            return
        self.show_choice(True)
        confirm(
            self,
            f"Give {short(character.name, 40) or 'this NPC'} to a player?",
            "The GM’s notes on them, and who their relationships are, will be uncovered here "
            "and go into sheets and exports.",
            "Uncover it all",
            lambda: self._set_npc(False),
        )
