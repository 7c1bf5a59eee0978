from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageStat
from PySide6.QtWidgets import QLabel

from mvm_desktop.decks.deck import Deck
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import pandora
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.heart.quicksheet import QUESTIONS
from mvm_desktop.portraits.catalogue import problems
from mvm_desktop.portraits.choosing import relit
from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.bundled import ready_made_portrait
from mvm_desktop.storage.places import places_of
from mvm_desktop.storage.stories import stories, story_in
from mvm_desktop.ui.heart.banner import Banner
from mvm_desktop.ui.heart.lit_card import LitCard
from mvm_desktop.ui.widgets.character_card import character_card
from tests.support.heart_campaigns import FRANK, ORU, having, told_to_the_end
from tests.support.pdf_reading import Pdf
from tests.support.print_preview import wait

HEART = Declaration.HEART


def test_every_genre_has_a_filled_story_with_drawn_characters():
    assert {each.quicksheet.genre for each in stories()} == set(Genre) - {Genre.OWN}
    for story in stories():
        sheet = story.quicksheet
        assert all(getattr(sheet, name) for name in QUESTIONS)
        assert all(sheet.use(each).detail for each in sheet.elements)
        assert story.place in [each.key for each in places_of(sheet.genre)]
        assert len(story.cast) >= (4 if sheet.genre is Genre.CYBERPUNK else 2)
        for each in story.cast:
            assert (each.problems(), list(problems(each.look)), each.chariot) == ([], [], None)
            assert ready_made_portrait(each.portrait)
            assert (len(each.heart.traits), relit(each)) == (3, None)


def test_a_quick_start_takes_the_world_and_people_chosen_and_opens_there_again(launch):
    player = launch()
    for name in ("Quick start", "Samurai", "Ishida Genzo", "Lady Tomoe", "Jin the Crow", "Begin"):
        player.click(name)
    assert player.sees("needs at least one character")
    for name in ("Lady Tomoe", "Jin the Crow", "Begin"):
        player.click(name)
    player = launch()
    campaign = player.campaign
    assert (player.window.place, campaign.games) == ("heart", (Game.MAIN_VOID_MAIN,))
    assert [each.name for each in campaign.cast] == ["Lady Tomoe", "Jin the Crow"]
    assert (campaign.scene.members, campaign.scene.place) == ((1, 2), "castle")
    assert campaign.quicksheet.genre is Genre.SAMURAI


def test_the_last_finale_leads_to_an_epilogue_that_prints(launch, tmp_path):
    story = story_in(Genre.WUXIA)
    player = launch(story.campaign(story.cast))
    *most, _ = told_to_the_end(player.campaign)
    for action in most:
        player.context.do(action)
        assert not player.sees("epilogue")
    player.context.navigation.go("heart", who=3)
    player.settle()
    player.click("Take it now")
    player.type("The Finale", "He drinks <b>it</b> himself.")
    for name in ("End their story", "On to the epilogue"):
        player.click(name)
    arcs = ["Heart 4 → 0, in 4 rolls", "Heart 7 → 10, in 3 rolls", "Heart 3 → 0, in 3 rolls"]
    assert all(map(player.sees, arcs))
    assert player.find("Master Bai’s Finale").toPlainText() == "He drinks <b>it</b> himself."
    player.click("Print the epilogue")
    wait(player)
    list(write_pdf(player.top.job, tmp_path / "end.pdf"))
    text = Pdf(tmp_path / "end.pdf").text()
    for words in (*arcs, "So ends number 2.", "He drinks <b>it</b> himself."):
        assert words in text
    player.press("Escape", "Ctrl+Z")
    assert not player.sees("Epilogue")
    player.click("Redo")
    assert launch().sees("Epilogue")


@pytest.mark.parametrize(("heart", "warm"), [(0, False), (10, True)])
def test_the_printed_card_is_in_the_light_of_their_heart(launch, tmp_path, heart, warm):
    story = story_in(Genre.CYBERPUNK)
    player = launch(having(story.campaign(story.cast[:1]), 1, heart=heart))
    context = player.context
    job = Job(Subject.EPILOGUE, Options(Paper.A4), player.campaign, context.store.records, Deck())
    list(write_pdf(job, tmp_path / "end.pdf"))
    pictures = [each.image for each in Pdf(tmp_path / "end.pdf").pages[0].images]
    (card,) = (each for each in pictures if each.height > each.width)
    stored = Image.open(BytesIO(context.store.records.portrait(player.campaign.cast[0].portrait)))

    def warmth(picture):
        red, _, blue = ImageStat.Stat(picture.convert("RGB")).mean
        return red - blue

    change = warmth(card) - warmth(stored)
    assert change > 8 if warm else change < -8


def test_after_a_finale_the_stage_turns_to_someone_still_in_play(sit, campaign):
    player = sit(having(campaign, heart=0), real=False)
    for name in ("Take it now", "End their story", "Back to the party"):
        player.click(name)
    assert player.screen.in_view() == (ORU,)


def test_after_the_epilogue_it_turns_to_an_npc_still_in_play(launch):
    story = story_in(Genre.CYBERPUNK)
    player = launch(story.campaign((*story.cast[:-1], replace(story.cast[-1], npc=True))))
    for action in told_to_the_end(player.campaign):
        player.context.do(action)
    player.context.navigation.go("heart", who=1, ending=True)
    player.settle()
    player.click("Back to the party")
    (who,) = player.screen.in_view()
    assert not player.campaign.characters[who].retired


def test_the_card_is_relit_as_heart_moves(launch, qtbot):
    story = story_in(Genre.CYBERPUNK)
    player = launch(having(story.campaign(story.cast), 1, heart=1))
    (card,) = player.visible(LitCard)

    def warmth(picture=None):
        middle = (picture or card.grab(card.card().toRect())).toImage().scaled(12, 20)
        colours = [middle.pixelColor(x, y) for x in range(12) for y in range(20)]
        return sum(each.red() - each.blue() for each in colours) / len(colours)

    # Not from the screen, where it may have been relit already.
    stored = warmth(character_card(player.context, player.campaign.characters[1], 400, 1))
    qtbot.waitUntil(lambda: warmth() < stored - 8, timeout=60_000)
    player.click("Sheet")
    player.find("Correct Heart").setFocus()
    player.press("9")
    qtbot.waitUntil(lambda: warmth() > stored + 8, timeout=60_000)
    assert player.campaign.characters[1].look == story.cast[0].look


@pytest.mark.parametrize(
    ("action", "words", "tokens"),
    [
        (lambda now: heart_actions.give(now, ORU, FRANK, 2), "2 points: from Oru Tal", 2),
        (lambda now: pandora.frame(now, FRANK), "Pandora: Arrogance.", 0),
        (lambda now: heart_actions.roll(now, FRANK, None, HEART, 1), "Heart 7: and rising", 1),
    ],
    ids=["gift", "pandora", "move"],
)
def test_what_happens_is_seen_to_happen_but_not_on_undo(sit, campaign, action, words, tokens):
    player = sit(having(campaign, ORU, plot_points=2), real=False, reduced_motion=False)
    player.context.do(action)
    assert [each.accessibleName() for each in player.visible(Banner)] == [words]
    names = [each.accessibleName() for each in player.visible(QLabel)]
    assert names.count("A plot point") == tokens
    player.context.store.undo()
    assert not player.visible(Banner)
