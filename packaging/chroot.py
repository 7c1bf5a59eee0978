"""A minimal Debian in a folder, and running programs inside it."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from project import BUILD
from shell import Argument, announce, apt_install, empty_folder, output


def debian(suite: str, *packages: str) -> Path:
    """Made once, and kept. DEBIAN_MIRROR overrides debootstrap's choice of mirror."""
    if os.geteuid():
        sys.exit("This makes a chroot, so run it as root.")
    root = BUILD / "-".join([suite, *packages[:1]])
    if not root.exists():
        apt_install("debootstrap", "debian-archive-keyring")
        announce(f"Fetching Debian {suite} into {root}")
        partial = empty_folder(root.with_suffix(".partial"))
        include = [f"--include={','.join(packages)}"] if packages else []
        mirror = os.environ.get("DEBIAN_MIRROR", "").split()
        # With mounts of its own, none of which can outlive it.
        command: list[Argument] = ["--variant=minbase", *include, suite, partial, *mirror]
        output("unshare", "--mount", "debootstrap", *command)
        partial.rename(root)
    for name in ("hosts", "resolv.conf"):
        shutil.copy(Path("/etc", name), root / "etc")
    return root


def inside(root: Path, *shared: Path) -> list[Argument]:
    """Goes before a command, to be run in one of the shared folders. They keep their paths."""
    steps: list[list[Argument]] = []
    for folder in (Path("/proc"), Path("/dev"), *shared):
        (target := root / folder.relative_to("/")).mkdir(parents=True, exist_ok=True)
        steps.append(["mount", "--rbind", folder, target])
    script = " && ".join(shlex.join(map(str, step)) for step in steps)
    enter = f'chroot {shlex.quote(str(root))} /usr/bin/env -C "$PWD" -u TMPDIR'
    fixed = "HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin"
    return ["unshare", "--mount", "sh", "-c", f'{script} && exec {enter} {fixed} "$@"', "sh"]
