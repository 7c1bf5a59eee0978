"""Recaps, as PDF and as Markdown."""

from collections import deque
from contextlib import closing
from datetime import datetime, timedelta
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTextDocument

from mvm_desktop.decks.deck import Deck
from mvm_desktop.document import document as document_module
from mvm_desktop.document.document import Document
from mvm_desktop.document.records import Records
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chronicle.actions import leave_out, narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind, Moment, Why
from mvm_desktop.model.chronicle.evenings import dated
from mvm_desktop.model.chronicle.recap import (
    Aside,
    Heading,
    Opening,
    Outcome,
    Prose,
    Recap,
    Rival,
    recap,
)
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.page import Page
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.style import LABEL, Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.chronicle_markdown import recap_markdown
from tests.support.contests import contest
from tests.support.evening import BRAWL, CHASE, SWIM, play_evening
from tests.support.pdf_reading import Pdf

NOTE = Entry(Kind.NOTE, "A note")


@pytest.fixture
def document(qapp, campaign):
    with closing(Document.scratch(campaign)) as document:
        yield document


def job_for(document, subject=Subject.RECAP):
    return Job(subject, Options(Paper.LETTER), document.campaign, Records(document.file), Deck())


def printed(document, path, subject=Subject.RECAP):
    deque(write_pdf(job_for(document, subject), path), maxlen=0)
    return Pdf(path)


def told(document):
    records, campaign = Records(document.file), document.campaign
    entries = records.for_export(campaign, records.entries())
    return recap_markdown("Ruta", recap(entries, records.scene_names(range(9)), campaign.known))


@pytest.mark.parametrize("seed", range(8))
def test_an_evening_of_three_contests_fits_two_pages(document, seed):
    play_evening(document, Random(seed))
    deque((job := job_for(document)).lay_out(), maxlen=0)
    assert len(job.pages) == 2


def test_it_tells_the_story_and_leaves_the_arithmetic(document, tmp_path):
    play_evening(document, Random(3))
    endings = [each.title for each in document.file.entries(kinds=[Kind.ENDING])]
    pdf = " ".join(printed(document, tmp_path / "recap.pdf").text().split())
    for text in (pdf.lower(), told(document).lower()):
        wanted = [*SWIM, *BRAWL, *CHASE, *endings, "The Sea Gate", "Gate warden 1, 2 and 3"]
        wanted += ["Get clear of the city", "with Sky-chariot", "Senneth spends 2 Cups", "An omen"]
        assert [each for each in wanted if each.lower() not in text] == []
        assert not any(each in text for each in (" + ", "dealt", "corrected"))


def test_a_scene_with_nothing_to_tell_has_no_heading(document):
    for name in ("The Quay", "The Quay", "The Temple"):
        document.do(scene_actions.start_scene, name, [1])
    assert "##" not in told(document)
    document.do(scene_actions.start_scene, "The Quay", [1])
    document.do(narrate, NOTE, "A bell rings.")
    assert told(document).count("##") == 1 and "## The Quay\n\n> A bell" in told(document)


def test_the_closing_words_follow_the_cards_and_the_result(document):
    play_evening(document, Random(3))
    passages = recap(document.file.entries(), {}, document.campaign.known).passages
    closing = [after.text for each, after in pairwise(passages) if isinstance(each, Outcome)]
    assert closing == [SWIM[2], BRAWL[2], CHASE[2]]


def test_a_relationship_named_after_its_round_is_called_by_that_name(campaign):
    knight = Card.named("Knight of Cups")
    hands = {"Makarakan": [knight.name], "Ash-wing": ["2 of Cups"]}
    game = contest(campaign, ["Makarakan"], ["Ash-wing"], hands)
    for side, card in enumerate((knight, Card.named("2 of Cups"))):
        game = moves.put_down(game, side, card).campaign
    played = moves.reveal(game)
    played = played.then(moves.concede(played.campaign, 1))
    named = cast_actions.define(played.campaign, 1, knight, "Sefa", "").campaign
    entries = [dated(each, datetime(2026, 5, 1, 20).astimezone(), None) for each in played.entries]
    before, after = (
        recap_markdown("Ruta", recap(entries, {}, each.known)) for each in (played.campaign, named)
    )
    assert "Makarakan thinks of someone" in before and "Makarakan thinks of Sefa." in after


