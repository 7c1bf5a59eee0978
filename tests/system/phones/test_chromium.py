"""Whole games on emulated phones, by touch."""

import subprocess
import sys
import time

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.chariot.contest import Move
from mvm_desktop.model.chronicle.entry import Kind
from tests.support.contests import contest, faces, put_down
from tests.support.heart_campaigns import having
from tests.support.phones import HANDS, KOR, ORU, switch_on, url_of

# The app in a process of its own, with phones on.
APP = """
from PySide6.QtWidgets import QApplication
from mvm_desktop.ui import app
from mvm_desktop.ui.phones.host import show_phones

qt = QApplication(app.ARGUMENTS)
window = app.start(qt)
show_phones(window.context, window)
qt.exec()
"""
SMALL_CONTROLS = """
return [...document.querySelectorAll("button, input, textarea")].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return width && (width < 39.5 || height < 43.5);
}).map((each) => each.outerHTML);
"""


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
    oru.wait_for(player.campaign.ruleset.omens[Card.named("The Tower")])
    assert faces(player) == {"The Tower", "3 of Cups"}
    oru.tap("Change suit", "Cups", "Will", "Use these", "Queen of Cups", "Name them")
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


def test_a_party_fights_on_phones_and_the_hot_seat_through_a_dropped_connection(
    launch, campaign, new_phone
):
    hands = {**HANDS, "Flat-tooth": ["2 of Cups", "6 of Swords"], "Ixchane": ["King of Wands"]}
    sides = [ORU, "Ixchane", "Senneth"], [KOR, "Flat-tooth", "Ash-wing"]
    player = launch(contest(campaign, *sides, hands), at="table", reduced_motion=False)
    service = switch_on(player)
    oru, ixchane, gm = (new_phone().join(player, each) for each in (ORU, "Ixchane", "The GM"))
    player.click("Done")

    # Others' moves and a dropped connection leave a choice as it was.
    ixchane.tap("King of Wands")
    oru.flick("8 of Pentacles", pixels=30)
    oru.wait_for("Would total 21")
    assert move_of(player, ORU) is None
    oru.tap("Play")
    dropped = set(service._open)
    for connection in dropped:
        connection.close()
    player.qtbot.waitUntil(lambda: len(service._open.keys() - dropped) == 3, timeout=20_000)
    for each in (oru, ixchane, gm):
        each.wait_for_the_table()
    ixchane.tap("Play")
    ixchane.wait_for("King of Wands is face down")

    # The GM's phone goes on to each NPC in turn, and the pool loses a card to each.
    gm.flick("3 of Cups")
    gm.flick("2 of Cups")
    gm.find("Flat-tooth ✓")
    gm.flick("6 of Swords")
    oru.wait_for("Waiting for Senneth.")
    assert move_of(player, "Ash-wing").card is Card.named("6 of Swords")
    player.context.store.preferences.configure(reduced_motion=True)
    put_down(player, 0)
    player.context.store.preferences.configure(reduced_motion=False)

    shown = []
    player.screen.table.result_shown.connect(lambda: shown.append(oru.text))
    gm.tap("Reveal")
    oru.wait_for("Round 2")
    assert "Look at the table" in shown[0] and "3 of Cups" not in shown[0]
    assert len(player.campaign.contest.rounds[0].plays) == 6
    oru.wait_for("8 of Pentacles beats 3 of Cups")


def test_a_tap_straight_after_a_flick_counts(launch, campaign, new_phone):
    player = launch(contest(campaign, [ORU], [KOR], HANDS), at="table")
    switch_on(player)
    oru = new_phone().join(player, ORU)
    player.click("Done")
    _, x, y = oru.find("8 of Pentacles")
    _, *sheet = oru.find("Sheet")
    # Too short to play the card. Each touch bears its own time, so it is as fast on any machine.
    flick = [("Start", x, y), *(("Move", x, y - up) for up in (20, 40, 60)), ("End", x, y - 60)]
    began = time.time()
    for step, (kind, left, top) in enumerate([*flick, ("Start", *sheet), ("End", *sheet)]):
        touch = {"type": f"touch{kind}", "timestamp": began + step / 200}
        touch["touchPoints"] = [] if kind == "End" else [{"x": left, "y": top}]
        oru.driver.execute_cdp_cmd("Input.dispatchTouchEvent", touch)
    oru.wait_for("Rmoahal")


