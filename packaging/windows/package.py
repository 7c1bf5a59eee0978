"""Wrapping the frozen app for Windows. This runs there, or on Linux for the cross-build."""

import os
import re
import shutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image, ImageOps
from project import DIST, ICON, NAME, ROOT, SLUG, VERSION
from shell import call, check_size

INSTALLER = DIST / f"{SLUG}-{VERSION}-windows-setup.exe"
ZIP = DIST / f"{SLUG}-{VERSION}-windows.zip"
BANNER_SIZE = (164, 314)
FOUR_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)


def package(frozen: Path) -> None:
    app, icon, banner = frozen / SLUG, frozen / "app.ico", frozen / "banner.bmp"
    # PyInstaller only warns of these, and the app would fail on a player's machine.
    log = (frozen.parent / "log.txt").read_text(errors="replace").splitlines()
    if lacking := [line for line in log if "Library not found" in line]:
        sys.exit("\n".join(lacking))
    with Image.open(ICON) as picture:
        picture.save(icon)
    with Image.open(ROOT / "assets/deck/h400/major_arcana/07.jpg") as card:
        ImageOps.pad(card, BANNER_SIZE, Image.Resampling.LANCZOS, "#0d1226").save(banner)
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    defines = {
        "NAME": NAME,
        "VERSION": VERSION,
        "FOUR_NUMBERS": ".".join(map(str, FOUR_NUMBERS)),
        "FILES": app / "*",
        "ICON": icon,
        "BANNER": banner,
        "OUTPUT": INSTALLER,
        # NSIS for Windows makes only 32-bit installers, and 64-bit wine runs none.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    call(
        makensis or sys.exit("Install NSIS, which makes the installer."),
        "-V2",
        "-WX",
        *(f"-D{name}={value}" for name, value in defines.items()),
        Path(__file__).with_name("installer.nsi"),
    )
    check_size(INSTALLER, 58)
    with ZipFile(ZIP, "w", ZIP_DEFLATED) as archive:
        for path in sorted(app.rglob("*")):
            archive.write(path, NAME / path.relative_to(app))
    check_size(ZIP, 84)
