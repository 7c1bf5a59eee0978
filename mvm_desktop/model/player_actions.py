"""What one player may ask for from a screen of their own.

A request says whom it is for and what its sender was looking at, so that one which is not theirs,
or has been overtaken, is refused.
"""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.cast.actions import define
from mvm_desktop.model.character import Attribute, Declaration
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Contest
from mvm_desktop.model.chariot.turns import current_contest
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart
from mvm_desktop.model.heart import pandora
from mvm_desktop.model.heart.roll import Conflict, Die, Reroll, Roll
from mvm_desktop.model.player_view import Player
from mvm_desktop.model.scene.dealing import current_scene


class Request(Struct, frozen=True, tag_field="do", tag=True):
    pass


class InRound(Request, frozen=True):
    """`round` counts from 1."""

    contest: int
    round: int


class Reveal(InRound, frozen=True):
    pass


class PutDown(InRound, frozen=True):
    who: int
    card: Card
    hold: bool = False


class TakeBack(InRound, frozen=True):
    who: int


class Act(InRound, frozen=True):
    who: int


class Switch(InRound, frozen=True):
    who: int
    suit: Suit
    attribute: Attribute | None = None


class Define(Request, frozen=True):
    who: int
    card: Card
    name: str
    note: str = ""


class Narrate(Request, frozen=True):
    text: str
    # The entry to add it to, or 0 for a note of its own.
    entry: int = 0


class Declare(Request, frozen=True):
    who: int
    declaration: Declaration
    conflict: Conflict | None = None
    text: str = ""


class InRoll(Request, frozen=True):
    who: int
    # How many dice the sender has seen.
    dice: int


class RollAgain(InRoll, frozen=True):
    # With none named, it is paid for in plot points.
    trait: str = ""


class Accept(InRoll, frozen=True):
    pass


class CallPandora(Request, frozen=True):
    who: int
    new_scene: bool = False


class Give(Request, frozen=True):
    who: int
    to: int


RoundAction = PutDown | TakeBack | Act | Switch
HeartAction = Declare | RollAgain | Accept | CallPandora | Give
PlayerAction = RoundAction | HeartAction | Define | Narrate


def _this_round(campaign: Campaign, asked: InRound) -> Contest:
    contest = current_contest(campaign)
    if (asked.contest, asked.round) != (contest.number, len(contest.rounds) + 1):
        raise Refused("That was for another round. Choose again.")
    if current_scene(campaign).real_cards:
        raise Refused("This scene uses real cards, which are named on the shared screen.")
    return contest


def check_reveal(campaign: Campaign, asked: Reveal) -> None:
    """Anyone at the table may ask, once every person's card is down."""
    contest = _this_round(campaign, asked)
    if any(contest.waiting(i) for i, side in enumerate(contest.sides) if not side.computer):
        raise Refused("Every card must be down first.")


def _in_round(campaign: Campaign, asked: RoundAction) -> Change:
    contest, who = _this_round(campaign, asked), asked.who
    side, name = contest.side_of(who), campaign.characters[who].name
    if side is None:
        raise Refused(f"{name} is not in the contest.")
    if contest.sides[side].computer:
        raise Refused(f"The computer is playing {name}.")
    match asked:
        case PutDown():
            return moves.put_down(campaign, side, asked.card, asked.hold, who)
        case TakeBack():
            if not contest.member(who).move:
                raise Refused(f"{name} has no card down.")
            return moves.take_back(campaign, side, who)
        case Act():
            return moves.name_actor(campaign, side, who)
        case Switch():
            return moves.switch(campaign, who, asked.suit, asked.attribute)


def _die(asked: Declare | RollAgain, face: int) -> Die:
    if isinstance(asked, Declare):
        return Die(face)
    return Die(face, Reroll.TRAIT if asked.trait else Reroll.POINTS, asked.trait)


def thrown(campaign: Campaign, asked: Declare | RollAgain, face: int) -> Roll:
    """The roll with its new die, for a request that `take` allows."""
    so_far = campaign.roll
    if isinstance(asked, Declare):
        so_far = heart.declared(campaign, asked.who, asked.conflict, asked.declaration, asked.text)
    assert so_far
    return so_far.with_die(_die(asked, face))


def _with_heart(campaign: Campaign, asked: HeartAction, face: int) -> Change:
    if Game.MAIN_VOID_MAIN not in campaign.games:
        raise Refused(f"This campaign does not play {Game.MAIN_VOID_MAIN}.")
    who, roll = asked.who, campaign.roll
    waiting = (roll.who, len(roll.dice)) if roll else None
    if isinstance(asked, InRoll) and waiting != (who, asked.dice):
        raise Refused("That die is no longer waiting.")
    match asked:
        case Declare():
            return heart.roll(campaign, who, asked.conflict, asked.declaration, face, asked.text)
        case RollAgain():
            return heart.reroll(campaign, _die(asked, face))
        case Accept():
            return heart.accept(campaign)
        case CallPandora():
            return (pandora.frame if asked.new_scene else pandora.bring_in)(campaign, who)
        case Give():
            if all(each.id != asked.to for each in heart.receivers(campaign, who)):
                raise Refused("Plot points go to another player’s character.")
            return heart.give(campaign, who, asked.to)


def _narrate(campaign: Campaign, asked: Narrate, entries: Mapping[int, Entry]) -> Change:
    """Several people may write at once, so their words are added and never replace any."""
    if not (text := asked.text.strip()):
        raise Refused("Write something first.")
    if asked.entry and asked.entry not in entries:
        raise Refused("That moment is no longer in the story.")
    entry = entries[asked.entry] if asked.entry else Entry(Kind.NOTE, "A note")
    return replace(narrate(campaign, entry, f"{entry.narration}\n{text}".strip()), merge="")


def take(
    campaign: Campaign,
    player: Player,
    asked: PlayerAction,
    entries: Mapping[int, Entry],
    face: int = 0,
) -> Change:
    """`entries` are those that may be narrated, by id. `face` is the die, for a roll."""
    if isinstance(asked, Narrate):
        return _narrate(campaign, asked, entries)
    character = campaign.characters.get(asked.who)
    if character is None or not player.plays(character):
        raise Refused("That is not one of your characters.")
    if isinstance(asked, Define):
        return define(campaign, asked.who, asked.card, asked.name, asked.note)
    if isinstance(asked, RoundAction):
        return _in_round(campaign, asked)
    return _with_heart(campaign, asked, face)
