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
        character = campaign.as_played(member.id)
        assert character.chariot
        suits = character.chariot.suits
        if not contest.rounds or (len(winners) > 1 and not (member.acted and suits[member.suit])):
            passed_over.append(member)
            continue
        character = character.with_suits(adjusted(suits, member.suit, 1))
        now, opening = character.scores()[member.suit], contest.opening[member.id][member.suit]
        lines.append(wording.winners_point(character.name, member.suit, now, opening))
        if member.declares and character.heart and character.can_roll:
            heart = character.heart.earned(member.declares)
            hearts[member.id] = (character.heart.heart, heart.heart)
            character = replace(character, heart=heart)
            lines.append(
                f"{character.name} acted out of {member.declares}: "
                f"Heart {hearts[member.id][0]} → {heart.heart}, earning a plot point."
                + (f" {character.name}’s Finale has come." if heart.finale_pending else "")
            )
            heart_lines.append(lines[-1])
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
