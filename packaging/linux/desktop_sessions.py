"""Linux desktops on a virtual screen. Each yields the variables for a program that runs there."""

import os
import runpy
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installed_app import InstalledApp, wait_for
from PIL import ImageGrab
from project import ROOT, SLUG, VERSION
from shell import announce, apt_install, call, empty_folder
from virtual_screen import background, settle, virtual_screen, wait_for_paint

from linux.package import TARBALL

WIDTH, HEIGHT = 1440, 900
Variables = dict[str, str]


def _wait_for_window_manager() -> None:
    ask = ["xdotool", "get_num_desktops"]
    wait_for(lambda: not subprocess.run(ask, capture_output=True).returncode, "a window manager")


@contextmanager
def x11() -> Iterator[Variables]:
    with background("openbox"):
        _wait_for_window_manager()
        yield {}


@contextmanager
def gnome() -> Iterator[Variables]:
    """Only its settings portal, with a light preference."""
    portal = runpy.run_path(str(ROOT / "tests" / "support" / "settings_portal.py"))["gnome"]
    with x11(), portal("light") as variables:
        yield variables


@contextmanager
def xfce() -> Iterator[Variables]:
    with background("dbus-daemon", "--session", "--print-address") as bus:
        assert bus.stdout
        address = bus.stdout.readline().decode().strip()
        variables = {"DBUS_SESSION_BUS_ADDRESS": address, "XDG_CURRENT_DESKTOP": "XFCE"}
        with background("xfsettingsd", **variables), background("xfwm4", **variables):
            _wait_for_window_manager()
            yield variables


@contextmanager
def weston() -> Iterator[Variables]:
    options = ["--backend=x11-backend.so", "--use-pixman", "--socket=wayland", "--no-config"]
    with background("weston", *options, f"--width={WIDTH}", f"--height={HEIGHT}"):
        wait_for(Path(os.environ["XDG_RUNTIME_DIR"], "wayland").exists, "Weston")
        yield {"WAYLAND_DISPLAY": "wayland", "XDG_SESSION_TYPE": "wayland", "DISPLAY": ""}


def take_screenshots(scratch: Path) -> None:
    apt_install("openbox", "dbus-daemon", "xfwm4", "xfce4-settings", "weston")
    call("tar", "-xf", TARBALL, "-C", scratch)
    mvm = scratch / f"{SLUG}-{VERSION}" / "mvm"
    installed = InstalledApp("desktops", empty_folder(scratch / "desktops"), [mvm])
    # Keep clear of the desktop from which this is run.
    for name in [each for each in os.environ if each.startswith(("XDG_", "QT_", "DBUS_"))]:
        del os.environ[name]
    for desktop in (x11, gnome, xfce, weston):
        (home := scratch / desktop.__name__).mkdir(mode=0o700)
        os.environ |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        with (
            virtual_screen(f"{WIDTH}x{HEIGHT}"),
            desktop() as variables,
            installed.running(mvm, "--example", MVM_HOME=str(home), **variables),
        ):
            wait_for_paint()
            settle()
            ImageGrab.grab().save(path := installed.screenshots / f"{desktop.__name__}.png")
        announce(str(path))
        print(installed.printed("err"), end="")
