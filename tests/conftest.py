import os

os.environ["QT_QPA_PLATFORM"] = os.environ.get("MVM_TEST_PLATFORM", "offscreen")
# No such socket exists, so no test finds the real printers.
os.environ["CUPS_SERVER"] = f"{__file__}/no-print-server"
os.environ["MVM_PHONES_ADDRESS"] = "127.0.0.1"

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, Qt

from mvm_desktop.document.preferences import Preferences
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.sheets.fonts import load_fonts
from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.migration import migrate
from mvm_desktop.ui import app
from mvm_desktop.ui.garbage import collect_between_events
from tests.support.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the user's real folders."""
    monkeypatch.setenv("MVM_HOME", str(tmp_path / "home"))
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def qapp_args():
    return app.ARGUMENTS


@pytest.fixture(scope="session")
def qapp(qapp, tmp_path_factory):
    # Qt's own file dialog remembers its places in these.
    folder = str(tmp_path_factory.mktemp("qt"))
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    load_fonts()
    collect_between_events()
    return qapp


@pytest.fixture
def campaign():
    """Both games, with all the ready-made characters."""
    return cast_actions.add(new_campaign("The Last Days of Ruta"), ready_made()).campaign


@pytest.fixture
def format_1(tmp_path):
    """A copy of the first format's campaign with everything in it, alone in its folder."""
    (folder := tmp_path / "games").mkdir()
    data = (Path(__file__).parent / "storage" / "formats" / "1.mvm").read_bytes()
    (path := folder / "Everything.mvm").write_bytes(data)
    return path


@pytest.fixture
def everything(format_1):
    """The same campaign in the current format."""
    with closing(sqlite3.connect(format_1)) as sql, sql:
        migrate(sql)
    return format_1


@pytest.fixture
def launch(qapp, qtbot, tmp_path):
    """Starts the app at 1280×680, closing any earlier window, and returns a `Player` at it.

    Give it a campaign to save and open; with none it opens the last one, as a restart does.
    """
    players = []

    def close():
        while players:
            window = players.pop().window
            window.close()
            window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(campaign=None, *, at=None, example=False, seed=1, size=(1280, 680), **preferences):
        close()
        path = None
        Preferences().configure(**{"reduced_motion": True, **preferences})
        if campaign:
            campaign_file.create(path := tmp_path / "campaign.mvm", campaign)
        window = app.start(qapp, path, example, Random(seed))
        window.showNormal()
        window.activateWindow()
        players.append(player := Player(qtbot, window))
        player.resize(*size)
        if at:
            window.context.navigation.go(at)
        player.settle()
        return player

    yield start
    close()
