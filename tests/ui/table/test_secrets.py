import pytest
from pypdf import PdfReader
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.storage import campaign_file
from tests.support.contests import (
    contest,
    faces,
    hand,
    more,
    place_point,
    play_round,
    put_down,
    quick_contest,
)
from tests.support.player import name_of


def everything_said(window):
    """All the text that a person or a screen reader could get at, in view or not."""
    texts = [action.text() for action in window.findChildren(QAction)]
    for widget in window.findChildren(QWidget):
        face = QAccessible.queryAccessibleInterface(widget)
        texts += [
            widget.toolTip(),
            face.text(QAccessible.Text.Name),
            widget.accessibleDescription(),
        ]
        texts.append(widget.text() if isinstance(widget, QLabel) else "")
    return "\n".join(texts)


def test_no_hidden_card_is_named_anywhere(launch, duel):
    player = launch(duel)
    put_down(player, 0, "The Tower", hold=True)
    put_down(player, 1, "7 of Cups")
    hidden = {*hand(player, 0), *hand(player, 1)} - {"Knight of Cups"}
    assert not faces(player) and not [c for c in hidden if c in everything_said(player.window)]
    player.click("Reveal")
    told = everything_said(player.window) + repr(player.context.store.document.file.entries())
    assert [card for card in hidden if card in told] == ["7 of Cups"]
    assert faces(player) == {"7 of Cups"} and player.sees("Makarakan held")


def test_different_secrets_give_identical_pixels_and_focus(launch, campaign):
    sights = []
    for seed, index, hold in ((1, 0, False), (2, 4, False), (2, 2, True)):
        player = launch(contest(campaign, ["Makarakan"], ["Senneth"], seed=seed))
        put_down(player, 0, hand(player, 0)[index], hold)
        player.qtbot.waitUntil(lambda player=player: player.context.pictures.settled)
        sights.append((player.window.grab().toImage(), name_of(QApplication.focusWidget())))
    assert sights[0] == sights[1] == sights[2]


@pytest.mark.parametrize("away", ["restart", "undo", "another screen", "escape"])
def test_hands_are_covered_on_coming_back(launch, duel, away):
    player = launch(duel)
    assert not faces(player)
    put_down(player, 1)
    player.click("Show Makarakan’s hand")
    player.press("H")
    assert faces(player) == set(hand(player, 0))
    if away == "restart":
        player = launch()
        assert player.campaign.contest.sides[1].move
    elif away == "another screen":
        player.click("Start screen")
        player.click("Table")
    else:
        player.press("Ctrl+Z" if away == "undo" else "Escape")
    assert not faces(player)
    player.click("Show Makarakan’s hand")
    assert not player.find("Hold for").isChecked()


def test_taking_back_is_free_before_the_reveal_and_recorded_after(launch, duel):
    player = launch(duel)
    put_down(player, 0)
    player.click("Take back Makarakan’s card")
    assert player.campaign == duel
    play_round(player)
    player.press("Ctrl+Z")
    player.click("Cancel")
    assert player.campaign.contest.rounds
    player.press("Ctrl+Z")
    player.click("Undo it")
    assert not player.campaign.contest.rounds and not faces(player)
    assert [each.kind for each in player.context.store.document.file.entries()] == [Kind.UNDO]


@pytest.mark.parametrize("look", [False, True])
def test_undoing_a_deal_needs_confirming_once_a_hand_was_seen(launch, look):
    player = launch()
    quick_contest(player)
    if look:
        player.click("Show ")
    player.press("Ctrl+Z")
    assert player.sees("Undo what has been seen?") == look
    assert bool(player.campaign.contest) == look


def test_a_fresh_deal_is_covered(launch):
    player = launch()
    quick_contest(player)
    assert player.campaign.contest and not faces(player)


