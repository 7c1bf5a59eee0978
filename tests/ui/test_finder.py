import subprocess
import sys

from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign

# A process has room for only one application, so this one gets its own.
SESSION = """
import sys
from PySide6.QtGui import QFileOpenEvent
from mvm_desktop.ui import app
from mvm_desktop.ui.shell.about import show_about
from mvm_desktop.ui.shell.finder import FinderApplication

def tell():
    dialog = application.activeModalWidget()
    print(window.context.campaign.name, dialog.windowTitle() if dialog else "", sep="|")

application = FinderApplication(app.ARGUMENTS)
application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
application.attend(window := app.start(application))
tell()
show_about(window.context, window)
for path in sys.argv[1:]:
    application.sendEvent(application, QFileOpenEvent(path))
    tell()
window.close()
"""


def test_finder_opens_campaigns_before_and_after_the_window_is_up(tmp_path):
    paths = [tmp_path / f"{name}.mvm" for name in ("First", "Second", "Gone")]
    for path in paths[:2]:
        campaign_file.create(path, new_campaign(path.stem))
    done = subprocess.run([sys.executable, "-c", SESSION, *paths], capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        "First|",
        "First|About MVM Desktop",
        "Second|",
        "Second|That campaign cannot be opened",
    ], done.stderr
