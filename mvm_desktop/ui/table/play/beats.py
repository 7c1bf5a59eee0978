"""The moments of a reveal, and the table as it stands at each. There is no Qt here."""

from enum import IntEnum

from msgspec.structs import replace

from mvm_desktop.model.chariot.views import MemberView, TableView


class Beat(IntEnum):
    FLIP = 0
    BONUSES = 1
    TOTALS = 2
    LOSSES = 3
    VERDICT = 4


def as_of(table: TableView, beat: Beat) -> TableView:
    """Without the news that the last round has yet to tell."""
    if beat is Beat.VERDICT:
        return table
    last = table.rounds[-1]
    plays = last.plays

    def member(now: MemberView) -> MemberView:
        if (made := plays.get(now.id)) is None:
            return now
        suits = last.suits[now.id] if beat is Beat.LOSSES else made.by.suits
        if beat is Beat.TOTALS and made.card:
            suits = made.suits
        return replace(now, scores=replace(now.scores, suits=suits), out=None, may_switch=False)

    first, second = (
        replace(side, members=tuple(map(member, side.members)), actor=member(side.actor))
        for side in table.sides
    )
    won = table.rounds_won[0] - last.won[0], table.rounds_won[1] - last.won[1]
    return replace(table, sides=(first, second), ending=None, rounds_won=won)
