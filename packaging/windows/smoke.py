"""Trying the zip and the installer, on Windows or under wine."""

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from trial import Trial, expect, wait_for
from workshop import NAME, WORK, Word, fresh, probe_in

from windows.package import INSTALLER, ZIP

ASSOCIATION = r"HKCU\Software\Classes\.mvm"


@dataclass
class Windows:
    """The user's AppData folder, and how this process names and runs things there."""

    app_data: Path
    probe: Path
    through: Sequence[Word] = ()
    spell: Callable[[Path], str] = str

    @property
    def home(self) -> Path:
        return self.app_data / "Local" / NAME


def try_zip(windows: Windows, scratch: Path) -> None:
    shutil.unpack_archive(ZIP, unpacked := fresh(scratch / "Games & más"))
    mvm = windows.spell(unpacked / NAME / "mvm.exe")
    trial = Trial("zip", fresh(scratch / "zip"), [mvm], windows.through, {"MVM_HOME": "home"})
    trial.check_commands()


def try_installer(
    windows: Windows, scratch: Path, play: Callable[[Trial, str], object] | None = None
) -> None:
    app = windows.app_data / "Local" / "Programs" / NAME
    shortcut = windows.app_data / f"Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
    # It installs for real, and campaigns go where a player's do.
    used = app.exists() or windows.home.exists()
    expect(not used, f"this account has used {NAME}. Try the installer in another.")
    mvm, setup = windows.spell(app / "mvm.exe"), windows.spell(INSTALLER)
    trial = Trial("installer", fresh(scratch / "setup"), [mvm], windows.through, {"MVM_HOME": ""})
    trial.run(setup, "/S")
    (stale := app / "_internal" / "from-the-last-version").touch()
    trial.run(setup, "/S")
    expect(not stale.exists(), "an upgrade left an old file behind.")
    expect(shortcut.exists(), "the Start menu has no entry.")
    trial.check_commands()
    probe = Path(shutil.copy(windows.probe, app))
    trial.check_contents(windows.spell(probe))
    probe.unlink()
    if play:
        play(trial, windows.spell(app / f"{NAME}.exe"))

    def while_open(process: int) -> None:
        wait_for((windows.home / "settings.json").exists, "the settings to be saved")
        trial.run(setup, "/S", status=2)
        trial.run("taskkill", "/f", "/pid", str(process))
        wait_for(lambda: NAME not in trial.run("tasklist"), "the app to end")

    trial.check_opens("cmd", "/c", "start", "", then=while_open)
    saved = sorted(windows.home.rglob("*"))
    trial.run(windows.spell(app / "uninstall.exe"), "/S")
    wait_for(lambda: not app.exists(), "the uninstaller")
    expect(not shortcut.exists(), "the Start menu still has its entry.")
    trial.run("reg", "query", ASSOCIATION, status=1)
    expect(saved == sorted(windows.home.rglob("*")), "uninstalling touched the player's files.")
    shutil.rmtree(windows.home)


def try_packages(scratch: Path) -> None:
    windows = Windows(Path(os.environ["LOCALAPPDATA"]).parent, probe_in(WORK / "windows", ".exe"))
    try_zip(windows, scratch)
    try_installer(windows, scratch)
