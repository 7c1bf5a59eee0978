from msgspec.structs import replace

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot.contest import Member
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.ui.scene.people import Picture
from tests.support.clicks import place_of
from tests.support.contests import card_point, contest, faces, hand, play_round


def enlist(player, *names):
    for name in names:
        player.type("Find a character", name)
        player.press("Return")


def test_who_stakes_and_scores_on_one_screen(launch, campaign):
    player = launch(campaign, at="table")
    assert not player.find("Start the contest").isEnabled()
    enlist(player, "maka", "flat")
    player.click("Makarakan’s attribute: Animal 3")
    assert player.sees("Wands 7 + Animal 3 = 10")
    player.type("Makarakan’s adds", "2")
    assert player.sees("Wands 7 + Animal 3 + adds 2 = 12")
    player.type("Left side: stakes", "Tame it")
    player.qtbot.waitUntil(lambda: player.sees("of the time"))
    player = launch(at="table")
    player.click("Start the contest")
    left, right = player.campaign.contest.sides
    assert left.members == (Member(player.character("Makarakan").id, "Wands", "Animal", 2),)
    assert (left.stakes, right.actor) == ("Tame it", player.character("Flat-tooth").id)
    assert not faces(player) and player.sees("Flat-tooth’s hand, 4 cards")


