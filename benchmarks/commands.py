"""Each subcommand and the import of a deck, start to finish, on small and large inputs."""

import json
import subprocess
import tempfile
from collections import deque
from contextlib import closing
from pathlib import Path
from time import perf_counter

from PIL import Image

from benchmarks import campaigns
from benchmarks.launch import MVM, wall_ms
from benchmarks.report import show
from mvm_desktop.decks.deck import OWN_DECK, Deck
from mvm_desktop.decks.installing import install
from mvm_desktop.decks.matching import Matching
from mvm_desktop.decks.source import Source
from mvm_desktop.model.cards import DECK
from mvm_desktop.storage.bundled import WORKED_EXAMPLE


def long_contest(path: Path) -> Path:
    """Both sides hold until they have nothing left to pay with."""
    contest = json.loads(WORKED_EXAMPLE.read_bytes())
    for side in contest["sides"]:
        side["suits"]["Wands"] = 999
    contest["rounds"] = [[{"hold": side["hand"][0]} for side in contest["sides"]]] * 999
    path.write_text(json.dumps(contest | {"holding": "freely"}))
    return path


def crowded_deck(folder: Path) -> Path:
    folder.mkdir()
    for name in [*(card.name for card in DECK), *(f"sketch-{n}x" for n in range(4_900))]:
        Image.new("RGB", (7, 12)).save(folder / f"{name}.png")
    return folder


def scans(folder: Path, height: int) -> Path:
    folder.mkdir()
    for card in DECK:
        with Image.open(Deck().preview(card)) as small:
            small.resize((height * 7 // 12, height)).save(folder / f"{card.name}.jpg")
    return folder


def install_ms(path: Path) -> float:
    start = perf_counter()
    with closing(Source(path)) as source:
        deque(install(Matching(source), path.name, lambda _: None), maxlen=0)
    return 1000 * (perf_counter() - start)


def main() -> bool:
    print("Subcommands")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        show("replay, 4 rounds", wall_ms("replay", WORKED_EXAMPLE), "ms")
        show("replay, 999 rounds", wall_ms("replay", long_contest(folder / "long.json")), "ms")
        for size in (campaigns.TWO, campaigns.LARGE):
            path, blocks = campaigns.write(folder / f"{size[0]}.mvm", size), folder / "blocks.txt"
            show(f"export, {size[0]} characters", wall_ms("export", path), "ms")
            blocks.write_bytes(subprocess.run([MVM, "export", path], capture_output=True).stdout)
            fresh = folder / f"new {size[0]}.mvm"
            show(f"import, {size[0]} characters", wall_ms("import", fresh, blocks, runs=1), "ms")
        one = wall_ms("sheet", path, "Makarakan 0", "-o", folder / "one.pdf")
        show("sheet, one character of 500", one, "ms")
        show("deck, our own", wall_ms("deck", OWN_DECK), "ms")
        show("deck, 4,978 files", wall_ms("deck", crowded_deck(folder / "deck")), "ms")
        for height in (600, 4_000):
            taken = install_ms(scans(folder / str(height), height))
            show(f"Importing 78 cards, {height:,} pixels tall", taken, "ms")
    return True
