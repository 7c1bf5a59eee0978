import os
import subprocess
import sys

import pytest

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import variations
from mvm_desktop.portraits.drawing import Easel, finished_picture
from mvm_desktop.portraits.geometry import BUST
from mvm_desktop.portraits.service import PortraitService

PATIENCE = 30_000


@pytest.fixture
def service(qapp):
    yield (service := PortraitService())
    service.stop()


def test_the_latest_requests_win_and_no_finished_picture_is_dropped(qtbot, service):
    cards, thumbnails, finished = [], [], []
    service.card_ready.connect(lambda look, image: cards.append((look, image)))
    service.thumbnail_ready.connect(lambda key, _: thumbnails.append(key))
    service.ask_thumbnails(variations(Look(), "hair"), BUST, 40)
    service.finish(Look(), finished.append)
    for look in variations(Look(), "skin").values():
        service.ask_card(look, 200)
    service.ask_thumbnails(ages := variations(Look(), "age"), BUST, 40)
    qtbot.waitUntil(lambda: len(thumbnails) == len(ages), timeout=PATIENCE)
    assert thumbnails == list(ages)
    assert cards[-1] == (look, Easel().draw(look, 200))
    assert finished == [finished_picture(Look())]


def test_an_unknown_part_is_a_message_and_drawing_goes_on(qtbot, service):
    with qtbot.waitSignal(service.failed, timeout=PATIENCE) as failure:
        service.ask_card(Look(outfit="spacesuit"), 100)
    assert "spacesuit" in failure.args[0]
    with qtbot.waitSignal(service.card_ready, timeout=PATIENCE):
        service.ask_card(Look(), 100)


def test_what_a_window_imports_loads_no_drawing():
    code = (
        "import sys; from mvm_desktop.portraits import choosing, frame, service;"
        "print({'numpy', 'shapely', 'mvm_desktop.kit'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("example", [False, True])
def test_the_launch_loads_no_drawing(example, tmp_path):
    code = f"""
import os, sys
from PySide6.QtWidgets import QApplication
from mvm_desktop import cli
from mvm_desktop.ui import app
application = QApplication(["mvm", "-platform", "offscreen"])
window = app.start(application, example={example})
application.processEvents()
print({{"numpy", "shapely", "mvm_desktop.kit"}} & set(sys.modules), flush=True)
os._exit(0)
"""
    env = os.environ | {"MVM_HOME": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", code], env=env).strip() == b"set()"
