"""Trying the tar.gz on this machine, and the .deb in a bare Debian."""

import os
import shutil
from pathlib import Path

import chroot
from environments import self_check_in
from installed_app import CAMPAIGN, InstalledApp, expect, wait_for
from playthrough import play
from project import BUILD, MEDIA_TYPE, SLUG, VERSION
from shell import Argument, announce, apt_install, call, empty_folder, output
from virtual_screen import background, virtual_screen

from linux.package import DEB, TARBALL

SELF_CHECK = self_check_in(BUILD / "linux")


def _check_wayland(installed: InstalledApp, self_check: Argument) -> None:
    sockets = empty_folder(installed.folder / "run")
    sockets.chmod(0o700)
    weston = ["weston", "--backend=headless-backend.so", "--socket=wayland", "--no-config"]
    with background(*weston, "--width=1400", "--height=800", XDG_RUNTIME_DIR=str(sockets)):
        wait_for((sockets / "wayland").exists, "Weston")
        installed.check_contents(
            self_check,
            XDG_RUNTIME_DIR=str(sockets),
            WAYLAND_DISPLAY="wayland",
            DISPLAY="",
            XDG_SESSION_TYPE="wayland",
        )


def _check_tarball(scratch: Path) -> None:
    call("tar", "-xf", TARBALL, "-C", unpacked := empty_folder(scratch / "Games & más"))
    app, share = unpacked / f"{SLUG}-{VERSION}", scratch / "share"
    variables = {"XDG_DATA_HOME": str(share)}
    installed = InstalledApp(
        "tarball", empty_folder(scratch / "tarball"), [app / "mvm"], variables=variables
    )
    installed.check_commands()
    installed.check_contents(shutil.copy(SELF_CHECK, app))
    installed.run(app / "add-to-menu")
    installed.run("desktop-file-validate", entry := share / "applications" / f"{SLUG}.desktop")
    kind = installed.run("gio", "info", "-a", "standard::content-type", CAMPAIGN)
    expect(MEDIA_TYPE in kind, f"a campaign is taken for {kind}.")
    installed.check_opens("gio", "open", then=lambda process: os.kill(process, 9))
    installed.run(app / "add-to-menu", "--remove")
    expect(not entry.exists(), "the menu entry was not removed.")


def _check_deb(scratch: Path) -> None:
    bare, root = chroot.debian(os.environ.get("DEBIAN_SUITE", "bookworm")), scratch / "root"
    call("cp", "-a", bare, root)
    folder, app = empty_folder(scratch / "deb"), root / "usr" / "lib" / SLUG
    # With MVM_HOME empty, campaigns go where a player's do.
    variables = {"MVM_HOME": "", "XDG_DATA_HOME": "", "DEBIAN_FRONTEND": "noninteractive"}
    installed = InstalledApp(
        "deb", folder, ["mvm"], prefix := chroot.inside(root, folder), variables
    )
    apt = [*prefix, "apt-get", "-qy", "--no-install-recommends"]
    for step in (["update"], ["install", shutil.copy(DEB, folder)]):
        output(*apt, *step, cwd=folder, env=os.environ | variables)
    every = f"find /usr/lib/{SLUG} -name '*.so*' -type f -exec ldd {{}} +"
    linked = installed.run("sh", "-c", every, LD_LIBRARY_PATH=f"/usr/lib/{SLUG}/_internal")
    lacking = {line.strip() for line in linked.splitlines() if "not found" in line}
    expect(not lacking, f"the package does not depend on all that it needs: {lacking}")
    installed.check_commands()
    play(installed, home := root / "root/.local/share/MVM Desktop", "mvm")
    shutil.copy(SELF_CHECK, app)
    installed.check_contents(self_check := f"/usr/lib/{SLUG}/{SELF_CHECK.name}")
    _check_wayland(installed, self_check)
    (app / SELF_CHECK.name).unlink()
    installed.run("apt-get", "-qy", "purge", SLUG)
    expect(not app.exists(), "removing the package left files behind.")
    expect(any(home.glob("campaigns/*.mvm")), "removing the package took the campaigns.")


def check_packages(scratch: Path) -> None:
    apt_install("desktop-file-utils", "shared-mime-info", "libglib2.0-bin", "weston", "lintian")
    announce("Running lintian")
    call("lintian", "--allow-root", "--fail-on", "error,warning", DEB)
    with virtual_screen():
        _check_tarball(scratch)
        _check_deb(scratch)
