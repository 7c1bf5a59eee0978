"""A walk past every screen, page and dialog, in campaigns where every name is 60 characters long.

Each part is a generator that yields the player and the name of what is in view.
"""

from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QListView

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.creation.draft import Step
from mvm_desktop.model.heart import finale
from mvm_desktop.model.heart.quicksheet import Genre
from mvm_desktop.model.things import Add, Thing
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.stories import story_in
from mvm_desktop.ui.deck.importing import import_deck
from mvm_desktop.ui.deck.review import Review
from mvm_desktop.ui.rules.editor import PAGES
from mvm_desktop.ui.shell.campaigns import open_path
from mvm_desktop.ui.shell.crash import report_crash
from tests.support.contests import call_off, contest, hand, more, play_round, put_down
from tests.support.heart_campaigns import (
    FRANK,
    MAKARAKAN,
    ORU,
    follow_the_guide,
    having,
    told_to_the_end,
)
from tests.support.phones import BarePhone, switch_on

SURNAME = " Wolfeschlegel of the Marble Waterways and Warm Mountain Homes"


def long(name):
    return (name + SURNAME)[:60].strip()


def lengthened(campaign):
    things = (Thing(long("Sky-chariot"), (Add(5, long("Body")), Add(-9, "Speed"))),)
    people = (
        replace(each, name=long(each.name), things=things) for each in campaign.characters.values()
    )
    return replace(campaign.with_characters(*people), name=long("Ruta"))


def _duel(campaign, left=("Makarakan",), right=("Senneth",), hands=(), **how):
    staged = {long(name): cards for name, cards in dict(hands).items()}
    return contest(campaign, [*map(long, left)], [*map(long, right)], staged, **how)


def _open(player, opener):
    commands = [each for each in player.window.findChildren(QAction) if each.text() == opener]
    commands[0].trigger() if commands else player.click(opener)
    player.settle()


def _dialog(player, opener):
    """Open it with a button or a menu's command, stop there, and close it with Escape."""
    _open(player, opener)
    yield from _opened(player)


def _opened(player):
    player.settle()
    dialog = player.top
    assert dialog is not player.window
    yield player, f"dialog: {dialog.windowTitle()}"
    player.press("Escape")
    assert player.top is not dialog


def shell(launch, campaign, folder):
    player = launch()
    yield player, "start"
    yield from _dialog(player, "New campaign…")
    yield from _dialog(player, "Quick contest")
    yield from _dialog(player, "About MVM Desktop")
    _open(player, "About MVM Desktop")
    yield from _dialog(player, "Licences…")
    player.press("Escape")
    player = launch(campaign, at="start")
    yield player, "start with a campaign"
    yield from _dialog(player, "Backups…")
    yield from _dialog(player, "Print…")
    report_crash(player.window, ValueError())
    yield from _opened(player)
    (folder / "other.mvm").write_text("Not a campaign")
    open_path(player.context, player.window, folder / "other.mvm")
    yield from _opened(player)
    player.context.store.document.path.rename(folder / "moved.mvm")
    player.context.do(cast_actions.retire, MAKARAKAN, True)
    yield from _opened(player)
    yield player, "not saved"
    player.click("Not saved")
    player.click("Close without saving")


def empty(launch, campaign, folder):
    player = launch(new_campaign(long("Ruta")))
    for tab in ("Cast", "Scene", "Table", "Heart", "Chronicle"):
        player.click(tab)
        yield player, f"empty {tab}"
    player = launch(new_campaign(long("Ruta"), [Game.CHARIOT]), at="setting")
    yield player, "setting for Chariot"


def characters(launch, campaign, folder):
    player = launch(campaign, at="cast")
    yield player, "gallery"
    for button in ("Ready-made…", "Simple NPC…", "Export…"):
        yield from _dialog(player, button)
    player.find("The cast", QListView).setFocus()
    player.press("Space")
    yield player, "gallery with a selection"
    yield from _dialog(player, "Delete…")
    QApplication.clipboard().setText(f"{long('Frank Mercado')}\nHeart: 3\nWhat is this?\n\n" * 9)
    yield from _dialog(player, "Paste")
    for name in ("Oru Tal", "Frank Mercado", "Flat-tooth", "Admiral Thessaly Kor", "Makarakan"):
        player.context.navigation.go("cast", who=player.character(long(name)).id)
        yield player, f"editor for {name}"
    for button in ("Use a card…", "Add a relationship", "Add a thing", "Change the look…"):
        yield from _dialog(player, button)
    Image.new("RGB", (900, 600), "teal").save(folder / "face.png")
    player.click("Portrait")
    player.choose_file(folder / "face.png")
    yield from _opened(player)
    player.click("Delete…")
    player.click("Delete")
    yield from _dialog(player, "Restore deleted characters")


