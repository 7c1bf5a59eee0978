"""Whether a stored campaign agrees with itself. It runs at each opening, so it must be quick."""

from collections.abc import Iterator

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import DECK, Suit
from mvm_desktop.model.character import MAX_HEART, Attribute, Character, ChariotPart
from mvm_desktop.model.chariot.contest import Contest
from mvm_desktop.model.chariot.pairing import well_paired
from mvm_desktop.model.chariot.ruleset import checks as ruleset_checks
from mvm_desktop.model.chariot.turns import cards_left, hand_of, still_in
from mvm_desktop.model.creation.draft import STARTING_HEARTS, TRAITS, Draft
from mvm_desktop.model.heart.roll import FACES
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.model.scene.state import POOL, Scene

SCORES = frozenset(range(MAX_SCORE + 1))
COUNTS = range(2**53)
SIDES = (None, 0, 1)
SUITS, ATTRIBUTES = len(Suit), len(Attribute)


def _scored(character: Character) -> bool:
    """The part of `Character.problems` that play depends on, at a tenth of the cost."""
    part, heart = character.chariot, character.heart
    if heart and not (0 <= heart.heart <= MAX_HEART and heart.plot_points in SCORES):
        return False
    if part is None:
        return True
    if len(part.suits) != SUITS or not SCORES.issuperset(part.suits.values()):
        return False
    if isinstance(part, ChariotPart):
        return len(part.attributes) == ATTRIBUTES and SCORES.issuperset(part.attributes.values())
    return part.cards in SCORES and part.power in SCORES


def _round_is_playable(campaign: Campaign, contest: Contest) -> bool:
    first, second = ([each.id for each in still_in(contest, side)] for side in (0, 1))
    if not (first and second) or (
        contest.together and not well_paired(contest.pairs, first, second)
    ):
        return False
    acting = contest.acting(0) + contest.acting(1)
    down = [each.move.card for each in contest.members if each.move]
    return (
        len(set(down)) == len(down)
        and all(cards_left(campaign, each) > 0 for each in acting)
        and all(
            each in acting and each.move.card in hand_of(campaign, each)
            for each in contest.members
            if each.move
        )
    )


def _playable(campaign: Campaign, scene: Scene, contest: Contest) -> bool:
    cast, people = campaign.characters, [member.id for member in contest.members]
    if not (sorted(people) == sorted(contest.opening) and set(people) <= set(scene.members)):
        return False
    if not all(cast[who].chariot and len(contest.opening[who]) == SUITS for who in people):
        return False
    if any(cast[each.id].simple == bool(each.attribute) for each in contest.members):
        return False
    if not all(any(each.id == side.actor for each in side.members) for side in contest.sides):
        return False
    if not contest.ending and not _round_is_playable(campaign, contest):
        return False
    if not all(each.pairs and each.suits.keys() == each.plays.keys() for each in contest.rounds):
        return False
    pairs = [pair for each in contest.rounds for pair in each.pairs]
    winners = [each.winner for each in (*pairs, contest.ending) if each]
    return 0 < contest.number <= campaign.contests_played and set(winners) <= set(SIDES)


def _scene_problems(campaign: Campaign, scene: Scene) -> Iterator[str]:
    cards = [*scene.deck, *scene.spent, *(card for hand in scene.hands.values() for card in hand)]
    if not len(cards) == len(set(cards)) == len(DECK):
        yield "the scene does not hold each card once"
    if not all(len(s) == SUITS and SCORES.issuperset(s.values()) for s in scene.suits.values()):
        yield "someone in the scene has a missing or impossible score"
        return
    if not 0 < scene.number <= campaign.scenes_played:
        yield "the scene has an impossible number"
    if not scene.hands.keys() - {POOL} <= set(scene.members) <= campaign.characters.keys():
        yield "the scene holds someone who is not in the cast"
    elif scene.contest and not _playable(campaign, scene, scene.contest):
        yield "the contest does not agree with the scene"


def _possible(draft: Draft) -> bool:
    scores = [*draft.extras.values(), *draft.suits.values()]
    return (
        SCORES.issuperset(scores)
        and len(draft.traits) == TRAITS
        and draft.heart in STARTING_HEARTS
        and all(each.card.is_court for each in draft.relationships)
    )


def faults(campaign: Campaign) -> Iterator[str]:
    """Each is a clause, and names no card."""
    cast, roll = campaign.characters, campaign.roll
    counts = (campaign.characters_made, campaign.scenes_played, campaign.contests_played)
    if not all(each in COUNTS for each in counts) or not campaign.games:
        yield "its counts or its games are impossible"
    if cast and not 0 < min(cast) <= max(cast) <= campaign.characters_made:
        yield "a character has an impossible number"
    for character in cast.values():
        if not _scored(character):
            yield f"{character.name[:60]} has a missing or impossible score"
    if ruleset_checks.problems(campaign.ruleset):
        yield "its tables cannot make a character"
    if campaign.scene:
        yield from _scene_problems(campaign, campaign.scene)
    if roll and not (roll.who in cast and cast[roll.who].heart and 0 < roll.heart < MAX_HEART):
        yield "the waiting roll belongs to nobody who can roll"
    if roll and not (roll.dice and all(die.face in FACES for die in roll.dice)):
        yield "the waiting roll has an impossible die"
    if campaign.draft and not _possible(campaign.draft):
        yield "the half-made character is impossible"
