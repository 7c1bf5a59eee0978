"""A CUPS of our own on loopback, whose printers write what they are sent to files."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.pdf_reading import Pdf

CUPSD = Path("/usr/sbin/cupsd")
DRIVER = Path("/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd")
# Each queue's paper, and whether it accepts jobs. The first is the default.
QUEUES = {"Europe": ("A4", "Yes"), "America": ("Letter", "Yes"), "Closed": ("A4", "No")}
BACKEND = """#!/bin/sh
cd "{tray}"
umask 022
printf %s "$5" > "$1.options"
cat ${{6:+"$6"}} > "$1.part"
mv "$1.part" "$1.job"
"""
SERVER = """Listen {address}
Browsing No
WebInterface No
DefaultAuthType None
LogLevel info
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
FILES = """ServerRoot {root}
ServerBin {root}/bin
RequestRoot {root}/spool
TempDir {root}/spool/tmp
CacheDir {root}/cache
StateDir {root}/state
AccessLog {root}/access.log
ErrorLog {root}/error.log
PageLog {root}/page.log
Printcap {root}/printcap
"""


class Printout(NamedTuple):
    pdf: Pdf
    # The job's options, and the commands that the driver puts before the pages.
    options: list[str]
    commands: str


class PrintServer:
    def __init__(self, root):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.address = f"127.0.0.1:{free.getsockname()[1]}"
        self.root, self.tray = root, root / "tray"
        # With no system bus, neither end looks for the network's printers or colour profiles.
        self.environment = {
            "CUPS_SERVER": self.address,
            "CUPS_SERVERROOT": str(root),
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={root}/no-bus",
        }

    def configure(self):
        root = self.root
        for name in ("bin/backend", "ppd", "spool/tmp", "cache", "state", "tray"):
            (root / name).mkdir(parents=True)
        for name in ("filter", "daemon"):
            (root / "bin" / name).symlink_to(f"/usr/lib/cups/{name}")
        (backend := root / "bin/backend/tray").write_text(BACKEND.format(tray=self.tray))
        # Started by root, CUPS runs its filters and backends as another user.
        for path in (root, root / "bin", backend.parent, backend):
            path.chmod(0o755)
        self.tray.chmod(0o777)
        (root / "cupsd.conf").write_text(SERVER.format(address=self.address))
        (root / "cups-files.conf").write_text(FILES.format(root=root))
        queues, tag = [], "DefaultPrinter"
        for name, (paper, accepting) in QUEUES.items():
            sizes = r"(\*Default(?:PageSize|PageRegion|ImageableArea|PaperDimension):).*"
            (root / f"ppd/{name}.ppd").write_text(re.sub(sizes, rf"\1 {paper}", DRIVER.read_text()))
            queues.append(
                f"<{tag} {name}>\nDeviceURI tray:/\nState Idle\nAccepting {accepting}\n</{tag}>\n"
            )
            tag = "Printer"
        (root / "printers.conf").write_text("".join(queues))

    def _status(self, *words):
        command = ["lpstat", "-h", self.address, *words]
        environment = os.environ | self.environment | {"LC_ALL": "C"}
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def _until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, (self.root / "error.log").read_text()
            time.sleep(0.1)

    def wait_for_start(self):
        self._until(lambda: "is running" in self._status("-r"))

    def collect(self):
        """Waits until the queues are empty, and takes all that has been printed."""
        self._until(lambda: not self._status("-o"))
        printouts = []
        for job in sorted(self.tray.glob("*.job")):
            commands, start, rest = job.read_bytes().partition(b"%PDF")
            pages, end, _ = rest.rpartition(b"%%EOF")
            (path := job.with_suffix(".pdf")).write_bytes(start + pages + end)
            options = job.with_suffix(".options").read_text().split()
            printouts.append(Printout(Pdf(path), options, commands.decode()))
            job.unlink()
        return printouts


@contextmanager
def print_server():
    # Not under pytest's folder, which only its owner may enter.
    with TemporaryDirectory(prefix="mvm-cups-") as folder:
        server = PrintServer(root := Path(folder))
        server.configure()
        command = [CUPSD, "-f", "-c", root / "cupsd.conf", "-s", root / "cups-files.conf"]
        with subprocess.Popen(command, env=os.environ | server.environment) as process:
            try:
                server.wait_for_start()
                yield server
            finally:
                process.terminate()
