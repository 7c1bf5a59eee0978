"""The real app under the real Orca, by keyboard alone."""

import pytest

from mvm_desktop.storage import campaign_file
from tests.support.orca import orca_desktop

NOISE = ("layered pane", "<p", "white-space")


@pytest.fixture
def desktop(tmp_path):
    with orca_desktop(tmp_path) as desktop:
        yield desktop
        said = " | ".join(desktop.speech())
    assert [each for each in NOISE if each in said] == []


def test_the_example(desktop):
    desktop.start_app("--example")
    assert "2 of Swords. Would total 12" in desktop.listen("To win, take the other side’s last")
    assert "Knight of Cups" not in desktop.press("Return", "The card is down")
    desktop.press("Return", "Drag King of Swords")
    desktop.press("Return", "Both cards are down")
    said = desktop.press("Return", "Flat-tooth wins the round")
    assert "a court beats a number" in said and "now Wands 6" in said
    for result in ("A draw", "Makarakan wins the round", "The stakes go to Makarakan"):
        for step in ("Drag", "The card is down", "Drag", "Both cards are down", result):
            desktop.press("Return", step)


def test_the_wizard(desktop):
    desktop.start_app()
    desktop.listen("Play the example")
    desktop.tab_to("Make a character")
    desktop.press("Return", "Who are you?")
    for question in ("Where were you born?", "What is your place?", "Where are you going?"):
        assert "Next" not in desktop.press("alt+Right", question)
        if "going" not in question:
            desktop.press("space")
    said = desktop.press("alt+Right", "extra points where you like")
    assert "Animal" in said and "100 percent" not in said
    desktop.press("Right", "points left")
    assert "push button" in desktop.tab_to("Cast")
    assert "push button" in desktop.tab_to("Step: Culture")


def test_a_roll(desktop, campaign, tmp_path):
    campaign_file.create(path := tmp_path / "a.mvm", campaign)
    desktop.start_app(path)
    desktop.listen("MVM Desktop")
    desktop.press("ctrl+4")
    desktop.tab_to("Our own die")
    desktop.press("space")
    desktop.tab_to("Roll for Heartless")
    desktop.press("Return")
    assert "success" in desktop.press("0", "→")
