import re

import pytest
from msgspec.structs import replace

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.heart.quicksheet import QUESTIONS, Quicksheet
from mvm_desktop.sheets import art
from mvm_desktop.sheets.style import MM, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.patch import Patch


@pytest.mark.parametrize("paper", Paper)
def test_blank_sheets_and_rules_aids_are_a_page_each(printed, campaign, paper):
    assert len(printed(subject=Subject.BLANK, paper=paper).pages) == 3
    aids = printed(subject=Subject.RULES, paper=paper)
    assert len(aids.pages) == 2
    assert all(omen in aids.text(1) for omen in ("Pain for whoever plays it", "6 cards"))
    assert "One d10" in aids.text(2)
    only = replace(campaign, games=(Game.MAIN_VOID_MAIN,))
    for subject in (Subject.BLANK, Subject.RULES):
        pdf = printed(subject=subject, paper=paper, of=only)
        assert len(pdf.pages) == 1 and "Wands" not in pdf.text()


@pytest.mark.parametrize(("words", "one_page"), [(0, True), (100, True), (1500, False)])
def test_the_quicksheet_keeps_to_one_page_while_it_can(printed, campaign, words, one_page):
    sheet = Quicksheet(**dict.fromkeys(QUESTIONS, "harbour " * words))
    pdf = printed(subject=Subject.QUICKSHEET, of=replace(campaign, quicksheet=sheet))
    assert (len(pdf.pages) == 1) == one_page
    assert pdf.text().count("harbour") == words * len(QUESTIONS)
    assert "What is human?" in pdf.text()


def test_the_chronicle_runs_by_scene_with_cards_and_narration(printed, file):
    cards = (Card.named("2 of Swords"), Card.named("The Star"))
    entries = [Entry(Kind.SCENE, "The quay", scene=1)]
    entries += [
        Entry(Kind.ROUND, f"t{n}x", f"b{n}x", cards=cards, narration=f"n{n}x", scene=1)
        for n in range(30)
    ]
    entries += [Entry(Kind.SCENE, "The deep", scene=2), Entry(Kind.NOTE, "Last", "x", scene=2)]
    file.write(Patch(entries={n: replace(each, id=n) for n, each in enumerate(entries, 1)}))
    pdf = printed(subject=Subject.CHRONICLE)
    told = [f"{part}{n}x" for n in range(30) for part in "tbn"]
    assert re.findall(r"\w\d+x", pdf.text()) == told
    assert pdf.bookmarks[1:] == [("The quay", 1), ("The deep", len(pdf.pages))]
    assert len(pdf.table("pdfimages", "-list")) == 60
    excerpt = printed(subject=Subject.CHRONICLE, entries=entries[-1:]).text()
    assert "The deep" in excerpt and "The quay" not in excerpt


def test_the_deck_has_every_card_at_true_size_with_backs(printed, monkeypatch):
    # Drawing all 78 originals would take many seconds.
    read = art.read_picture
    asked = []

    def quickly(path, size):
        asked.append(path)
        return read(art.Deck().preview(None), size / 10)

    monkeypatch.setattr(art, "read_picture", quickly)
    pdf = printed(subject=Subject.DECK, paper=Paper.A4)
    assert sorted(asked) == sorted(map(art.Deck().original, (*DECK, None)))
    pictures = pdf.table("pdfimages", "-list")
    assert len(pdf.pages) == 40 and len(pictures) == 2 * 78
    assert len({row[10] for row in pictures if int(row[0]) % 2 == 0}) == 1
    for page in (1, 2):
        picture = pdf.picture(page, dpi=254).convert("L")
        left, top = (595 / MM - 140) * 5, (842 / MM - 240) * 5
        across = [x for x in range(picture.width) if picture.getpixel((x, top - 30)) < 128]
        down = [y for y in range(picture.height) if picture.getpixel((left - 30, y)) < 128]
        # Ten dots to the millimetre.
        assert {round((x - left) / 10) for x in across} == {0, 70, 140}
        assert {round((y - top) / 10) for y in down} == {0, 120, 240}


def test_the_ink_saver_deck_names_every_card(printed):
    text = printed(subject=Subject.DECK, ink_saver=True).text()
    assert all(card.name in text for card in DECK)


def test_a_finale_is_set_larger_than_the_arithmetic(printed):
    entries = [Entry(Kind.ROLL, "A roll", "Sums"), Entry(Kind.FINALE, "The end", "Farewell")]
    sizes = dict(printed(subject=Subject.CHRONICLE, entries=entries).sizes)
    assert sizes["Farewell"] > 1.2 * sizes["Sums"]


def test_own_cards_are_sharp_and_the_size_of_the_decks(printed, campaign):
    pdf = printed(*campaign.cast[:5], subject=Subject.OWN_CARDS)
    cards = pdf.table("pdfimages", "-list")
    # 1800 pixels in 120 mm.
    assert len(pdf.pages) == 2 and [(row[4], row[13]) for row in cards] == [("1800", "381")] * 5
