from collections import deque
from contextlib import closing

import pytest
from PIL import Image

from mvm_desktop.decks import library, source
from mvm_desktop.decks.deck import OWN_DECK, Deck, decks_folder
from mvm_desktop.decks.installing import install
from mvm_desktop.decks.matching import Matching
from mvm_desktop.decks.source import Source
from mvm_desktop.model.cards import MAJORS
from mvm_desktop.model.errors import Refused
from tests.support.deck_folders import BLUE, GREEN, RED, claiming, is_colour, middle, pack, picture

FOOL, MAGICIAN, DEATH = MAJORS[0], MAJORS[1], MAJORS[13]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 12">{}</svg>'


def installed(path, name="Mine"):
    keys = []
    with closing(Source(path)) as files:
        deque(install(Matching(files), name, keys.append), maxlen=0)
    return Deck.chosen(keys[0])


@pytest.mark.parametrize("where", ["cards", "cards.zip"])
def test_pictures_of_every_kind_are_installed_and_the_rest_are_ours(qapp, tmp_path, where):
    files = {
        "fool.webp": picture(RED, kind="WEBP"),
        "magician.svg": SVG.format('<rect width="7" height="12" fill="#1ec81e"/>'),
        "back.JPG": picture(BLUE, kind="JPEG"),
    }
    deck = installed(pack(tmp_path / where, files))
    for card, colour in ((FOOL, RED), (MAGICIAN, GREEN), (None, BLUE)):
        assert is_colour(middle(deck.preview(card)), colour)
        assert is_colour(middle(deck.original(card)), colour)
    assert deck.original(DEATH).is_relative_to(OWN_DECK)
    assert deck.description(DEATH) == Deck().description(DEATH) != ""
    assert deck.description(FOOL) == ""


def test_a_picture_is_neither_stretched_nor_cropped(tmp_path):
    square = Image.new("RGB", (100, 100), GREEN)
    square.paste(RED, (2, 2, 98, 98))
    (tmp_path / "cards").mkdir()
    square.save(tmp_path / "cards" / "fool.png")
    with Image.open(installed(tmp_path / "cards").original(FOOL)) as card:
        left, top, right, bottom = card.getchannel("R").point(lambda red: red > 115).getbbox()
        assert card.size == (700, 1200)
    assert right - left == bottom - top == pytest.approx(672, abs=2)


def test_names_and_descriptions_survive_as_text(tmp_path):
    files = {
        "deck.toml": '[deck]\nname = "x"\nauthor = "Żofia"',
        "names/en.toml": "[alt_text.major_arcana]\n00 = '''A \"dog\"\n\\ 🐕'''",
        "h750/major_arcana/00.png": picture(),
    }
    name = '../<b>"Łódź"</b> \\ 塔'
    for _ in range(2):
        deck = installed(pack(tmp_path / "cards", files), name)
    assert deck.folder.parent == decks_folder()
    assert deck.description(FOOL) == 'A "dog"\n\\ 🐕'
    listed = [(each.name, each.credit) for each in library.installed()[1:]]
    assert listed == [(name, "Żofia"), (f"{name} 2", "Żofia")]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"sun.png": b"not a picture"}, "sun.png is not a JPEG"),
        ({"sun.png": picture(size=(300, 500))[:90]}, "sun.png is damaged"),
        ({"sun.png": claiming(12_000, 11_000)}, "sun.png is over the limit of 120 megapixels"),
        ({"sun.svg": "<svg"}, "sun.svg is not an SVG picture"),
        ({"deck.toml": "[deck\n"}, "deck.toml is broken.*line 1"),
        ({"deck.toml": "[deck]\nname = 3"}, r"deck.toml is broken.*deck\.name"),
        ({"deck.toml": "[deck]".encode("utf-16")}, "deck.toml, line 1: this is not UTF-8"),
        ({"deck.toml": "[deck]", "names/en.toml": "="}, "en.toml is broken"),
        ({"a/deck.toml": "[deck]", "b/deck.toml": "[deck]"}, "several decks"),
        ({"../sun.png": picture()}, "“../sun.png” points outside"),
        ({"a\\..\\..\\sun.png": picture()}, "points outside"),
        ({"/sun.png": picture()}, "points outside"),
        ({"C:/sun.png": picture()}, "points outside"),
        ({f"{number}.txt": "" for number in range(5000)}, "limit of 5,000 files"),
    ],
)
def test_bad_input_is_named_and_leaves_nothing(qapp, tmp_path, files, message):
    with pytest.raises(Refused, match=message):
        installed(pack(tmp_path / "cards.zip", {"fool.png": picture(), **files}))
    assert not list(decks_folder().glob("*"))


def test_sizes_are_refused_before_anything_is_read(tmp_path, monkeypatch):
    folder = pack(tmp_path / "cards", ["fool.png"])
    with (folder / "fool.png").open("ab") as file:
        file.truncate(101 * 2**20)
    with pytest.raises(Refused, match=r"fool\.png is over the limit of 100 MB"):
        installed(folder)
    monkeypatch.setattr(source, "MAX_BYTES", 2**20)
    with pytest.raises(Refused, match="limit of 2 GB"):
        Source(folder)


def test_cancelling_leaves_nothing(tmp_path):
    matching = Matching(Source(pack(tmp_path / "cards", ["fool.png", "sun.png", "moon.png"])))
    steps = install(matching, "Mine", pytest.fail)
    next(share for share in steps if share > 0)
    assert list(decks_folder().rglob("*.jpg")) and len(library.installed()) == 1
    steps.close()
    assert not list(decks_folder().iterdir())


def test_a_deck_that_has_gone_falls_back_to_ours(tmp_path):
    key = installed(pack(tmp_path / "cards", ["fool.png"])).folder.name
    library.remove(key)
    assert not list(decks_folder().iterdir())
    assert Deck.chosen(key).folder == OWN_DECK
