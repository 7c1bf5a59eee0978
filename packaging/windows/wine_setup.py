"""A Windows Python under wine, in a Debian 13 chroot. Debian 12's wine cannot start Qt 6."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import chroot
from environments import pip
from project import BUILD, REQUIREMENTS, ROOT, WHEEL
from shell import Argument, announce, call, empty_folder, output

PYTHON, ICU = BUILD / "windows-python", BUILD / "windows-icu"
PYTHON_VERSION, ICU_VERSION = "3.11", "78"
LIBRARIES = PYTHON / "Lib" / "site-packages"
# pip judges markers by the system that it runs on, so PyInstaller's for Windows are named.
TOOLS = ("pyinstaller", "pefile", "pywin32-ctypes")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _conda(folder: Path, wanted: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba, which fetches Python for Windows from conda-forge.")
    announce(f"Fetching {wanted} for Windows")
    where = ("-p", str(folder), "--override-channels", "-c", "conda-forge", "--platform", "win-64")
    output("micromamba", "create", "-y", *where, wanted)


def install_python() -> None:
    """Python for Windows, with the wheel that was last built."""
    if not (PYTHON / "licences").exists():
        _conda(PYTHON, f"python={PYTHON_VERSION}")
        # Made for Linux by micromamba; wine would take `lib` for `Lib`.
        for name in ("lib", "bin"):
            shutil.rmtree(PYTHON / name, ignore_errors=True)
        for path in PYTHON.glob("conda-meta/*.json"):
            record = json.loads(path.read_bytes())
            if (texts := Path(record["extracted_package_dir"], "info", "licenses")).is_dir():
                shutil.copytree(texts, PYTHON / "licences" / record["name"])
    target = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:")
    where: list[Argument] = ["--no-compile", "--target", empty_folder(LIBRARIES)]
    pip(sys.executable, "install", *target, *where, "-c", REQUIREMENTS, WHEEL, *TOOLS)


def _provide_icu(system32: Path) -> None:
    """Qt uses the icuuc.dll of Windows 10, which wine lacks: forward its calls to a real ICU."""
    real = ICU / "Library" / "bin"
    if not real.exists():
        _conda(ICU, f"icu={ICU_VERSION}")
    for name in ("icuuc", "icudt"):
        shutil.copy(real / f"{name}{ICU_VERSION}.dll", system32)
    imports = output("x86_64-w64-mingw32-objdump", "-p", LIBRARIES / "PySide6" / "Qt6Core.dll")
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    lines = (f"{name} = icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in names)
    (ICU / "icuuc.def").write_text("\n".join(["LIBRARY icuuc.dll", "EXPORTS", *lines, ""]))
    call("x86_64-w64-mingw32-as", "-o", "empty.o", os.devnull, cwd=ICU)
    link: list[Argument] = [
        "--shared",
        "-e",
        "0",
        "-o",
        system32 / "icuuc.dll",
        "empty.o",
        "icuuc.def",
    ]
    call("x86_64-w64-mingw32-ld", *link, cwd=ICU)


@contextmanager
def new_wine_prefix(scratch: Path) -> Iterator[tuple[list[Argument], Path]]:
    """What goes before a Windows command, and the AppData folder, of a new wine prefix."""
    root = chroot.debian("trixie", "wine", "wine64", "fonts-dejavu-core", "fontconfig")
    wine_prefix = empty_folder(scratch / "prefix")
    prefix: list[Argument] = [
        *chroot.inside(root, ROOT, scratch),
        f"WINEPREFIX={wine_prefix}",
        "WINEDEBUG=-all",
        "WINEDLLOVERRIDES=ucrtbase=n,b;mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d",
    ]
    quietly = {"cwd": scratch, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        announce("Starting wine")
        # Or it would stop and start again around every command.
        call(*prefix, "wineserver", "--persistent", **quietly)
        call(*prefix, "wineboot", "--init", timeout=600, **quietly)
        system32 = wine_prefix / "drive_c" / "windows" / "system32"
        _provide_icu(system32)
        # Wine's own C runtime lacks the complex functions that numpy calls.
        shutil.copy(PYTHON / "ucrtbase.dll", system32 / "ucrtbase.new")
        (system32 / "ucrtbase.new").replace(system32 / "ucrtbase.dll")
        yield [*prefix, "wine"], wine_prefix / "drive_c" / "users" / "root" / "AppData"
    finally:
        call(*prefix, "wineserver", "--kill", **quietly)
