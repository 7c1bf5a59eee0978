"""The table, while some hands are on phones."""

from msgspec.structs import replace

from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.phones.messages import BLOCK
from mvm_desktop.ui import motion
from mvm_desktop.ui.widgets.correction import correct_scores
from tests.support.contests import contest, faces, hand, person_point, put_down
from tests.support.phones import HANDS, KOR, ORU, BarePhone, switch_on

REVEAL = {"do": "Reveal", "contest": 1, "round": 1}


def with_oru_on_a_phone(player):
    switch_on(player)
    phone = BarePhone(player).join(player, ORU)
    player.click("Done")
    return phone, {"do": "PutDown", "contest": 1, "round": 1, "who": player.character(ORU).id}


def test_the_screen_shows_only_who_is_ready_and_asks_nobody_to_look_away(duel):
    player = duel.player
    assert player.sees("Choose a card on your phone.")
    assert not player.sees("look away") and not player.sees(f"Show {ORU}")
    duel.oru.ask(**duel.play(ORU, "The Tower", hold=True))
    assert player.sees("Ready") and player.sees("Choosing on a phone…")
    assert not faces(player) and not player.sees("Take back")
    duel.gm.socket.shutdown()
    player.qtbot.waitUntil(lambda: player.sees("A phone is asleep or away"))
    assert {len(each) % BLOCK for each in duel.oru.frames} == {0}


def test_a_hand_on_a_phone_is_uncovered_only_after_a_question_and_only_once(duel):
    player = duel.player
    player.click(f"Play here for {ORU}")
    assert not faces(player)
    player.click("Cancel")
    assert not faces(player)
    player.click(f"Play here for {ORU}")
    player.click("Uncover it once")
    assert faces(player) == set(hand(player, 0))
    put_down(player, 0, "The Tower")
    duel.oru.wait_for('id="down"')
    duel.oru.ask(**duel.play(ORU, "") | {"do": "TakeBack"})
    assert not faces(player) and not player.sees(f"Show {ORU}")


def test_the_host_takes_over_a_seat_whose_battery_has_died(duel):
    player = duel.player
    duel.gm.socket.shutdown()
    player.click(f"Play here for {KOR}")
    player.click("Take the seat off the phone")
    put_down(player, 1, "3 of Cups")
    duel.oru.ask(**duel.play(ORU, "The Tower"))
    player.click("Reveal")
    assert player.find(f"Show {KOR}’s hand")
    duel.gm.connect().wait_for("This phone has no seat")


def test_an_ally_in_the_hot_seat_neither_sees_nor_takes_back_a_phones_card(launch, campaign):
    player = launch(contest(campaign, [ORU, "Senneth"], [KOR], HANDS), at="table")
    phone, play = with_oru_on_a_phone(player)
    scene, senneth = player.campaign.scene, player.character("Senneth")
    player.click("Show Senneth’s hand")
    player.drag(person_point(player, ORU), person_point(player, ORU))
    assert faces(player) == {card.name for card in scene.hand(senneth)}
    assert list(player.screen.table.board.state.seats[0].hands) == [senneth.id]
    put_down(player, 0)
    assert not faces(player)
    phone.ask(**play, card="The Tower")
    player.click("Take back")
    assert [each.id for each in player.campaign.contest.members if each.move] == [play["who"]]


def test_phones_learn_a_result_only_after_the_shared_screen_has_shown_it(duel):
    player, table = duel.player, duel.player.screen.table
    player.context.store.preferences.configure(reduced_motion=False)
    duel.oru.ask(**duel.play(ORU, "8 of Pentacles"))
    duel.gm.ask(**duel.play(KOR, "3 of Cups"))
    # Held at its first beat, for as long as the test needs.
    table.timeline._motion.finished.disconnect()
    assert not duel.gm.ask(**REVEAL)
    duel.oru.wait_for("Look at the table")
    duel.oru.socket.shutdown()
    duel.oru.connect().send(do="Show", tab="story")
    assert duel.oru.ask(**duel.play(ORU, "The Tower", round=2)) == "Wait for the shared screen."
    assert b"3 of Cups" not in b"".join(duel.oru.frames)
    table.timeline.finish()
    duel.oru.wait_for("8 of Pentacles beats 3 of Cups")


def test_a_phone_brings_the_table_into_view_and_waits_for_the_computer(launch, campaign):
    player = launch(contest(campaign, [ORU], [KOR], HANDS, computer=Computer.CUNNING), at="cast")
    phone, play = with_oru_on_a_phone(player)
    phone.ask(**play, card="The Tower")
    assert player.window.place == "cast"
    assert not phone.ask(**REVEAL)
    phone.wait_for("Round 2")
    assert player.window.place == "table" and "The Tower" in faces(player)


