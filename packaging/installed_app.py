"""The checks that every installed app must pass, whatever installed it."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

import msgspec
from bundled_files import files_under, module_names
from PIL import Image
from project import DEPENDENCIES, NAME, ROOT, SCREENSHOTS, VERSION, library_name
from pypdf import PdfReader
from shell import Argument, announce, empty_folder

from mvm_desktop.cli import COMMANDS
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.messages import LENGTH_BYTES, Job, Kind, Reply, Request, packed

TIMEOUT = 300
# Python's report of an error, or the app's own.
CRASH = re.compile(r"Traceback|\.py:\d+ in ")
STAT_BLOCK = "Łucja Mercado\nTraits: Rich executive; Aggressive\nPandora: Arrogance\nHeart: 6\n"
# Not plain ASCII, and with a space, as a player's folders may be.
CAMPAIGN = "Łódź nights.mvm"
# As release 1.0.0 saved it, in the middle of a contest.
FORMAT_1 = ROOT / "tests/storage/formats/1.mvm"
FROZEN_LICENCES = ["Python", "Qt", "PyInstaller bootloader"]


def expect(true: object, otherwise: str) -> None:
    if not true:
        sys.exit(f"Smoke test failed: {otherwise}")


def wait_for(ready: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not ready():
        expect(time.monotonic() < deadline, f"gave up waiting for {what}.")
        time.sleep(0.2)


@dataclass
class InstalledApp:
    """An installed app, and a scratch folder in which it is run."""

    name: str
    folder: Path
    mvm: Sequence[Argument]
    # What goes before each command, to run it in a chroot or under wine.
    prefix: Sequence[Argument] = ()
    variables: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        announce(f"Trying {self.name}")
        self.screenshots = empty_folder(SCREENSHOTS / self.name)

    @contextmanager
    def running(self, *command: Argument, **variables: str) -> Iterator["subprocess.Popen[bytes]"]:
        """Start a program, which must print no traceback. It is killed if it outlasts the block."""
        own = {"MVM_HOME": str(self.folder / "home"), "XDG_CONFIG_HOME": str(self.folder)}
        # Files, not pipes, which wine's background processes would hold open.
        with (self.folder / "out").open("wb") as out, (self.folder / "err").open("wb") as err:
            process = subprocess.Popen(
                [*self.prefix, *command],
                cwd=self.folder,
                stdin=subprocess.PIPE,
                stdout=out,
                stderr=err,
                env={**os.environ, **own, **self.variables, **variables},
            )
        try:
            yield process
        finally:
            process.kill()
            process.wait()
            expect(not CRASH.search(said := self.printed("err")), f"{command}:\n{said}")

    def printed(self, stream: str) -> str:
        return (self.folder / stream).read_text(encoding="utf-8", errors="replace")

    def run(self, *command: Argument, status: int = 0, **variables: str) -> str:
        with self.running(*command, **variables) as process:
            ended = process.wait(TIMEOUT)
        expect(ended == status, f"{command} ended with status {ended}:\n{self.printed('err')}")
        return self.printed("out")

    def check_commands(self) -> None:
        """Every subcommand, on real files."""
        tried = set()

        def mvm(*command: str, status: int = 0) -> str:
            tried.add(command[0])
            return self.run(*self.mvm, *command, status=status)

        expect(mvm("--version").strip() == f"{NAME} {VERSION}", "the version is wrong.")
        (self.folder / "block.txt").write_text(STAT_BLOCK, encoding="utf-8")
        mvm("import", CAMPAIGN, "block.txt")
        expect("Łucja Mercado" in mvm("export", CAMPAIGN), "the export lacks the character.")
        mvm("export", "missing.mvm", status=2)
        shutil.copy(FORMAT_1, self.folder / "old.mvm")
        mvm("import", "old.mvm", "block.txt")
        cast = mvm("export", "old.mvm")
        expect("Makarakan" in cast and "Łucja" in cast, "a campaign of format 1 was not converted.")
        mvm("sheet", CAMPAIGN, "-o", "sheet.pdf", "--fillable")
        sheet = PdfReader(shutil.copy(self.folder / "sheet.pdf", self.screenshots))
        expect("Rich executive" in sheet.pages[0].extract_text(), "the sheet lacks its text.")
        expect(sheet.get_fields(), "the sheet lacks its form fields.")
        shutil.copy(ROOT / "assets/examples/worked-example.json", self.folder)
        result = json.loads(mvm("replay", "worked-example.json", "--json"))
        expect(result["winner"] == 0, "Makarakan lost the worked example.")
        picture = ROOT / "assets/deck/h400/major_arcana/00.jpg"
        shutil.copy(picture, empty_folder(self.folder / "pictures") / "The Fool.jpg")
        with Image.open(picture) as card:
            card.save(self.folder / "pictures" / "The Sun.avif")
        # It decodes each picture, and refuses a deck with one that it cannot.
        matched = json.loads(mvm("deck", "pictures", "--json"))["cards"]
        wanted = {"The Fool": "The Fool.jpg", "The Sun": "The Sun.avif"}
        expect(matched == wanted, f"the deck was read as {matched}.")
        expect(tried >= set(COMMANDS), f"nothing here tries {set(COMMANDS) - tried}.")
        self.check_portrait(*self.mvm)

    def check_portrait(self, *app: Argument) -> None:
        """The app starts a second copy of itself to draw them."""
        out = self.folder / "out"
        with self.running(*app, "--draw-portraits") as process:

            def answered() -> bool:
                expect(process.poll() is None, f"no portrait was drawn: {self.printed('err')}")
                data = out.read_bytes()
                return len(data) >= LENGTH_BYTES + int.from_bytes(data[:LENGTH_BYTES])

            assert process.stdin
            process.stdin.write(packed(Request(Kind.FINISHED, (Job(Kind.FINISHED, Look()),))))
            process.stdin.flush()
            wait_for(answered, "a portrait")
            process.communicate(timeout=TIMEOUT)
        reply = msgspec.msgpack.decode(out.read_bytes()[LENGTH_BYTES:], type=Reply)
        expect(reply.data, f"the portrait is empty: {reply.problem}")
        (self.screenshots / "portrait.jpg").write_bytes(reply.data)

    def check_contents(
        self,
        *self_check: Argument,
        files: Sequence[PurePosixPath] = (),
        frozen: bool = True,
        **variables: str,
    ) -> None:
        """Have self_check.py look for everything in `files`, or else in the checkout."""
        files = files or [*files_under(ROOT, "mvm_desktop"), *files_under(ROOT, "assets")]
        assets = [f.relative_to("assets") for f in files if f.parts[0] == "assets"]
        package = [f for f in files if f.parts[0] == "mvm_desktop"]
        licences = [distribution(library_name(each)).name for each in DEPENDENCIES]
        manifest = {
            "modules": module_names(package),
            "data": [str(f.relative_to("mvm_desktop")) for f in package if f.suffix != ".py"],
            "assets": [str(f) for f in assets if f.parts[0] not in ("drawings", "__init__.py")],
            "licences": licences + FROZEN_LICENCES if frozen else licences,
        }
        (self.folder / "manifest.json").write_text(json.dumps(manifest))
        shutil.copy(FORMAT_1, self.folder / "format-1.mvm")
        seen = empty_folder(self.folder / "seen")
        said = self.run(
            *self_check,
            "manifest.json",
            "format-1.mvm",
            seen.name,
            status=0,
            MVM_HOME="self-check-home",
            **variables,
        )
        expect("screens opened" in said, "the self-check stopped early.")
        print(said.strip(), flush=True)
        shutil.copytree(seen, self.screenshots / said.split()[-1])

    def check_opens(self, *opener: Argument, then: Callable[[int], object]) -> None:
        """The system's way of opening a campaign must reach the app. `then` ends that process."""
        lock = self.folder / f"{CAMPAIGN}.lock"
        expect(not lock.exists(), "the campaign is already open.")
        with self.running(*opener, CAMPAIGN) as process:

            def opened() -> bool:
                expect(not process.poll(), f"{opener}: {self.printed('out')}{self.printed('err')}")
                return lock.exists() and lock.stat().st_size > 0

            wait_for(opened, "the campaign to be opened")
            then(int(lock.read_bytes().split()[0]))
