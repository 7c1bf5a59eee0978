import subprocess
import sys

import pytest

from mvm_desktop.storage import campaign_file
from tests.support.contests import contest
from tests.support.settings_portal import gnome
from tests.support.x_server import needs_x, x_server

# The `mvm` command itself, with a look at its window once the portal has had time to answer.
LOOKING = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from mvm_desktop import cli
from mvm_desktop.ui import app, theme
from mvm_desktop.ui.shell.header import Header

def start(*arguments, real=app.start):
    window = real(*arguments)
    QTimer.singleShot(700, lambda: look(window))
    return window

def look(window):
    for header in window.findChildren(Header):
        tabs = [tab for tab in header.tabs.values() if tab.isVisible()]
        whole = all(tab.height() >= tab.fontMetrics().height() for tab in tabs)
        print(len(tabs), whole, "dark" if theme.colours() is theme.DARK else "light")
    window.close()

app.start = start
cli.main(sys.argv[1:])
"""


@needs_x
@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_there_is_one_header_with_its_tabs(campaign, tmp_path, scheme):
    campaign_file.create(path := tmp_path / "a.mvm", contest(campaign, ["Makarakan"], ["Senneth"]))
    with x_server() as screen, gnome(scheme) as desktop:
        command = [sys.executable, "-c", LOOKING, path]
        done = subprocess.run(
            command, env=screen | desktop, capture_output=True, text=True, timeout=60
        )
    assert done.stdout.splitlines() == [f"8 True {scheme}"], done.stderr
