"""Bringing imported characters, with their portraits, into the open campaign."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.model.importing import Arrival, Namesake, bring_in


def receive(
    document: Document, arrivals: Sequence[Arrival], choices: Mapping[int, Namesake]
) -> None:
    """One undo step, all or none."""
    newcomers = list(arrivals)
    if any(each.portrait for each in arrivals):
        # Tried first, so that a refusal leaves no pictures in the file.
        bring_in(document.campaign, newcomers, choices)
    for at, each in enumerate(arrivals):
        if each.portrait and choices.get(at) is not Namesake.SKIP:
            key = document.file.keep_portrait(each.portrait)
            newcomers[at] = replace(each, character=replace(each.character, portrait=key))
    document.do(bring_in, newcomers, choices)
