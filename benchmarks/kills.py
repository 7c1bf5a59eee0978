"""200 kills at random moments. `python -m benchmarks.kills 30` makes only the first 30."""

import os
import sys
from collections import Counter
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_file import create

KILLS = 200
KILLS_A_CAMPAIGN = 40


def main(kills: int = KILLS) -> bool:
    process, studio, phones = (
        import_module(f"tests.support.{name}_kills") for name in ("process", "studio", "phone")
    )
    # Long enough to reach its first backup.
    window = partial(process.kill_playing, window=True, longest=1.6)
    # The first five share a campaign of format 1, which each kill of a conversion starts afresh.
    cycle = (
        process.kill_converting,
        process.kill_playing,
        studio.kill_in_the_studio,
        process.kill_converting,
        phones.kill_with_phones,
        process.kill_playing,
        process.kill_playing,
        window,
        studio.kill_in_the_studio,
        phones.kill_with_phones,
    )
    steps, failures, places = 0, 0, Counter[str]()
    with TemporaryDirectory() as home, patch.dict(os.environ, MVM_HOME=home):
        for seed in range(kills):
            kill = cycle[turn := seed % len(cycle)]
            if kill is process.kill_converting:
                old = Path(home, f"old {seed}.mvm")
            path = old if turn < 5 else Path(home, f"{seed // KILLS_A_CAMPAIGN}.mvm")
            if turn >= 5 and not path.exists():
                create(path, cast_actions.add(new_campaign("Kills"), ready_made()).campaign)
            try:
                confirmed, fell = kill(path, seed)
            except (AssertionError, Refused) as error:
                failures += 1
                print(f"Kill {seed}: {error!r}", flush=True)
            else:
                steps += confirmed
                places.update(fell)
    print(f"{kills} kills after {steps:,} confirmed steps: {failures} lost anything or failed.")
    for place, number in sorted(places.items()):
        print(f"{number:5} {place}")
    aimed_at = {process.CONVERTING, process.CONVERTED, studio.SAVING, phones.ANSWERING}
    for place in (missed := aimed_at - places.keys()):
        print(f" none {place}")
    return not (failures or missed)


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
