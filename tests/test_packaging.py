"""What the packages keep and leave out. packaging/smoke.py tries the packages themselves."""

import struct
import sys
from pathlib import Path, PurePosixPath

import pytest
from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion

sys.path.append(str(Path(__file__).parents[1] / "packaging"))

import bundled_files
import project
import qt_sources
from lowest_versions import QUICK_TESTS, lowest
from macos.minimum_version import minimum_version


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Svg.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/translations/qt_de.qm", False),
        (r"PySide6\Qt6PrintSupport.dll", True),
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        (r"PySide6\opengl32sw.dll", False),
        ("icuuc.dll", False),
        ("libcrypto-3-x64.dll", False),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/QtDBus.framework/Resources", True),
        ("PySide6/Qt/lib/QtNetwork.framework/Versions/Current", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("QtCore", True),
        ("QtNetwork", False),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept_on_each_system(monkeypatch, name, kept):
    monkeypatch.setattr(bundled_files, "app_imports", lambda: {"PySide6.QtPrintSupport"})
    assert bool(bundled_files.wanted([(name, f"/site-packages/{name}", "BINARY")])) == kept


def test_linux_keeps_helpers_that_a_desktop_may_lack_and_no_half_of_its_keyboard(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    names = ["libxcb-cursor.so.0", "libxkbcommon.so.0", "libstdc++.so.6", "libxcb.so.1"]
    kept = bundled_files.wanted([(name, f"/usr/lib/{name}", "BINARY") for name in names])
    assert [name for name, _, _ in kept] == ["libxcb-cursor.so.0"]


def test_every_module_is_named_but_the_one_that_starts_the_app():
    files = ["app/__init__.py", "app/__main__.py", "app/ui/screen.py", "app/icon.png"]
    assert bundled_files.module_names(map(PurePosixPath, files)) == ["app", "app.ui.screen"]


@pytest.mark.parametrize(
    "line",
    [
        "from PySide6.QtNetwork import QNetworkInterface",
        "from PySide6 import QtNetwork",
        "def later():\n    import PySide6.QtNetwork",
    ],
)
def test_a_part_of_qt_is_kept_once_the_app_imports_it(monkeypatch, line):
    monkeypatch.setattr(bundled_files, "app_imports", lambda: bundled_files.imports_in(line))
    assert bundled_files.wanted([("Qt6Network.dll", "/site-packages/Qt6Network.dll", "BINARY")])
    assert "PySide6.QtNetwork" not in bundled_files.unused_modules()
    assert "tkinter" in bundled_files.unused_modules()


def test_a_part_of_numpy_is_kept_once_the_app_names_it(monkeypatch):
    imports = bundled_files.imports_in("import numpy as np\nnoise = np.random.default_rng()")
    monkeypatch.setattr(bundled_files, "app_imports", lambda: imports)
    assert "numpy.random" not in bundled_files.unused_modules()
    assert "numpy.fft" in bundled_files.unused_modules()


def test_files_beside_the_code_and_the_fonts_in_use_are_packed(monkeypatch, tmp_path):
    packed = ["mvm_desktop/pages/hand.html", "fontpkg_cinzel/files/Cinzel.ttf"]
    unused = ["mvm_desktop/__pycache__/cli.pyc", "pip/a.txt", "fontpkg_cinzel/files/Thin.ttf"]
    for name in [*packed, "mvm_desktop/cli.py", *unused]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(bundled_files, "INSTALLED", tmp_path)
    monkeypatch.setattr(bundled_files, "FONT_FILES", [tmp_path / packed[1]])
    assert [name for name, _, _ in bundled_files.data_files()] == packed


@pytest.mark.parametrize(
    ("requirement", "pinned"),
    [
        ("pillow>=11.3", "pillow==11.3"),
        ("fontpkg-cinzel==2.0", "fontpkg-cinzel==2.0"),
        ("a[fast] <3, !=2.2, >= 2.1; os_name == 'nt'", "a[fast]==2.1; os_name == 'nt'"),
    ],
)
def test_a_requirement_is_pinned_to_its_floor(requirement, pinned):
    assert lowest(requirement) == pinned


def test_a_requirement_without_a_floor_is_refused():
    with pytest.raises(SystemExit, match="Give segno<2 a lowest version"):
        lowest("segno<2")


@pytest.mark.parametrize("requirement", project.DEPENDENCIES)
def test_every_dependency_has_a_floor_and_a_pin_and_typefaces_have_one_version(requirement):
    name = project.library_name(requirement)
    assert "==" in lowest(requirement) and name in project.pins()
    if name.startswith("fontpkg-"):
        assert requirement == project.pins()[name]


def test_the_tests_for_the_lowest_versions_exist():
    assert [name for name in QUICK_TESTS if not (project.ROOT / name).exists()] == []


def test_the_sources_that_a_release_keeps_are_those_of_the_qt_in_use():
    assert [url.rpartition("/")[2] for url in qt_sources.source_urls()] == [
        f"qt-everywhere-src-{qVersion()}.tar.xz",
        f"pyside-setup-everywhere-src-{pyside_version}.tar.xz",
    ]


def test_the_oldest_macos_is_the_newest_that_any_binary_declares(tmp_path):
    def library(name, command):
        header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, len(command), 0, 0)
        (tmp_path / name).write_bytes(header + command)
        return str(tmp_path / name)

    # LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION, both built with the SDK of macOS 26.
    old = library("old", struct.pack("<4I", 0x24, 16, 0x0A0D04, 0x1A0000))
    new = library("new", struct.pack("<6I", 0x32, 24, 1, 0x0F0000, 0x1A0000, 0))
    assert minimum_version([old]) == "10.13.4"
    assert minimum_version([new, old]) == "15.0.0"
