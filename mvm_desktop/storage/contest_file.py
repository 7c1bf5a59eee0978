"""A contest written down: two sides, their hands, and their moves."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import DECK, Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Attribute, Character, ChariotPart, Relationship, SimplePart
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Member, Side
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.scene.state import Scene
from mvm_desktop.storage.codec import decode
from mvm_desktop.storage.files import read_text
from mvm_desktop.storage.json_files import refuse_repeated_keys


class WrittenSide(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    suits: Mapping[Suit, int]
    suit: Suit
    hand: tuple[Card, ...]
    attributes: Mapping[Attribute, int] | None = None
    attribute: Attribute | None = None
    power: int | None = None
    relationships: tuple[Card, ...] = ()
    adds: int = 0
    stakes: str = ""


class WrittenSwitch(Struct, frozen=True, forbid_unknown_fields=True):
    suit: Suit | None = None
    attribute: Attribute | None = None


class WrittenMove(Struct, frozen=True, forbid_unknown_fields=True):
    play: Card | None = None
    hold: Card | None = None
    switch: WrittenSwitch | None = None


class ContestFile(Struct, frozen=True, forbid_unknown_fields=True):
    sides: tuple[WrittenSide, WrittenSide]
    rounds: tuple[tuple[WrittenMove, WrittenMove], ...] = ()
    holding: Holding = Holding.FREELY


def read_contest(path: Path) -> ContestFile:
    contest = decode(text := read_text(path), ContestFile, str(path))
    refuse_repeated_keys(text, str(path))
    return contest


def _character(side: WrittenSide) -> Character:
    suits = {suit: side.suits[suit] for suit in Suit if suit in side.suits}
    if side.power is not None and side.attributes is None and not side.relationships:
        return Character(side.name, npc=True, chariot=SimplePart(suits, len(side.hand), side.power))
    if side.attributes is None or side.power is not None:
        raise Refused(f"{side.name} needs either power, or attributes and any relationships.")
    _check_attribute(side, side.attribute)
    attributes = {each: side.attributes.get(each, 0) for each in Attribute}
    people = tuple(map(Relationship, side.relationships))
    return Character(side.name, chariot=ChariotPart(suits, attributes, relationships=people))


def _check_attribute(side: WrittenSide, attribute: Attribute | None) -> None:
    # A file may leave out the attributes that it never uses.
    if attribute and side.attributes is not None and attribute not in side.attributes:
        raise Refused(f"{side.name} has no score for {attribute}.")


def stage(written: ContestFile, empty: Campaign) -> Change:
    """Start the contest in an empty campaign. The two contestants take ids 1 and 2."""
    dealt = written.sides[0].hand + written.sides[1].hand
    refuse(f"{card} is dealt twice." for card in DECK if dealt.count(card) > 1)
    empty = replace(empty, ruleset=replace(empty.ruleset, holding=written.holding))
    campaign = cast_actions.add(empty, [_character(side) for side in written.sides]).campaign
    scene = Scene(
        1,
        "Scene 1",
        (1, 2),
        dealt=True,
        deck=tuple(card for card in DECK if card not in dealt),
        hands={who: side.hand for who, side in enumerate(written.sides, 1)},
    )
    first, second = (
        Side((Member(who, side.suit, side.attribute, side.adds),), side.stakes)
        for who, side in enumerate(written.sides, 1)
    )
    refuse(contest_setup.problems(campaign := replace(campaign, scene=scene), (first, second)))
    return contest_setup.begin(replace(campaign, scenes_played=1), (first, second))


def _play_round(
    campaign: Campaign, written: ContestFile, pair: tuple[WrittenMove, WrittenMove]
) -> Iterator[Change]:
    if not campaign.contest:
        raise Refused("The contest has already ended.")
    for index, move in enumerate(pair):
        card = move.play or move.hold
        if card is None or (move.play and move.hold):
            raise Refused(f"{written.sides[index].name} must either play or hold one card.")
        campaign = moves.put_down(campaign, index, card, hold=not move.play).campaign
    yield (change := moves.reveal(campaign))
    for index, move in enumerate(pair):
        if move.switch:
            side, contest = written.sides[index], change.campaign.contest
            if contest is None:
                raise Refused(f"{side.name} cannot switch, since the contest has ended.")
            if not contest.may_switch(index + 1):
                raise Refused(f"{side.name} cannot switch, since no Major Arcana was revealed.")
            _check_attribute(side, move.switch.attribute)
            now = contest.sides[index].members[0]
            suit, attribute = move.switch.suit or now.suit, move.switch.attribute or now.attribute
            yield (change := moves.switch(change.campaign, now.id, suit, attribute))


def replay(written: ContestFile, empty: Campaign) -> list[Change]:
    """Referee the whole file by the same actions as the table."""
    changes = [stage(written, empty)]
    for number, pair in enumerate(written.rounds, 1):
        try:
            changes += _play_round(changes[-1].campaign, written, pair)
        except Refused as error:
            raise Refused(*(f"Round {number}: {each}" for each in error.problems)) from None
    return changes
