"""What can be seen from one place at the table.

Each view is built up from the fields that its seat may see, never copied from the state and
blanked, so a new secret stays secret until someone adds it here.
"""

from collections.abc import Mapping

from msgspec import Struct

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot.contest import Cause, Computer, Contest, Ending, Move
from mvm_desktop.model.chariot.round import Contestant, Round
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.turns import cards_left, hand_of, scores_of, why_no_hold
from mvm_desktop.model.scene.dealing import current_scene


class MemberView(Struct, frozen=True):
    scores: Contestant
    # Members with the same key share a hand. Its size counts the cards that are face down.
    hand_key: int
    hand_size: int
    # Their cards left: the hand, or for a simple NPC what it may still play, if that is less.
    cards: int
    allowance: int | None = None
    acted: bool = False
    out: Cause | None = None
    declares: Declaration | None = None
    # This round: whether they put a card down, have done so, or get none from the pool.
    acting: bool = False
    down: bool = False
    going_without: bool = False
    may_switch: bool = False
    # Why they may not hold, or "" if they may.
    no_hold: str = ""

    @property
    def id(self) -> int:
        return self.scores.id


class SideView(Struct, frozen=True):
    members: tuple[MemberView, ...]
    # Who acts or, when all do, the first of them.
    actor: MemberView
    stakes: str
    computer: Computer | None

    @property
    def waiting(self) -> list[MemberView]:
        """Those who have a card still to put down."""
        return [each for each in self.members if each.acting and not each.down]

    @property
    def down(self) -> bool:
        """Whether all their cards are."""
        return self.any_down and not self.waiting

    @property
    def any_down(self) -> bool:
        return any(each.down for each in self.members)

    @property
    def may_switch(self) -> bool:
        return any(each.may_switch for each in self.members)


class TableView(Struct, frozen=True):
    """What everyone can see."""

    number: int
    sides: tuple[SideView, SideView]
    together: bool
    # Who faces whom this round, by id.
    pairs: tuple[tuple[int, int], ...]
    holding: Holding
    rounds: tuple[Round, ...]
    rounds_won: tuple[int, int]
    ending: Ending | None
    deck: int
    spent: tuple[Card, ...]
    real_cards: bool

    @property
    def members(self) -> dict[int, MemberView]:
        return {each.id: each for side in self.sides for each in side.members}

    def side_of(self, who: int) -> int:
        return int(any(each.id == who for each in self.sides[1].members))

    def opponents(self, who: int) -> list[MemberView]:
        """Those whom someone faces this round."""
        side, members = self.side_of(who), self.members
        return [members[pair[1 - side]] for pair in self.pairs if pair[side] == who]


class Seat(Struct, frozen=True):
    """What one side's player can see: the table, and their own hands by key."""

    table: TableView
    side: int
    hands: Mapping[int, tuple[Card, ...]]
    # Their own face-down cards, by whose they are. Each is still in its hand.
    moves: Mapping[int, Move] = {}

    def free_cards(self, member: MemberView) -> list[Card]:
        """Those of a member's hand that are not down."""
        down = {move.card for move in self.moves.values()}
        return [card for card in self.hands[member.hand_key] if card not in down]


def _side_view(campaign: Campaign, contest: Contest, index: int) -> SideView:
    side, scene = contest.sides[index], current_scene(campaign)
    acting = {each.id for each in contest.acting(index)}
    members = {
        each.id: MemberView(
            scores=scores_of(campaign, each),
            hand_key=scene.hand_key(campaign.characters[each.id]),
            hand_size=len(hand_of(campaign, each)),
            cards=cards_left(campaign, each),
            allowance=each.allowance,
            acted=each.acted,
            out=each.out,
            declares=each.declares,
            acting=each.id in acting,
            down=each.move is not None,
            going_without=each.id in contest.going_without,
            may_switch=contest.may_switch(each.id),
            no_hold=why_no_hold(campaign, contest, each),
        )
        for each in side.members
    }
    return SideView(tuple(members.values()), members[side.actor], side.stakes, side.computer)


def table_view(campaign: Campaign) -> TableView | None:
    """The contest in progress, or the one just ended."""
    scene = campaign.scene
    if scene is None or (contest := scene.contest) is None:
        return None
    return TableView(
        number=contest.number,
        sides=(_side_view(campaign, contest, 0), _side_view(campaign, contest, 1)),
        together=contest.together,
        pairs=contest.facing,
        holding=campaign.ruleset.holding,
        rounds=contest.rounds,
        rounds_won=contest.rounds_won,
        ending=contest.ending,
        deck=len(scene.deck),
        spent=scene.spent,
        real_cards=scene.real_cards,
    )


def seat(campaign: Campaign, side: int, whole_side: bool = False) -> Seat:
    """The view of those who act this round, or of one player who runs the whole side."""
    table = table_view(campaign)
    assert table and campaign.scene and campaign.scene.contest
    view = table.sides[side]
    seen = (each for each in view.members if whole_side or each.acting or each is view.actor)
    hands = {each.hand_key: own_hand(campaign, each.hand_key) for each in seen}
    members = campaign.scene.contest.sides[side].members
    return Seat(table, side, hands, {each.id: each.move for each in members if each.move})


def own_hand(campaign: Campaign, key: int) -> tuple[Card, ...]:
    """One hand, for its owner's eyes. The app does not know a hand of real cards."""
    scene = campaign.scene
    return scene.hands.get(key, ()) if scene and not scene.real_cards else ()
