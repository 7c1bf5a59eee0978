"""Running programs, and the other chores of a build script. A failure ends the script."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from project import ROOT

Argument = str | Path


def call(*command: Argument, **options: Any) -> None:
    if code := subprocess.run(command, check=False, **options).returncode:
        sys.exit(f"Failed with status {code}: {' '.join(map(str, command))}")


def output(*command: Argument, **options: Any) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    if done.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def announce(text: str) -> None:
    print(f"== {text}", flush=True)


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def check_size(package: Path, most_megabytes: int) -> None:
    megabytes = package.stat().st_size / 1e6
    announce(f"{package.relative_to(ROOT)}: {megabytes:.1f} MB")
    if megabytes > most_megabytes:
        sys.exit(f"{package.name} is over its limit of {most_megabytes} MB.")


def apt_install(*packages: str) -> None:
    """Install whichever of these Debian packages is missing. Elsewhere, that is left to you."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    checkout = runpy.run_path(str(ROOT / "run.py"))
    checkout["install_system_packages"](None)
    listing = output("dpkg-query", "-W", "-f", "${db:Status-Status} ${Package}\n").splitlines()
    if missing := [each for each in packages if f"installed {each}" not in listing]:
        checkout["apt_install"](missing)
