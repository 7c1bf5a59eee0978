"""Playing a contest: cards down, changes of score, and giving up."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.contest import Cause, Computer, Ending, Member, Move
from mvm_desktop.model.chariot.ending import finish
from mvm_desktop.model.chariot.reveal import reveal as reveal
from mvm_desktop.model.chariot.setup import choice_problems, using_problems
from mvm_desktop.model.chariot.turns import (
    between_rounds,
    current_contest,
    free_cards,
    scores_of,
    why_no_hold,
    with_contest,
)
from mvm_desktop.model.chronicle.entry import ContestParts, Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import adds_problems, text_problems
from mvm_desktop.model.scene.dealing import between_contests, current_scene
from mvm_desktop.model.things import Use

HANDING_OVER = "A side changes hands"


def _with_members(campaign: Campaign, *members: Member) -> Campaign:
    return with_contest(campaign, current_contest(campaign).with_members(*members))


def hand_over(campaign: Campaign, computers: Sequence[Computer | None]) -> Change:
    """Give each side to that computer player, or with None to people."""
    contest = between_rounds(campaign, HANDING_OVER)
    if current_scene(campaign).real_cards and any(computers):
        raise Refused("The computer cannot hold real cards.")
    for index, (side, computer) in enumerate(zip(contest.sides, computers, strict=True)):
        contest = contest.with_side(index, replace(side, computer=computer))
    return Change(with_contest(campaign, contest), "Change who plays")


def set_stakes(campaign: Campaign, index: int, stakes: str, opening: Entry | None = None) -> Change:
    """They can be typed at any time. The contest's `opening` entry is brought up to date."""
    refuse(text_problems("The stakes field", stakes))
    contest = current_contest(campaign)
    contest = contest.with_side(index, replace(contest.sides[index], stakes=stakes))
    entries: tuple[Entry, ...] = ()
    if opening and isinstance(opening.parts, ContestParts):
        parts = replace(opening.parts, stakes=(contest.sides[0].stakes, contest.sides[1].stakes))
        entries = (replace(opening, parts=parts, text=wording.opening_text(parts)),)
    merge = f"stakes {contest.number} {index}"
    return Change(with_contest(campaign, contest), "Write the stakes", entries, merge=merge)


def open_hands(campaign: Campaign) -> Change:
    """Only the record of it. Being open is not stored, so it never comes back unasked."""
    entry = Entry(Kind.DEAL, "Every hand is shown", contest=current_contest(campaign).number)
    return Change(campaign, "Show every hand", (entry,), Secrecy.SHOWS)


def name_actor(campaign: Campaign, index: int, who: int) -> Change:
    """For a group that plays one at a time."""
    contest, name = current_contest(campaign), campaign.characters[who].name
    side = contest.sides[index]
    if contest.together:
        raise Refused("Everyone acts at once in this contest.")
    if side.move:
        raise Refused("That side’s card is already down.")
    if not any(member.id == who and not member.out for member in side.members):
        raise Refused(f"{name} cannot act for that side.")
    after = with_contest(campaign, contest.with_side(index, replace(side, actor=who)))
    return Change(after, f"{name} acts")


def _waiting(campaign: Campaign, index: int, who: int | None) -> Member:
    """That member, or with None the side's next, who must have a card still to put down."""
    contest = current_contest(campaign)
    for member in contest.waiting(index):
        if who in (None, member.id):
            return member
    if who is None:
        raise Refused("That side’s card is already down.")
    if any(member.id == who for member in contest.acting(index)):
        raise Refused(f"{campaign.characters[who].name}’s card is already down.")
    raise Refused("It is not their turn to act for that side.")


def put_down(
    campaign: Campaign, index: int, card: Card, hold: bool = False, who: int | None = None
) -> Change:
    member = _waiting(campaign, index, who)
    name = campaign.characters[member.id].name
    if card not in free_cards(campaign, member):
        raise Refused(f"{card} is not in {name}’s hand.")
    if hold and (why := why_no_hold(campaign, current_contest(campaign), member)):
        raise Refused(f"{name} may not hold. {why}")
    after = _with_members(campaign, replace(member, move=Move(card, hold)))
    return Change(after, f"{name}’s card down")


