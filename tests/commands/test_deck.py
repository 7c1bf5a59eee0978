import json

import pytest

from mvm_desktop.cli import main
from mvm_desktop.model.cards import DECK
from tests.support.deck_folders import pack, picture


@pytest.mark.parametrize("where", ["cards", "cards.zip"])
def test_json_gives_paths_from_the_top_and_the_missing_cards(tmp_path, capsys, where):
    path = pack(tmp_path / where, ["top/m00.png", "top/权杖/10.png", "top/back.png"])
    assert main(["deck", str(path), "--json"]) == 0
    cards = {"The Fool": "top/m00.png", "10 of Wands": "top/权杖/10.png"}
    missing = [card.name for card in DECK if card.name not in cards]
    assert json.loads(capsys.readouterr().out) == {"cards": cards, "missing": missing}


def test_guesses_and_an_unknown_order_are_told(tmp_path, capsys):
    assert main(["deck", str(pack(tmp_path / "cards", [f"{n}.png" for n in range(78)]))]) == 0
    out, err = capsys.readouterr()
    assert "8.png  (check)" in out and "22 of 78 cards matched" in out
    assert "swap Strength and Justice" in err and "78 pictures have only numbers" in err


@pytest.mark.parametrize(
    ("files", "where", "message"),
    [
        ({"fool.png": picture(), "sun.png": b"?"}, "", "sun.png is not a JPEG"),
        ({"notes.txt": "?"}, "", "has no JPEG"),
        ({"cards.rar": "?"}, "cards.rar", "neither a folder nor a zip"),
        ({"cards.pdf": "%PDF"}, "cards.pdf", "is a PDF"),
        ({"cards.pdf": "%PDF"}, "", "is a PDF"),
        ({"all.png": picture()}, "all.png", "a sheet of many cards"),
        ({"deck.toml": "[deck]\n[deck]", "sun.png": picture()}, "", "--by-names"),
        ({}, "nowhere", "nowhere cannot be read"),
    ],
)
def test_bad_input_exits_2(tmp_path, capsys, files, where, message):
    assert main(["deck", str(pack(tmp_path / "cards", files) / where), "--json"]) == 2
    out, err = capsys.readouterr()
    assert not out and message in err


def test_a_broken_manifest_can_be_ignored(tmp_path, capsys):
    path = pack(tmp_path / "cards", {"deck.toml": "[", "sun.png": picture()})
    assert main(["deck", str(path), "--by-names", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cards"] == {"The Sun": "sun.png"}
