"""The licences of the libraries and typefaces that the app runs on."""

import re
from importlib.metadata import Distribution, PackageNotFoundError, distribution

from mvm_desktop.folders import ASSETS

APP = "mvm-desktop"


def licence_of(library: Distribution) -> str:
    about = library.metadata
    terms = about.get_all("License-Expression") or about.get_all("License") or ["not stated"]
    texts = [
        file.read_binary().decode(errors="replace")
        for file in library.files or ()
        if file.parts[0].endswith(".dist-info")
        and re.search("licen[cs]e|copying", "/".join(file.parts[1:]), re.IGNORECASE)
    ]
    return "\n\n".join([f"{library.name} {library.version}\nLicence: {terms[0]}", *texts])


def _needed_by(name: str, found: dict[str, Distribution]) -> dict[str, Distribution]:
    try:
        library = distribution(name)
    except PackageNotFoundError:
        return found
    if library.name not in found:
        found[library.name] = library
        for requirement in library.requires or ():
            # One with a marker is for an extra or an older Python.
            if ";" not in requirement:
                _needed_by(re.split(r"[^\w.-]", requirement)[0], found)
    return found


def licences() -> dict[str, str]:
    """Texts by title. A packaged app carries them as files; otherwise pip's records have them."""
    files = (ASSETS / "licences").glob("*.txt")
    texts = {path.stem: path.read_text(encoding="utf-8") for path in files}
    if not texts:
        libraries = _needed_by(APP, {})
        texts = {name: licence_of(each) for name, each in libraries.items() if name != APP}
    return dict(sorted(texts.items(), key=lambda item: item[0].casefold()))
