#!/usr/bin/env python3
"""On Linux: try the app on the lowest version of each library that pyproject.toml allows."""

import os
import re
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from environments import build_wheel, make_environment, pip, program_in, rerun_in_build_environment
from project import DEPENDENCIES, HERE, ROOT, WHEEL, library_name, pins
from shell import announce, call, empty_folder

# Those that lean most on the libraries: commands, PDFs, pictures, phones, and an evening's play.
QUICK_TESTS = (
    "tests/commands",
    "tests/phones/test_guards.py",
    "tests/sheets/test_pdf.py",
    "tests/sheets/test_forms.py",
    "tests/storage/test_portrait.py",
    "tests/ui/test_evening.py",
    "tests/ui/test_gnome.py",
    "tests/ui/test_start.py",
)


def lowest(requirement: str) -> str:
    """The requirement pinned to its floor, which must therefore be a real release."""
    wanted, semicolon, marker = requirement.partition(";")
    floor = re.search(r"[>=~]=\s*([\w.]+)", wanted)
    if not floor:
        sys.exit(f"Give {requirement} a lowest version in pyproject.toml.")
    name = re.split(r"[<>=~!]", wanted)[0].strip()
    return f"{name}=={floor[1]}{semicolon}{marker}"


def check(scratch: Path, floors: list[str]) -> None:
    from installed_app import InstalledApp
    from virtual_screen import virtual_screen

    python = make_environment(scratch / "environment")
    libraries = set(map(library_name, floors))
    tools = [pin for name, pin in pins().items() if name not in libraries]
    build_wheel(python)
    pip(python, "install", "--no-compile", WHEEL, *floors, *tools)
    mvm = program_in(scratch / "environment", "mvm")
    with virtual_screen():
        installed = InstalledApp("lowest-versions", empty_folder(scratch / "app"), [mvm])
        installed.check_commands()
        installed.check_contents(python, "-I", HERE / "self_check.py", frozen=False)
        installed.check_opens(mvm, then=lambda process: os.kill(process, 9))
    # The tests use the checkout.
    pip(python, "install", "--no-deps", "--force-reinstall", "--editable", ROOT)
    call(python, "-m", "pytest", "-q", "-n", "2", *QUICK_TESTS, cwd=ROOT)


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    rerun_in_build_environment()
    floors = [lowest(each) for each in DEPENDENCIES]
    announce(f"Installing {' '.join(floors)}")
    with tempfile.TemporaryDirectory(prefix="mvm-lowest-") as scratch:
        check(Path(scratch).resolve(), floors)


if __name__ == "__main__":
    main()
