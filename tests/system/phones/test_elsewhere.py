"""In WebKit, and at an address that is not this computer's own."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from subprocess import PIPE

import pytest
from selenium import webdriver

from tests.support.contests import contest, faces
from tests.support.phone_browser import Phone, start_chromium
from tests.support.phones import HANDS, KOR, ORU, BarePhone, switch_on, url_of, while_the_app_runs
from tests.support.x_server import x_server

TABLE, PHONE = "192.168.78.1", "192.168.78.2"
INSIDE = "MVM_TEST_NAMESPACE"


def play_a_round(player, phone):
    gm = BarePhone(player).join(player, "The GM")
    phone.join(player, ORU)
    player.click("Done")
    phone.tap("The Tower", "Play", "Take it back")
    phone.flick("8 of Pentacles")
    phone.wait_for("8 of Pentacles is face down")
    phone.driver.refresh()
    gm.ask(do="PutDown", contest=1, round=1, who=player.character(KOR).id, card="3 of Cups")
    phone.tap("Reveal")
    phone.wait_for(f"{ORU} wins the round")
    phone.wait_for_pictures()
    assert faces(player) == {"8 of Pentacles", "3 of Cups"}
    phone.tap("Narrate")
    phone.type("Narration", "He heaves.")
    phone.tap("Tell it", "Story")
    phone.wait_for("He heaves.")


def test_a_round_is_played_in_webkit(launch, campaign, qtbot):
    player = launch(contest(campaign, [ORU], [KOR], HANDS), at="table")
    switch_on(player)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with x_server() as variables:
        variables = {k: v for k, v in variables.items() if not k.lower().endswith("_proxy")}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            # Its commands wait for pictures, which the window's thread hands out.
            driver.execute = partial(while_the_app_runs, qtbot, driver.execute)
            driver.command_executor.client_config.timeout = 20
            driver.set_window_size(360, 720)
            # This driver has no touch.
            play_a_round(player, Phone(qtbot, driver, pointer="mouse"))


def test_a_round_is_played_across_a_network(
    request, launch, campaign, qtbot, tmp_path, monkeypatch
):
    """It runs itself again in a network namespace, which has no way out."""
    if INSIDE in os.environ:
        monkeypatch.delenv("MVM_PHONES_ADDRESS")
        play_between_namespaces(launch, campaign, qtbot, tmp_path)
        return
    unshare = ["unshare", "--map-root-user", "--net"]
    if subprocess.call([*unshare, "true"]):
        pytest.skip("This system does not allow network namespaces")
    again = [sys.executable, "-m", "pytest", "-q", f"{__file__}::{request.node.name}"]
    ran = subprocess.run([*unshare, *again], env={**os.environ, INSIDE: "1"}, capture_output=True)
    assert b"1 passed" in ran.stdout, ran.stdout.decode()


def play_between_namespaces(launch, campaign, qtbot, tmp_path):
    with ExitStack() as stack:
        waiting = ["unshare", "--net", "sh", "-c", "echo; read nothing"]
        other = stack.enter_context(subprocess.Popen(waiting, stdin=PIPE, stdout=PIPE))
        other.stdout.readline()
        there = ["nsenter", f"--target={other.pid}", "--net"]
        link = f"link add eth0 type veth peer name wlan0 netns {other.pid}"
        subprocess.check_call(["ip", *link.split()])
        for prefix, device, ip in (([], "eth0", TABLE), (there, "wlan0", PHONE)):
            steps = f"addr add {ip}/24 dev {device}\nlink set {device} up\nlink set lo up\n"
            subprocess.run([*prefix, "ip", "-batch", "-"], input=steps, text=True, check=True)
        (browser := tmp_path / "chromium").write_text(
            f'#!/bin/sh\nexec {" ".join(there)} chromium "$@"\n'
        )
        browser.chmod(0o700)
        driver = stack.enter_context(start_chromium(tmp_path / "phone", TABLE, browser))

        player = launch(contest(campaign, [ORU], [KOR], HANDS), at="table")
        switch_on(player)
        assert url_of(player).startswith(f"http://{TABLE}:")
        play_a_round(player, phone := Phone(qtbot, driver))
        assert phone.run("return isSecureContext") is False