def test_a_heart_roll_is_rescued_by_a_friends_plot_point(launch, campaign, new_phone):
    frank, senneth = (campaign.named(each)[0].id for each in ("Frank Mercado", "Senneth"))
    campaign = having(having(campaign, frank, plot_points=2), senneth, plot_points=1)
    player = launch(campaign, at="cast", reduced_motion=False)
    dice = iter([2, 3, 9])
    player.context.chance.choice = lambda faces: next(dice)
    switch_on(player)
    phone, friend = new_phone().join(player, "Frank Mercado"), new_phone().join(player, "Senneth")
    player.click("Done")

    phone.type("What they try", "Leans on the clerk")
    phone.driver.refresh()
    phone.tap("Influence", "Heartlessness")
    phone.wait_for("Look at the table")
    assert player.window.place == "heart"
    phone.wait_for("Failure Needs 7 to 10. Rolled 2.")
    phone.tap("Reroll: Aggressive")
    friend.tap("Heart", "Give them a point")
    phone.tap("Reroll for 3 plot points")
    friend.wait_for("Heart 6 → 5")
    told = player.context.store.records.latest_entry(frank, [Kind.ROLL])
    assert told.title == "Frank Mercado tries to influence, out of Heartlessness, and succeeds"
    assert told.text.startswith("Leans on the clerk\nNeeds 7 to 10. Rolled 2, then 3")

    phone.tap("Give a point", "Senneth")
    friend.wait_for("1 plot point")
    phone.tap("Call Pandora", "Frame a new scene")
    friend.wait_for("Arrogance")
    assert player.campaign.scene.name == "Arrogance"


def test_a_phone_finds_its_card_still_down_after_the_app_is_killed(launch, campaign, new_phone):
    player = launch(contest(campaign, [ORU], [KOR], HANDS), at="table")
    switch_on(player)
    oru = new_phone().join(player, ORU)
    player.window.close()
    oru.wait_for("Finding the table again")
    with subprocess.Popen([sys.executable, "-c", APP]) as app:
        try:
            oru.wait_for_the_table()
            oru.flick("The Tower")
            oru.wait_for("The Tower is face down")
        finally:
            app.kill()
    oru.wait_for("Finding the table again")
    oru.tap("Take it back")
    oru.wait_for("The table is out of reach")

    player = launch()
    assert move_of(player, ORU) == Move(Card.named("The Tower"))
    player.click("Phones")
    oru.wait_for_the_table()
    oru.tap("Take it back")
    oru.find("The Tower")
    assert move_of(player, ORU) is None


def test_the_code_on_the_screen_leads_to_pages_that_fit_and_have_names(
    launch, campaign, new_phone, tmp_path
):
    player = launch(contest(campaign, [ORU], [KOR, "Flat-tooth"], HANDS), at="table")
    switch_on(player)
    player.top.grab().save(picture := str(tmp_path / "screen.png"))
    scanned = subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", picture], text=True)
    assert scanned.strip() == url_of(player)
    for whose, tabs in ((ORU, ["Hand", "Heart", "Sheet"]), ("The GM", ["Hand", "Cast", "Notes"])):
        phone = new_phone().join(player, whose)
        for tab in (*tabs, "Story"):
            phone.tap(tab)
            current = "return document.querySelector('main').ariaLabel"
            phone.qtbot.waitUntil(lambda: phone.run(current) == tab, timeout=20_000)  # noqa: B023
            phone.wait_for_pictures()
            assert phone.run("return document.querySelector('main').scrollWidth") <= 360
            assert phone.run(SMALL_CONTROLS) == []
            tree = phone.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
            roles = ("button", "radio", "textbox", "image")
            controls = [each for each in tree if each.get("role", {}).get("value") in roles]
            assert controls and all(each["name"]["value"] for each in controls)


def test_a_large_pool_scrolls_sideways_and_plays_nothing(launch, campaign, new_phone):
    foes = ["Flat-tooth", "Ash-wing", "Gate warden", "Bread riot", "Tide cultist"]
    hands = {"Flat-tooth": ["2 of Cups", "3 of Cups", "4 of Cups"]}
    player = launch(contest(campaign, [ORU], foes, hands), at="table")
    switch_on(player)
    gm = new_phone().join(player, "The GM")
    gm.swipe_left("4 of Cups")
    scrolled = "return document.querySelector('.fan').scrollLeft > 0"
    gm.qtbot.waitUntil(lambda: gm.run(scrolled), timeout=20_000)
    assert not player.campaign.contest.any_down
