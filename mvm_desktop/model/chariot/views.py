"""What can be seen from one place at the table.

Each view is built up from the fields that its seat may see, never copied from the state and
blanked, so a new secret stays secret until someone adds it here.
"""

from collections.abc import Mapping

from msgspec import Struct

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot.contest import Cause, Computer, Ending, Move, contestant
from mvm_desktop.model.chariot.round import Contestant, Round


class MemberView(Struct, frozen=True):
    scores: Contestant
    # Members with the same key share a hand. Its size counts a card that is face down.
    hand_key: int
    cards: int
    acted: bool = False
    out: Cause | None = None
    declares: Declaration | None = None


class SideView(Struct, frozen=True):
    members: tuple[MemberView, ...]
    actor: MemberView
    stakes: str
    computer: Computer | None
    down: bool
    may_switch: bool


class TableView(Struct, frozen=True):
    """What everyone can see."""

    number: int
    sides: tuple[SideView, SideView]
    rounds: tuple[Round, ...]
    rounds_won: tuple[int, int]
    ending: Ending | None
    deck: int
    spent: tuple[Card, ...]
    real_cards: bool


class Seat(Struct, frozen=True):
    """What one player can see: the table, and their own hands by key."""

    table: TableView
    side: int
    hands: Mapping[int, tuple[Card, ...]]
    # Their own face-down card, which is still in its hand.
    move: Move | None = None


def table_view(campaign: Campaign) -> TableView | None:
    """The contest in progress, or the one just ended."""
    scene = campaign.scene
    if scene is None or (contest := scene.contest) is None:
        return None
    cast, sides = campaign.characters, []
    for index, side in enumerate(contest.sides):
        members = {
            each.id: MemberView(
                scores=contestant(each, cast[each.id]),
                hand_key=scene.hand_key(cast[each.id]),
                cards=len(scene.hand(cast[each.id])),
                acted=each.acted,
                out=each.out,
                declares=each.declares,
            )
            for each in side.members
        }
        sides.append(
            SideView(
                members=tuple(members.values()),
                actor=members[side.actor],
                stakes=side.stakes,
                computer=side.computer,
                down=side.move is not None,
                may_switch=contest.may_switch(index),
            )
        )
    return TableView(
        number=contest.number,
        sides=(sides[0], sides[1]),
        rounds=contest.rounds,
        rounds_won=contest.rounds_won,
        ending=contest.ending,
        deck=len(scene.deck),
        spent=scene.spent,
        real_cards=scene.real_cards,
    )


def seat(campaign: Campaign, side: int, whole_side: bool = False) -> Seat:
    """The acting member's view, or that of one player who runs the whole side."""
    table = table_view(campaign)
    assert table and campaign.scene and campaign.scene.contest
    view = table.sides[side]
    keys = [each.hand_key for each in (view.members if whole_side else [view.actor])]
    hands = {key: own_hand(campaign, key) for key in keys}
    return Seat(table, side, hands, campaign.scene.contest.sides[side].move)


def own_hand(campaign: Campaign, key: int) -> tuple[Card, ...]:
    """One hand, for its owner's eyes. The app does not know a hand of real cards."""
    scene = campaign.scene
    return scene.hands.get(key, ()) if scene and not scene.real_cards else ()
