"""The end of a contest: the winner's point, and what it did to everyone."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import adjusted
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.contest import Ending
from mvm_desktop.model.chariot.turns import current_contest, with_contest
from mvm_desktop.model.chronicle.entry import EndingParts, Entry, Kind


def finish(campaign: Campaign, end: Ending, label: str) -> Change:
    contest = current_contest(campaign)
    winners = contest.sides[end.winner].members if end.winner is not None else ()
    lines, heart_lines, hearts, passed_over = [], [], {}, []
    for member in winners:
        character, suit = campaign.as_played(member.id), member.suit
        assert character.chariot
        earned = len(winners) == 1 or (member.acted and character.chariot.suits[suit] > 0)
        if not (contest.rounds and earned):
            passed_over.append(member)
            continue
        suits = adjusted(character.chariot.suits, suit, 1)
        character, opening = character.with_suits(suits), contest.opening[member.id]
        lines.append(wording.winners_point(character.name, suit, suits[suit], opening[suit]))
        if member.declares and character.heart and character.can_roll:
            before, after = character.heart, character.heart.earned(member.declares)
            hearts[member.id] = before.heart, after.heart
            character = replace(character, heart=after)
            heart_lines.append(wording.heart_moved(character.name, member.declares, before, after))
            lines.append(heart_lines[-1])
        campaign = campaign.with_played(character)
    contest = contest.with_members(*(replace(each, move=None) for each in contest.members))
    contest = replace(contest, ending=end, going_without=())
    cast = {each.id: campaign.as_played(each.id) for each in contest.members}
    lasting = (each for each in contest.members if not cast[each.id].simple)
    parts = EndingParts(
        reason=wording.ending_reason(contest, cast),
        stakes=wording.ending_stakes(contest, cast),
        details=(
            *lines,
            *wording.no_points(contest, passed_over, cast),
            *wording.sheet_changes(contest, cast),
        ),
        changes=(*wording.suit_changes(contest, lasting, cast), *heart_lines),
    )
    entry = Entry(
        Kind.ENDING,
        title=wording.ending_headline(contest, cast),
        text="\n".join([parts.reason, parts.stakes, *parts.details]),
        who=tuple(contest.opening),
        side=end.winner,
        hearts=hearts,
        parts=parts,
        contest=contest.number,
    )
    return Change(with_contest(campaign, contest), label, (entry,))
