#!/usr/bin/env python3
"""Install and use what build.py made: the wheel, and the packages for this system."""

import shutil
import sys
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path, PurePosixPath

from environments import make_environment, pip, program_in, rerun_in_build_environment
from project import HERE, REQUIREMENTS, ROOT, SCREENSHOTS, WHEEL, system_name
from shell import announce, empty_folder, output


def check_pip_installs(scratch: Path) -> None:
    """The wheel, and then the last commit, in an environment far from the checkout."""
    from installed_app import InstalledApp

    python = make_environment(scratch / "environment")
    mvm = program_in(scratch / "environment", "mvm")
    self_check = (python, "-I", HERE / "self_check.py")
    pip(python, "install", "-c", REQUIREMENTS, WHEEL, cwd=scratch)
    installed = InstalledApp("wheel", empty_folder(scratch / "wheel"), [mvm])
    installed.check_commands()
    installed.check_contents(*self_check, frozen=False, QT_QPA_PLATFORM="offscreen")
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        announce("Not trying pip install git+file://, for want of git or a repository")
        return
    pip(python, "install", "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}", cwd=scratch)
    committed = output("git", "ls-tree", "-rz", "--name-only", "HEAD", cwd=ROOT).split("\0")
    files = [PurePosixPath(each) for each in committed if each]
    installed = InstalledApp("git", empty_folder(scratch / "git"), [mvm])
    installed.check_commands()
    installed.check_contents(*self_check, files=files, frozen=False, QT_QPA_PLATFORM="offscreen")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["wheel", "packages"])
    only, system = parser.parse_args().only, system_name()
    if not WHEEL.exists():
        sys.exit("Run packaging/build.py first.")
    rerun_in_build_environment()
    with tempfile.TemporaryDirectory(prefix="mvm-smoke-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        if only != "packages":
            check_pip_installs(scratch)
        if only != "wheel":
            import_module(f"{system}.smoke").check_packages(scratch)
    announce(f"Passed. The screenshots are in {SCREENSHOTS}")


if __name__ == "__main__":
    main()
