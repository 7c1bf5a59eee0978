"""Campaigns to measure with, made by really playing."""

from contextlib import closing
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PIL import Image

from mvm_desktop.document.document import Document
from mvm_desktop.folders import ASSETS
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Computer, Side
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_file import CampaignFile, create
from mvm_desktop.storage.patch import Patch

# Characters and chronicle entries.
EMPTY, TWO, USUAL, LARGE = (0, 0), (2, 0), (50, 2_000), (500, 20_000)


def duel(campaign: Campaign, chance: Random, computer: Computer | None = None) -> Change:
    """A new scene with a contest between two of the cast."""
    pair = chance.sample([each for each in campaign.cast if each.chariot], 2)
    scene = scene_actions.start_scene(campaign, "", [each.id for each in pair])
    first, second = (
        Side((contest_setup.best_scores(scene.campaign.characters[each.id]),), "Win")
        for each in pair
    )
    sides = first, replace(second, computer=computer)
    return scene.then(contest_setup.start_contest(scene.campaign, sides, chance))


def next_move(campaign: Campaign, chance: Random) -> Change:
    """Whatever comes next in an endless run of duels."""
    if not (campaign.contest and campaign.scene):
        return duel(campaign, chance)
    for index, side in enumerate(campaign.contest.sides):
        if not side.move:
            hand = campaign.scene.hand(campaign.characters[side.actor])
            return moves.put_down(campaign, index, chance.choice(hand))
    return moves.reveal(campaign)


def _portrait(number: int) -> bytes:
    """A different 512-pixel JPEG for each number."""
    cards = sorted((ASSETS / "deck").glob("h400/**/*.jpg"))
    with Image.open(cards[number % len(cards)]) as card:
        top = 20 + number // len(cards) * 12
        card.resize((512, 512), box=(0, top, card.width, top + card.width)).save(
            jpeg := BytesIO(), "JPEG", quality=88
        )
    return jpeg.getvalue()


def write(path: Path, size: tuple[int, int], mid_contest: bool = False) -> Path:
    (people, lines), chance = size, Random(size[0])
    with closing(CampaignFile.in_memory(new_campaign("Scratch"))) as scratch:
        pictures = [_portrait(number) for number in range(people)]
        keys = [scratch.keep_portrait(each) for each in pictures]
    characters = [
        replace(each, name=f"{each.name} {number}", portrait=keys[number])
        for number, each in enumerate(islice(cycle(ready_made()), people))
    ]
    campaign = cast_actions.add(new_campaign(path.stem), characters).campaign
    entries: dict[int, Entry] = {}
    while len(entries) < lines or campaign.contest:
        change = next_move(campaign, chance)
        campaign = change.campaign
        for entry in change.entries:
            key = len(entries) + 1
            entries[key] = replace(entry, id=key, scene=campaign.scenes_played)
    create(path, replace(campaign, scene=None))
    with closing(CampaignFile.open(path)) as file:
        for picture in pictures:
            file.keep_portrait(picture)
        with file.transaction():
            file.write(Patch(entries=entries))
    if mid_contest:
        with closing(Document.open(path)) as document:
            # The start, a round, and the first card of the next.
            for _ in range(5):
                document.do(next_move, chance)
            assert document.campaign.contest
    return path