def test_an_empty_hand_gets_fresh_cards_unless_refused(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Ash-wing"]))
    while player.campaign.contest:
        play_round(player)
    player.click("Next contest")
    assert not player.find("Fresh cards for Makarakan").isChecked()
    assert player.find("Fresh cards for Ash-wing").isChecked()
    player.find("Fresh cards for Ash-wing").setFocus()
    player.press("Space")
    assert player.sees("Ash-wing needs a card")
    player.press("Space")
    player.click("Start the contest")
    assert player.sees("Makarakan’s hand, 4 cards") and player.sees("Ash-wing’s hand, 2 cards")


def test_an_empty_campaign_offers_ready_made_characters(launch):
    player = launch(new_campaign("Empty"), at="table")
    player.click("Add the ready-made characters")
    assert len(player.find("Who takes part").people) == 19


def test_heart_in_contests_can_bring_the_finale(launch, campaign):
    oru = campaign.named("Oru Tal")[0]
    campaign = campaign.with_characters(replace(oru, heart=replace(oru.heart, heart=9)))
    player = launch(replace(campaign, heart_in_contests=True), at="table")
    enlist(player, "oru", "reef")
    player.click("Oru Tal declares: Heart")
    player.click("Start the contest")
    assert player.campaign.contest.members[0].declares is Declaration.HEART
    play_round(player)
    player.click("Concede for Reef")
    player.press("Tab", "Return")
    heart = player.character("Oru Tal").heart
    assert (heart.heart, heart.plot_points) == (10, 1) and player.sees("Oru Tal’s Finale")


def test_undoing_the_start_gives_back_the_sides_and_stakes(launch, campaign):
    player = launch(campaign, at="table")
    enlist(player, "maka", "flat")
    player.type("Left side: stakes", "Tame it")
    player.click("Start the contest")
    sides = player.campaign.contest.sides
    player.click("Undo")
    assert player.find("Left side: stakes").text() == "Tame it"
    player.click("Start the contest")
    assert player.campaign.contest.sides == sides
    for name in ("Undo", "Redo", "Concede for Flat", "Concede", "Next contest"):
        player.click(name)
    assert player.find("Left side: stakes").text() == ""


def test_a_set_up_that_cannot_be_read_starts_afresh(launch, campaign):
    player = launch(campaign, at="cast")
    player.context.store.document.file.set_pending_input("scene 0: contest sides", '[{"team": 1}]')
    assert launch(at="table").sees("Each side needs someone")


def test_searches_need_no_accents(launch, campaign):
    campaign = campaign.with_characters(replace(campaign.characters[1], name="Tomás"))
    player = launch(campaign, at="table")
    enlist(player, "tomas", "flat")
    player.click("Start the contest")
    assert player.campaign.contest.members[0].id == 1
    file = player.context.store.document.file
    assert file.entries(search="TOMAS") == file.entries(search="tomás") != []


def test_copies_that_went_with_their_scene_leave_the_set_up(launch, campaign):
    player = launch(campaign, at="scene")
    player.context.do(scene_actions.start_scene, "The Sea Gate", [1])
    player.type("Find someone to join", "3 flat-tooths")
    player.press("Return")
    player.click("Set up a contest")
    player.click("Everyone here")
    assert len(player.find("Right side: its people").people) == 3
    player.click("Scene")
    player.click("End the scene")
    player.click("Table")
    assert player.sees("Each side needs someone") and not player.sees("Flat-tooth 3")


def test_a_scene_lines_its_cards_up_whatever_the_names(launch, campaign):
    long_named = replace(campaign.characters[2], name="Thessaly Kor, Admiral of the Western Fleet")
    campaign = cast_actions.edit(campaign, long_named).campaign
    player = launch(scene_actions.start_scene(campaign, "The Reef", [1, 2]).campaign, at="scene")
    pictures = [each for each in player.window.findChildren(Picture) if each.isVisible()]
    feet = {each.mapTo(player.window, each.rect().bottomLeft()).y() for each in pictures}
    assert len(pictures) > 1 and len(feet) == 1


def test_a_ready_made_foe_is_five_clicks_from_its_first_card(launch, campaign):
    heroes = [each for each in campaign.cast if each.name == "Makarakan"]
    alone = cast_actions.add(new_campaign("Ruta"), heroes).campaign
    player = launch(scene_actions.start_scene(alone, "The Reef", [1]).campaign, at="scene")
    player.click("Set up a contest")
    tray = player.find("Who takes part")
    foe = tray.people[1]
    player.drag(*[place_of(tray, 1)] * 2)
    player.click("Start the contest")
    player.click("Show Makarakan")
    player.drag(*[card_point(player, hand(player, 0)[0])] * 2)
    left, right = player.campaign.contest.sides
    assert left.move and player.campaign.characters[right.actor].name == foe.name


def test_stakes_can_be_typed_at_the_table(launch, campaign):
    player = launch(campaign, at="table")
    enlist(player, "maka", "flat")
    assert player.sees("Short of cards: enough for 4 rounds")
    player.click("Start the contest")
    player.click("Left side wants")
    player.type("Left side: stakes", "Tame it")
    player = launch()
    assert player.campaign.contest.sides[0].stakes == "Tame it"
    assert any("Tame it" in each.text for each in player.context.store.records.entries())


def test_minus_two_is_minus_two_in_set_up_and_at_the_table(launch, campaign):
    player = launch(campaign, at="table")
    enlist(player, "maka", "flat")
    player.type("Makarakan’s adds", "-2")
    player.click("Start the contest")
    assert player.campaign.contest.members[0].adds == -2
    player.click("Edit Makarakan")
    player.tab_to("Adds")
    player.press("-", "4", "Tab")
    player.click("Save the scores")
    assert player.campaign.contest.members[0].adds == -4


def test_real_cards_stay_ticked_across_a_visit_elsewhere(launch, campaign):
    player = launch(campaign, at="table")
    for name in ("Our own real cards", "Cast", "Table"):
        player.click(name)
    assert player.find("Our own real cards").isChecked()


def test_nobody_moves_in_the_tray_as_others_are_chosen(launch, campaign):
    player = launch(campaign, at="table")
    tray = player.find("Who takes part")
    first, second = place_of(tray, 0), place_of(tray, 1)
    for point in (first, second):
        player.drag(point, point)
    player.click("Start the contest")
    assert [each.id for each in player.campaign.contest.members] == [1, 2]


def test_a_long_description_does_not_widen_a_cell_of_the_tray(launch, campaign):
    player = launch(campaign, at="table")
    tray = player.find("Who takes part")
    cells = {each.name: tray.cell_size(row).width() for row, each in enumerate(tray.people)}
    assert cells["Reef strangler"] == cells["Ash-wing"] == cells["Oru Tal"]
