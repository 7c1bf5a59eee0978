"""A virtual X screen, and waiting for what is on it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from installed_app import expect, wait_for
from PIL import ImageGrab
from shell import Argument, apt_install, call


@contextmanager
def background(*command: Argument, **variables: str) -> Iterator["subprocess.Popen[bytes]"]:
    env, quiet = os.environ | variables, subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=quiet) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen(size: str = "1280x680") -> Iterator[None]:
    """Everything started within the block uses it instead of the real screen."""
    apt_install("xvfb", "xdotool")
    with background("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24") as server:
        assert server.stdout
        number = server.stdout.readline().decode().strip()
        expect(number, "Xvfb did not start.")
        os.environ |= {"DISPLAY": f":{number}", "XDG_SESSION_TYPE": "x11"}
        for name in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            os.environ.pop(name, None)
        yield


def xdotool(*command: object) -> None:
    call("xdotool", *map(str, command))


def wait_for_paint() -> None:
    """The app's pictures have many more colours than an empty desktop."""
    wait_for(lambda: ImageGrab.grab().getcolors(5000) is None, "anything to be painted")


def wait_for_window(title: str) -> None:
    """And give it the keyboard, as there is no window manager.

    With one, wine stalls any Qt window that is as large as the screen.
    """
    wait_for_paint()
    asked = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}", "windowfocus"]
    wait_for(lambda: not subprocess.run(asked, capture_output=True).returncode, f"“{title}”")
    settle()


def settle() -> None:
    """Wait until nothing on the screen has moved for a second."""
    frames: list[int] = []

    def still() -> bool:
        frames.append(hash(ImageGrab.grab().tobytes()))
        return frames[-6:].count(frames[-1]) == 6

    wait_for(still, "the screen to settle")
