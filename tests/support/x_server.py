"""A screen of our own, for tests that need real windows and real key events."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

needs_x = pytest.mark.skipif(not shutil.which("Xvfb"), reason="Xvfb is not installed")


@contextmanager
def x_server(size="1920x1080"):
    """Yields the environment for a program that is to show there."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        try:
            with os.fdopen(read) as pipe:
                display = f":{pipe.readline().strip()}"
            yield {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()
