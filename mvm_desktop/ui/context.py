"""What every screen of a window is given."""

from collections.abc import Callable
from random import Random
from typing import Concatenate, ParamSpec

from mvm_desktop.decks.deck import Deck
from mvm_desktop.decks.pictures import CardPictures
from mvm_desktop.document.store import CampaignStore
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.settings import Settings
from mvm_desktop.ui.backdrop import Backdrop
from mvm_desktop.ui.behind_screen import BehindScreen
from mvm_desktop.ui.navigation import Navigation
from mvm_desktop.ui.phone_link import PhoneLink

P = ParamSpec("P")


class Context:
    """The `store` may have other clients. The rest is this window's own."""

    def __init__(self, store: CampaignStore) -> None:
        self.store = store
        self.navigation = Navigation()
        self.phones = PhoneLink()
        self.behind_screen = BehindScreen(store)
        self.pictures = CardPictures(Deck.chosen(self.settings.deck))
        self.backdrop = Backdrop()
        # How many attempts have been refused, and the fields that still show refused typing.
        self.refusals = 0
        self.unsaved_fields: set[object] = set()

    @property
    def campaign(self) -> Campaign:
        return self.store.campaign

    @property
    def cast(self) -> list[Character]:
        """Those whom this window may list now."""
        return self.campaign.listed(secrets=self.behind_screen.on)

    @property
    def draft_is_covered(self) -> bool:
        """Whether the wizard holds someone whom this window may not show now."""
        return self.campaign.draft_is_hidden and not self.behind_screen.on

    @property
    def chance(self) -> Random:
        return self.store.chance

    @property
    def settings(self) -> Settings:
        return self.store.preferences.settings

    def do(
        self, action: Callable[Concatenate[Campaign, P], Change], *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Take and save an action. If it is refused, say why in this window and return False."""
        return self.attempt(lambda: self.store.do(action, *args, **kwargs))

    def attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except Refused as error:
            self.refusals += 1
            self.navigation.notice(str(error))
            return False
        return True

    def duration(self, milliseconds: int) -> int:
        return 0 if self.settings.reduced_motion else milliseconds
