#!/usr/bin/env python3
"""On Debian: save a screenshot of the built tar.gz under plain X11, GNOME, XFCE and Weston."""

import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from environments import rerun_in_build_environment
from project import WHEEL


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    if not WHEEL.exists():
        sys.exit("Run packaging/build.py first.")
    rerun_in_build_environment()
    from linux.desktop_sessions import take_screenshots

    with tempfile.TemporaryDirectory(prefix="mvm-desktops-", ignore_cleanup_errors=True) as scratch:
        take_screenshots(Path(scratch).resolve())


if __name__ == "__main__":
    main()
