import pytest

from mvm_desktop.decks.deck import OWN_DECK, read_table
from mvm_desktop.decks.manifest import BrokenManifest
from mvm_desktop.decks.matching import Matching
from mvm_desktop.decks.source import Source
from mvm_desktop.model.cards import DECK, MAJORS, Card
from tests.support.deck_folders import pack, picture

FOOL, LOVERS, STRENGTH, JUSTICE = (MAJORS[number] for number in (0, 6, 8, 11))
EIGHT, ELEVEN = "h750/major_arcana/08.png", "h750/major_arcana/11.png"
DECK_2 = '[deck]\nschema_version = "2.0"\nname = "Tides"\nartist = "Ondine"\n'


@pytest.fixture
def match(tmp_path):
    def matched(manifest="", names=(), pictures=(EIGHT, ELEVEN)):
        files = dict.fromkeys(pictures, picture()) | {"deck.toml": DECK_2 + manifest}
        files |= {f"names/{tag}.toml": text for tag, text in dict(names).items()}
        return Matching(Source(pack(tmp_path / "tides", files)))

    return matched


@pytest.mark.parametrize(
    ("manifest", "names"),
    [
        ('[cards]\n"major_arcana.08".name = "Justicia"\n"major_arcana.11".name = "Fuerza"', {}),
        ("", {"en-GB": '[name.card.major_arcana]\n08 = "Justice"\n11 = "Strength"'}),
        (
            'default_language = "de-AT"',
            {"en": "", "de": '[name.card.major_arcana]\n08 = "Gerechtigkeit"\n11 = "Kraft"'},
        ),
    ],
)
def test_version_2_names_its_cards_in_the_manifest_or_any_names_file(match, manifest, names):
    found = match(manifest, names)
    assert (found.pictures, found.doubts) == ({JUSTICE: EIGHT, STRENGTH: ELEVEN}, {})
    assert found.about.maker == "Ondine"


@pytest.mark.parametrize(
    ("manifest", "marked"),
    [
        ("", set()),
        ('[cards."major_arcana.08"]\nname = "The Undertow"', {STRENGTH}),
        ('[cards."major_arcana.08"]\nname = "Justice"', {STRENGTH}),
        ('[cards."major_arcana.08"]\nname = "The Fool"', {FOOL}),
        ('related = [{rel = "pattern", deck = "org.example/deck/marseille"}]', {STRENGTH, JUSTICE}),
    ],
)
def test_a_slot_that_may_hold_another_card_is_marked(match, manifest, marked):
    assert set(match(manifest).doubts) == marked


@pytest.mark.parametrize(
    ("manifest", "table"),
    [
        ("", "alt_text.card.minor_arcana.cups"),
        ("", "alt_text.minor_arcana.cups"),
        ("", "minor_arcana.cups.alt_text"),
        ('[cards."minor_arcana.cups.two"]\nalt_text = "Two shells"', "unused"),
    ],
)
def test_descriptions_are_found_where_either_version_keeps_them(match, manifest, table):
    name = "h750/minor_arcana/cups/two.png"
    found = match(manifest, {"en": f'[{table}]\ntwo = "Two shells"'}, [name])
    assert found.layout.description(name) == "Two shells"


def test_declared_pictures_variants_formats_and_backs_are_chosen_by_the_rules(match):
    manifest = """
        [cards]
        "major_arcana.06" = {default_variant = "dusk"}
        "major_arcana.06:dusk" = {alt_text = "At dusk"}
        "minor_arcana.cups.ace" = {image = "extra/well.gif", alt_text = "A well"}
    """
    wanted = {
        FOOL: "h750/major_arcana/00.webp",
        LOVERS: "h750/major_arcana/06.dusk.png",
        Card.named("Ace of Cups"): "extra/well.gif",
        None: "h1200/card_backs/default.png",
    }
    others = ["h750/major_arcana/00.jpg", "h750/major_arcana/06.png"]
    others += ["card_backs/amber.png", "card_backs/default.png"]
    found = match(manifest, pictures=[*wanted.values(), *others])
    assert found.pictures == wanted
    descriptions = map(found.layout.description, wanted.values())
    assert list(descriptions) == ["", "At dusk", "A well", ""]


def test_a_later_major_version_is_refused_but_can_go_by_names(tmp_path):
    files = {"deck.toml": DECK_2.replace("2.0", "3.0"), EIGHT: picture()}
    source = Source(pack(tmp_path / "tides", files))
    with pytest.raises(BrokenManifest, match=r"version 3\.0"):
        Matching(source)
    assert set(Matching(source, by_names=True).doubts) == {STRENGTH}


def test_our_own_deck_has_what_version_1_requires():
    assert {"id", "schema_version", "name", "version"} <= set(
        read_table(OWN_DECK / "deck.toml", "deck")
    )
    found = Matching(Source(OWN_DECK))
    assert not found.doubts and all(found.layout.description(found.pictures[c]) for c in DECK)
