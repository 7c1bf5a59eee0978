"""What the packaging commands share: folders, names, and an environment of their own."""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "packaging"
DIST = ROOT / "dist"
# What the smoke tests saw.
PICTURES = WORK / "screenshots"
ICON = ROOT / "assets" / "icons" / "app.png"
PINS = ROOT / "requirements.txt"

NAME = "MVM Desktop"
SLUG = "mvm-desktop"
# Reversed-domain form is required, and the project has no domain.
IDENTIFIER = "local.mvmdesktop.table"
MEDIA_TYPE = "application/x-mvm-campaign"
VERSION: str = runpy.run_path(str(ROOT / "mvm_desktop" / "__init__.py"))["__version__"]
WHEEL = DIST / f"mvm_desktop-{VERSION}-py3-none-any.whl"

Word = str | Path


def system() -> str:
    """The name of this system's folder here."""
    names = {"linux": "linux", "win32": "windows", "darwin": "macos"}
    return names.get(sys.platform) or sys.exit(f"There is no package for {sys.platform}.")


def call(*words: Word, **options: Any) -> None:
    if code := subprocess.run(words, check=False, **options).returncode:
        sys.exit(f"Failed with status {code}: {' '.join(map(str, words))}")


def output(*words: Word, **options: Any) -> str:
    done = subprocess.run(words, capture_output=True, encoding="utf-8", check=False, **options)
    if done.returncode:
        sys.exit(f"Failed: {' '.join(map(str, words))}\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def say(text: str) -> None:
    print(f"== {text}", flush=True)


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def report(package: Path, most_megabytes: int) -> None:
    megabytes = package.stat().st_size / 1e6
    say(f"{package.relative_to(ROOT)}: {megabytes:.1f} MB")
    if megabytes > most_megabytes:
        sys.exit(f"{package.name} is over its limit of {most_megabytes} MB.")


def need(*packages: str) -> None:
    """Install whichever of these Debian packages is missing. Elsewhere, that is left to you."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    checkout = runpy.run_path(str(ROOT / "run.py"))
    checkout["install_system_packages"](None)
    listing = output("dpkg-query", "-W", "-f", "${db:Status-Status} ${Package}\n").splitlines()
    if missing := [each for each in packages if f"installed {each}" not in listing]:
        checkout["apt_install"](missing)


def program(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def make_environment(folder: Path) -> Path:
    venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
    return program(folder, "python")


def pip(python: Word, command: str, *words: Word, **options: Any) -> None:
    call(python, "-I", "-m", "pip", command, "-q", "--disable-pip-version-check", *words, **options)


def enter_environment() -> None:
    """Go on in an environment with the app's pinned libraries and PyInstaller, and nothing else."""
    folder = WORK / "environment"
    if Path(sys.prefix).resolve() == folder.resolve():
        return
    stamp, wanted = folder / "pins", PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        if sys.base_prefix == "/usr":
            need("python3-venv", f"libpython3.{sys.version_info.minor}")
        say(f"Setting up {folder}")
        python = make_environment(folder)
        build_wheel(python)
        pip(python, "install", "-c", PINS, WHEEL, "pyinstaller")
        stamp.write_bytes(wanted)
    sys.exit(subprocess.call([program(folder, "python"), *sys.argv]))


def build_wheel(python: Word) -> None:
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
    report(WHEEL, 20)
    pip(sys.executable, "install", "--force-reinstall", "--no-deps", WHEEL)


def freeze(work: Path, *python: Word) -> Path:
    """Run PyInstaller on the app that this Python has installed, and return its output folder."""
    say("Freezing the app")
    spec = os.path.relpath(HERE / "mvm.spec", fresh(work))
    with (work / "log.txt").open("wb") as log:
        words: list[Word] = [*python, "-m", "PyInstaller", "--log-level=WARN", spec]
        failed = subprocess.call(words, cwd=work, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    if failed:
        sys.exit((work / "log.txt").read_text(errors="replace"))
    return work / "dist"


def probe_in(work: Path, suffix: str = "") -> Path:
    return work / "build" / "mvm" / f"probe{suffix}"
