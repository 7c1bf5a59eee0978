"""Whole games on emulated phones, by touch."""

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.chariot.contest import Move
from tests.support.contests import contest, faces
from tests.support.phones import HANDS, KOR, ORU, switch_on


def move_of(player, name):
    return player.campaign.contest.member(player.character(name).id).move


def test_a_duel_is_played_from_two_phones_through_a_reload_and_an_undo(launch, campaign, new_phone):
    player = launch(contest(campaign, [ORU], [KOR], HANDS, holding="freely"), at="table")
    switch_on(player)
    oru, gm = new_phone().join(player, ORU), new_phone().join(player, "The GM")
    player.click("Done")

    oru.tap("8 of Pentacles")
    oru.wait_for("Would total 21")
    oru.tap("Play")
    oru.wait_for("is face down on the table")
    oru.tap("Take it back")
    oru.flick("The Tower")
    oru.wait_for(f"Waiting for {KOR}")
    oru.driver.refresh()
    oru.wait_for("The Tower is face down on the table")
    assert move_of(player, ORU) == Move(Card.named("The Tower"))
    assert player.sees("Ready") and not faces(player)

    gm.flick("3 of Cups")
    gm.tap("Reveal")
    oru.wait_for("A draw")
    assert faces(player) == {"The Tower", "3 of Cups"}
    oru.tap("Change scores", "Cups", "Will", "Use these", "Queen of Cups", "Name them")
    oru.type("Their name", "<b>Mira</b>")
    oru.tap("Name them")
    oru.wait_for("<b>Mira</b>: +1 Cups")
    assert player.campaign.contest.member(player.character(ORU).id).suit is Suit.CUPS

    gm.tap("4 of Swords", "Hold")
    gm.wait_for("You are holding")
    oru.tap("Play", "Reveal")
    gm.wait_for(f"{ORU} wins the round")
    assert "4 of Swords" not in oru.run("return document.body.innerHTML")
    oru.tap("Narrate")
    oru.type("Narration", "She lets go of the rope.")
    oru.tap("Tell it")
    narration = player.screen.table.board.narration
    oru.qtbot.waitUntil(lambda: narration.toPlainText() == "She lets go of the rope.")

    player.click("Undo")
    player.click("Undo")
    player.click("Undo it")
    oru.wait_for("Queen of Cups is face down")
    oru.tap("Reveal")
    gm.wait_for(f"{ORU} wins the round")
    player.click(f"Concede for {KOR}")
    player.click("Concede")
    oru.wait_for("The stakes go to Oru Tal: Open the gate.")
