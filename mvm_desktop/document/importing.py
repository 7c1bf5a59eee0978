"""Bringing imported characters, with their portraits, into the open campaign."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.model.cast.importing import ImportedCharacter, Namesake, bring_in


def receive(
    document: Document, newcomers: Sequence[ImportedCharacter], choices: Mapping[int, Namesake]
) -> None:
    """One undo step, all or none."""
    stored = list(newcomers)
    if any(each.portrait for each in newcomers):
        # Tried first, so that a refusal leaves no pictures in the file.
        bring_in(document.campaign, stored, choices)
    for at, each in enumerate(newcomers):
        if each.portrait and choices.get(at) is not Namesake.SKIP:
            key = document.file.keep_portrait(each.portrait)
            stored[at] = replace(each, character=replace(each.character, portrait=key))
    document.do(bring_in, stored, choices)
