#!/usr/bin/env python3
"""Install and use what build.py made: the wheel, and the packages for this system."""

import shutil
import sys
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path, PurePosixPath

import workshop
from workshop import HERE, PINS, ROOT, WHEEL, fresh, output, pip


def try_pip(scratch: Path) -> None:
    """The wheel, and then the last commit, in an environment far from the checkout."""
    from trial import Trial

    python = workshop.make_environment(scratch / "environment")
    mvm = workshop.program(scratch / "environment", "mvm")
    probe = (python, "-I", HERE / "probe.py")
    pip(python, "install", "-c", PINS, WHEEL, cwd=scratch)
    trial = Trial("wheel", fresh(scratch / "wheel"), [mvm])
    trial.check_commands()
    trial.check_contents(*probe, frozen=False, QT_QPA_PLATFORM="offscreen")
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        workshop.say("Not trying pip install git+file://, for want of git or a repository")
        return
    pip(python, "install", "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}", cwd=scratch)
    committed = output("git", "ls-tree", "-rz", "--name-only", "HEAD", cwd=ROOT).split("\0")
    files = [PurePosixPath(each) for each in committed if each]
    trial = Trial("git", fresh(scratch / "git"), [mvm])
    trial.check_commands()
    trial.check_contents(*probe, files=files, frozen=False, QT_QPA_PLATFORM="offscreen")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["wheel", "packages"])
    only, system = parser.parse_args().only, workshop.system()
    if not WHEEL.exists():
        sys.exit("Run packaging/build.py first.")
    workshop.enter_environment()
    with tempfile.TemporaryDirectory(prefix="mvm-smoke-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        if only != "packages":
            try_pip(scratch)
        if only != "wheel":
            import_module(f"{system}.smoke").try_packages(scratch)
    workshop.say(f"Passed. The screenshots are in {workshop.PICTURES}")


if __name__ == "__main__":
    main()
