"""Retakes the manual's pictures: `python3 run.py screenshots`."""

import os
import tempfile
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtTest import QTest

from benchmarks.campaigns import next_move
from benchmarks.driver import LEFT, Driver
from docs.sample_sheet import write_sample
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.creation import surprise
from mvm_desktop.model.creation.draft import Step
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.roll import Conflict
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_file import create
from mvm_desktop.storage.stories import stories
from mvm_desktop.ui.navigation import ScreenName
from mvm_desktop.ui.studio.card import LiveCard
from mvm_desktop.ui.studio.studio import Studio
from mvm_desktop.ui.table.play.board import Board
from mvm_desktop.ui.table.tutorial import play_example
from mvm_desktop.ui.wizard.screen import WizardScreen

DOCS = Path(__file__).parent
PARTY = ("Makarakan", "Oru Tal", "Ixchane", "Senneth")
FOES = ("Admiral Thessaly Kor", "Flat-tooth", "Reef strangler", "Ash-wing")
STAKES = ("Hold the gate until the boats are out", "Take the harbour")


def take(driver: Driver, name: str) -> None:
    driver.watch()
    while not driver.context.pictures.settled:
        driver.watch(0.1)
    driver.window.grab().save(str(DOCS / "images" / f"{name}.jpg"), quality=91)


def ids(campaign: Campaign, names: tuple[str, ...]) -> list[int]:
    return [campaign.named(name)[0].id for name in names]


def battle(campaign: Campaign, chance: Random) -> Change:
    first, second = (
        Side(tuple(contest_setup.best_scores(campaign.named(name)[0]) for name in names), stakes)
        for names, stakes in zip((PARTY, FOES), STAKES, strict=True)
    )
    return contest_setup.start_contest(campaign, (first, second), chance)


def group_play(driver: Driver) -> None:
    context, chance = driver.context, Random(5)
    context.do(scene_actions.start_scene, "The Sea Gate", ids(context.campaign, PARTY + FOES))
    driver.go("table")
    take(driver, "set-up")
    context.do(battle, chance)
    for actors in zip(ids(context.campaign, PARTY), ids(context.campaign, FOES), strict=True):
        for side, who in enumerate(actors):
            context.do(moves.name_actor, side, who)
        for _ in range(3):
            context.do(next_move, chance)
    last = context.store.document.file.entries(kinds=[Kind.ROUND], limit=1)[0]
    context.do(narrate, last, "It drops out of the smoke, and Senneth does not even look up.")
    take(driver, "group")
    for name in ("scene", "chronicle"):
        driver.go(name)
        take(driver, name)
    context.do(moves.call_off)


def heart_play(driver: Driver) -> None:
    context, story = driver.context, stories()[0]
    context.store.create(story.campaign(story.cast))
    context.do(story.open_scene)
    driver.go("setting")
    take(driver, "setting")
    frank, juno = ids(context.campaign, ("Frank Mercado", "Juno Okafor"))
    for who, declaration, face in (
        (juno, Declaration.HEART, 3),
        (frank, Declaration.HEARTLESS, 9),
        (frank, Declaration.HEARTLESS, 8),
        (frank, Declaration.HEARTLESS, 2),
    ):
        context.do(heart_actions.roll, who, Conflict.INFLUENCE, declaration, face)
    driver.go("heart")
    take(driver, "heart")


def wizard(driver: Driver) -> None:
    screen = driver.visible(WizardScreen)[0]
    screen.show_step(Step.CULTURE)
    while not driver.visible(LiveCard)[0].up_to_date:
        driver.watch(0.1)
    take(driver, "wizard")
    screen.show_step(Step.PORTRAIT)
    studio = driver.visible(Studio)[0]
    studio.groups.setCurrentRow([each.field for each in studio.groups.groups].index("hair"))
    while len(studio.thumbnails.pictures) < studio.thumbnails.count():
        driver.watch(0.1)
    take(driver, "studio")


def example(driver: Driver) -> None:
    """Its third round, with the Knight of Cups on the way to the table."""
    context = driver.context
    play_example(context)
    for pair in (("2 of Swords", "King of Swords"), ("9 of Wands", "The Star")):
        for side, card in enumerate(pair):
            context.do(moves.put_down, side, Card.named(card))
        context.do(moves.reveal)
    context.do(moves.put_down, 1, Card.named("8 of Wands"))
    driver.click("Show Makarakan")
    board, handle = driver.visible(Board)[0], driver.window.windowHandle()
    assert board.places
    knight = next(
        item
        for item in board.cards.values()
        if item.placed.key == ("hand", 0, Card.named("Knight of Cups"))
    )
    slot = board.places.members[1].slot
    start, end = (
        board.mapTo(driver.window, pose.rect.center().toPoint())
        for pose in (knight.pose, replace(slot, x=slot.x + 14, y=slot.y + 44))
    )
    QTest.mousePress(handle, LEFT, pos=start)
    QTest.mouseMove(handle, end)
    take(driver, "table")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MVM_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        path = Path(home, "The Last Days of Ruta.mvm")
        create(path, cast_actions.add(new_campaign(path.stem), ready_made()).campaign)
        driver = Driver(path)
        driver.context.store.preferences.configure(theme="dark", reduced_motion=True)
        plain: dict[ScreenName, str] = {
            "cast": "cast",
            "deck": "gallery",
            "tables": "tables",
        }
        for name, picture in plain.items():
            driver.go(name)
            take(driver, picture)
        group_play(driver)
        driver.context.do(surprise.surprise_character, Random(3))
        driver.go("wizard")
        wizard(driver)
        heart_play(driver)
        example(driver)
        driver.window.close()
        write_sample(DOCS)


if __name__ == "__main__":
    main()
