"""Runs inside an installed app, and proves that all of it is there.

`self-check MANIFEST SCREENSHOTS` imports every module, finds every asset, and opens every screen
and the dialogs that have libraries of their own. It may import only what the app does.
"""

import json
import sys
from functools import partial
from importlib import import_module
from io import BytesIO
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, QSize, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication, QWidget

import mvm_desktop
from mvm_desktop.decks.pictures import read_picture
from mvm_desktop.folders import ASSETS
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.sheets.fonts import TEXT_FACE, TITLE_FACE
from mvm_desktop.storage import portrait
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.licences import licences
from mvm_desktop.ui import app
from mvm_desktop.ui.navigation import PLACES
from mvm_desktop.ui.printing.commands import preview_characters
from mvm_desktop.ui.shell.about import show_about


def check_files(manifest: dict[str, list[str]]) -> None:
    for name in manifest["modules"]:
        import_module(name)
    missing = [name for name in manifest["assets"] if not (ASSETS / name).is_file()]
    package = Path(mvm_desktop.__path__[0])
    missing += [name for name in manifest["data"] if not (package / name).is_file()]
    assert not missing, f"Missing assets: {missing}"
    assert not (ASSETS / "drawings").exists(), "The deck’s source was shipped."
    missing = [name for name in manifest["licences"] if not licences().get(name)]
    assert not missing, f"Missing licences: {missing}"


def check_libraries() -> None:
    assert {TEXT_FACE, TITLE_FACE} <= set(QFontDatabase.families()), "A typeface is missing."
    for suffix in ("svg", "jpg", "png"):
        path = next(ASSETS.rglob(f"*.{suffix}"))
        assert not read_picture(path, QSize(70, 120)).isNull(), f"Qt cannot read {path}."
    for kind in portrait.FORMATS:
        Image.new("RGB", (40, 30), "teal").save(data := BytesIO(), kind)
        assert portrait.cropped(portrait.upright(data.getvalue(), kind))
    # Pillow puts off the error for a missing colour library until it is used.
    if colour_profiles := sys.modules.get("PIL.ImageCms"):
        assert colour_profiles.createProfile("sRGB")
    QPrinterInfo.availablePrinterNames()
    assert QPrinter().pageLayout().isValid()


def save_screenshot(widget: QWidget | None, path: Path) -> None:
    assert widget, f"{path.stem} did not open."
    loop = QEventLoop()
    QTimer.singleShot(300, loop.quit)
    loop.exec()
    assert widget.isVisible() and widget.grab().save(str(path)), f"{path.stem} is not in view."


def check_screens(application: QApplication, screenshots: Path) -> None:
    window = app.start(application, example=True)
    context = window.context
    save_screenshot(window, screenshots / "example.png")
    context.store.create(cast_actions.add(new_campaign("Self-check"), ready_made()).campaign)
    for name in PLACES:
        context.navigation.go(name)
        assert window.place == name, f"The {name} screen did not open."
        save_screenshot(window, screenshots / f"{name}.png")
    for title, show in (("about", show_about), ("print", partial(preview_characters, ids=()))):
        show(context, window)
        save_screenshot(dialog := application.activeModalWidget(), screenshots / f"{title}.png")
        assert dialog and dialog.close()
    window.close()


def main(manifest: Path, screenshots: Path) -> None:
    application = QApplication(app.ARGUMENTS)
    check_files(json.loads(manifest.read_bytes()))
    check_screens(application, screenshots)
    check_libraries()
    print(f"{len(PLACES)} screens opened on {application.platformName()}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
