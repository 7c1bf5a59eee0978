"""Moving cards between the deck and the hands."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.character import Character, SimplePart
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.scene.state import POOL, Scene
from mvm_desktop.model.text import count, listed


def current_scene(campaign: Campaign) -> Scene:
    if campaign.scene is None:
        raise Refused("No scene is being played.")
    return campaign.scene


def between_contests(campaign: Campaign) -> Scene:
    if campaign.contest:
        raise Refused("Finish the contest first.")
    return current_scene(campaign)


def share(campaign: Campaign, who: int) -> int:
    """How many cards a character brings to a scene."""
    part = campaign.characters[who].chariot
    if isinstance(part, SimplePart):
        return part.cards
    return campaign.ruleset.hand_size if part else 0


def shares(campaign: Campaign, people: Iterable[int]) -> dict[int, int]:
    """The cards that these people bring to each hand, by its key."""
    scene = current_scene(campaign)
    sizes: dict[int, int] = {}
    for who in people:
        character = campaign.characters[who]
        if character.chariot:
            key = scene.hand_key(character)
            sizes[key] = sizes.get(key, 0) + share(campaign, who)
    return sizes


def kept_from_pool(campaign: Campaign, people: Iterable[int]) -> dict[int, tuple[Card, ...]]:
    """Empty hands for players' characters with Cards and Power, who must not see the GM's."""
    cast = (campaign.characters[who] for who in people)
    return {each.id: () for each in cast if each.simple and not each.npc}


def hand_name(campaign: Campaign, key: int) -> str:
    return "the GM’s pool" if key == POOL else campaign.characters[key].name


def instructions(campaign: Campaign) -> str:
    """For real cards: what every hand should hold. Following it twice deals nothing twice."""
    scene, by_size = current_scene(campaign), dict[int, list[str]]()
    for key, hand in scene.hands.items():
        if hand:
            by_size.setdefault(len(hand), []).append(hand_name(campaign, key))
    sizes = (
        f"{count(size, 'card')} {'each ' if len(names) > 1 else ''}for {listed(names)}"
        for size, names in by_size.items()
    )
    source = (
        f"Leave out the {count(len(scene.spent), 'spent card')}."
        if scene.spent
        else "Shuffle all the cards that nobody holds."
    )
    return f"{source} Deal the hands up to {'; '.join(sizes)}."


def draw(campaign: Campaign, wanted: Mapping[int, int], chance: Random) -> Change:
    """Add that many cards to each hand, shuffling the spent ones in if the deck runs short."""
    scene = current_scene(campaign)
    deck, spent, hands = list(scene.deck), scene.spent, dict(scene.hands)
    needed, free = sum(wanted.values()), len(deck) + len(spent)
    if needed > free:
        raise Refused(f"That deal needs {count(needed, 'card')}, and only {free} are free.")
    text = ""
    if needed > len(deck):
        deck += chance.sample(spent, len(spent))
        spent, text = (), "The spent cards are shuffled back in. "
    for key, number in wanted.items():
        hands[key] = hands.get(key, ()) + tuple(deck[:number])
        del deck[:number]
    after = replace(campaign, scene=replace(scene, deck=tuple(deck), spent=spent, hands=hands))
    if not needed:
        return Change(after, "Deal")
    text += listed(f"{n} to {hand_name(campaign, key)}" for key, n in wanted.items() if n) + "."
    entry = Entry(Kind.DEAL, "Cards are dealt", text, tuple(key for key in wanted if key != POOL))
    return Change(after, "Deal", (entry,), Secrecy.DEALS)


def deal(
    campaign: Campaign, chance: Random, staged: Mapping[int, Sequence[Card]] | None = None
) -> Change:
    """Gather and shuffle all 78 cards, and deal the scene. `staged` cards go to chosen hands.

    Staging always starts from the whole deck, so that a refusal never betrays a card in a hand.
    """
    scene, staged = between_contests(campaign), staged or {}
    sizes = shares(campaign, scene.members)
    chosen = [card for cards in staged.values() for card in cards]
    if chosen and scene.real_cards:
        raise Refused("Only the app’s cards can be staged.")
    refuse(f"{card} is dealt twice." for card in DECK if chosen.count(card) > 1)
    refuse(
        f"The hand of {hand_name(campaign, key)} holds {count(sizes.get(key, 0), 'card')}."
        for key, cards in staged.items()
        if len(cards) > sizes.get(key, 0)
    )
    rest = [card for card in chance.sample(DECK, len(DECK)) if card not in chosen]
    stacked: list[Card] = []
    for key, size in sizes.items():
        picks = staged.get(key, ())
        stacked += [*picks, *rest[: size - len(picks)]]
        del rest[: size - len(picks)]
    hands = dict.fromkeys(sizes, ())
    scene = replace(scene, dealt=True, deck=(*stacked, *rest), spent=(), hands=hands, contest=None)
    change = draw(replace(campaign, scene=scene), sizes, chance)
    if chosen:
        entries = tuple(replace(each, title="The GM stages a deal") for each in change.entries)
        return replace(change, entries=entries, secrecy=Secrecy.DEALS)
    return change


def shortfall(campaign: Campaign) -> dict[int, int]:
    """How many cards would fill each hand, by its key."""
    scene = current_scene(campaign)
    return {
        key: max(0, size - len(scene.hands.get(key, ())))
        for key, size in shares(campaign, scene.members).items()
    }


def cards_held(campaign: Campaign, character: Character) -> tuple[int, int] | None:
    """The size of their hand and of a full one, or None if they are yet to be dealt in."""
    scene = campaign.scene
    if not (scene and scene.dealt and character.id in scene.members):
        return None
    return len(scene.hand(character)), shares(campaign, scene.members)[scene.hand_key(character)]


def needs_cards(campaign: Campaign, character: Character) -> bool:
    """Whether fresh cards are chosen for them unasked, since they could not contest without."""
    held = cards_held(campaign, character)
    return held is not None and not held[0]


def fill_hands(campaign: Campaign, keys: Iterable[int], chance: Random) -> Change:
    if not between_contests(campaign).dealt:
        return deal(campaign, chance)
    short = shortfall(campaign)
    return draw(campaign, {key: short[key] for key in keys if key in short}, chance)


def shuffle_spent(campaign: Campaign, chance: Random) -> Change:
    """For a group with real cards, whose own deck has had its spent cards shuffled back."""
    scene = current_scene(campaign)
    if not scene.real_cards:
        raise Refused("The app shuffles its own spent cards in when the deck runs short.")
    cards = scene.deck + scene.spent
    scene = replace(scene, deck=tuple(chance.sample(cards, len(cards))), spent=())
    entry = Entry(Kind.DEAL, "The spent cards are shuffled back in")
    return Change(replace(campaign, scene=scene), "Shuffle the spent cards in", (entry,))


def use_real_cards(campaign: Campaign, real: bool) -> Change:
    """Change decks. Neither knows the other's hands, so the scene is dealt afresh."""
    scene = between_contests(campaign)
    hands = kept_from_pool(campaign, scene.members)
    fresh = replace(
        scene, dealt=False, real_cards=real, deck=DECK, spent=(), hands=hands, contest=None
    )
    return Change(replace(campaign, scene=fresh), "Change decks", secrecy=Secrecy.DEALS)
