"""200 kills at random moments of play. One in five is of the whole app, with its window."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_file import create

KILLS = 200
KILLS_A_CAMPAIGN = 20
# The longest wait before a kill. A window's is long enough to reach its first backup.
SECONDS = {False: 0.1, True: 1.6}


def main() -> bool:
    kill_once = import_module("tests.support.process_kills").kill_once
    steps = cut_short = failures = 0
    with TemporaryDirectory() as home, patch.dict(os.environ, MVM_HOME=home):
        for seed in range(KILLS):
            path, window = Path(home, f"{seed // KILLS_A_CAMPAIGN}.mvm"), seed % 5 == 4
            if not path.exists():
                create(path, cast_actions.add(new_campaign("Kills"), ready_made()).campaign)
            try:
                confirmed, cut = kill_once(path, seed, window, SECONDS[window])
            except (AssertionError, Refused) as error:
                failures += 1
                print(f"Kill {seed}: {error}")
            else:
                steps, cut_short = steps + confirmed, cut_short + cut
    print(
        f"{KILLS} kills ({KILLS // 5} of the window, {cut_short} inside a save) after {steps:,} "
        f"confirmed steps: {failures} lost anything or failed to open."
    )
    return not failures


if __name__ == "__main__":
    sys.exit(not main())
