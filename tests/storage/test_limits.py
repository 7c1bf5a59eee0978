"""Input past a limit is refused by a process that has too little memory or time to take it in."""

import json
import struct
import subprocess
import sys
import zlib
from zipfile import ZipFile

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (250 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from pathlib import Path
from mvm_desktop.cli import main
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage import portrait, ruleset_file
readers = {"portrait": portrait.read_upright, "ruleset": ruleset_file.read_ruleset}
try:
    sys.exit(readers[sys.argv[1]](Path(sys.argv[2])) if sys.argv[1] in readers else main())
except Refused as refusal:
    print(refusal, file=sys.stderr)
    sys.exit(2)
"""
BLOCK = "June\nHeart: 5\n"


def gigabytes(path):
    with path.open("wb") as file:
        file.truncate(3 * 2**30)


def text(content):
    return lambda path: path.write_text(content)


def vast_picture(path):
    """The start of a PNG of 121 megapixels."""
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", 11_000, 11_000, 8, 6, 0, 0, 0), b"IDAT")
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))


def many_files(path):
    with ZipFile(path, "w") as archive:
        for number in range(5_001):
            archive.writestr(f"{number}.jpg", b"")


def vast_zip(path):
    with ZipFile(path, "w") as archive:
        archive.writestr("m00.jpg", b"")
        archive.infolist()[0].file_size = 3 * 2**30


def in_folder(write):
    def make(path):
        path.mkdir()
        write(path / "m00.png")

    return make


def character_file(**fields):
    people = [{"name": "June", **fields}]
    return text(json.dumps({"format": "mvm-characters", "version": 1, "characters": people}))


@pytest.mark.parametrize(
    ("command", "make", "limit"),
    [
        ("import new.mvm", gigabytes, "20 MB"),
        ("replay", gigabytes, "20 MB"),
        ("ruleset", gigabytes, "20 MB"),
        ("export", gigabytes, "not an MVM Desktop campaign"),
        (
            "import new.mvm",
            lambda path: text(f"{BLOCK}Notes: {'a b ' * 4_000_000}")(path),
            "50,000",
        ),
        (
            "import new.mvm",
            lambda path: text(f"{BLOCK}Notes: a\n" + "  a b\n" * 999_999)(path),
            "50,000",
        ),
        ("import new.mvm", character_file(notes="a" * 50_001), "50,000"),
        ("import new.mvm", text(f"{BLOCK}Plot points: 1000"), "999"),
        ("import new.mvm", text(f"{BLOCK}Plot points: {'9' * 40_000}"), "999"),
        ("portrait", gigabytes, "100 MB"),
        ("portrait", vast_picture, "120 megapixels"),
        ("deck", in_folder(vast_picture), "120 megapixels"),
        ("deck", in_folder(gigabytes), "2 GB"),
        ("deck", many_files, "5,000 files"),
        ("deck", vast_zip, "2 GB"),
    ],
)
def test_past_a_limit(tmp_path, command, make, limit):
    make(tmp_path / "input")
    words = [sys.executable, "-c", CAPPED, *command.split(), "input"]
    result = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 2 and limit in result.stderr and len(result.stderr) < 1000
    assert not (tmp_path / "new.mvm").exists()
