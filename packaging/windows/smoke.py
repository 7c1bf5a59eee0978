"""Trying the zip and the installer, on Windows or under wine."""

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from environments import self_check_in
from installed_app import InstalledApp, expect, wait_for
from project import BUILD, NAME
from shell import Argument, empty_folder

from windows.package import INSTALLER, ZIP

ASSOCIATION = r"HKCU\Software\Classes\.mvm"


@dataclass
class Windows:
    """The user's AppData folder, and how this process names and runs things there."""

    app_data: Path
    self_check: Path
    prefix: Sequence[Argument] = ()
    windows_path: Callable[[Path], str] = str

    @property
    def home(self) -> Path:
        return self.app_data / "Local" / NAME


def check_zip(windows: Windows, scratch: Path) -> None:
    shutil.unpack_archive(ZIP, unpacked := empty_folder(scratch / "Games & más"))
    mvm = windows.windows_path(unpacked / NAME / "mvm.exe")
    installed = InstalledApp(
        "zip", empty_folder(scratch / "zip"), [mvm], windows.prefix, {"MVM_HOME": "home"}
    )
    installed.check_commands()


def check_installer(
    windows: Windows, scratch: Path, play: Callable[[InstalledApp, str], object] | None = None
) -> None:
    app = windows.app_data / "Local" / "Programs" / NAME
    shortcut = windows.app_data / f"Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
    # It installs for real, and campaigns go where a player's do.
    used = app.exists() or windows.home.exists()
    expect(not used, f"this account has used {NAME}. Try the installer in another.")
    mvm, setup = windows.windows_path(app / "mvm.exe"), windows.windows_path(INSTALLER)
    installed = InstalledApp(
        "installer", empty_folder(scratch / "setup"), [mvm], windows.prefix, {"MVM_HOME": ""}
    )
    older = os.environ.get("OLDER_INSTALLER")
    first = Path(shutil.copy(older, installed.folder)) if older else INSTALLER
    installed.run(windows.windows_path(first), "/S")
    (app / "_internal" / "from-the-last-version").touch()
    installed.run(setup, "/S")
    with ZipFile(ZIP) as archive:
        shipped = {Path(name).relative_to(NAME) for name in archive.namelist()}
    odd = shipped ^ {each.relative_to(app) for each in app.rglob("*")} ^ {Path("uninstall.exe")}
    expect(not odd, f"an upgrade left these behind, or out: {odd}")
    expect(shortcut.exists(), "the Start menu has no entry.")
    installed.check_commands()
    installed.check_portrait(windows.windows_path(app / f"{NAME}.exe"))
    self_check = Path(shutil.copy(windows.self_check, app))
    installed.check_contents(windows.windows_path(self_check))
    self_check.unlink()
    if play:
        play(installed, windows.windows_path(app / f"{NAME}.exe"))

    def while_open(process: int) -> None:
        wait_for((windows.home / "settings.json").exists, "the settings to be saved")
        installed.run(setup, "/S", status=2)
        installed.run("taskkill", "/f", "/pid", str(process))
        wait_for(lambda: NAME not in installed.run("tasklist"), "the app to end")

    installed.check_opens("cmd", "/c", "start", "", then=while_open)
    saved = sorted(windows.home.rglob("*"))
    installed.run(windows.windows_path(app / "uninstall.exe"), "/S")
    wait_for(lambda: not app.exists(), "the uninstaller")
    expect(not shortcut.exists(), "the Start menu still has its entry.")
    installed.run("reg", "query", ASSOCIATION, status=1)
    expect(saved == sorted(windows.home.rglob("*")), "uninstalling touched the player's files.")
    shutil.rmtree(windows.home)


def check_packages(scratch: Path) -> None:
    windows = Windows(
        Path(os.environ["LOCALAPPDATA"]).parent, self_check_in(BUILD / "windows", ".exe")
    )
    check_zip(windows, scratch)
    check_installer(windows, scratch)
