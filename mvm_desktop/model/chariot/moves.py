"""Playing a contest: cards down, the reveal, changes of score, and the end."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute, adjusted
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.contest import (
    Cause,
    Computer,
    Contest,
    Ending,
    Member,
    Move,
    Side,
    contestant,
    ending,
    member_out,
    side_out,
)
from mvm_desktop.model.chariot.round import play, referee
from mvm_desktop.model.chariot.setup import choice_problems
from mvm_desktop.model.chronicle.entry import EndingParts, Entry, Kind, RoundParts
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import score_problems
from mvm_desktop.model.scene.dealing import between_contests, current_scene
from mvm_desktop.model.scene.state import Scene

HANDING_OVER = "A side changes hands"


def _contest(campaign: Campaign) -> Contest:
    if campaign.contest is None:
        raise Refused("No contest is being played.")
    return campaign.contest


def _with_contest(campaign: Campaign, contest: Contest | None) -> Campaign:
    return replace(campaign, scene=replace(current_scene(campaign), contest=contest))


def _with_side(campaign: Campaign, index: int, side: Side) -> Campaign:
    contest = _contest(campaign)
    sides = (contest.sides[0], side) if index else (side, contest.sides[1])
    return _with_contest(campaign, replace(contest, sides=sides))


def _undecided(campaign: Campaign, index: int) -> Side:
    side = _contest(campaign).sides[index]
    if side.move:
        raise Refused("That side’s card is already down.")
    return side


def between_rounds(campaign: Campaign, what: str) -> Contest:
    """Refuses `what` while a card is down."""
    contest = _contest(campaign)
    if any(side.move for side in contest.sides):
        raise Refused(f"{what} between rounds. Take the card back, or finish the round.")
    return contest


def hand_over(campaign: Campaign, computers: Sequence[Computer | None]) -> Change:
    """Give each side to that computer player, or with None to people."""
    contest = between_rounds(campaign, HANDING_OVER)
    if current_scene(campaign).real_cards and any(computers):
        raise Refused("The computer cannot hold real cards.")
    for index, (side, computer) in enumerate(zip(contest.sides, computers, strict=True)):
        campaign = _with_side(campaign, index, replace(side, computer=computer))
    return Change(campaign, "Change who plays")


def name_actor(campaign: Campaign, index: int, who: int) -> Change:
    side, name = _undecided(campaign, index), campaign.characters[who].name
    if not any(member.id == who and not member.out for member in side.members):
        raise Refused(f"{name} cannot act for that side.")
    return Change(_with_side(campaign, index, replace(side, actor=who)), f"{name} acts")


def put_down(campaign: Campaign, index: int, card: Card, hold: bool = False) -> Change:
    side = _undecided(campaign, index)
    actor = campaign.characters[side.actor]
    if card not in current_scene(campaign).hand(actor):
        raise Refused(f"{card} is not in {actor.name}’s hand.")
    after = _with_side(campaign, index, replace(side, move=Move(card, hold)))
    return Change(after, f"{actor.name}’s card down")


def name_real_card(campaign: Campaign, index: int, card: Card | None) -> Change:
    """Record the real card that a side turned over, or with None, that it held."""
    scene, side = current_scene(campaign), _undecided(campaign, index)
    if not scene.real_cards:
        raise Refused("This scene is played with the app’s cards.")
    hand, other = scene.hand(campaign.characters[side.actor]), _contest(campaign).sides[1 - index]
    if card is None:
        return put_down(campaign, index, hand[0], hold=True)
    if card in scene.spent or other.move == Move(card):
        raise Refused(f"{card} has already been played, and has not been shuffled back.")
    if card not in hand:
        # The named card changes places with one of this hand's dummies.
        swap = {card: hand[0], hand[0]: card}
        hands = {key: tuple(swap.get(c, c) for c in cards) for key, cards in scene.hands.items()}
        deck = tuple(swap.get(each, each) for each in scene.deck)
        campaign = replace(campaign, scene=replace(scene, deck=deck, hands=hands))
        if other.move and other.move.card is card:
            campaign = _with_side(campaign, 1 - index, replace(other, move=Move(hand[0], True)))
    return put_down(campaign, index, card)


def take_back(campaign: Campaign, index: int) -> Change:
    side = _contest(campaign).sides[index]
    return Change(_with_side(campaign, index, replace(side, move=None)), "Take a card back")


def _after_round(side: Side, campaign: Campaign, scene: Scene) -> Side:
    cast = campaign.characters
    members = tuple(
        replace(
            member,
            acted=member.acted or member.id == side.actor,
            out=member.out
            or member_out(cast[member.id].scores()[member.suit], len(scene.hand(cast[member.id]))),
        )
        for member in side.members
    )
    standing = [member.id for member in members if not member.out]
    actor = side.actor if side.actor in standing or not standing else standing[0]
    return replace(side, members=members, actor=actor, move=None)


def reveal(campaign: Campaign) -> Change:
    contest, scene, cast = _contest(campaign), current_scene(campaign), campaign.characters
    plays = []
    for side in contest.sides:
        if side.move is None:
            raise Refused("Both cards must be down first.")
        actor = contestant(side.member(side.actor), cast[side.actor])
        plays.append(play(actor, None if side.move.hold else side.move.card))
    played = referee(*plays)

    cards = tuple(each.card for each in plays if each.card)
    hands = {key: tuple(c for c in hand if c not in cards) for key, hand in scene.hands.items()}
    scene = replace(scene, hands=hands, spent=scene.spent + cards)
    actors = tuple(side.actor for side in contest.sides)
    after = campaign.with_characters(
        *(cast[who].with_suits(suits) for who, suits in zip(actors, played.suits, strict=True))
    )
    first, second = (_after_round(side, after, scene) for side in contest.sides)
    now = replace(contest, sides=(first, second), rounds=(*contest.rounds, played))
    after = replace(after, scene=replace(scene, contest=now))

    outs = [side_out([member.out for member in side.members]) for side in now.sides]
    end = ending(outs[0], outs[1], now.rounds_won)
    details = (
        *wording.round_sums(played),
        *wording.round_omens(played, campaign.ruleset),
        *wording.round_scores(played),
        *(
            f"{cast[new.id].name} is out of {new.out}."
            for old, new in zip(contest.members, now.members, strict=True)
            if new.out and not old.out and not end
        ),
    )
    number = len(now.rounds)
    reason = wording.round_reason(played, group=len(contest.members) > 2)
    parts = RoundParts(number, wording.round_headline(played), reason, details)
    entry = Entry(
        Kind.ROUND,
        title=f"Round {number}: {parts.headline}",
        text="\n".join([reason, *details]),
        who=actors,
        cards=cards,
        side=played.winner,
        parts=parts,
        contest=contest.number,
    )
    label = f"Reveal round {number}"
    change = Change(after, label, (entry,), Secrecy.SHOWS)
    return change.then(_finish(after, end, label)) if end else change


def _finish(campaign: Campaign, end: Ending, label: str) -> Change:
    contest = _contest(campaign)
    winners = contest.sides[end.winner].members if end.winner is not None else ()
    lines, hearts, passed_over = [], {}, []
    for member in winners:
        character = campaign.characters[member.id]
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
        campaign = campaign.with_characters(character)
    first, second = (replace(side, move=None) for side in contest.sides)
    contest, cast = replace(contest, sides=(first, second), ending=end), campaign.characters
    parts = EndingParts(
        reason=wording.ending_reason(contest, cast),
        stakes=wording.ending_stakes(contest, cast),
        details=(
            *lines,
            *wording.no_points(contest, passed_over, cast),
            *wording.sheet_changes(contest, cast),
        ),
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
    return Change(_with_contest(campaign, contest), label, (entry,))


def concede(campaign: Campaign, index: int) -> Change:
    """Any face-down cards go back to their hands unseen."""
    return _finish(campaign, Ending(1 - index, Cause.CONCEDED), "Concede")


def call_off(campaign: Campaign) -> Change:
    return _finish(campaign, Ending(None, Cause.CALLED_OFF), "Call the contest off")


def clear_table(campaign: Campaign) -> Change:
    between_contests(campaign)
    return Change(_with_contest(campaign, None), "Clear the table")


def _standing(campaign: Campaign, who: int) -> tuple[int, Member]:
    contest = _contest(campaign)
    index = contest.side_of(who)
    if index is None or contest.sides[index].member(who).out:
        raise Refused(f"{campaign.characters[who].name} is not in the contest.")
    return index, contest.sides[index].member(who)


def _with_member(campaign: Campaign, index: int, new: Member, label: str) -> Change:
    side, number = _undecided(campaign, index), _contest(campaign).number
    if new in side.members:
        return Change(campaign, label)
    members = tuple(new if each.id == new.id else each for each in side.members)
    by = contestant(new, campaign.characters[new.id])
    text = f"Now {wording.terms(by)}."
    entry = Entry(Kind.SWITCH, f"{by.name} changes scores", text, (new.id,), contest=number)
    return Change(_with_side(campaign, index, replace(side, members=members)), label, (entry,))


def switch(campaign: Campaign, who: int, suit: Suit, attribute: Attribute | None) -> Change:
    """Change suit and attribute, as a Major Arcana allows."""
    index, member = _standing(campaign, who)
    if not _contest(campaign).may_switch(index):
        raise Refused("Scores change only after a Major Arcana is revealed, before the next card.")
    member = replace(member, suit=suit, attribute=attribute)
    refuse(choice_problems(member, campaign.characters[who]))
    return _with_member(campaign, index, member, "Change scores")


def switch_all(campaign: Campaign, choices: Iterable[tuple[int, Suit, Attribute | None]]) -> Change:
    change = Change(campaign, "")
    for choice in choices:
        change = change.then(switch(change.campaign, *choice))
    return change


def correct_adds(campaign: Campaign, who: int, adds: int) -> Change:
    """The GM's correction, for a mount or tool gained or lost."""
    index, member = _standing(campaign, who)
    refuse(score_problems("Adds", adds))
    _undecided(campaign, 1 - index)
    return _with_member(campaign, index, replace(member, adds=adds), "Correct adds")
