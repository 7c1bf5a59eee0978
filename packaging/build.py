#!/usr/bin/env python3
"""Build the wheel, and the packages for the system that this runs on, into dist/."""

import sys
from argparse import ArgumentParser
from importlib import import_module

from environments import freeze, install_wheel, rerun_in_build_environment
from project import BUILD, system_name
from shell import apt_install

# Beyond those that run.py lists. The packages copy or depend on them, so they must be here first.
DEBIAN_LIBRARIES = (
    *("libxcb-image0", "libxcb-render-util0", "libxcb-util1", "libxcb-randr0", "libxcb-sync1"),
    *("libxcb-xfixes0", "libx11-xcb1", "libwayland-client0", "libwayland-cursor0"),
)


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    system = system_name()
    rerun_in_build_environment()
    apt_install("binutils", "dpkg-dev", "patchelf", *DEBIAN_LIBRARIES)
    install_wheel()
    frozen = freeze(BUILD / system, sys.executable)
    import_module(f"{system}.package").package(frozen)


if __name__ == "__main__":
    main()
