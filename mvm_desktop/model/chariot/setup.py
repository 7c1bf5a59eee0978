"""Setting up a contest: who is in it, what they use, and the cards that they need."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Character, ChariotPart, SimplePart
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.contest import Contest, Member, Side
from mvm_desktop.model.chariot.turns import cards_left, next_round, scores_of
from mvm_desktop.model.chronicle.entry import ContestParts, Entry, Face, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import adds_problems, text_problems
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.text import sentence
from mvm_desktop.model.things import Use, used_names, uses


def best_scores(character: Character) -> Member:
    """A member using their highest suit and attribute."""
    part = character.chariot
    assert part
    suit = max(Suit, key=lambda each: part.suits[each])
    if isinstance(part, ChariotPart):
        return Member(character.id, suit, max(part.attributes, key=lambda a: part.attributes[a]))
    return Member(character.id, suit)


def choice_problems(member: Member, character: Character) -> list[str]:
    """What is wrong with a member's suit and attribute."""
    name, problems = character.name, []
    if not character.chariot:
        return [f"{name} has no Chariot scores."]
    if not character.chariot.suits[member.suit]:
        problems.append(f"{name} has no points in {member.suit}.")
    if character.simple and member.attribute:
        problems.append(f"{name} is a simple NPC, and uses Power.")
    if not character.simple and not member.attribute:
        problems.append(f"{name} needs an attribute.")
    return problems


def may_declare(campaign: Campaign, character: Character) -> bool:
    return campaign.heart_in_contests and character.can_roll


def able(campaign: Campaign) -> list[Character]:
    """Those who can contest: first those in the scene, and players before NPCs."""
    present = set(campaign.scene.members if campaign.scene else ())
    found = [each for each in campaign.known if each.chariot and not each.retired]
    return sorted(found, key=lambda each: (each.id not in present, each.npc))


def still_legal(campaign: Campaign, member: Member) -> Member | None:
    """A choice made earlier, as far as it can still stand."""
    character = campaign.characters.get(member.id)
    if not character or not character.chariot or character.retired or is_hidden(character):
        return None
    character = scene_actions.on_arrival(campaign, character)
    ticked = {each.name for each in member.using}
    using = tuple(each for each in uses(character.things) if each.name in ticked)
    if choice_problems(member, character):
        return replace(best_scores(character), adds=member.adds, using=using)
    declares = member.declares if may_declare(campaign, character) else None
    return Member(member.id, member.suit, member.attribute, member.adds, declares, using=using)


def using_problems(character: Character, using: Iterable[Use]) -> list[str]:
    owned, problems = uses(character.things), []
    for each in using:
        if each in owned:
            owned.remove(each)
        else:
            problems.append(f"{character.name} has no {each} to use.")
    return problems


def member_problems(campaign: Campaign, member: Member) -> list[str]:
    character = scene_actions.on_arrival(campaign, campaign.characters[member.id])
    found = choice_problems(member, character)
    found += adds_problems(f"{character.name}’s adds", member.adds)
    found += using_problems(character, member.using)
    if character.retired:
        found.append(f"{character.name} has left play.")
    if member.declares and not may_declare(campaign, character):
        found.append(f"{character.name} cannot put Heart into this contest.")
    if member.declares and campaign.is_rolling(member.id):
        found.append(f"Finish {character.name}’s Heart roll first.")
    return found


def problems(campaign: Campaign, sides: tuple[Side, Side]) -> list[str]:
    found = ["A contest is already being played."] if campaign.contest else []
    if not all(side.members for side in sides):
        found.append("Each side needs someone on it.")
    found += text_problems("The stakes field", *(side.stakes for side in sides))
    seen = set()
    for member in sides[0].members + sides[1].members:
        found += member_problems(campaign, member)
        if member.id in seen:
            found.append(f"{campaign.characters[member.id].name} is in the contest twice.")
        seen.add(member.id)
    return found


def seated(campaign: Campaign, member: Member) -> Member:
    """The member as they start. A simple NPC may play only its own count of cards."""
    character = campaign.characters[member.id]
    part = character.chariot
    allowance = part.cards if isinstance(part, SimplePart) else None
    member = replace(member, acted=False, out=None, move=None, allowance=allowance)
    if not cards_left(campaign, member):
        raise Refused(f"{character.name} needs a card to contest.")
    return member


