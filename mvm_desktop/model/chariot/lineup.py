"""A contest that is still being set up. Nothing in the campaign changes until it starts."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import setup
from mvm_desktop.model.chariot.contest import Member, Side
from mvm_desktop.model.chariot.views import SideView, TableView
from mvm_desktop.model.privacy import names_someone_hidden
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.actions import on_arrival
from mvm_desktop.model.text import count
from mvm_desktop.model.unique_names import unused


class Lineup(Struct, frozen=True):
    sides: tuple[Side, Side] = (Side(()), Side(()))
    # Ready-made foes and further copies, under negative ids until the contest starts.
    extras: tuple[Character, ...] = ()
    # Whether to fill a hand, by its key, where that has been said.
    fresh: dict[int, bool] = {}
    together: bool = True
    real_cards: bool | None = None

    @property
    def members(self) -> dict[int, Member]:
        return {each.id: each for side in self.sides for each in side.members}

    def with_side(self, index: int, **changes: object) -> "Lineup":
        side = replace(self.sides[index], **changes)
        return replace(self, sides=(self.sides[0], side) if index else (side, self.sides[1]))

    def with_member(self, new: Member) -> "Lineup":
        for index, side in enumerate(self.sides):
            members = tuple(new if each.id == new.id else each for each in side.members)
            self = self.with_side(index, members=members)
        return self

    def without(self, who: int) -> "Lineup":
        for index, side in enumerate(self.sides):
            self = self.with_side(index, members=tuple(m for m in side.members if m.id != who))
        return replace(self, extras=tuple(each for each in self.extras if each.id != who))

    def character(self, campaign: Campaign, who: int) -> Character:
        """A member as they would start."""
        return on_arrival(campaign, campaign.with_characters(*self.extras).characters[who])


def moved(lineup: Lineup, who: int, side: int) -> Lineup:
    member, rest = lineup.members[who], replace(lineup.without(who), extras=lineup.extras)
    return rest.with_side(side, members=(*rest.sides[side].members, member))


def added(campaign: Campaign, lineup: Lineup, character: Character, side: int | None) -> Lineup:
    """Someone who is not in the cast, or is already in the contest, comes as a fresh copy."""
    if not character.id or character.id in lineup.members:
        name = unused(character.name, (each.name for each in (*campaign.known, *lineup.extras)))
        who = min([0, *(each.id for each in lineup.extras)]) - 1
        character = replace(character, id=who, name=name, npc=True, extra=True)
        lineup = replace(lineup, extras=(*lineup.extras, character))
    if side is None:
        # Two who are chosen first face each other, unless both are the GM's.
        first, second = (each.members for each in lineup.sides)
        side = int(character.npc or (len(first) == 1 and not second))
    member = setup.best_scores(lineup.character(campaign, character.id))
    return lineup.with_side(side, members=(*lineup.sides[side].members, member))


def with_all(campaign: Campaign, lineup: Lineup, people: Iterable[Character]) -> Lineup:
    """Player characters on the first side, and NPCs on the second."""
    for each in people:
        if each.id in lineup.members:
            lineup = moved(lineup, each.id, int(each.npc))
        else:
            lineup = added(campaign, lineup, each, int(each.npc))
    return lineup


def present(campaign: Campaign) -> list[Character]:
    """Those in the scene who can contest."""
    inside = campaign.scene.members if campaign.scene else ()
    return [each for each in setup.able(campaign) if each.id in inside]


def likely_stakes(campaign: Campaign) -> tuple[str, str]:
    """Those prepared for the scene, but for any that would give away a hidden NPC."""
    prepared = campaign.scene.stakes if campaign.scene else ("", "")
    everyone = campaign.characters.values()
    first, second = ("" if names_someone_hidden(each, everyone) else each for each in prepared)
    return first, second


def suggested(campaign: Campaign) -> Lineup:
    """The scene's people, where there is only one likely contest among them, and its stakes."""
    first, second = likely_stakes(campaign)
    people, lineup = present(campaign), Lineup((Side((), stakes=first), Side((), stakes=second)))
    if sum(not each.npc for each in people) <= 1:
        return with_all(campaign, lineup, people)
    for each in people if len(people) == 2 else ():
        lineup = added(campaign, lineup, each, None)
    return lineup


def still_legal(campaign: Campaign, lineup: Lineup) -> Lineup:
    """One made earlier, as far as it can still stand."""
    cast = campaign.with_characters(*lineup.extras)
    for index, side in enumerate(lineup.sides):
        members = filter(None, (setup.still_legal(cast, each) for each in side.members))
        lineup = lineup.with_side(index, members=tuple(members))
    return lineup


def wants_cards(campaign: Campaign, lineup: Lineup, character: Character) -> bool:
    key = campaign.scene.hand_key(character) if campaign.scene else character.id
    return lineup.fresh.get(key, dealing.needs_cards(campaign, character))


def ids_at_start(campaign: Campaign, lineup: Lineup) -> dict[int, int]:
    """The id that each extra is given when the contest starts, by the one that it has now."""
    return {each.id: new for new, each in enumerate(lineup.extras, campaign.characters_made + 1)}


def start(campaign: Campaign, lineup: Lineup, chance: Random) -> Change:
    made, given = campaign.characters_made, ids_at_start(campaign, lineup)
    people = (campaign.characters[who] for who in lineup.members if who not in given)
    fill = [each.id for each in people if wants_cards(campaign, lineup, each)]
    extras = [replace(each, id=given[each.id]) for each in lineup.extras]
    campaign = replace(campaign.with_characters(*extras), characters_made=made + len(extras))
    first, second = (
        replace(side, members=tuple(replace(m, id=given.get(m.id, m.id)) for m in side.members))
        for side in lineup.sides
    )
    dealt = campaign.scene and campaign.scene.dealt
    real_cards = None if dealt else lineup.real_cards
    return setup.start_contest(campaign, (first, second), chance, fill, real_cards, lineup.together)


def rounds_of_cards(table: TableView, side: SideView) -> int:
    """How many rounds a side's cards last, if it never holds."""
    by_hand: dict[int, list[int]] = {}
    for each in side.members:
        by_hand.setdefault(each.hand_key, []).append(each.cards)
    sizes = {each.hand_key: each.hand_size for each in side.members}
    if not table.together:
        return sum(min(sizes[key], sum(cards)) for key, cards in by_hand.items())
    lasting = []
    for key, cards in by_hand.items():
        left, rounds = sizes[key], 0
        while left > 0 and rounds < max(cards):
            left -= sum(each > rounds for each in cards)
            rounds += 1
        lasting.append(rounds)
    return max(lasting)


def card_warning(table: TableView, index: int) -> str:
    """Said of a side whose cards, rather than its scores, are likely to lose it the contest."""
    side, other = table.sides[index], table.sides[1 - index]
    own, theirs = rounds_of_cards(table, side), rounds_of_cards(table, other)
    if own >= theirs:
        return ""
    lasts = f"Short of cards: enough for {count(own, 'round')}, to the other side’s {theirs}."
    spare = max(each.scores.points for each in side.members) - 1
    # Each hold stretches a hand by a round, and each round won takes one point.
    hopeless = max(each.scores.points for each in other.members) > own * len(side.members)
    if hopeless and own + spare < theirs:
        return f"{lasts} Even with holds, the cards decide it."
    return f"{lasts} Without holding or a quick win, they lose."