def test_copies_that_have_gone_take_their_originals_new_portrait(document):
    play_evening(document, Random(1))
    warden = document.campaign.named("Gate warden")[0]
    document.do(cast_actions.edit, replace(warden, portrait=document.file.keep_portrait(b"new")))
    story = recap(document.file.entries(), {}, document.campaign.known)
    wardens = [each for each in story.passages if isinstance(each, Opening)][1].rivals[1].faces
    assert [document.file.portrait(each.portrait) for each in wardens] == [b"new"] * 3


def test_what_is_left_out_or_hidden_reaches_no_page(document, tmp_path):
    play_evening(document, Random(3))
    spy = replace(document.campaign.named("Gate warden")[0], name="Zzyzx")
    document.do(cast_actions.add, [spy])
    document.do(narrate, replace(NOTE, who=(document.campaign.characters_made,)), "Zzyzx lives")
    document.campaign = document.campaign.with_characters(
        replace(document.campaign.named("Zzyzx")[0], hidden=True)
    )
    for kind, place in ((Kind.SCENE, 0), (Kind.CONTEST, 1), (Kind.NOTE, 0)):
        document.do(leave_out, document.file.entries(kinds=[kind])[place], True)
    subjects = (Subject.RECAP, Subject.CHRONICLE)
    pages = (printed(document, tmp_path / f"{each}.pdf", each).text() for each in subjects)
    for text in (told(document), *pages):
        assert not any(each in text for each in ("Zzyzx", "Flat-tooth", "brazier", "Next time"))
        assert "corsair" in text and "fog" in text


def test_an_evening_lasts_past_midnight_and_ends_at_a_long_pause(document, monkeypatch):
    start = datetime.fromisoformat("2027-01-01T22:00+01:00")
    document.do(scene_actions.start_scene, "The Vigil", [1])
    for hours in (0, 3.5, 6, 8.5, 21, 24 * 7 + 2.5):
        now = start + timedelta(hours=hours)
        monkeypatch.setattr(document_module, "local_time", lambda now=now: now)
        document.do(narrate, NOTE, f"Hour {hours}")
    file = document.file
    notes = {
        str(evening): found
        for evening in file.evenings()
        if (found := [each.narration for each in file.evening_entries(evening) if each.narration])
    }
    assert notes == {
        "2027-01-01": ["Hour 0", "Hour 3.5", "Hour 6", "Hour 8.5"],
        "2027-01-02": ["Hour 21"],
        "2027-01-08": ["Hour 170.5"],
    }
    assert "## The Vigil\n\n*Friday 8 January 2027*\n\n> Hour 170.5" in told(document)


def test_format_1_is_recapped_from_its_words(qapp, format_1):
    with closing(Document.open(format_1)) as document:
        text = told(document)
        assert document.file.evenings() == [None]
        assert document.file.evening_entries(None) == document.file.entries()
    wanted = ["He holds the door.", "Heart 9 → 10", "*The Tower.* For Makarakan", "Swords 4 → 5"]
    wanted += ["Makarakan wins, after 1 round", "Ixchane and Flat-tooth 2: Keep it shut."]
    assert [each for each in wanted if each not in text] == []
    assert not any(each in text for each in (" uses ", "Rolled", "no change", "Undone"))


@pytest.mark.parametrize("text", ["# a *b* _c_ `d`", "1. [e](f) <g> &amp;", "- h | ~~j~~ ![l](m)"])
def test_typed_text_stays_text(qapp, text):
    rival, card = Rival(text, text, ()), Moment(Why.OMEN, DECK[0], text, 0)
    passages = (
        Heading(1, text),
        Opening((rival, rival), text),
        Prose(text),
        Outcome((card,), text, text, text),
        Aside(text, text, text),
    )
    (page := QTextDocument()).setMarkdown(recap_markdown(text, Recap("", (), passages)))
    assert page.toPlainText().count(text) == 17


@pytest.mark.parametrize("start", ["Jo ", "A ", "王", "🐉"])
def test_a_long_name_under_a_portrait_keeps_as_much_as_fits(job, monkeypatch, start):
    page, drawn = Page(job().press), []
    monkeypatch.setattr(page, "lines", lambda lines, *_: drawn.extend(lines))
    page.caption(f"{start}Featherstonehaughcholmondeley", LABEL, QRectF(0, 0, 60, 11))
    (line,) = drawn
    assert line.paragraph.startswith(f"{start}Feather") and line.paragraph.endswith("…")
    assert line.width <= 60
