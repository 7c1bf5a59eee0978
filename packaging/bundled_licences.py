"""Gathering the licence of everything in a frozen app, as the text files that About shows."""

import json
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from bundled_files import Entry, from_the_system
from project import HERE, SLUG, library_name
from qt_sources import source_urls

from mvm_desktop.storage.licences import licence_of, licences

FOLDER = "mvm_desktop/assets/licences"
# Debian's copyright files refer to these instead of quoting them.
COMMON = Path("/usr/share/common-licenses")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python() -> dict[str, str]:
    # On Windows this also has the terms of the libraries that Python was built with.
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    files = [each for place in places for each in place.glob("LICENSE*.txt")]
    return {"Python": _read(files[0])}


def debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        sys.exit(f"Build on Debian or Ubuntu, whose packages give the licence of {library}.")
    asked = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    return subprocess.check_output(asked, text=True).partition(":")[0]


def _debian(library: Path) -> dict[str, str]:
    owner = debian_package(library)
    text = _read(Path("/usr/share/doc", owner, "copyright"))
    cited = [each for each in sorted(COMMON.iterdir()) if f"{each}" in text and "-" in each.name]
    return {owner: "\n\n".join([text, *map(_read, cited)])}


def _conda(binaries: list[Entry]) -> dict[str, str]:
    """The cross-build's Python comes from conda-forge, with its libraries as separate packages."""
    bundled, found = {Path(name).name.lower() for name, _, _ in binaries}, {}
    for path in Path(sys.base_prefix).glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        if record["name"] != "python" and bundled & {Path(f).name.lower() for f in record["files"]}:
            files = sorted(Path(sys.base_prefix, "licences", record["name"]).rglob("*"))
            texts = [_read(f) for f in files if f.suffix.lower() not in (".docx", ".rtf")]
            found[record["name"]] = "\n\n".join(texts) or f"Licence: {record['license']}"
    return found


def _libraries(modules: list[Entry]) -> dict[str, str]:
    """Of all whose code was packed, which includes what only this system or Python needs."""
    owners = packages_distributions()
    names = {each for name, _, _ in modules for each in owners.get(name.partition(".")[0], ())}
    libraries = (distribution(name) for name in names if library_name(name) != SLUG)
    return {each.name: licence_of(each) for each in libraries}


def write(work: str, modules: list[Entry], binaries: list[Entry]) -> list[Entry]:
    texts = licences() | _libraries(modules) | _python() | _conda(binaries)
    texts["PyInstaller bootloader"] = licence_of(distribution("pyinstaller"))
    texts |= {path.stem: _read(path) for path in (HERE / "licences").glob("*.txt")}
    texts["Qt"] = texts["Qt"].replace("$sources", "\n    ".join(source_urls()))
    for entry in binaries:
        if sys.platform == "linux" and from_the_system(entry) and "libpython" not in entry[0]:
            texts |= _debian(Path(entry[1]))
    (folder := Path(work, "licences")).mkdir(exist_ok=True)
    for title, text in texts.items():
        (folder / f"{title}.txt").write_text(text, encoding="utf-8")
    return [(f"{FOLDER}/{title}.txt", str(folder / f"{title}.txt"), "DATA") for title in texts]
