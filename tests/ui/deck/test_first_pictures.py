import subprocess
import sys

# The app, with every import that PySide makes while a card is drawn handing over to other threads.
SLOW_IMPORTS = """
import builtins, sys, time
from PySide6.QtWidgets import QApplication
from mvm_desktop.decks import pictures
from mvm_desktop.ui import app

def slow_import(*arguments, real=builtins.__import__, **options):
    if sys._getframe(1).f_globals is vars(pictures):
        time.sleep(0.3)
    return real(*arguments, **options)

builtins.__import__ = slow_import
window = app.start(QApplication(app.ARGUMENTS), example=True)
QApplication.processEvents()
print(window.place)
window.close()
"""


def test_two_threads_drawing_the_first_cards_do_not_hang_the_app():
    command = [sys.executable, "-c", SLOW_IMPORTS]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout == "table\n", done.stderr
