"""Retakes the manual's pictures: `python3 run.py screenshots`."""

import os
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtCore import QPoint

from benchmarks.driver import Driver
from docs.film import Film, picture
from docs.sample_sheet import write_sample
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.chariot.turns import free_cards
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
from mvm_desktop.ui.studio.card import LiveCard
from mvm_desktop.ui.studio.studio import Studio
from mvm_desktop.ui.table.play.board import Board
from mvm_desktop.ui.table.tutorial import play_example
from mvm_desktop.ui.wizard.screen import WizardScreen

DOCS = Path(__file__).parent
SIZE = 1920, 1080
PARTY = ("Makarakan", "Oru Tal", "Ixchane", "Senneth")
FOES = ("Admiral Thessaly Kor", "Flat-tooth", "Reef strangler", "Terrace lion")
STAKES = ("Hold the gate until the boats are out", "Take the harbour")


def settle(driver: Driver) -> None:
    driver.watch(1)
    while not driver.context.pictures.settled:
        driver.watch(0.1)


def take(driver: Driver, name: str) -> None:
    settle(driver)
    assert driver.window.size().toTuple() == SIZE
    picture(driver).save(DOCS / "images" / f"{name}.webp", quality=80, method=6)


def ids(campaign: Campaign, names: tuple[str, ...]) -> list[int]:
    return [campaign.named(name)[0].id for name in names]


def battle(campaign: Campaign, chance: Random) -> Change:
    first, second = (
        Side(tuple(contest_setup.best_scores(campaign.named(name)[0]) for name in names), stakes)
        for names, stakes in zip((PARTY, FOES), STAKES, strict=True)
    )
    return contest_setup.start_contest(campaign, (first, second), chance)


def group_play(driver: Driver) -> None:
    context, chance = driver.context, Random(7)
    context.do(scene_actions.start_scene, "The Sea Gate", ids(context.campaign, PARTY + FOES))
    driver.go("table")
    driver.click("Everyone here", seconds=4)
    take(driver, "set-up")
    context.do(battle, chance)
    assert context.campaign.contest
    for index, side in enumerate(context.campaign.contest.sides):
        for member in side.members:
            hand = free_cards(context.campaign, member)
            card = next((each for each in hand if each.suit), hand[0])
            context.do(moves.put_down, index, card, who=member.id)
    context.do(moves.reveal)
    last = context.store.document.file.entries(kinds=[Kind.ROUND], limit=1)[0]
    context.do(narrate, last, "The lion comes down the harbour steps, and Senneth stands still.")
    take(driver, "group")
    context.do(moves.call_off)
    driver.go("scene")
    take(driver, "scene")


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


def studio(driver: Driver) -> None:
    screen = driver.visible(WizardScreen)[0]
    screen.show_step(Step.PORTRAIT)
    page = driver.visible(Studio)[0]
    page.groups.setCurrentRow([each.field for each in page.groups.groups].index("hair"))
    while len(page.thumbnails.pictures) < page.thumbnails.count():
        driver.watch(0.1)
    while not driver.visible(LiveCard)[0].up_to_date:
        driver.watch(0.1)
    take(driver, "studio")


def one_round(driver: Driver) -> None:
    """Its third round, with the Knight of Cups on the way to the table."""
    context = driver.context
    play_example(context)
    for pair in (("2 of Swords", "King of Swords"), ("9 of Wands", "The Star")):
        for side, card in enumerate(pair):
            context.do(moves.put_down, side, Card.named(card))
        context.do(moves.reveal)
    context.do(moves.put_down, 1, Card.named("8 of Wands"))
    driver.click("Show Makarakan")
    settle(driver)
    board = driver.visible(Board)[0]
    assert board.places
    knight = board.cards["hand", 0, Card.named("Knight of Cups")]
    in_hand, place = (
        board.mapTo(driver.window, pose.rect.center().toPoint())
        for pose in (knight.pose, board.places.members[1].slot)
    )
    context.store.preferences.configure(reduced_motion=False)
    film = Film(driver, in_hand + QPoint(0, -330))
    with film.rolling():
        film.linger(900)
        film.move(in_hand, 350)
        film.run(150)
        film.linger(600)
        film.press()
        film.move(place, 600)
        film.linger(300)
        film.release()
        film.run(400)
        film.move(board.reveal.mapTo(driver.window, board.reveal.rect().center()), 300)
        film.linger(400)
        film.press()
        film.release()
        film.move(place + QPoint(-260, 300), 300)
        film.run(1700)
        film.linger(4000)
    film.save(DOCS / "images" / "round.webp")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MVM_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        path = Path(home, "The Last Days of Ruta.mvm")
        create(path, cast_actions.add(new_campaign(path.stem), ready_made()).campaign)
        driver = Driver(path, *SIZE)
        driver.context.store.preferences.configure(theme="dark", reduced_motion=True)
        take(driver, "cast")
        driver.go("cast", who=ids(driver.context.campaign, PARTY)[0])
        take(driver, "character")
        group_play(driver)
        driver.context.do(surprise.surprise_character, Random(3))
        driver.go("wizard")
        studio(driver)
        heart_play(driver)
        one_round(driver)
        driver.window.close()
        write_sample(DOCS)


if __name__ == "__main__":
    main()
