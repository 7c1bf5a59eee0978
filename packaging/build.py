#!/usr/bin/env python3
"""Build the wheel, and the packages for the system that this runs on, into dist/."""

import sys
from argparse import ArgumentParser
from importlib import import_module

import workshop


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    system = workshop.system()
    workshop.enter_environment()
    # PyInstaller copies libraries from this machine, so they must be here first.
    workshop.need("binutils", "libxcb-image0", "libxcb-render-util0", "libxcb-util1")
    workshop.install_wheel()
    frozen = workshop.freeze(workshop.WORK / system, sys.executable)
    import_module(f"{system}.package").package(frozen)


if __name__ == "__main__":
    main()
