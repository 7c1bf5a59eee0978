"""Runs inside an installed app, and proves that all of it is there.

`self-check MANIFEST OLD_CAMPAIGN SCREENSHOTS` imports every module, finds every asset, and opens
every screen and the dialogs that have libraries of their own. It lets a phone in, over loopback,
and draws a portrait for someone in the old campaign. It may import only what the app does.
"""

import asyncio
import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from io import BytesIO
from pathlib import Path

from aiohttp import ClientSession, ClientTimeout, CookieJar
from PIL import Image
from PySide6.QtCore import QDeadlineTimer, QEventLoop, QSize, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

import mvm_desktop
from mvm_desktop import cli
from mvm_desktop.decks.pictures import read_picture
from mvm_desktop.folders import ASSETS
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.player_view import Player
from mvm_desktop.phones.addresses import Address
from mvm_desktop.phones.files import FILES
from mvm_desktop.sheets.fonts import TEXT_FACE, TITLE_FACE
from mvm_desktop.storage import portrait
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.licences import licences
from mvm_desktop.ui import app
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.navigation import PLACES
from mvm_desktop.ui.phones.host import PhoneHost, show_phones
from mvm_desktop.ui.printing.commands import preview_characters
from mvm_desktop.ui.shell.about import show_about
from mvm_desktop.ui.shell.campaigns import open_path
from mvm_desktop.ui.studio.commands import edit_portrait
from mvm_desktop.ui.studio.dialog import StudioDialog

LOOPBACK = Address("127.0.0.1", "lo")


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


async def be_a_phone(url: str) -> str:
    """Ask to join, and return the sheet that comes once the host has said yes."""
    cookies, patience = CookieJar(unsafe=True), ClientTimeout(60)
    async with ClientSession(
        url, cookie_jar=cookies, timeout=patience, raise_for_status=True
    ) as web:

        async def fetch(*paths: str) -> None:
            for path in paths:
                async with web.get(path) as response:
                    assert await response.read(), f"{path} is empty."

        await fetch("/", *(f"/{name}" for name in FILES))
        async with web.ws_connect("/table", origin=url) as table:
            await table.send_json({"request": {"do": "Show", "tab": "sheet"}})
            while "<nav" not in (html := str((await table.receive_json(timeout=60))["html"])):
                assert "Your card is" in html
            await fetch(*re.findall(r'src="([^"]+)"', html))
            return html


def check_phones(context: Context, window: QWidget, screenshots: Path) -> None:
    os.environ["MVM_PHONES_ADDRESS"] = LOOPBACK.ip
    if "WINEPREFIX" in os.environ:
        # Wine 10 fails Qt's request for the network adapters, so there the list is a stand-in.
        for name in ("mvm_desktop.phones.service", "mvm_desktop.ui.phones.dialog"):
            vars(import_module(name))["addresses"] = lambda: [LOOPBACK]
    show_phones(context, window)
    host, character = window.findChild(PhoneHost), context.campaign.cast[0]
    assert host, "Phones could not be switched on."
    with ThreadPoolExecutor() as thread:
        phone = thread.submit(asyncio.run, be_a_phone(host.service.server.url))
        while not phone.done():
            save_screenshot(QApplication.activeModalWidget(), screenshots / "phones.png")
            for guest in host.service.lobby.waiting:
                host.service.seat(guest.key, Player(frozenset([character.id])))
    assert character.name in phone.result(), "The phone was not sent its sheet."


def check_studio(context: Context, window: QWidget, screenshots: Path) -> None:
    """The window starts a second process, shows what that draws, and saves it."""
    before = context.campaign.cast[0]
    edit_portrait(context, window, before.id)
    dialog, deadline = window.findChild(StudioDialog), QDeadlineTimer(120_000)
    assert dialog, "The studio did not open."
    thumbnails = dialog.studio.thumbnails
    while not dialog.card.up_to_date or len(thumbnails.pictures) < thumbnails.count():
        assert not deadline.hasExpired(), "The studio was not sent its pictures."
        save_screenshot(dialog, screenshots / "studio.png")
    save_screenshot(dialog, screenshots / "studio.png")
    next(b for b in dialog.findChildren(QPushButton) if b.text() == "Keep this look").click()
    assert context.campaign.characters[before.id].portrait != before.portrait, "It was not kept."


def check_old_campaign(context: Context, window: QWidget, path: Path, screenshots: Path) -> None:
    assert open_path(context, window, path), f"{path} did not open."
    context.navigation.go("table")
    save_screenshot(window, screenshots / "old-campaign.png")
    check_studio(context, window, screenshots)
    assert not context.store.save_error, context.store.save_error


def check_screens(application: QApplication, old_campaign: Path, screenshots: Path) -> None:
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
    check_old_campaign(context, window, old_campaign, screenshots)
    check_phones(context, window, screenshots)
    window.close()


def main(manifest: Path, old_campaign: Path, screenshots: Path) -> None:
    application = QApplication(app.ARGUMENTS)
    check_files(json.loads(manifest.read_bytes()))
    check_screens(application, old_campaign, screenshots)
    check_libraries()
    done = f"{len(PLACES)} screens opened, a portrait drawn and a phone let in"
    print(f"{done}, on {application.platformName()}")


if __name__ == "__main__":
    # A frozen app starts its own program again to draw portraits, and here that is this one.
    if "--draw-portraits" in sys.argv:
        sys.exit(cli.main())
    main(*map(Path, sys.argv[1:]))
