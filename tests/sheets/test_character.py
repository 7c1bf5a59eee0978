import re
from io import BytesIO
from itertools import count

import pytest
from msgspec.structs import replace
from PIL import Image

from mvm_desktop.model.cards import COURTS, Suit
from mvm_desktop.model.character import Character, Relationship
from mvm_desktop.sheets.style import Paper
from mvm_desktop.sheets.subjects import Subject


def test_a_sheet_has_the_whole_character(printed, oru, campaign):
    anku = replace(oru.relationships[0], name="Anku", note="Carries water")
    part = replace(oru.chariot, relationships=(anku, *oru.relationships[1:]))
    heart = replace(oru.heart, plot_points=12)
    text = printed(replace(oru, chariot=part, heart=heart, notes="Owes the ferryman")).text()
    for words in (
        "Oru Tal", "Rmoahal", "Slave", "Healer", "The Empress and Temperance",
        campaign.ruleset.fate("Healer").boon, "Cups 5", "Pentacles 6", "Swords 2", "Wands 3",
        *part.attributes, "Page of Pentacles", "Anku", "Carries water", "King of Wands", "Heart 8",
        *heart.traits, heart.pandora, "Plot points 12", "Owes the ferryman", "A CONTEST",
        "A HEART ROLL", campaign.name,
    ):  # fmt: skip
        assert words in text


@pytest.mark.parametrize("paper", Paper)
def test_each_character_takes_one_page_with_a_bookmark(printed, campaign, paper):
    cast = [each for each in campaign.characters.values() if not each.simple]
    pdf = printed(*cast, paper=paper)
    assert pdf.bookmarks == [(each.name, page) for page, each in enumerate(cast, 1)]
    assert len(pdf.pages) == len(cast)
    assert pdf.reader.metadata.title == "The Last Days of Ruta – Character sheets"


def test_a_character_of_one_game_has_no_section_of_the_other(printed, campaign):
    chariot = printed(*campaign.named("Makarakan")).text()
    heart = printed(*campaign.named("Frank Mercado")).text()
    assert not re.search("Heart|Pandora|Traits|Plot", chariot)
    assert not re.search("Suits|Attributes|Relationships|FATE", heart)


def test_a_well_used_character_still_fits_one_page(printed, oru):
    people = tuple(Relationship(card, "Arsake of the Nine Quays", "Met at sea") for card in COURTS)
    part = replace(
        oru.chariot, relationships=people[:5], suits=dict.fromkeys(Suit, 999),
        culture="Deep Sea Wanderers of the Farthest North",
    )  # fmt: skip
    pdf = printed(replace(oru, name="Wilhelmina " * 5 + "Third", chariot=part))
    assert len(pdf.pages) == 1
    assert all(
        words in pdf.text() for words in ("Wands 999", "North", "Third", "Page of Pentacles")
    )


@pytest.mark.parametrize("fillable", [False, True])
def test_long_text_flows_on_and_every_word_is_there_once(printed, oru, fillable):
    numbers = count()

    def words(many):
        return " ".join(f"w{next(numbers)}x" for _ in range(many))

    people = tuple(Relationship(card, words(12), words(30)) for card in COURTS)
    part = replace(oru.chariot, relationships=people, culture=words(40), fate=words(40))
    heart = replace(oru.heart, traits=tuple(words(50) for _ in range(5)), pandora=words(300))
    notes = f"{words(3000)}\n\n{words(2000)}"
    who = replace(oru, description=words(200), chariot=part, heart=heart, notes=notes)
    pdf = printed(who, fillable=fillable)
    assert sorted(map(int, re.findall(r"w(\d+)x", pdf.text()))) == list(range(next(numbers)))


def test_a_long_name_and_an_unbroken_word_lose_nothing(printed, oru):
    name = " ".join(f"n{number}x" for number in range(200))
    text = printed(replace(oru, name=name, notes="Ж" * 5000)).text()
    assert set(name.split()) <= set(text.split())
    assert text.count("Ж") == 5000


def test_a_portrait_is_printed(printed, oru, file):
    Image.new("RGB", (500, 500), "#00c800").save(picture := BytesIO(), "JPEG")
    red, green, blue = (
        printed(replace(oru, portrait=file.keep_portrait(picture.getvalue())))
        .picture()
        .getpixel((90, 90))
    )
    assert green > 180 and max(red, blue) < 30
    assert "Oru Tal" in printed(replace(oru, portrait="no such picture")).text()


def test_a_sheet_is_small_and_its_pictures_are_embedded_once(printed, campaign, oru):
    for who in campaign.characters.values():
        assert printed(who).path.stat().st_size < 500_000

    def pictures(pdf):
        return len({row[10] for row in pdf.table("pdfimages", "-list")})

    assert pictures(printed(*[oru] * 12)) == pictures(printed(oru)) > 5


def test_simple_npcs_are_cards_eight_to_a_page(printed, campaign):
    beasts = [each for each in campaign.characters.values() if each.simple][:9]
    pdf = printed(*beasts, Character("The ferryman", npc=True))
    assert [page for _, page in pdf.bookmarks] == [1] * 8 + [2] * 2
    assert all(words in pdf.text(1) for words in ("Flat-tooth", "Wands 7", "Power", "Cards"))


@pytest.mark.parametrize("subject", [Subject.SHEETS, Subject.NPC_CARDS])
def test_an_npcs_notes_are_printed_only_when_asked_for(printed, campaign, subject):
    admiral = replace(campaign.named("Admiral Thessaly Kor")[0], notes="She is the traitor. " * 90)
    hidden = printed(admiral, subject=subject, fillable=True)
    assert "traitor" not in hidden.text() + str(hidden.reader.get_fields())
    assert printed(admiral, subject=subject, npc_notes=True).text().count("traitor") == 90


@pytest.mark.parametrize("paper", Paper)
def test_no_line_of_the_reminder_starts_like_a_numbered_list(printed, oru, paper):
    text = printed(oru, paper=paper).pages[0].extract_text()
    assert "winner gains" in " ".join(text.split()) and not re.search(r"^\d\.", text, re.MULTILINE)
