#!/usr/bin/env python3
"""Print where the sources of the pinned Qt and PySide are. Each release keeps copies of them."""

from project import pins


def source_urls() -> list[str]:
    pyside = pins()["pyside6-essentials"].partition("==")[2]
    # A fourth number marks a new release of PySide alone.
    major, minor, patch = pyside.split(".")[:3]
    qt = f"{major}.{minor}.{patch}"
    site = "https://download.qt.io"
    return [
        f"{site}/archive/qt/{major}.{minor}/{qt}/single/qt-everywhere-src-{qt}.tar.xz",
        f"{site}/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/"
        f"pyside-setup-everywhere-src-{pyside}.tar.xz",
    ]


if __name__ == "__main__":
    print(*source_urls(), sep="\n")
