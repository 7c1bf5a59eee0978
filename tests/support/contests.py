"""Contests for tests: set up through the model, and played through the window."""

from random import Random

from PySide6.QtCore import QPoint

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing


def contest(campaign, left, right, hands=None, seed=0, computer=None, real_cards=False):
    """The campaign with these names contesting. `hands` stages cards, by name."""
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
    return contest_setup.start_contest(campaign, sides, Random(seed)).campaign


def card_point(player, card):
    """A point of the window on the strip of that card which no other covers."""
    board = player.screen.table.board
    pose = next(item.placed.pose for item in board.cards.values() if str(item.face) == card)
    point = pose.rect.topLeft().toPoint() + QPoint(18, round(pose.height * 0.3))
    return board.mapTo(player.window, point)


def place_point(player, side):
    board = player.screen.table.board
    return board.mapTo(player.window, board.places.slot(side).rect.center().toPoint())


def faces(player):
    """The names of all the cards that are face up on the table."""
    items = player.screen.table.board.scene().items()
    return {str(item.face) for item in items if getattr(item, "face", None)}


def hand(player, side):
    """What a test may know of the acting member's hand."""
    actor = player.campaign.characters[player.campaign.contest.sides[side].actor]
    return [str(card) for card in player.campaign.scene.hand(actor)]


def put_down(player, side, card=None, hold=False):
    """Show the acting member's hand, and drag a card to the table."""
    card = card or hand(player, side)[0]
    if (show := player.screen.table.board.hand_controls[side].show_hand).isVisible():
        player.click(show)
    if hold:
        player.click("Hold for")
    player.drag(card_point(player, card), place_point(player, side))


def play_round(player, left=None, right=None):
    put_down(player, 0, left)
    put_down(player, 1, right)
    player.click("Reveal")
