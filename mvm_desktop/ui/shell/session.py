"""Being told to stop by the system, as at log-out."""

import os
import signal
import sys
from contextlib import suppress

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from mvm_desktop.document.store import CampaignStore
from mvm_desktop.model.errors import Refused
from mvm_desktop.ui.shell.window import Window


def _keep_everything(store: CampaignStore) -> bool:
    """Whether it is all in the file or a backup, since nobody may be there to ask."""
    store.flush_edits()
    with suppress(Refused):
        if store.on_disk:
            store.on_disk.back_up_now()
        return True
    return not store.at_risk


def quit_with_session(app: QApplication, window: Window) -> None:
    store = window.context.store
    # A log-out may yet be called off. If it is not, Qt closes the window.
    app.commitDataRequest.connect(lambda: _keep_everything(store))
    if sys.platform == "win32":
        return
    # Python's handlers do not run while Qt waits, so the signal wakes it through a pipe.
    read, write = os.pipe()
    os.set_blocking(write, False)
    signal.set_wakeup_fd(write)
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)

    def stop() -> None:
        os.read(read, 512)
        if _keep_everything(store) and store.at_risk:
            store.close_campaign()
        if window.close():
            app.exit()

    QSocketNotifier(read, QSocketNotifier.Type.Read, window).activated.connect(stop)
