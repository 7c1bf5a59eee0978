"""Characters from a paste or from files, as stat blocks or a character file."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mvm_desktop.model.cast.importing import ImportBatch
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import MAX_CHARACTER_FILE_BYTES, MAX_FILE_BYTES
from mvm_desktop.storage.character_file import read_characters
from mvm_desktop.storage.files import as_text, read_bytes
from mvm_desktop.storage.json_files import CHARACTERS
from mvm_desktop.storage.stat_block.reading import read_blocks

# It may come in a chat's code block, or under a comment that the JSON reader will name.
_JSON = re.compile(r'(?:\s*+(```\w*+)|\s*+//.*)?\s*+(?=\{\s*["}/])')


def batch_from_text(text: str, source: str, ruleset: Ruleset) -> ImportBatch:
    if "\0" in text:
        raise Refused(f"{source} is not UTF-8 text. Save it as UTF-8.")
    if text.startswith("{\\rtf"):
        raise Refused(f"{source} is rich text. Save it as plain text, or paste it.")
    if start := _JSON.match(text):
        return read_characters(text[start.end() :].rstrip("`\r\n ") if start[1] else text, source)
    if len(text) > MAX_FILE_BYTES:
        raise Refused(f"{source} is over the limit of {MAX_FILE_BYTES // 2**20} MB.")
    return read_blocks(text, source, ruleset)


def _read(path: Path) -> str:
    """A file that begins as a character file may be larger than any text."""
    limit = MAX_FILE_BYTES
    # Reading it will say what is wrong with a file that cannot be opened.
    with suppress(OSError):
        if (size := path.stat().st_size) > limit:
            with path.open("rb") as file:
                if f'"{CHARACTERS}"'.encode() in file.read(200):
                    limit = size
    if limit > MAX_CHARACTER_FILE_BYTES:
        raise Refused(f"{path} is over the limit of {MAX_CHARACTER_FILE_BYTES // 2**30} GB.")
    return as_text(read_bytes(path, limit), str(path))


def batch_from_files(paths: Iterable[Path], ruleset: Ruleset) -> ImportBatch:
    """Everyone in all the files, or a refusal with the problems of each."""
    batches: list[ImportBatch] = []
    problems: list[str] = []
    for path in paths:
        try:
            batches.append(batch_from_text(_read(path), str(path), ruleset))
        except Refused as error:
            problems += error.problems
    refuse(problems)
    return ImportBatch(
        tuple(each for batch in batches for each in batch.newcomers),
        tuple(each for batch in batches for each in batch.unread),
    )
