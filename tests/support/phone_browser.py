"""A phone for tests: a real browser, driven by touch."""

import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from tests.support.phones import PATIENCE, url_of

# Or Selenium might look for drivers, and report on itself, over the internet.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

# The first control in view whose name starts so, and a point of it that nothing covers.
FIND = """
const [name] = arguments;
const within = document.querySelector("dialog[open]") ?? document;
const nameOf = (e) => (e.ariaLabel ?? (e.labels?.[0] ?? e).innerText).replace(/\\s+/g, " ").trim();
for (const each of within.querySelectorAll("button, input, textarea")) {
  if (each.disabled || !each.getClientRects().length || !nameOf(each).startsWith(name)) continue;
  if (document.body.matches(".sending")) return null;
  if (document.getAnimations().some((a) => a.playState === "running")) return null;
  each.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = each.getBoundingClientRect();
  const [x, y] = [box.left + box.width * 0.6, box.top + box.height / 2];
  const hit = document.elementFromPoint(x, y);
  if (each.contains(hit) || each.labels?.[0]?.contains(hit)) return [each, x, y];
}
return null;
"""


def start_chromium(profile, ip="127.0.0.1", program=None):
    """It can reach no address but that one."""
    options = webdriver.ChromeOptions()
    options.binary_location = str(program or shutil.which("chromium"))
    for argument in (
        "--headless=new",
        "--no-sandbox",
        "--remote-debugging-pipe",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {ip}",
        f"--user-data-dir={profile}",
    ):
        options.add_argument(argument)
    screen = {"width": 360, "height": 640, "pixelRatio": 2, "touch": True, "mobile": True}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": screen})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # Pictures wait on the window's thread, which is the test's.
    options.page_load_strategy = "eager"
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


class Phone:
    """Whenever it waits, the app runs."""

    def __init__(self, qtbot, driver, pointer="touch"):
        self.qtbot, self.driver, self._pointer = qtbot, driver, pointer

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    @property
    def text(self):
        return " ".join(self.run("return document.body.innerText").split())

    def wait_for(self, text):
        def check():
            assert text in (shown := self.text), f"no {text!r} in {shown!r}"

        self.qtbot.waitUntil(check, timeout=PATIENCE)

    def wait_for_the_table(self):
        self.qtbot.waitUntil(lambda: "Finding the table" not in self.text, timeout=3 * PATIENCE)

    def find(self, name):
        found = []

        def check():
            try:
                found[:] = self.run(FIND, name) or []
            except StaleElementReferenceException:
                found.clear()
            assert found, f"no {name!r} in {self.text!r}"

        self.qtbot.waitUntil(check, timeout=PATIENCE)
        return found

    def _touch(self, name, path):
        _, x, y = self.find(name)
        finger = ActionBuilder(self.driver, PointerInput(self._pointer, "finger"), duration=20)
        finger.pointer_action.move_to_location(x, y).pointer_down()
        for left, up in path:
            finger.pointer_action.move_to_location(x - left, y - up)
        finger.pointer_action.pointer_up()
        finger.perform()

    def tap(self, *names):
        for name in names:
            self._touch(name, ())

    def flick(self, name, pixels=120):
        self._touch(name, [(0, pixels // each) for each in (4, 2, 1)])

    def swipe_left(self, name):
        self._touch(name, [(each, 0) for each in (20, 40, 60)])

    def type(self, name, text):
        self.find(name)[0].send_keys(text)

    def wait_for_pictures(self):
        script = "return [...document.images].every((each) => each.complete && each.naturalWidth)"
        self.qtbot.waitUntil(lambda: self.run(script), timeout=PATIENCE)

    def join(self, player, whose):
        """Open the address on the shared screen, where the host says whose its card is."""
        self.driver.get(url_of(player))
        self.wait_for("Your card is")
        card = self.run("return document.querySelector('h1').textContent")
        player.settle()
        player.click(f"{card.removeprefix('Your card is ').rstrip('.')} is {whose}")
        self.find("Story")
        return self