def set_apart(campaign: Campaign, sides: tuple[Side, Side]) -> list[int]:
    """The simple NPCs who need hands of their own, since the pool cannot play against itself."""
    cast, hands = campaign.characters, campaign.scene.hands if campaign.scene else {}
    pooled = [[m.id for m in s.members if cast[m.id].simple and m.id not in hands] for s in sides]
    if not all(pooled):
        return []
    # The pool stays with the GM's side: the one without players, or else the larger.
    gms = [all(cast[member.id].npc for member in side.members) for side in sides]
    return pooled[min((0, 1), key=lambda i: (gms[i], len(pooled[i])))]


def _deal_in(
    campaign: Campaign, sides: tuple[Side, Side], fill: Iterable[int], chance: Random
) -> Change:
    people = [member.id for side in sides for member in side.members]
    scene, apart = dealing.current_scene(campaign), set_apart(campaign, sides)
    # Their empty hands go in first, so that joining or dealing adds nothing to the pool for them.
    hands = {**scene.hands, **dict.fromkeys(apart, ())}
    change = scene_actions.join(
        replace(campaign, scene=replace(scene, hands=hands)), people, chance
    )
    now = change.campaign
    keys = dealing.shares(now, [*apart, *(who for who in people if who in fill)])
    return change.then(dealing.fill_hands(now, keys, chance))


def start_contest(
    campaign: Campaign,
    sides: tuple[Side, Side],
    chance: Random,
    fill: Iterable[int] = (),
    real_cards: bool | None = None,
    together: bool = True,
) -> Change:
    """Begin, starting a scene and dealing as needed. The members in `fill` get fresh cards."""
    refuse(problems(campaign, sides))
    people = [member.id for side in sides for member in side.members]
    ready = (
        Change(campaign, "") if campaign.scene else scene_actions.start_scene(campaign, "", people)
    )
    if real_cards is not None and real_cards != dealing.current_scene(ready.campaign).real_cards:
        ready = ready.then(dealing.use_real_cards(ready.campaign, real_cards))
    dealt = ready.then(_deal_in(ready.campaign, sides, set(fill), chance))
    return dealt.then(begin(dealt.campaign, sides, together))


def _faces(campaign: Campaign, side: Side) -> tuple[Face, ...]:
    return tuple(Face.of(campaign.characters[member.id]) for member in side.members)


def begin(campaign: Campaign, sides: tuple[Side, Side], together: bool = True) -> Change:
    """Begin between sides that have no `problems` and have been dealt in."""
    cast, scene = campaign.characters, dealing.current_scene(campaign)
    if scene.real_cards and any(side.computer for side in sides):
        raise Refused("The computer cannot hold real cards.")
    first, second = (
        replace(side, members=tuple(seated(campaign, each) for each in side.members), actor=0)
        for side in sides
    )
    everyone = {each: scores_of(campaign, each) for each in first.members + second.members}
    number = campaign.contests_played + 1
    opening = {each.id: each.suits for each in everyone.values()}
    contest = next_round(campaign, Contest(number, (first, second), opening, together=together))
    parts = ContestParts(
        sides=(wording.side_name(first, cast), wording.side_name(second, cast)),
        stakes=(first.stakes, second.stakes),
        terms=tuple(
            f"{by.name} uses {wording.terms(by)}"
            + (f", out of {member.declares}." if member.declares else ".")
            for member, by in everyone.items()
        ),
        faces=(_faces(campaign, first), _faces(campaign, second)),
        things=tuple(
            f"{by.name}, with {sentence(used_names(by.using))}"
            for by in everyone.values()
            if by.using
        ),
    )
    entry = Entry(
        Kind.CONTEST,
        title=" against ".join(parts.sides),
        text=wording.opening_text(parts),
        who=tuple(opening),
        parts=parts,
        contest=number,
    )
    scene = replace(scene, contest=contest, stakes=("", ""))
    after = replace(campaign, scene=scene, contests_played=number)
    return Change(after, "Start a contest", (entry,))
