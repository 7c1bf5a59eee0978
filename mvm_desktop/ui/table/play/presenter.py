"""Who may see what on a screen that everyone shares. There is no Qt here.

The widgets draw a `BoardState`, and have no other way to a hand.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.chariot.views import MemberView, Seat, TableView, seat, table_view
from mvm_desktop.model.privacy import public
from mvm_desktop.model.scene.dealing import instructions
from mvm_desktop.ui.table.play.beats import Beat
from mvm_desktop.ui.table.play.seating import left_to_right


class BoardState(Struct, frozen=True):
    table: TableView
    ruleset: Ruleset
    # What everyone knows of each member.
    characters: Mapping[int, Character]
    # The seats whose cards are uncovered, by side, and whose card each is choosing.
    seats: Mapping[int, Seat]
    choosing: Mapping[int, MemberView]
    # Whether the last round's cards are still on the table.
    showing_result: bool
    # Whether every card is down, so that they can be revealed.
    ready: bool
    open_hands: bool
    # What to deal, with real cards.
    to_deal: str
    # Someone who has been picked to be put against another.
    picked: int | None = None
    # Those whose hands are on phones, and those of them whose phone is not connected.
    on_phones: frozenset[int] = frozenset()
    out_of_reach: frozenset[int] = frozenset()
    # The widget's own additions: how far a reveal has got, a deal in motion, odds on the hand,
    # and a card to point out.
    beat: Beat = Beat.VERDICT
    dealing: bool = False
    odds: bool = False
    hint: Card | None = None

    def without_a_choice(self, side: int) -> list[MemberView]:
        """Those still to play at this screen, if each has one card and may not hold it.

        Everyone can see that much, so their cards can go down with no hand shown.
        """
        table, view = self.table, self.table.sides[side]
        if table.ending or table.real_cards or view.computer or side in self.seats:
            return []
        waiting = [each for each in view.waiting if each.id not in self.on_phones]
        return waiting if all(each.hand_size == 1 and each.no_hold for each in waiting) else []


class TablePresenter:
    def __init__(self) -> None:
        # The side whose players are looking, with those who were acting when they asked to.
        self._looking: tuple[int, frozenset[int]] | None = None
        # Against the computer, the side whose hand comes back by itself once it has been shown.
        self._alone: int | None = None
        # After how many rounds the next was begun, which clears the last one away.
        self._begun_after: int | None = None
        # The contest in which the group has asked for every hand to be shown.
        self._open_for: int | None = None
        self._chosen: int | None = None
        self.picked: int | None = None
        # The side that last looked at a hand or took a card back, in this round.
        self.at_keyboard: int | None = None
        # A card is being dragged, which clears the last round away too.
        self.dragging = False
        # Those whose hands are on phones, and those of them who have asked to look here anyway.
        self.on_phones = frozenset[int]()
        self._borrowed = frozenset[int]()

    def cover(self) -> None:
        self._looking = self._alone = self._begun_after = self._open_for = self.picked = None
        self._borrowed = frozenset()

    def _here(self, members: Iterable[MemberView]) -> list[MemberView]:
        """Those of them whose hands this screen may show."""
        return [each for each in members if each.id not in self.on_phones - self._borrowed]

    def uncover(self, campaign: Campaign, side: int, borrowed: Iterable[int] = ()) -> bool:
        """Its players have asked to see their hands. False if there is none to show.

        A hand that is on a phone is shown only if it is `borrowed`, and only for this look.
        """
        table = table_view(campaign)
        if table is None or table.ending or table.sides[side].computer:
            return False
        self._borrowed = frozenset(borrowed)
        self._looking, self.at_keyboard, self.picked = (side, _acting(table, side)), side, None
        self._alone = side if table.sides[1 - side].computer else None
        return True

    def open_hands(self, campaign: Campaign) -> None:
        self._open_for = campaign.contest.number if campaign.contest else None

    def choose_for(self, who: int) -> None:
        """Among allies who look together, show this one's hand next."""
        self._chosen = who

    def begin_round(self, campaign: Campaign) -> None:
        self._begun_after = len(campaign.contest.rounds) if campaign.contest else None

    def shown_side(self, table: TableView) -> int | None:
        """The side whose hand is uncovered for its players."""
        if self._looking:
            return self._looking[0]
        if self._alone is None or table.ending or not self._here(table.sides[self._alone].waiting):
            return None
        return None if table.sides[self._alone].computer else self._alone

    def present(self, campaign: Campaign, decided: Campaign) -> BoardState:
        """`decided` is the campaign with the computer's cards down, if it has chosen."""
        table = table_view(campaign)
        assert table
        if table.ending or table.real_cards or table.number != self._open_for:
            self._open_for = None
        open_hands = self._open_for is not None
        if self._looking:
            side, acting = self._looking
            waiting = self._here(table.sides[side].waiting)
            if open_hands or not waiting or _acting(table, side) != acting:
                self._looking, self._borrowed = None, frozenset()
        busy = self._looking or self.dragging or any(side.any_down for side in table.sides)
        begun = self._begun_after == len(table.rounds) and not table.ending
        # The last round stays in view until somebody starts on the next.
        showing_result = bool(table.rounds) and not (busy or begun)
        in_view = campaign if showing_result else decided
        shown = self.shown_side(table)
        uncovered = (0, 1) if open_hands or table.real_cards else () if shown is None else (shown,)
        # A person's odds are against what the computer has openly chosen for the next round.
        seats = {i: seat(in_view if table.sides[i].computer else decided, i) for i in uncovered}
        if not open_hands:
            seats = {side: self._without_phones(each) for side, each in seats.items()}
        undealt = table.real_cards and not (table.rounds or table.ending)
        return BoardState(
            table=table_view(in_view) or table,
            ruleset=campaign.ruleset,
            characters={who: public(campaign.characters[who]) for who in table.members},
            seats=seats,
            choosing={side: self._next_to_choose(each) for side, each in seats.items()},
            showing_result=showing_result,
            ready=bool(decided.contest and decided.contest.ready),
            open_hands=open_hands,
            to_deal=instructions(campaign) if undealt else "",
            picked=self.picked,
            on_phones=self.on_phones,
        )

    def _without_phones(self, own: Seat) -> Seat:
        members = own.table.sides[own.side].members
        keys = {each.hand_key for each in self._here(members)}
        # Simple NPCs share a hand, which must lack the cards that any of them has down.
        ids = {each.id for each in members if each.hand_key in keys}
        return replace(
            own,
            hands={key: cards for key, cards in own.hands.items() if key in keys},
            moves={who: move for who, move in own.moves.items() if who in ids},
        )

    def _next_to_choose(self, own: Seat) -> MemberView:
        side = own.table.sides[own.side]
        waiting = [each for each in side.waiting if each.hand_key in own.hands] or [side.actor]
        across = [pair[own.side] for pair in left_to_right(own.table, own.table.pairs)]
        by_id = {each.id: each for each in waiting}
        return next((by_id[who] for who in (self._chosen, *across) if who in by_id), waiting[0])


def _acting(table: TableView, side: int) -> frozenset[int]:
    return frozenset(each.id for each in table.sides[side].members if each.acting)