def wizard(launch, campaign, folder):
    player = launch(campaign, at="wizard")
    player.click("Step: Review")
    yield player, "review with everything to do"
    player.click("Step: Name")
    player.type("Name", long("Arsake"))
    player.click("Surprise me with it all")
    for step in Step:
        player.click(f"Step: {step}")
        yield player, f"wizard: {step}"


def scene(launch, campaign, folder):
    player = launch(campaign, at="scene")
    yield from _dialog(player, "Start a scene…")
    player.click("Start a scene…")
    player.type("The scene’s name", long("The Gate"))
    player.press("Return")
    player.type("Find someone to join", "three flat-tooths")
    player.press("Return")
    player.click("Deal now")
    yield player, "scene"
    for button in (
        "Look at the hand of Mak",
        "Edit Mak",
        "Choose the cards dealt…",
        "Our own real",
        "Rename…",
    ):
        yield from _dialog(player, button)
    player.click("Set up a contest")
    yield player, "set-up"
    player.context.navigation.go("heart", who=ORU)
    player.settle()
    yield from _dialog(player, "Frame a Pandora scene")


def preparing(launch, campaign, folder):
    player = launch(campaign, at="scene")
    player.click("Prepare scenes")
    player.type("The prepared scene’s name", long("The Gate"))
    player.type("Find someone to join", "three flat-tooths")
    player.press("Return")
    yield player, "a prepared scene"
    yield from _dialog(player, "Choose the place…")
    player.click("Private notes")
    yield player, "private notes"
    player.click("Add a handout")
    player.type("The handout’s title", long("A letter"))
    player.type("The handout’s words", long("Come at dusk"))
    Image.new("RGB", (900, 600), "teal").save(folder / "map.png")
    player.click("Choose a picture…")
    player.choose_file(folder / "map.png")
    yield player, "a handout being written"
    yield from _dialog(player, "Print the GM’s pages…")
    player.click("Show the table")
    yield player, "a handout on show"
    player.click("Put it away")
    player.click("Start the next prepared scene")
    player.click("Behind the screen")
    player.click("The scene in play")
    yield player, "the scene in play, behind the screen"
    player.click("Cast")
    yield from _dialog(player, "Simple NPC…")
    player.context.navigation.go("cast", who=player.character(long("Admiral Thessaly Kor")).id)
    yield player, "an NPC, behind the screen"


def table(launch, campaign, folder):
    hands = {"Makarakan": ["Knight of Cups"], "Senneth": ["The Tower"]}
    player = launch(_duel(campaign, hands=hands))
    yield player, "hands covered"
    player.click("Show Mak")
    yield player, "a hand uncovered"
    player.find(hand(player, 0)[0]).setFocus()
    player.press("Right", "Z")
    yield from _opened(player)
    player.click("Hide the hand")
    put_down(player, 0)
    put_down(player, 1)
    yield player, "both cards down"
    player.click("Reveal")
    yield player, "a round’s result"
    for button in ("Change suit…", "Concede for Sen", "Someone joins"):
        yield from _dialog(player, button)
    for choice in ("Play a friend", "Show every hand", "Call the contest off"):
        more(player, choice)
        yield from _opened(player)
    player.click("Story so far")
    yield player, "the story"
    player.click("Story so far")
    player.press("Ctrl+Z")
    yield from _opened(player)
    player.click("Concede for Sen")
    player.press("Tab", "Return")
    yield player, "the end"
    yield from _dialog(player, "How it went…")
    player.click("Chronicle")
    yield player, "chronicle"
    for opener in ("Recap…", "Draw an omen", "Spend or gain points…"):
        yield from _dialog(player, opener)


def other_tables(launch, campaign, folder):
    player = launch(_duel(campaign))
    call_off(player)
    yield player, "called off at once"
    player.click("Next contest")
    yield player, "set-up for two"
    group = ("Makarakan", "Oru Tal", "Ixchane", "Senneth"), ("Flat-tooth", "Ash-wing")
    yield launch(_duel(campaign, *group, computer=Computer.STRAIGHT)), "a group and the computer"
    party = ("Makarakan", "Oru Tal", "Ixchane", "Senneth", "Daru Vey", "Admiral Thessaly Kor")
    beasts = (
        "Flat-tooth",
        "Ash-wing",
        "Terrace lion",
        "Reef strangler",
        "Gate warden",
        "Sky corsair",
    )
    yield (player := launch(_duel(campaign, party, beasts))), "six against six"
    play_round(player)
    yield player, "a round of six against six"
    player = launch(_duel(campaign, party[:2], beasts[:1], {"Makarakan": ["Knight of Cups"]}))
    play_round(player)
    yield from _dialog(player, "Name a relationship…")
    yield launch(_duel(campaign, real_cards=True)), "real cards"
    yield launch(example=True), "the example"
    more(player := launch(_duel(campaign)), "Show every hand")
    player.click("Show every hand")
    yield player, "open hands"


