"""A campaign of one game shows nothing of the other, on any screen or page."""

import re

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QListWidget, QPlainTextEdit

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.setting import play_games
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.stories import ready_made_for
from mvm_desktop.ui.studio.groups import GroupList
from mvm_desktop.ui.studio.thumbnails import Thumbnails
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.pictures import CardPicture
from tests.support.accessibility_checks import spoken
from tests.support.heart_campaigns import ORU, told_to_the_end
from tests.support.pdf_reading import Pdf
from tests.support.player import name_of
from tests.support.print_preview import wait

CHARIOT_WORDS = (
    r"chariot|atlant\w*|tarot|arcana|contests?|suits?|cups|pentacles|swords(?= \d)|wands|decks?"
    r"|cultures?|stations?|fates?|flat-tooths?|beasts?|makarakan|ingham|omens?|deal|dealt|hands"
    r"|attributes?|use a card"
)
HEART_WORDS = (
    r"main void main|(?-i:Heart)|heartless\w*|pandoras?|finales?|plot points?|d10"
    r"|quicksheet|epilogue|cyberpunk|bankuei|mercado"
)
FOREIGN = {
    Game.MAIN_VOID_MAIN: re.compile(rf"\b({CHARIOT_WORDS})\b", re.IGNORECASE),
    Game.CHARIOT: re.compile(rf"\b({HEART_WORDS})\b", re.IGNORECASE),
}
# Plain English that happens to use one of those words.
INNOCENT = re.compile(
    r"deal with|(steady|changed) hands|lower decks|(executive|netrunner’?s?|breasted) suit",
    re.IGNORECASE,
)


def words_in_view(player):
    for face in spoken(player):
        yield from (face.text(kind) for kind in (QAccessible.Text.Name, QAccessible.Text.Value))
    for each in player.visible():
        yield from (each.toolTip(), each.accessibleDescription())
        if isinstance(each, QLineEdit | QPlainTextEdit):
            yield each.placeholderText()
        if hasattr(each, "toPlainText"):
            yield each.toPlainText()
    if menu := QApplication.activePopupWidget():
        for action in menu.actions():
            inner = action.menu().actions() if action.menu() else []
            yield from (each.text() for each in (action, *inner) if each.isVisible())


def foreign(game, texts):
    found = (each for text in texts for each in FOREIGN[game].finditer(INNOCENT.sub("", text)))
    return {each.string[max(0, each.start() - 30) : each.end() + 20] for each in found}


def tarot_in_view(player):
    cards = [each.card for each in player.visible(CardPicture)]
    return cards + [card for each in player.visible(Fan) for card in each.cards]


def buttons(player, start):
    return [
        name
        for each in player.visible(QAbstractButton)
        if (name := name_of(each)).startswith(start)
    ]


def dialog(player, button):
    player.click(button)
    yield button
    player.press("Escape")


def walk(player, game):
    """Yields the name of what is in view, from an empty campaign to a played one."""
    context, header = player.context, player.window.header
    tabs = [tab.text() for tab in header.tabs.values() if tab.isVisible()]
    for tab in tabs:
        player.click(tab)
        yield f"empty {tab}"
    yield from dialog(player, "Menu")
    context.navigation.go("wizard")
    player.settle()
    yield "wizard"
    player.click("Surprise me with it all")
    for step in buttons(player, "Step: "):
        player.click(step)
        yield step
        for section in buttons(player, "Section: "):
            player.click(section)
            groups = player.visible(GroupList)[0]
            for index in range(groups.count()):
                groups.setCurrentRow(index)
                (shown,) = player.visible(Thumbnails)
                assert all(part.fits([game]) for part in shown.group.parts)
    player.click("Cast")
    yield from dialog(player, "Ready-made")
    context.do(cast_actions.add, ready_made_for(player.campaign)[:7])
    context.do(cast_actions.add, [Character("Somebody", npc=True)])
    player.settle()
    for button in ("Simple NPC", "Export"):
        yield from dialog(player, button)
    for each in player.campaign.cast:
        context.navigation.go("cast", who=each.id)
        player.settle()
        yield each.name
    context.do(scene_actions.start_scene, "", [1, 2])
    if game is Game.MAIN_VOID_MAIN:
        for action in list(told_to_the_end(player.campaign)):
            assert context.do(action)
    for tab in tabs:
        player.click(tab)
        yield tab
    topics = player.find("Topics", QListWidget)
    for index in range(topics.count()):
        topics.setCurrentRow(index)
        player.settle()
        yield topics.item(index).text()
    player.click("Behind the screen")
    for tab in ("Cast", "Scene"):
        player.click(tab)
        yield f"{tab}, behind the screen"
    player.press("Ctrl+P")
    for subject in buttons(player, "Pages: "):
        player.click(subject)
        yield subject


def printed(player, path):
    """The text of the pages that are being previewed."""
    if not (job := getattr(player.top, "job", None)):
        return ""
    wait(player)
    list(job.lay_out())
    if not job.pages or job.subject is Subject.DECK:
        return ""
    list(write_pdf(job, path))
    return Pdf(path).text()


@pytest.mark.parametrize("game", Game)
def test_no_screen_or_page_speaks_of_the_other_game(launch, game, tmp_path):
    player, faults = launch(new_campaign("Ours", [game])), []
    for place in walk(player, game):
        found = foreign(game, [*words_in_view(player), printed(player, tmp_path / "pages.pdf")])
        if game is Game.MAIN_VOID_MAIN:
            found |= {f"the card {card}" for card in tarot_in_view(player)}
        faults += [f"{place}: {each!r}" for each in sorted(found)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", Game)
def test_a_game_that_is_put_away_leaves_screens_that_were_already_open(launch, campaign, game):
    player = launch(campaign, at="rules")
    visits = (("rules", {}), ("cast", {"who": ORU}))
    for put_away in (False, True):
        for screen, wanted in visits:
            player.context.navigation.go(screen, **wanted)
            player.settle()
            assert bool(foreign(game, words_in_view(player))) is not put_away, screen
        player.click("Setting")
        player.context.do(play_games, (game,))
    assert player.campaign.characters == campaign.characters
