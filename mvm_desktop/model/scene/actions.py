"""Starting and ending scenes, and coming and going."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import text_problems
from mvm_desktop.model.scene.dealing import (
    between_contests,
    current_scene,
    draw,
    kept_from_pool,
    shares,
)
from mvm_desktop.model.scene.state import Scene
from mvm_desktop.model.text import listed
from mvm_desktop.model.unique_names import numbered

# A party larger than this is not put into a new scene unasked.
SMALL_PARTY = 8


def small_party(campaign: Campaign) -> tuple[int, ...]:
    players = tuple(each.id for each in campaign.cast if not (each.npc or each.retired))
    return players if len(players) <= SMALL_PARTY else ()


def with_appearance(campaign: Campaign, people: Iterable[int]) -> Campaign:
    """None of them is hidden any longer."""
    cast = filter(None, map(campaign.characters.get, people))
    appearing = [replace(each, hidden=False) for each in cast if each.hidden]
    return campaign.with_characters(*appearing) if appearing else campaign


def on_arrival(campaign: Campaign, character: Character) -> Character:
    """A character as they would be in the scene: a first entrance lifts any suit at 0 to 1."""
    if character.id in campaign.characters:
        character = campaign.as_played(character.id)
    scene, part = campaign.scene, character.chariot
    if not part or all(part.suits.values()) or Game.CHARIOT not in campaign.games:
        return character
    if scene and character.id in scene.members + scene.departed:
        return character
    return character.with_suits({suit: score or 1 for suit, score in part.suits.items()})


def _enter(campaign: Campaign, people: Sequence[int]) -> tuple[Campaign, str]:
    """Bring people in, and say whose suits that lifts."""
    scene, campaign = current_scene(campaign), with_appearance(campaign, people)
    cast = [campaign.characters[who] for who in people]
    refuse(f"{each.name} has left play." for each in cast if each.retired)
    lifted = [
        new for old in cast if (new := on_arrival(campaign, old)) != campaign.as_played(old.id)
    ]
    hands = {**scene.hands, **kept_from_pool(campaign, people)}
    scene = replace(scene, members=(*scene.members, *people), hands=hands)
    campaign = replace(campaign, scene=scene)
    for each in lifted:
        campaign = campaign.with_played(each)
    text = f" Suits at 0 rise to 1 for {listed(each.name for each in lifted)}." if lifted else ""
    return campaign, text


def _names(campaign: Campaign, people: Sequence[int]) -> str:
    return listed(campaign.characters[who].name for who in people)


def start_scene(
    campaign: Campaign, name: str, people: Sequence[int], real_cards: bool = False
) -> Change:
    """Start a scene, ending any that is being played. No cards are dealt yet."""
    refuse(text_problems("The scene’s name", name))
    campaign = end_scene(campaign).campaign if campaign.scene else campaign
    people = [who for who in dict.fromkeys(people) if who in campaign.characters]
    number = campaign.scenes_played + 1
    scene = Scene(number, name.strip() or f"Scene {number}", real_cards=real_cards)
    no_handout = replace(campaign.preparation, showing=0)
    campaign = replace(campaign, scene=scene, scenes_played=number, preparation=no_handout)
    after, lifted = _enter(campaign, people)
    text = f"With {_names(campaign, people)}.{lifted}" if people else ""
    return Change(after, "Start a scene", (Entry(Kind.SCENE, scene.name, text, tuple(people)),))


def end_scene(campaign: Campaign) -> Change:
    between_contests(campaign)
    staying = {who: each for who, each in campaign.characters.items() if not each.extra}
    if campaign.roll and campaign.roll.who not in staying:
        raise Refused("Finish the Heart roll first.")
    return Change(replace(campaign, scene=None, characters=staying), "End the scene")


def join(campaign: Campaign, people: Sequence[int], chance: Random) -> Change:
    """Whoever joins after the deal is dealt in."""
    scene = current_scene(campaign)
    people = [who for who in dict.fromkeys(people) if who not in scene.members]
    if not people:
        return Change(campaign, "Join the scene")
    after, lifted = _enter(campaign, people)
    title = f"{_names(campaign, people)} {'joins' if len(people) == 1 else 'join'} the scene"
    change = Change(after, "", (Entry(Kind.COMINGS, title, lifted.strip(), tuple(people)),))
    if scene.dealt and Game.CHARIOT in campaign.games:
        change = change.then(draw(after, shares(after, people), chance))
    return replace(change, label="Join the scene")


def join_copies(campaign: Campaign, original: Character, number: int, chance: Random) -> Change:
    """Fresh numbered copies, which go when the scene ends."""
    if not 1 <= number <= len(DECK):
        raise Refused(f"From 1 to {len(DECK)} copies can join at once.")
    campaign = with_appearance(campaign, [original.id])
    taken = (each.name for each in campaign.known)
    free = islice(numbered(original.name, taken, 1), number)
    copies = [
        replace(original, id=who, name=name, npc=True, extra=True, retired=False)
        for who, name in enumerate(free, campaign.characters_made + 1)
    ]
    refuse(copies[0].problems())
    after = replace(campaign.with_characters(*copies), characters_made=copies[-1].id)
    return join(after, [each.id for each in copies], chance)


def call_in(campaign: Campaign, character: Character, number: int, chance: Random) -> Change:
    """They join in person, unless several are wanted, or they are here or not in the cast."""
    if number > 1 or not character.id or character.id in current_scene(campaign).members:
        return join_copies(campaign, character, number, chance)
    return join(campaign, [character.id], chance)


def set_place(campaign: Campaign, place: str = "", picture: str = "") -> Change:
    scene = replace(current_scene(campaign), place=place, picture=picture)
    return Change(replace(campaign, scene=scene), "Choose the place")


def off_the_table(campaign: Campaign, who: int) -> Campaign:
    """The campaign without the contest just ended, if they were in it."""
    scene = campaign.scene
    if campaign.in_contest(who):
        raise Refused(f"{campaign.characters[who].name} is in a contest. Finish it first.")
    if scene and scene.contest and scene.contest.side_of(who) is not None:
        return replace(campaign, scene=replace(scene, contest=None))
    return campaign


def without(campaign: Campaign, who: int) -> Campaign:
    """The campaign with someone out of the scene. Their own cards go under the deck, unseen."""
    campaign = off_the_table(campaign, who)
    scene = campaign.scene
    if scene is None or who not in scene.members:
        return campaign
    scene = replace(
        scene,
        members=tuple(each for each in scene.members if each != who),
        departed=(*scene.departed, who),
        deck=scene.deck + scene.hands.get(who, ()),
        hands={key: hand for key, hand in scene.hands.items() if key != who},
    )
    return replace(campaign, scene=scene)


def leave(campaign: Campaign, who: int) -> Change:
    entry = Entry(Kind.COMINGS, f"{campaign.characters[who].name} leaves the scene", who=(who,))
    return Change(without(campaign, who), "Leave the scene", (entry,))


def set_members(campaign: Campaign, people: Sequence[int], chance: Random) -> Change:
    """Have just these people in the scene. The others leave first, which frees their cards."""
    change, staying = Change(campaign, ""), set(people)
    for who in current_scene(campaign).members:
        if who not in staying:
            change = change.then(leave(change.campaign, who))
    change = change.then(join(change.campaign, people, chance))
    return replace(change, label="Change who is in the scene")
