"""The names, version and folders that the packaging commands share."""

import re
import runpy
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build" / "packaging"
DIST = ROOT / "dist"
# What the smoke tests saw.
SCREENSHOTS = BUILD / "screenshots"
ICON = ROOT / "assets" / "icons" / "app.png"
REQUIREMENTS = ROOT / "requirements.txt"

NAME = "MVM Desktop"
SLUG = "mvm-desktop"
# Reversed-domain form is required, and the project has no domain.
IDENTIFIER = "local.mvmdesktop.table"
MEDIA_TYPE = "application/x-mvm-campaign"
VERSION: str = runpy.run_path(str(ROOT / "mvm_desktop" / "__init__.py"))["__version__"]
WHEEL = DIST / f"mvm_desktop-{VERSION}-py3-none-any.whl"
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DEPENDENCIES: list[str] = PYPROJECT["project"]["dependencies"]


def system_name() -> str:
    """The name of this system's folder here."""
    names = {"linux": "linux", "win32": "windows", "darwin": "macos"}
    return names.get(sys.platform) or sys.exit(f"There is no package for {sys.platform}.")


def library_name(requirement: str) -> str:
    """In the one spelling by which pip compares names."""
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def pins() -> dict[str, str]:
    """The lines of requirements.txt, by library."""
    lines = REQUIREMENTS.read_text(encoding="utf-8").splitlines()
    return {library_name(line): line for line in lines if line[:1].isalnum()}
