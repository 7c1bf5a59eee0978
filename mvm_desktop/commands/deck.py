"""`mvm deck`: show which picture in a folder or zip is taken for which card."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from mvm_desktop.commands.headless import start_qt
from mvm_desktop.decks.fitting import fitted
from mvm_desktop.decks.manifest import BrokenManifest
from mvm_desktop.decks.matching import SLOTS, Matching, slot_name
from mvm_desktop.decks.source import Source
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.text import count

# Any height shows whether a picture can be read.
TRIAL_HEIGHT = 24


def _damage(matching: Matching) -> Iterator[str]:
    names = matching.pictures.values()
    if any(name.lower().endswith(".svg") for name in names):
        start_qt()
    for name in names:
        try:
            fitted(matching.source, name, TRIAL_HEIGHT)
        except Refused as refusal:
            yield from refusal.problems


def _cautions(matching: Matching) -> Iterator[str]:
    for doubt in dict.fromkeys(matching.doubts.values()):
        names = [slot_name(slot) for slot in SLOTS if matching.doubts.get(slot) == doubt]
        yield f"Check {', '.join(names)}. {doubt}"
    if matching.advice:
        yield matching.advice
    if matching.run:
        yield (
            f"{count(len(matching.run), 'picture')} have only numbers, and decks differ in their "
            "order. Import the deck in the app to choose it."
        )


def run(arguments: Namespace) -> None:
    with closing(Source(arguments.path)) as source:
        try:
            matching = Matching(source, arguments.by_names)
        except BrokenManifest as refusal:
            raise Refused(
                *refusal.problems, "--by-names matches the pictures without it."
            ) from None
        cautions = list(_cautions(matching))
        if any(source.sizes[name] for name in source.pictures):
            refuse(dict.fromkeys(_damage(matching)))
        else:
            cautions.append("Every picture is an empty file, so only the names were tried.")
    pictures, missing = matching.pictures, [card.name for card in matching.missing]
    if arguments.json:
        cards = {card.name: pictures[card] for card in DECK if card in pictures}
        print(json.dumps({"cards": cards, "missing": missing}, ensure_ascii=False))
    else:
        for slot in SLOTS:
            mark = "  (check)" if slot in matching.doubts else ""
            print(f"{slot_name(slot):<21}{pictures.get(slot, '(missing)')}{mark}")
        print(f"\n{len(DECK) - len(missing)} of {len(DECK)} cards matched.")
        if spare := matching.spare:
            print(f"{count(len(spare), 'picture')} not used:", *spare, sep="\n  ")
    for caution in cautions:
        print(f"mvm: {caution}", file=sys.stderr)
