"""Who may see what on a screen that everyone shares. There is no Qt here.

The widgets draw a `BoardState`, and have no other way to a hand.
"""

from collections.abc import Mapping

from msgspec import Struct

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.chariot.views import Seat, TableView, seat, table_view
from mvm_desktop.model.scene.dealing import instructions


class BoardState(Struct, frozen=True):
    table: TableView
    ruleset: Ruleset
    # The seats whose cards are uncovered, by side.
    seats: Mapping[int, Seat]
    # Whether the last round's cards are still on the table.
    showing_result: bool
    # Whether every card is down, so that they can be revealed.
    ready: bool
    open_hands: bool
    # What to deal, with real cards.
    to_deal: str
    # The widget's own additions: a deal in motion, odds on the hand, and a card to point out.
    dealing: bool = False
    odds: bool = False
    hint: Card | None = None


class TablePresenter:
    def __init__(self) -> None:
        # The side whose owner is looking at their hand, with whose hand that is.
        self._looking: tuple[int, int] | None = None
        # Against the computer, the side whose hand comes back by itself once it has been shown.
        self._alone: int | None = None
        # After how many rounds someone was named to act, which clears the last one away.
        self._named_after: int | None = None
        # A card is being dragged, which clears it away too.
        self.dragging = False

    @property
    def alone(self) -> bool:
        """Whether one person has the screen to themselves."""
        return self._alone is not None

    def cover(self) -> None:
        self._looking = self._alone = self._named_after = None

    def uncover(self, campaign: Campaign, side: int) -> bool:
        """Its owner has asked to see a hand. False if there is none to show."""
        table = table_view(campaign)
        if table is None or table.ending or table.sides[side].computer:
            return False
        self._looking = (side, table.sides[side].actor.scores.id)
        self._alone = side if table.sides[1 - side].computer else None
        return True

    def actor_named(self, campaign: Campaign) -> None:
        self._named_after = len(campaign.contest.rounds) if campaign.contest else None

    def shown_side(self, table: TableView) -> int | None:
        """The side whose hand is uncovered for its owner."""
        if self._looking:
            return self._looking[0]
        if self._alone is None or table.ending or table.sides[self._alone].down:
            return None
        return self._alone

    def present(self, campaign: Campaign, decided: Campaign, open_hands: bool) -> BoardState:
        """`decided` is the campaign with the computer's cards down, if it has chosen."""
        table = table_view(campaign)
        assert table
        open_hands = open_hands and not table.real_cards
        if self._looking:
            side, who = table.sides[self._looking[0]], self._looking[1]
            if open_hands or table.ending or side.down or side.actor.scores.id != who:
                self._looking = None
        choosing = self._looking or self.dragging or any(side.down for side in table.sides)
        named = self._named_after == len(table.rounds) and not table.ending
        # The last round stays in view until somebody starts on the next.
        showing_result = bool(table.rounds) and not (choosing or named)
        in_view = campaign if showing_result else decided
        shown = self.shown_side(table)
        uncovered = (0, 1) if open_hands or table.real_cards else () if shown is None else (shown,)
        undealt = table.real_cards and not (table.rounds or table.ending)
        return BoardState(
            table=table_view(in_view) or table,
            ruleset=campaign.ruleset,
            # A person's odds are against what the computer has openly chosen for the next round.
            seats={i: seat(in_view if table.sides[i].computer else decided, i) for i in uncovered},
            showing_result=showing_result,
            ready=bool(decided.contest and all(side.move for side in decided.contest.sides)),
            open_hands=open_hands,
            to_deal=instructions(campaign) if undealt else "",
        )
