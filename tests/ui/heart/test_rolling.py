from random import Random

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart.roll import FACES, d10
from mvm_desktop.ui.heart.die import KITES, facing
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from tests.support.heart_campaigns import FRANK, ORU, having, in_contest


def scores(player, who=FRANK):
    part = player.campaign.characters[who].heart
    return part.heart, part.plot_points


def test_each_number_of_the_die_can_face_the_player():
    assert sorted(KITES) == list(FACES)
    for number, kite in KITES.items():
        corners = [facing(number).rotatedVector(each) for each in kite.corners]
        assert all(each.z() > 0 and abs(each.z() - corners[0].z()) < 1e-4 for each in corners)


def test_the_odds_and_the_warning(sit, campaign):
    player = sit(having(campaign, heart=1, plot_points=3))
    for text in (
        "Succeeds on 2, 3, 4, 5, 6, 7, 8, 9, 10",
        "90%",
        "99% with a trait or 3 plot points, 99.9% with both",
        "19% with a trait or 3 plot points, 27.1% with both",
        "Success: the Finale",
        "Success: Heart 1 → 2",
    ):
        assert player.sees(text)


def test_a_roll_takes_three_clicks(sit, campaign):
    player, face = sit(having(campaign, plot_points=3), real=False), d10(Random(1))
    for name in ("Conflict: Aid", "Roll for Heart", "Accept the"):
        player.click(name)
    (entry,) = player.context.store.document.file.entries(kinds=[Kind.ROLL])
    assert "tries to aid" in entry.title
    assert player.sees(f"The die shows {face}")
    assert scores(player) == ((7, 4) if face <= 6 else (6, 3))


def test_the_result_is_saved_at_once_and_shown_when_the_die_lands(sit, campaign, qtbot):
    player = sit(having(campaign, heart=9), real=False, reduced_motion=False)
    player.click("Roll for Heart")
    assert scores(player) == (10, 1)
    assert player.sees("Rolling…")
    assert player.find("Heart", HeartTrack).value() == 9
    qtbot.waitUntil(lambda: player.sees("1 plot point"))
    assert player.find("Heart", HeartTrack).value() == 10


def test_an_undo_cuts_the_tumble_short(sit, campaign):
    player = sit(campaign, real=False, reduced_motion=False)
    player.click("Roll for Heart")
    player.press("Ctrl+Z")
    player.click("Undo it")
    assert player.sees("Roll for Heart")
    assert (scores(player), player.campaign.roll) == ((6, 0), None)


def test_only_legal_rerolls_are_offered_and_they_survive_a_restart(sit, launch, campaign):
    player = sit(having(campaign, plot_points=3))
    player.type("Narration", "He lies.")
    player.click("Roll for Heartlessness")
    player.click("It shows 10")
    assert not player.sees("Reroll with")
    player.click("Pay 3 plot points")
    player.press("2")
    player = launch(at="heart")
    assert player.sees("The die shows 2")
    assert not player.sees("Pay 3")
    player.click("Reroll with Aggressive")
    player.press("0")
    assert scores(player) == (5, 1)
    player.type("The GM’s narration", "She believes it.")
    player.click("Next roll")
    (entry,) = player.context.store.document.file.entries(kinds=[Kind.ROLL])
    assert (entry.text.splitlines()[0], entry.narration) == ("He lies.", "She believes it.")
    assert player.find("Narration").toPlainText() == ""


def test_going_back_from_a_real_die_costs_nothing(sit, launch, campaign):
    player = sit(campaign)
    player.type("Narration", "He waits")
    player.click("Roll for Heart")
    player.press("Escape")
    assert player.context.store.document.to_undo() is None
    player = launch(at="heart")
    player.press("End")
    assert player.find("Narration").toPlainText() == "He waits"


def test_undo_turns_to_the_roll_that_it_reopens(sit, campaign):
    player = sit(campaign)
    player.click("Roll for Heart")
    player.press("9", "Return")
    player.find("The party").setFocus()
    player.press("Home", "Ctrl+Z")
    assert player.screen.in_view() == (FRANK,)
    assert player.sees("Accept the failure")