def test_a_reveal_does_not_go_on_behind_a_question(duel):
    duel.oru.ask(**duel.play(ORU, "The Tower"))
    duel.gm.ask(**duel.play(KOR, "3 of Cups"))
    duel.player.click("Concede for")
    assert "has a question open" in duel.gm.ask(**REVEAL)


def test_narration_from_a_phone_is_added_to_what_is_being_typed(duel):
    player = duel.player
    duel.oru.ask(**duel.play(ORU, "The Tower"))
    duel.gm.ask(**duel.play(KOR, "3 of Cups"))
    duel.gm.ask(**REVEAL)
    duel.oru.wait_for("A draw")
    entry = player.context.store.records.latest_entry().id
    player.type("Narration", "The wall falls.")
    assert not duel.oru.ask(do="Narrate", entry=entry, text="I run.")
    assert player.find("Narration").toPlainText() == "The wall falls.\nI run."
    assert player.context.store.records.entry(entry).narration == "The wall falls.\nI run."


def test_the_scene_screen_asks_too_before_it_uncovers_a_phones_hand(duel):
    player = duel.player
    player.click("Scene")
    player.click(f"Look at the hand of {ORU}")
    assert player.sees("It is on a phone") and not player.sees("The Tower")
    player.click("Uncover it")
    assert player.sees("The Tower")


def test_a_die_rolls_on_the_shared_screen_and_a_refusal_does_not_move_it(duel):
    player, oru, who = duel.player, duel.oru, duel.player.character(ORU).id
    player.context.chance.choice = lambda faces: 10
    assert "no longer waiting" in oru.ask(do="RollAgain", who=who, dice=1)
    assert "no Heart" in duel.gm.ask(
        do="Declare", who=player.character(KOR).id, declaration="Heart"
    )
    assert player.window.place == "table"
    player.context.store.preferences.configure(reduced_motion=False)
    oru.send(do="Show", tab="heart")
    assert not oru.ask(do="Declare", who=who, declaration="Heart")
    oru.wait_for("Rolled 10")
    assert player.window.place == "heart" and b"Look at the table" in b"".join(oru.frames)
    assert "no longer waiting" in oru.ask(do="Accept", who=who, dice=2)
    assert not oru.ask(do="Accept", who=who, dice=1)
    oru.wait_for("Heart stays at 8")


def test_a_phone_does_not_turn_the_screen_under_someone_who_is_typing(launch, campaign):
    player = launch(contest(campaign, [ORU], [KOR], HANDS), at="table")
    phone, play = with_oru_on_a_phone(player)
    put_down(player, 1, "3 of Cups")
    phone.ask(**play, card="The Tower")
    phone.ask(**REVEAL)
    put_down(player, 1, "4 of Swords")
    phone.ask(**play | {"round": 2}, card="8 of Pentacles")
    player.click("Narration")
    player.press("O", "H")
    refusal = phone.ask(**REVEAL | {"round": 2})
    # After a reveal, this would press "Show the hand".
    player.press("Space")
    assert "5 of Wands" not in faces(player)
    assert "is typing" in refusal and player.find("Narration").toPlainText() == "oh "
    player.qtbot.wait(motion.STILL_TYPING + 300)
    assert not phone.ask(**REVEAL | {"round": 2})
    phone.wait_for("8 of Pentacles beats 4 of Swords")


def test_editing_scores_keeps_a_gift_that_came_from_a_phone_meanwhile(launch, campaign):
    giver = campaign.named(ORU)[0]
    giver = replace(giver, heart=replace(giver.heart, plot_points=2))
    player = launch(campaign.with_characters(giver))
    phone, _ = with_oru_on_a_phone(player)
    correct_scores(player.context, player.window, giver.id)
    player.settle()
    assert not phone.ask(do="Give", who=giver.id, to=player.character("Frank Mercado").id)
    player.tab_to("Wands")
    player.press("Right")
    player.click("Save the scores")
    scores = player.character(ORU).scores()
    assert (scores["Wands"], scores["Plot points"]) == (giver.scores()["Wands"] + 1, 1)


def test_a_phone_does_not_scramble_a_relationships_name_as_it_is_typed(duel):
    player = duel.player
    one = player.character("Senneth")
    player.context.navigation.go("cast", who=one.id)
    player.type(f"{one.relationships[0].card}: name", "ars ")
    player.press("End")
    duel.oru.ask(**duel.play(ORU, "The Tower"))
    player.press("A", "K", "E", "Tab")
    assert player.character("Senneth").relationships[0].name == "ars ake"