def test_no_hidden_card_reaches_an_export_or_the_log(launch, duel, tmp_path, capfd):
    player = launch(duel)
    put_down(player, 0, "The Tower", hold=True)
    put_down(player, 1, "7 of Cups")
    player.click("Reveal")
    put_down(player, 0, "9 of Wands")
    hidden = {*hand(player, 0), *hand(player, 1)} - {"Knight of Cups"}
    player.click("Cast")
    player.click("Copy")
    player.click("Chronicle")
    player.click("Export as Markdown")
    player.choose_file(tmp_path / "story.md")
    player.click("Export as PDF")
    player.click("Save as PDF")
    player.choose_file(tmp_path / "story.pdf")
    player.qtbot.waitUntil((tmp_path / "story.pdf").exists, timeout=30_000)
    pages = " ".join(page.extract_text() for page in PdfReader(tmp_path / "story.pdf").pages)
    stories = (tmp_path / "story.md").read_text("utf-8"), " ".join(pages.split())
    assert all("7 of Cups" in each for each in stories)
    # Other characters' Fates and relationships name cards too.
    block = QApplication.clipboard().text().split("\n\n")[0]
    assert block.startswith("Makarakan")
    told = "\n".join([*stories, block, *capfd.readouterr()])
    assert not [card for card in hidden if card in told]


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("how", ["undo", "take back", "cover"])
def test_enter_never_passes_to_the_other_sides_hand(launch, duel, side, how):
    player = launch(duel)
    if how == "cover":
        player.click(player.screen.table.board.controls[side].show_hand)
        player.press("Escape")
    else:
        put_down(player, side)
        player.press("Ctrl+Z") if how == "undo" else player.click("Take back")
    player.press("Return")
    assert faces(player) == set(hand(player, side))


def test_dragging_a_covered_hand_does_not_uncover_it(launch, duel):
    player = launch(duel)
    board = player.screen.table.board
    back = board.mapTo(player.window, board.cards["back", 1, 5].pose.rect.center().toPoint())
    player.drag(back, place_point(player, 1))
    player.drag(back, place_point(player, 1), back)
    assert not faces(player)
    player.drag(back, back)
    assert faces(player) == set(hand(player, 1))


def test_an_npcs_relationship_is_the_gms_until_it_is_played(launch, campaign):
    admiral = campaign.named("Admiral Thessaly Kor")[0]
    card = admiral.relationships[0].card
    campaign = cast_actions.define(campaign, admiral.id, card, "Her spy", "In the palace").campaign
    player = launch(contest(campaign, ["Senneth"], [admiral.name], {admiral.name: [card.name]}))
    assert not player.sees("Her spy")
    player.click("Show Admiral")
    assert not player.sees("Her spy")
    play_round(player, None, card.name)
    assert player.sees("Her spy")


def test_naming_an_npcs_relationship_tells_the_chronicle_nothing_until_it_is_played(
    launch, campaign
):
    admiral = campaign.named("Admiral Thessaly Kor")[0]
    card = next(each.card for each in admiral.relationships if not each.defined)
    player = launch(contest(campaign, ["Senneth"], [admiral.name], {admiral.name: [card.name]}))
    player.context.navigation.go("cast", who=admiral.id)
    player.settle()
    player.click("Show notes")
    player.type(f"{card}: name", "Her spy")
    player.type(f"{card}: note", "In the palace")
    player.click("Chronicle")
    named = {(each.name, each.note) for each in player.character(admiral.name).relationships}
    assert ("Her spy", "In the palace") in named
    told = repr(player.context.store.records.entries())
    assert "Her spy" not in told and "In the palace" not in told
    player.click("Table")
    play_round(player, None, card.name)
    (entry,) = player.context.store.records.entries(kinds=[Kind.RELATIONSHIP])
    assert entry.text == f"The {card} is Her spy. In the palace."


@pytest.mark.parametrize("example", [True, False])
def test_open_hands_do_not_pass_to_another_campaign(launch, duel, tmp_path, example):
    campaign_file.create(other := tmp_path / "other.mvm", duel)
    player = launch(example=True) if example else launch(duel)
    more(player, "Show every hand")
    player.click("Show every hand")
    assert faces(player) == {*hand(player, 0), *hand(player, 1)}
    player.press("Ctrl+O")
    player.choose_file(other)
    assert player.context.store.document.is_at(other) and player.window.place == "table"
    assert not faces(player)
