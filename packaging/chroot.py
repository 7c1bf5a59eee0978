"""A minimal Debian in a folder, and running programs inside it."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from workshop import WORK, Word, fresh, need, output, say


def debian(suite: str, *packages: str) -> Path:
    """Made once, and kept. DEBIAN_MIRROR overrides debootstrap's choice of mirror."""
    if os.geteuid():
        sys.exit("This makes a chroot, so run it as root.")
    root = WORK / "-".join([suite, *packages[:1]])
    if not root.exists():
        need("debootstrap", "debian-archive-keyring")
        say(f"Fetching Debian {suite} into {root}")
        partial = fresh(root.with_suffix(".partial"))
        include = [f"--include={','.join(packages)}"] if packages else []
        mirror = os.environ.get("DEBIAN_MIRROR", "").split()
        # With mounts of its own, none of which can outlive it.
        words: list[Word] = ["--variant=minbase", *include, suite, partial, *mirror]
        output("unshare", "--mount", "debootstrap", *words)
        partial.rename(root)
    for name in ("hosts", "resolv.conf"):
        shutil.copy(Path("/etc", name), root / "etc")
    return root


def inside(root: Path, *shared: Path) -> list[Word]:
    """Goes before a command, to be run in one of the shared folders. They keep their paths."""
    steps: list[list[Word]] = []
    for folder in (Path("/proc"), Path("/dev"), *shared):
        (target := root / folder.relative_to("/")).mkdir(parents=True, exist_ok=True)
        steps.append(["mount", "--rbind", folder, target])
    script = " && ".join(shlex.join(map(str, step)) for step in steps)
    enter = f'chroot {shlex.quote(str(root))} /usr/bin/env -C "$PWD" -u TMPDIR'
    fixed = "HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin"
    return ["unshare", "--mount", "sh", "-c", f'{script} && exec {enter} {fixed} "$@"', "sh"]
