"""Calling on the trouble that keeps coming back."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart.actions import in_play
from mvm_desktop.model.scene.actions import start_scene
from mvm_desktop.model.scene.dealing import current_scene
from mvm_desktop.model.text import sentence


def _entry(campaign: Campaign, who: int, verb: str) -> Entry:
    character, part = in_play(campaign, who)
    if not part.pandora.strip():
        raise Refused(f"{character.name} has no Pandora yet. Write one on their sheet.")
    title, text = f"{character.name} {verb}", sentence(part.pandora)
    return Entry(Kind.PANDORA, title, text, (who,), hearts={who: (part.heart, part.heart)})


def cuts_away(campaign: Campaign, who: int) -> bool:
    """Whether a Pandora scene would leave the running scene as it is."""
    # A numbered copy would not outlast the scene that it is in.
    return bool(campaign.contest) or campaign.characters[who].extra


def frame(campaign: Campaign, who: int, name: str = "", others: Sequence[int] = ()) -> Change:
    """A new scene, by default named for the Pandora. During a contest it is only recorded."""
    entry = _entry(campaign, who, "frames a Pandora scene")
    label, scene = "Frame a Pandora scene", campaign.scene
    if cuts_away(campaign, who):
        return Change(campaign, label, (entry,))
    real_cards = bool(scene and scene.real_cards)
    _, part = in_play(campaign, who)
    started = start_scene(campaign, name.strip() or part.pandora, [who, *others], real_cards)
    return replace(started, label=label, entries=(*started.entries, entry))


def bring_in(campaign: Campaign, who: int) -> Change:
    current_scene(campaign)
    entry = _entry(campaign, who, "brings their Pandora into the scene")
    return Change(campaign, "Bring in a Pandora", (entry,))


def last_scenes(entries: Iterable[Entry]) -> dict[int, int]:
    """The scene in which each character's last came up, from Pandora entries, oldest first."""
    return {who: entry.scene for entry in entries for who in entry.who}


def how_long_ago(campaign: Campaign, scene: int | None) -> str:
    if scene is None:
        return "not yet"
    since = campaign.scenes_played - scene + (campaign.scene is None)
    return {0: "this scene", 1: "last scene"}.get(since, f"{since} scenes ago")
