"""Trying the tar.gz on this machine, and the .deb in a bare Debian."""

import os
import shutil
from pathlib import Path

import chroot
import x11
from trial import CAMPAIGN, Trial, expect, wait_for
from workshop import MEDIA_TYPE, SLUG, VERSION, WORK, Word, call, fresh, need, output, probe_in

from linux.package import DEB, TARBALL

PROBE = probe_in(WORK / "linux")


def _check_wayland(trial: Trial, probe: Word) -> None:
    sockets = fresh(trial.folder / "run")
    sockets.chmod(0o700)
    weston = ["weston", "--backend=headless-backend.so", "--socket=wayland", "--no-config"]
    with x11.background(*weston, "--width=1400", "--height=800", XDG_RUNTIME_DIR=str(sockets)):
        wait_for((sockets / "wayland").exists, "Weston")
        trial.check_contents(
            probe, XDG_RUNTIME_DIR=str(sockets), WAYLAND_DISPLAY="wayland", DISPLAY="",
            XDG_SESSION_TYPE="wayland",
        )  # fmt: skip


def _try_tarball(scratch: Path) -> None:
    call("tar", "-xf", TARBALL, "-C", unpacked := fresh(scratch / "Games & más"))
    app, share = unpacked / f"{SLUG}-{VERSION}", scratch / "share"
    variables = {"XDG_DATA_HOME": str(share)}
    trial = Trial("tarball", fresh(scratch / "tarball"), [app / "mvm"], variables=variables)
    trial.check_commands()
    trial.check_contents(shutil.copy(PROBE, app))
    trial.run(app / "add-to-menu")
    trial.run("desktop-file-validate", entry := share / "applications" / f"{SLUG}.desktop")
    kind = trial.run("gio", "info", "-a", "standard::content-type", CAMPAIGN)
    expect(MEDIA_TYPE in kind, f"a campaign is taken for {kind}.")
    trial.check_opens("gio", "open", then=lambda process: os.kill(process, 9))
    trial.run(app / "add-to-menu", "--remove")
    expect(not entry.exists(), "the menu entry was not removed.")


def _try_deb(scratch: Path) -> None:
    bare, root = chroot.debian(os.environ.get("DEBIAN_SUITE", "bookworm")), scratch / "root"
    call("cp", "-a", bare, root)
    folder, app = fresh(scratch / "deb"), root / "usr" / "lib" / SLUG
    # With MVM_HOME empty, campaigns go where a player's do.
    variables = {"MVM_HOME": "", "XDG_DATA_HOME": "", "DEBIAN_FRONTEND": "noninteractive"}
    trial = Trial("deb", folder, ["mvm"], through := chroot.inside(root, folder), variables)
    apt = [*through, "apt-get", "-qy", "--no-install-recommends"]
    for step in (["update"], ["install", shutil.copy(DEB, folder)]):
        output(*apt, *step, cwd=folder, env=os.environ | variables)
    every = f"find /usr/lib/{SLUG} -name '*.so*' -type f -exec ldd {{}} +"
    linked = trial.run("sh", "-c", every, LD_LIBRARY_PATH=f"/usr/lib/{SLUG}/_internal")
    lacking = {line.strip() for line in linked.splitlines() if "not found" in line}
    expect(not lacking, f"the package does not depend on all that it needs: {lacking}")
    trial.check_commands()
    x11.play(trial, home := root / "root/.local/share/MVM Desktop", "mvm")
    shutil.copy(PROBE, app)
    trial.check_contents(probe := f"/usr/lib/{SLUG}/{PROBE.name}")
    _check_wayland(trial, probe)
    (app / PROBE.name).unlink()
    trial.run("apt-get", "-qy", "purge", SLUG)
    expect(not app.exists(), "removing the package left files behind.")
    expect(any(home.glob("campaigns/*.mvm")), "removing the package took the campaigns.")


def try_packages(scratch: Path) -> None:
    need("desktop-file-utils", "shared-mime-info", "libglib2.0-bin", "weston")
    with x11.virtual_screen():
        _try_tarball(scratch)
        _try_deb(scratch)
