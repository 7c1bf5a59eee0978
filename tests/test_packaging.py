"""What the packages keep and leave out. packaging/smoke.py tries the packages themselves."""

import runpy
from pathlib import Path, PurePosixPath

import pytest

CONTENTS = runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "contents.py"))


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
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/QtDBus.framework/Resources", True),
        ("PySide6/Qt/lib/QtNetwork.framework/Versions/Current", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("QtCore", True),
        ("QtNetwork", False),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept_on_each_system(name, kept):
    assert bool(CONTENTS["wanted"]([(name, f"/site-packages/{name}", "BINARY")])) == kept


def test_linux_keeps_helpers_that_a_desktop_may_lack_and_no_half_of_its_keyboard(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    names = ["libxcb-cursor.so.0", "libxkbcommon.so.0", "libstdc++.so.6", "libxcb.so.1"]
    kept = CONTENTS["wanted"]([(name, f"/usr/lib/{name}", "BINARY") for name in names])
    assert [name for name, _, _ in kept] == ["libxcb-cursor.so.0"]


def test_every_module_is_named_but_the_one_that_starts_the_app():
    files = ["app/__init__.py", "app/__main__.py", "app/ui/screen.py", "app/icon.png"]
    assert CONTENTS["module_names"](map(PurePosixPath, files)) == ["app", "app.ui.screen"]
