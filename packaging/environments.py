"""Virtual environments, the wheel, and freezing the app that an environment holds."""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import Any

from project import BUILD, DIST, HERE, REQUIREMENTS, ROOT, WHEEL
from shell import Argument, announce, apt_install, call, check_size, empty_folder


def program_in(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def make_environment(folder: Path) -> Path:
    venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
    return program_in(folder, "python")


def pip(python: Argument, *arguments: Argument, **options: Any) -> None:
    call(python, "-I", "-m", "pip", "-q", "--disable-pip-version-check", *arguments, **options)


def rerun_in_build_environment() -> None:
    """Go on in an environment with only the app's pinned libraries and the tools used here."""
    folder = BUILD / "environment"
    if Path(sys.prefix).resolve() == folder.resolve():
        return
    stamp, wanted = (
        folder / "pins",
        REQUIREMENTS.read_bytes() + (ROOT / "pyproject.toml").read_bytes(),
    )
    if not stamp.exists() or stamp.read_bytes() != wanted:
        if sys.base_prefix == "/usr":
            apt_install("python3-venv", f"libpython3.{sys.version_info.minor}")
        announce(f"Setting up {folder}")
        python = make_environment(folder)
        build_wheel(python)
        pip(python, "install", "-c", REQUIREMENTS, WHEEL, "pyinstaller", "jeepney")
        stamp.write_bytes(wanted)
    sys.exit(subprocess.call([program_in(folder, "python"), *sys.argv]))


def build_wheel(python: Argument) -> None:
    # From a copy, since setuptools would pack the leftovers of its earlier builds.
    with tempfile.TemporaryDirectory() as copy:
        for name in ("mvm_desktop", "assets"):
            shutil.copytree(ROOT / name, Path(copy, name))
        for name in ("pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, copy)
        pip(python, "wheel", "--no-deps", "-w", DIST, copy)


def install_wheel() -> None:
    """Build it afresh, and have it in this environment."""
    build_wheel(sys.executable)
    check_size(WHEEL, 22)
    pip(sys.executable, "install", "--force-reinstall", "--no-deps", WHEEL)


def freeze(work: Path, *python: Argument) -> Path:
    """Run PyInstaller on the app that this Python has installed, and return its output folder."""
    announce("Freezing the app")
    spec = os.path.relpath(HERE / "mvm.spec", empty_folder(work))
    with (work / "log.txt").open("wb") as log:
        command: list[Argument] = [*python, "-m", "PyInstaller", "--log-level=WARN", spec]
        failed = subprocess.call(
            command, cwd=work, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    if failed:
        sys.exit((work / "log.txt").read_text(errors="replace"))
    return work / "dist"


def self_check_in(work: Path, suffix: str = "") -> Path:
    return work / "build" / "mvm" / f"self-check{suffix}"
