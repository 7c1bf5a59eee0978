"""A desktop of our own with the real Orca on it, and what Orca says there."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

from tests.support.x_server import x_server

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|$)", re.MULTILINE)
# Orca runs this at its start. Left alone, it would write its log only as it quits.
LINE_BY_LINE = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
SILENT_SPEECH = 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
QUIET_SECONDS = 0.7


def _wait_for(ready, what):
    deadline = time.monotonic() + 60
    while not ready():
        assert time.monotonic() < deadline, f"gave up waiting for {what()}"
        time.sleep(0.05)


class Desktop:
    def __init__(self, folder, environment, running):
        self._log, self._environment, self._running = folder / "orca.log", environment, running
        self._heard = 0

    def start(self, *command, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = subprocess.Popen(command, env=self._environment, text=True, **options)
        self._running.enter_context(process)
        self._running.callback(process.kill if command[0] == "orca" else process.terminate)
        return process

    def start_app(self, *arguments):
        self.start(sys.executable, "-m", "mvm_desktop", *arguments, stderr=None)

    def speech(self):
        return SPOKEN.findall(self._log.read_text(errors="replace")) if self._log.exists() else []

    def listen(self, until=""):
        """All that is said since the last time, up to those words and then a silence."""

        def said():
            return " | ".join(self.speech()[self._heard :])

        _wait_for(lambda: said() and until in said(), lambda: f"{until!r} in {said()!r}")
        words = None
        while words != (words := said()):
            time.sleep(QUIET_SECONDS)
        self._heard = len(self.speech())
        return words

    def press(self, key, until=""):
        subprocess.run(["xdotool", "key", key], env=self._environment, check=True)
        return self.listen(until)

    def tab_to(self, words):
        for _ in range(40):
            if words in (said := self.press("Tab")):
                return said
        raise AssertionError(f"Tab does not reach {words!r}")


def _configure(folder):
    for name, text in {
        "data/orca/orca-customizations.py": LINE_BY_LINE,
        "config/speech-dispatcher/speechd.conf": SILENT_SPEECH,
        ".libao": "default_driver=null\n",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    (folder / "run").mkdir(mode=0o700)


@contextmanager
def orca_desktop(folder):
    """Orca will not start beside another of the same user's, and never replaces that one."""
    _configure(folder)
    with x_server("1280x760") as screen, ExitStack() as running:
        environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": screen["DISPLAY"],
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "XDG_DATA_HOME": str(folder / "data"),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "GSETTINGS_BACKEND": "memory",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        desktop = Desktop(folder, environment, running)
        bus = desktop.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        desktop.start("openbox")
        desktop.start("speech-dispatcher", "--run-single", "--timeout", "0")
        # The session bus starts the accessibility bus when Orca asks for it.
        desktop.start("orca", "--disable", "braille", "--debug-file", folder / "orca.log")
        desktop.listen("Screen reader on")
        yield desktop
