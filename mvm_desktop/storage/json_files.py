"""Our own JSON files, each of which begins by naming its format and version."""

import json
from collections import Counter
from typing import Any, TypeVar

import msgspec

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_CHARACTER_FILE_BYTES, MAX_FILE_BYTES
from mvm_desktop.storage.codec import decode, encode, unknown_fields

T = TypeVar("T")
CHARACTERS = "mvm-characters"
RULESET = "mvm-ruleset"
# Version 1 reads as it is: what it lacks has defaults that mean the same.
VERSION = 2
SUFFIX = ".json"
WHAT = {
    CHARACTERS: "a character file, which the Cast screen imports",
    RULESET: "a ruleset file, which is imported from Rules, under Edit the tables",
}


def encode_file(form: str, **content: object) -> bytes:
    data = msgspec.json.format(encode({"format": form, "version": VERSION, **content})) + b"\n"
    limit = MAX_CHARACTER_FILE_BYTES if form == CHARACTERS else MAX_FILE_BYTES
    if len(data) > limit:
        raise Refused(
            f"That file would be over the limit of {limit // 2**20:,} MB. Put less in it."
        )
    return data


def refuse_repeated_keys(text: str, source: str) -> None:
    """For valid JSON, of which a reader would keep only the last value."""

    def check(pairs: list[tuple[str, object]]) -> None:
        for key, times in Counter(key.strip().casefold() for key, _ in pairs).items():
            if times > 1:
                raise Refused(f"{source}: “{key[:60]}” is given twice in one object.")

    json.loads(text, object_pairs_hook=check, parse_int=str)


def decode_file(text: str, form: str, kind: type[T], source: str) -> T:
    written = decode(text, dict[str, Any], source)
    found, version = str(written.pop("format", "")), written.pop("version", None)
    if found != form:
        what = WHAT.get(found, f"JSON, but its “format” is not “{form}”")
        raise Refused(f"{source} is {what}.")
    if not isinstance(version, int) or version < 1:
        raise Refused(
            f"{source} needs a “version” that is a plain whole number, such as {VERSION}."
        )
    if version > VERSION:
        raise Refused(f"{source} was written by a newer MVM Desktop. Update to read it.")
    content = decode(text, kind, source)
    # A misspelt field must not vanish unnoticed.
    if unknown := unknown_fields(written, content):
        raise Refused(*(f"{source}: unknown field at `{each}`." for each in unknown[:20]))
    refuse_repeated_keys(text, source)
    return content
