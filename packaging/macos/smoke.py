"""Trying the .dmg: copy the app out as a player does, and use it."""

import os
import shutil
from pathlib import Path

from trial import Trial
from workshop import NAME, WORK, call, fresh, probe_in

from macos.package import DMG


def try_packages(scratch: Path) -> None:
    volume = fresh(scratch / "volume")
    app, probed = (scratch / folder / f"{NAME}.app" for folder in ("Games & más", "probed"))
    call("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, DMG)
    try:
        for copy in (app, probed):
            call("ditto", volume / app.name, copy)
    finally:
        call("hdiutil", "detach", "-force", volume)
    call("codesign", "--verify", "--deep", "--strict", app)
    trial = Trial("dmg", fresh(scratch / "dmg"), [app / "Contents/MacOS/mvm"])
    trial.check_commands()
    # In a second copy, since another file in the bundle breaks its seal.
    trial.check_contents(shutil.copy(probe_in(WORK / "macos"), probed / "Contents/MacOS"))
    # Like Finder, `open` sends the campaign as an event.
    opener = ("open", "-n", "--env", f"MVM_HOME={trial.folder / 'home'}", "-a", str(app))
    trial.check_opens(*opener, then=lambda process: os.kill(process, 9))
