"""Contests for tests: set up through the model, and played through the window."""

from random import Random

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.chariot.ruleset.edits import set_holding
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.turns import free_cards
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing


def contest(
    campaign,
    left,
    right,
    hands=None,
    seed=0,
    computer=None,
    real_cards=False,
    together=True,
    holding=None,
):
    """The campaign with these names contesting. `hands` stages cards, by name."""
    if holding:
        campaign = set_holding(campaign, Holding(holding)).campaign
    cast = [[campaign.named(name)[0] for name in names] for names in (left, right)]
    people = [each.id for side in cast for each in side]
    campaign = scene_actions.start_scene(campaign, "The Sea Gate", people, real_cards).campaign
    staged = {
        campaign.scene.hand_key(campaign.named(name)[0]): [Card.named(card) for card in cards]
        for name, cards in (hands or {}).items()
    }
    campaign = dealing.deal(campaign, Random(seed), staged).campaign
    first, second = (tuple(map(contest_setup.best_scores, side)) for side in cast)
    sides = Side(first, "Open the gate"), Side(second, "Keep it shut", computer)
    return contest_setup.start_contest(campaign, sides, Random(seed), together=together).campaign


def _lying(player, *kinds):
    cards = player.screen.table.board.cards
    return [item for key, item in cards.items() if key != "deck" and key[0] in kinds]


def card_point(player, card):
    """A point of the window on the strip of that card which no other covers."""
    pose = next(item.placed.pose for item in _lying(player, "hand") if str(item.face) == card)
    point = pose.rect.topLeft().toPoint() + QPoint(18, round(pose.height * 0.2))
    return player.screen.table.board.mapTo(player.window, point)


def _chooser(player, side):
    state, contest = player.screen.table.board.state, player.campaign.contest
    if side in state.choosing:
        return contest.member(state.choosing[side].id)
    return (contest.waiting(side) or contest.acting(side))[0]


def place_point(player, side):
    board = player.screen.table.board
    slot = board.places.members[_chooser(player, side).id].slot
    return board.mapTo(player.window, slot.rect.center().toPoint())


def person_point(player, name):
    board = player.screen.table.board
    card = board.places.members[player.character(name).id].card
    return board.mapTo(player.window, card.rect.center().toPoint())


def faces(player):
    """The names of all the cards that are face up on the table, but for relationships."""
    items = player.screen.table.board.scene().items()
    people = _lying(player, "person")
    return {str(item.face) for item in items if getattr(item, "face", None) and item not in people}


def hand(player, side):
    """What a test may know of the hand that plays next."""
    member = _chooser(player, side)
    down = [member.move.card] if member.move else []
    return [str(card) for card in (*free_cards(player.campaign, member), *down)]


def put_down(player, side, card=None, hold=False):
    """Show the next member's hand, and drag a card to the table."""
    if (show := player.screen.table.board.controls[side].show_hand).isVisible():
        player.click(show)
    card = card or hand(player, side)[0]
    if hold:
        player.click("Hold for")
    player.drag(card_point(player, card), place_point(player, side))


def play_round(player, left=None, right=None):
    """Those cards first, and then any for the rest of a group."""
    for side, card in enumerate((left, right)):
        while player.campaign.contest.waiting(side):
            put_down(player, side, card)
            card = None
    player.click("Reveal")


def choose_from_menu(player, button, text):
    player.click(button)
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(each for each in menu.actions() if text in each.text()))
    player.press("Return")


def more(player, text):
    choose_from_menu(player, "More…", text)


def call_off(player):
    more(player, "Call the contest off")
    player.click("Call it off")


def quick_contest(player, choice="A rival, played by a friend"):
    player.click("Quick contest")
    player.click(choice)
