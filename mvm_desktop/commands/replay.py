"""`mvm replay`: referee a contest file."""

from argparse import Namespace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.codec import encode
from mvm_desktop.storage.contest_file import read_contest, replay


def result(campaign: Campaign) -> dict[str, object]:
    assert campaign.scene and campaign.scene.contest
    contest, cast = campaign.scene.contest, list(map(campaign.as_played, campaign.characters))
    return {
        "rounds": [
            {
                "winner": each.winner,
                "reason": each.pairs[0].reason,
                "suits": list(each.suits.values()),
            }
            for each in contest.rounds
        ],
        "winner": contest.ending.winner if contest.ending else None,
        "reason": contest.ending.cause if contest.ending else "unfinished",
        "suits": [each.chariot.suits for each in cast if each.chariot],
        "hands": [campaign.scene.hand(each) for each in cast],
    }


def run(arguments: Namespace) -> None:
    written = read_contest(arguments.file)
    try:
        changes = replay(written, new_campaign("Replay"))
    except Refused as error:
        raise Refused(*(f"{arguments.file}: {each}" for each in error.problems)) from None
    if arguments.json:
        print(encode(result(changes[-1].campaign)).decode())
        return
    for entry in (entry for change in changes for entry in change.entries):
        print(entry.title, *entry.text.splitlines(), sep="\n  ")
    if changes[-1].campaign.contest:
        print("The contest is unfinished.")
