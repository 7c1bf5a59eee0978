#!/usr/bin/env python3
"""On Debian, as root: build the Windows packages into dist/, and try them under wine."""

import tempfile
from argparse import ArgumentParser
from pathlib import Path

import workshop

WORK = workshop.WORK / "windows"


def build(wine: list[workshop.Word]) -> None:
    from windows import cross, package

    # Without it PyInstaller does not find the libraries of conda-forge's Python.
    search = f"WINEPATH={cross.spell(cross.PYTHON / 'Library' / 'bin')}"
    python = cross.spell(cross.PYTHON / "python.exe")
    package.package(workshop.freeze(WORK, *wine[:-1], search, wine[-1], python))


def smoke(wine: list[workshop.Word], app_data: Path, scratch: Path) -> None:
    import x11
    from trial import Trial
    from windows.cross import spell
    from windows.smoke import Windows, try_installer, try_zip

    windows = Windows(app_data, workshop.probe_in(WORK, ".exe"), wine, spell)

    def play(trial: Trial, app: str) -> None:
        x11.play(trial, windows.home, app)
        # Windows merges a user's file types into HKCR. Wine does not, so do it for wine.
        for key in (".mvm", "MVMDesktop.Campaign"):
            trial.run("reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s", "/f")

    try_zip(windows, scratch)
    try_installer(windows, scratch, play)
    workshop.say(f"Passed. The screenshots are in {workshop.PICTURES}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["build", "smoke"])
    only = parser.parse_args().only
    workshop.enter_environment()
    import x11
    from windows import cross

    workshop.need("nsis", "binutils-mingw-w64-x86-64")
    if only != "smoke":
        workshop.install_wheel()
        cross.install_python()
    with tempfile.TemporaryDirectory(prefix="mvm-wine-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        with x11.virtual_screen(), cross.new_windows(scratch) as (wine, app_data):
            if only != "smoke":
                build(wine)
            if only != "build":
                smoke(wine, app_data, scratch)


if __name__ == "__main__":
    main()