def test_others_wait_for_a_roll(sit, campaign):
    player = sit(campaign)
    player.click("Roll for Heart")
    player.press("9")
    player.find("The party").setFocus()
    player.press("Home")
    player.click("Go to that roll")
    assert player.sees("Accept the failure")


def test_no_roll_with_heart_in_the_contest(sit, campaign):
    player = sit(in_contest(campaign, Declaration.HEART), ORU, real=False)
    assert player.sees("Heart is in the contest")
    assert not player.sees("Roll for")


def test_frank_from_6_through_a_delayed_finale_by_keyboard(sit, launch, campaign):
    player = sit(campaign)
    for _ in range(6):
        tab_to(player, "Roll for Heartlessness")
        player.press("Return", "0")
        if player.campaign.roll:
            player.press("Return")
        player.press("Return")
    assert scores(player) == (0, 6)
    tab_to(player, "Delay it")
    player.press("Return")
    assert not player.sees("Roll for")
    tab_to(player, "The outcome")
    player.press("N", "O", "Tab", "Return")
    assert player.context.store.document.file.entries(limit=1)[0].narration == "no"
    tab_to(player, "Take the Finale…")
    player.press("Return", "E", "N", "D", "Tab", "Tab", "Return")
    frank = launch().campaign.characters[FRANK]
    assert (frank.retired, frank.heart.finale) == (True, "end")


def tab_to(player, name):
    for _ in range(40):
        if player.window.focusWidget() is player.find(name):
            return
        player.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_tab_meets_the_rerolls_in_reading_order(sit, campaign):
    player = sit(campaign)
    player.click("Roll for Heart")
    player.press("9")
    tab_to(player, "Reroll with Senses weakness")
    for name in ("Accept the failure", "Frame a Pandora scene"):
        player.press("Tab")
        assert player.window.focusWidget() is player.find(name)


def test_undoing_a_roll_gives_back_its_narration(sit, campaign):
    player = sit(campaign, real=False)
    player.type("Narration", "I grab the gun")
    for name in ("Roll for Heart", "Undo", "Undo it"):
        player.click(name)
    assert player.find("Narration").toPlainText() == "I grab the gun"


def test_typing_waits_for_a_redo_but_never_passes_to_the_next_character(sit, campaign):
    player, who = sit(campaign, real=False), campaign.characters_made + 1

    def narration():
        player.context.navigation.go("heart", who=who)
        player.settle()
        return player.find("Narration")

    player.context.navigation.go("cast")
    player.context.do(cast_actions.duplicate, FRANK)
    player.type(narration(), "His twin's words")
    player.click("Undo")
    player.click("Redo")
    assert narration().toPlainText() == "His twin's words"
    player.click("Undo")
    player.context.do(cast_actions.duplicate, ORU)
    assert narration().toPlainText() == ""


def test_a_friend_rescues_a_failed_trait_reroll(sit, campaign):
    player = sit(having(having(campaign, plot_points=1), ORU, plot_points=4))
    for step in ("Roll for Heart", "It shows 9", "Reroll with Aggressive", "It shows 8"):
        player.click(step)
    for step in ("Oru Tal gives 2 plot points", "Pay 3", "It shows 1"):
        player.click(step)
    assert (scores(player), scores(player, ORU)[1]) == ((7, 1), 2)


def test_no_kind_of_conflict_is_recorded_unless_it_was_chosen_for_that_roll(sit, campaign):
    player = sit(campaign)
    for clicks in (["Conflict: Harm"], [], ["Conflict: Aid", "Conflict: Aid"]):
        for step in (*clicks, "Roll for Heart", "It shows 10", "Accept the", "Next roll"):
            player.click(step)
    assert [each.title for each in player.context.store.records.entries(kinds=[Kind.ROLL])] == [
        "Frank Mercado tries to harm, out of Heart, and fails",
        *["Frank Mercado acts out of Heart, and fails"] * 2,
    ]


def test_a_narrated_success_shows_its_result(sit, campaign):
    player = sit(having(campaign, heart=8), real=False)
    player.context.chance.seed(1)
    player.type("Narration", "I grab the gun")
    player.click("Roll for Heart")
    assert scores(player)[0] == 9
    assert player.sees(f"The die shows {d10(Random(1))}")