def phones(launch, campaign, folder):
    player = launch(_duel(campaign, ("Makarakan", "Oru Tal"), ("Flat-tooth", "Ash-wing")))
    switch_on(player)
    yield player, "the code to scan"
    held = [BarePhone(player).join(player, whose) for whose in ("Makarakan", "The GM")]
    held.append(waiting := BarePhone(player).connect())
    card = waiting.card
    yield player, "a phone asking to join"
    yield from _dialog(player, f"{card} is several")
    player.click("Done")
    player.window._notice.hide()
    yield player, "phones and the hot seat"
    yield from _dialog(player, "Play here for Makarakan")


def heart(launch, campaign, folder):
    campaign = having(campaign, heart=9, plot_points=4, traits=tuple(map(long, "ABC")))
    player = launch(_duel(campaign))
    player.context.navigation.go("heart", who=FRANK)
    yield player, "declaring"
    for button in ("Give plot points", "Who is here…"):
        yield from _dialog(player, button)
    player.click("Our own die")
    player.click("Roll for Heartless")
    yield player, "asking for the die"
    player.click("It shows 2")
    yield player, "rerolls"
    player.click("Accept")
    yield player, "a result"
    for tab in ("Arc", "Sheet"):
        player.click(tab)
        yield player, f"heart: {tab}"


def finales(launch, campaign, folder):
    campaign = having(having(campaign, heart=10), ORU, heart=0)
    player = launch(finale.delay(campaign, ORU).campaign)
    player.context.navigation.go("heart", who=ORU)
    yield player, "on borrowed time"
    player.context.navigation.go("heart", who=FRANK)
    yield player, "a Finale comes"
    player.click("Take it now")
    yield player, "writing a Finale"
    player.type("The Finale", "He gives it all away.")
    player.click("End their story")
    yield player, "a Finale told"


def heart_alone(launch, campaign, folder):
    player = launch(at="start")
    player.click("Play the Heart example")
    for step in follow_the_guide(player):
        if step.startswith(("Roll for Heartl", "Reroll with Ag", "Juno", "Pay", "End")):
            yield player, f"the Heart example: {step}"
    yield from _dialog(player, "Start a story")
    story = story_in(Genre.CYBERPUNK)
    player = launch(lengthened(story.campaign(story.cast)), at="setting")
    yield player, "a filled quicksheet"
    player.click("Rules")
    yield player, "rules for Heart alone"
    for action in list(told_to_the_end(player.campaign)):
        player.context.do(action)
    player.click("Heart")
    yield player, "the epilogue"
    player.click("Back to the party")
    yield player, "after the epilogue"
    player = launch(new_campaign(long("Neon"), [Game.MAIN_VOID_MAIN]))
    yield player, "an empty cast for Heart alone"
    player.click("Make a character")
    yield player, "the wizard for Heart alone"


def rules(launch, campaign, folder):
    player = launch(cast_actions.retire(campaign, MAKARAKAN, True).campaign, at="setting")
    for genre in (Genre.WAR_DRAMA, Genre.CYBERPUNK):
        player.click(genre)
        yield player, f"setting: {genre}"
    player.press("F1")
    yield player, "rules"
    player.click("Edit the tables")
    player.type("Culture’s name", long("Lemurian"))
    yield from _dialog(player, "Look and emblem…")
    for page in PAGES:
        player.click(f"Table: {page}")
        yield player, f"tables: {page}"
    yield from _dialog(player, "Reset…")


def deck(launch, campaign, folder):
    player = launch(campaign, at="deck")
    yield player, "deck"
    player.click("Full size")
    yield player, "a card at full size"
    player.click("All the cards")
    yield from _dialog(player, "Import a deck…")
    (pictures := folder / long("Pictures")).mkdir()
    for name in ("The Fool", "cups_02", "back", long("unknown")):
        Image.new("RGB", (70, 120), "teal").save(pictures / f"{name}.png")
    import_deck(player.context, player.window, pictures)
    player.qtbot.waitUntil(lambda: isinstance(player.top, Review))
    yield from _opened(player)


PARTS = (
    shell,
    empty,
    characters,
    wizard,
    scene,
    preparing,
    table,
    other_tables,
    phones,
    heart,
    finales,
    heart_alone,
    rules,
    deck,
)


def walk(part, launch, campaign, folder, **preferences):
    def start(*campaign, **how):
        return launch(*campaign, **preferences, **how)

    for player, name in part(start, lengthened(campaign), folder):
        player.settle()
        yield player, name
