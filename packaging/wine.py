#!/usr/bin/env python3
"""On Debian, as root: build the Windows packages into dist/, and try them under wine."""

import tempfile
from argparse import ArgumentParser
from pathlib import Path

from environments import freeze, install_wheel, rerun_in_build_environment, self_check_in
from project import BUILD, SCREENSHOTS
from shell import Argument, announce, apt_install

FROZEN = BUILD / "windows"


def build(wine: list[Argument]) -> None:
    from windows import package, wine_setup

    # Without it PyInstaller does not find the libraries of conda-forge's Python.
    search = f"WINEPATH={wine_setup.windows_path(wine_setup.PYTHON / 'Library' / 'bin')}"
    python = wine_setup.windows_path(wine_setup.PYTHON / "python.exe")
    package.package(freeze(FROZEN, *wine[:-1], search, wine[-1], python))


def smoke(wine: list[Argument], app_data: Path, scratch: Path) -> None:
    from installed_app import InstalledApp
    from playthrough import play
    from windows.smoke import Windows, check_installer, check_zip
    from windows.wine_setup import windows_path

    windows = Windows(app_data, self_check_in(FROZEN, ".exe"), wine, windows_path)

    def play_and_register(installed: InstalledApp, app: str) -> None:
        play(installed, windows.home, app)
        # Windows merges a user's file types into HKCR. Wine does not, so do it for wine.
        for key in (".mvm", "MVMDesktop.Campaign"):
            installed.run(
                "reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s", "/f"
            )

    check_zip(windows, scratch)
    check_installer(windows, scratch, play_and_register)
    announce(f"Passed. The screenshots are in {SCREENSHOTS}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["build", "smoke"])
    only = parser.parse_args().only
    rerun_in_build_environment()
    from windows import wine_setup

    apt_install("nsis", "binutils-mingw-w64-x86-64")
    if only != "smoke":
        install_wheel()
        wine_setup.install_python()
    # It imports the app, which until now was that of the last build.
    from virtual_screen import virtual_screen

    with tempfile.TemporaryDirectory(prefix="mvm-wine-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        with virtual_screen(), wine_setup.new_wine_prefix(scratch) as (wine, app_data):
            if only != "smoke":
                build(wine)
            if only != "build":
                smoke(wine, app_data, scratch)


if __name__ == "__main__":
    main()