def name_real_card(
    campaign: Campaign, index: int, card: Card | None, who: int | None = None
) -> Change:
    """Record the real card that someone turned over, or with None, that they held."""
    scene, member = current_scene(campaign), _waiting(campaign, index, who)
    if not scene.real_cards:
        raise Refused("This scene is played with the app’s cards.")
    free, members = free_cards(campaign, member), current_contest(campaign).members
    if card is None:
        return put_down(campaign, index, free[0], hold=True, who=member.id)
    if card in scene.spent or any(each.move == Move(card) for each in members):
        raise Refused(f"{card} has already been played, and has not been shuffled back.")
    if card not in free:
        # The named card changes places with one of this hand's dummies.
        swap = {card: free[0], free[0]: card}
        hands = {key: tuple(swap.get(c, c) for c in cards) for key, cards in scene.hands.items()}
        deck = tuple(swap.get(each, each) for each in scene.deck)
        campaign = replace(campaign, scene=replace(scene, deck=deck, hands=hands))
        holders = (each for each in members if each.move == Move(card, hold=True))
        campaign = _with_members(campaign, *(replace(m, move=Move(free[0], True)) for m in holders))
    return put_down(campaign, index, card, who=member.id)


def take_back(campaign: Campaign, index: int, who: int | None = None) -> Change:
    """One member's card, or with None all of that side's."""
    members = current_contest(campaign).sides[index].members
    taken = (replace(each, move=None) for each in members if who in (None, each.id))
    return Change(_with_members(campaign, *taken), "Take a card back")


def concede(campaign: Campaign, index: int) -> Change:
    """Any face-down cards go back to their hands unseen."""
    return finish(campaign, Ending(1 - index, Cause.CONCEDED), "Concede")


def call_off(campaign: Campaign) -> Change:
    return finish(campaign, Ending(None, Cause.CALLED_OFF), "Call the contest off")


def clear_table(campaign: Campaign) -> Change:
    between_contests(campaign)
    return Change(with_contest(campaign, None), "Clear the table")


def _standing(campaign: Campaign, who: int) -> Member:
    contest = current_contest(campaign)
    if contest.side_of(who) is None or contest.member(who).out:
        raise Refused(f"{campaign.characters[who].name} is not in the contest.")
    return contest.member(who)


def _change_scores(campaign: Campaign, new: Member, label: str) -> Change:
    contest = current_contest(campaign)
    if new in contest.members:
        return Change(campaign, label)
    by = scores_of(campaign, new)
    title, text = f"{by.name} changes scores", f"Now {wording.terms(by)}."
    entry = Entry(Kind.SWITCH, title, text, (new.id,), contest=contest.number)
    return Change(_with_members(campaign, new), label, (entry,))


def switch(campaign: Campaign, who: int, suit: Suit, attribute: Attribute | None) -> Change:
    """Change suit and attribute, as a Major Arcana allows."""
    member = replace(_standing(campaign, who), suit=suit, attribute=attribute)
    if not current_contest(campaign).may_switch(who):
        raise Refused("Scores change only after a Major Arcana is revealed, before the next card.")
    refuse(choice_problems(member, campaign.as_played(who)))
    return _change_scores(campaign, member, "Change suit or attribute")


def switch_all(campaign: Campaign, choices: Iterable[tuple[int, Suit, Attribute | None]]) -> Change:
    change = Change(campaign, "")
    for choice in choices:
        change = change.then(switch(change.campaign, *choice))
    return change


def use_things(campaign: Campaign, who: int, using: Sequence[Use]) -> Change:
    """Tick other things between rounds. One that is in use may stay, even if the sheet changed."""
    member = _standing(campaign, who)
    taken_up = [each for each in using if each not in member.using]
    refuse(using_problems(campaign.characters[who], taken_up))
    between_rounds(campaign, "Adds change")
    return _change_scores(campaign, replace(member, using=tuple(using)), "Use other things")


def correct_adds(campaign: Campaign, who: int, adds: int) -> Change:
    """The GM's correction, for a mount or tool gained or lost, or a wound."""
    member = _standing(campaign, who)
    refuse(adds_problems("Adds", adds))
    between_rounds(campaign, "Adds change")
    return _change_scores(campaign, replace(member, adds=adds), "Correct adds")
