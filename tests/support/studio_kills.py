"""Killing the app while looks are being made and kept in the studio. See `process_kills`."""

import sys
from itertools import count
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.campaign import Change
from mvm_desktop.portraits.choosing import look_for
from mvm_desktop.portraits.drawing import finished_picture
from mvm_desktop.portraits.service import PortraitService
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.ui.studio.commands import edit_portrait
from tests.support.process_kills import Victim, mark, open_window, say, wait_to_be_let_go

DRAWING = "while the studio's picture was being drawn"
SAVING = "while a look and its picture were being saved"
# Confirmed: a shuffle, and then keeping it, which is two saves.
STEPS = ("shuffled", "kept")


def _sittings(campaign, seed):
    """Whose look is changed next, and the seed of its shuffle."""
    chance, people = Random(seed), [each.id for each in campaign.cast]
    return ((chance.choice(people), chance.random()) for _ in count())


def _saves(twin, seed):
    """Makes them one at a time, and yields the line that confirms each, if any does."""
    for who, luck in _sittings(twin.campaign, seed):
        one, key = twin.campaign.characters[who], character_key(who, "look")
        look = look_for(twin.campaign, one, Random(luck).random())
        twin.file.set_pending_input(key, msgspec.json.encode((one.portrait, look)).decode())
        yield "shuffled"
        drawn = replace(one, look=look, portrait=twin.file.keep_portrait(finished_picture(look)))
        yield None
        change = Change(twin.campaign.with_characters(drawn), "", used=(key,))
        twin.do(lambda _, made: made, change)
        yield "kept"


def _up_to_a_confirmation(saves):
    for line in saves:
        yield
        if line:
            return


def kill_in_the_studio(path, seed):
    chance = Random(seed)
    with Victim(__name__, path, seed) as victim:
        victim.let_go()
        if chance.random() < 0.5:
            victim.wait_for("kept")
        if chance.random() < 0.75:
            victim.wait_for(f"+{SAVING}")
            victim.kill_within(0.03, eagerness=3)
        else:
            victim.kill_within(1)
        confirmed = [line for line in victim.lines if line in STEPS]
        saves = _saves(victim.twin, seed)
        for line in confirmed:
            assert next(filter(None, saves)) == line
        victim.compare(_up_to_a_confirmation(saves))
        return len(confirmed), victim.places


def _play(path, seed):
    player = open_window(path)
    context = player.context
    mark(PortraitService, "wait_for_picture", DRAWING)
    keep_portrait = CampaignFile.keep_portrait
    CampaignFile.keep_portrait = lambda *both: say(f"+{SAVING}") or keep_portrait(*both)
    # Confirm it before the window spends any time showing it.
    context.store.document.changed.disconnect()
    context.store.document.changed.connect(lambda: say(f"kept\n-{SAVING}"))
    context.store.document.changed.connect(context.store.changed)
    wait_to_be_let_go()
    say("+in the studio")
    for who, luck in _sittings(context.campaign, seed):
        context.navigation.go("cast", who=who)
        edit_portrait(context, player.screen, who)
        player.settle()
        context.chance.seed(luck)
        player.click("Shuffle all")
        say("shuffled")
        player.click("Keep this look")
        assert player.top is player.window and not context.store.save_error


if __name__ == "__main__":
    _play(Path(sys.argv[1]), int(sys.argv[2]))
