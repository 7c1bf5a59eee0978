"""Main Void Main's quick starts: for each genre a quicksheet, a first scene and a cast."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.folders import ASSETS
from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.heart.quicksheet import Quicksheet
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.setting import as_shown
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.codec import decode


class Story(Struct, frozen=True):
    name: str
    quicksheet: Quicksheet
    scene: str
    place: str
    cast: tuple[Character, ...]
    # Ready-made characters who come first in the cast: each one's name, and description here.
    borrowed: Mapping[str, str] = {}

    def campaign(self, cast: Sequence[Character]) -> Campaign:
        empty = replace(new_campaign(self.name, [Game.MAIN_VOID_MAIN]), quicksheet=self.quicksheet)
        return cast_actions.add(empty, list(cast)).campaign

    def open_scene(self, campaign: Campaign) -> Change:
        """The first one, with everyone in it."""
        opened = scene_actions.start_scene(campaign, self.scene, list(campaign.characters))
        placed = scene_actions.set_place(opened.campaign, self.place)
        return replace(opened.then(placed), label=opened.label)


def stories() -> list[Story]:
    told = decode((ASSETS / "examples" / "stories.json").read_bytes(), list[Story], "The stories")
    known = {each.name: each for each in ready_made()}

    def with_borrowed(story: Story) -> Story:
        guests = (replace(known[name], description=text) for name, text in story.borrowed.items())
        return replace(story, cast=(*guests, *story.cast))

    return [with_borrowed(each) for each in told]


def story_in(genre: Genre) -> Story | None:
    return next((each for each in stories() if each.quicksheet.genre is genre), None)


def ready_made_for(campaign: Campaign) -> list[Character]:
    """Those who suit its games and genre, with no part for a game that it does not play."""
    if Game.MAIN_VOID_MAIN not in campaign.games:
        return [as_shown(campaign, each) for each in ready_made() if each.chariot]
    story = story_in(campaign.quicksheet.genre)
    local = list(story.cast) if story else [one for each in stories() for one in each.cast]
    if Game.CHARIOT not in campaign.games:
        return local
    both = [*ready_made(), *([] if campaign.quicksheet.blank else local)]
    return list({each.name: each for each in both}.values())
