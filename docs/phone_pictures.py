"""Retakes the manual's picture of phones, in Chromium."""

import os
import shutil
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from selenium import webdriver

from benchmarks.driver import Driver
from docs.screenshots import DOCS, battle
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.player_view import Player
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_file import create
from mvm_desktop.ui import theme
from mvm_desktop.ui.phones.host import PhoneHost

WIDTH, HEIGHT, GAP = 360, 660, 16
# What is tapped before each picture after the first.
TAPS = (".fan label:nth-child(2) input", "[data-tab=heart]", "[data-tab=sheet]")


def browser() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    for argument in ("--headless=new", "--no-sandbox", "--no-proxy-server"):
        options.add_argument(argument)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    screen = {"width": WIDTH, "height": HEIGHT, "pixelRatio": 1}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": screen})
    options.page_load_strategy = "eager"
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def take(path: Path) -> None:
    campaign = cast_actions.add(new_campaign("The Last Days of Ruta"), ready_made()).campaign
    create(path, battle(campaign, Random(3)).campaign)
    driver, count = Driver(path, at="table"), len(TAPS) + 1
    service = PhoneHost(driver.context, driver.window).service
    sheet = Image.new("RGB", (count * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), theme.DARK.line)
    with browser() as phone:
        phone.get(service.server.url)
        for index, tapped in enumerate(("", *TAPS)):
            if tapped:
                phone.execute_script("document.querySelector(arguments[0]).click()", tapped)
            driver.watch(3)
            picture = Image.open(BytesIO(phone.get_screenshot_as_png()))
            sheet.paste(picture, (GAP + index * (WIDTH + GAP), GAP))
            for guest in service.lobby.waiting:
                service.seat(guest.key, Player(frozenset([campaign.named("Senneth")[0].id])))
                driver.watch(1)
    sheet.save(DOCS / "images" / "phones.jpg", quality=91)
    driver.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            MVM_HOME=home,
            MVM_PHONES_ADDRESS="127.0.0.1",
            QT_QPA_PLATFORM="offscreen",
            SE_OFFLINE="true",
        )
        take(Path(home, "Ruta.mvm"))
