"""Trying the .dmg: copy the app out as a player does, and use it."""

import os
import shutil
from pathlib import Path

from environments import self_check_in
from installed_app import InstalledApp
from project import BUILD, NAME
from shell import call, empty_folder

from macos.package import DMG


def check_packages(scratch: Path) -> None:
    volume = empty_folder(scratch / "volume")
    app, checked = (scratch / folder / f"{NAME}.app" for folder in ("Games & más", "checked"))
    call("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, DMG)
    try:
        for copy in (app, checked):
            call("ditto", volume / app.name, copy)
    finally:
        call("hdiutil", "detach", "-force", volume)
    call("codesign", "--verify", "--deep", "--strict", app)
    installed = InstalledApp("dmg", empty_folder(scratch / "dmg"), [app / "Contents/MacOS/mvm"])
    installed.check_commands()
    # In a second copy, since another file in the bundle breaks its seal.
    installed.check_contents(
        shutil.copy(self_check_in(BUILD / "macos"), checked / "Contents/MacOS")
    )
    # Like Finder, `open` sends the campaign as an event.
    opener = ("open", "-n", "--env", f"MVM_HOME={installed.folder / 'home'}", "-a", str(app))
    installed.check_opens(*opener, then=lambda process: os.kill(process, 9))
