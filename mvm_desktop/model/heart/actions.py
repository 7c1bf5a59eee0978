"""Playing Main Void Main: rolls and plot points."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.character import Character, Declaration, HeartPart
from mvm_desktop.model.chronicle.entry import Entry, Kind, RollParts
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.heart.roll import (
    FACES,
    REROLL_COST,
    Conflict,
    Die,
    Reroll,
    Roll,
    needs,
    traits,
)
from mvm_desktop.model.limits import MAX_SCORE, text_problems
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.model.text import count

_ATTEMPTS = {
    None: "acts",
    Conflict.HARM: "tries to harm,",
    Conflict.AID: "tries to aid,",
    Conflict.INFLUENCE: "tries to influence,",
    Conflict.EMOTION: "acts on strong emotion,",
}


def party(campaign: Campaign) -> list[Character]:
    """Everyone with a Heart: player characters, then NPCs, then those who have left play."""
    everyone = (each for each in campaign.known if each.heart)
    return sorted(everyone, key=lambda each: (each.retired, each.npc))


def in_play(campaign: Campaign, who: int) -> tuple[Character, HeartPart]:
    character = campaign.characters[who]
    if is_hidden(character):
        raise Refused("That NPC is hidden. Bring them into the scene first.")
    if character.heart is None:
        raise Refused(f"{character.name} has no Heart score.")
    if character.retired:
        raise Refused(f"{character.name} has left play.")
    return character, character.heart


def with_part(campaign: Campaign, who: int, part: HeartPart) -> Campaign:
    return campaign.with_characters(replace(campaign.characters[who], heart=part))


def why_no_roll(campaign: Campaign, who: int) -> str:
    """What keeps someone in play from starting a roll, or ""."""
    character, contest = campaign.characters[who], campaign.contest
    if not character.can_roll:
        return f"{character.name} has reached their Finale, and makes no more rolls."
    if contest and any(each.id == who and each.declares for each in contest.members):
        return f"The contest stands in for {character.name}’s roll. Finish it at the table."
    if campaign.roll:
        return f"Finish {campaign.characters[campaign.roll.who].name}’s Heart roll first."
    return ""


def declared(
    campaign: Campaign,
    who: int,
    conflict: Conflict | None,
    declaration: Declaration,
    narration: str = "",
) -> Roll:
    """The roll before its first die."""
    _, part = in_play(campaign, who)
    if problem := why_no_roll(campaign, who):
        raise Refused(problem)
    refuse(text_problems("The narration", narration))
    return Roll(who, conflict, declaration, part.heart, narration.strip())


def roll(
    campaign: Campaign,
    who: int,
    conflict: Conflict | None,
    declaration: Declaration,
    face: int,
    narration: str = "",
) -> Change:
    """`face` is from `d10` or a real die. It is settled at once if no reroll is open."""
    begun = declared(campaign, who, conflict, declaration, narration)
    return _throw(campaign, begun, Die(face), f"Roll for {campaign.characters[who].name}")


def reroll(campaign: Campaign, die: Die) -> Change:
    waiting = _waiting(campaign)
    character, part = in_play(campaign, waiting.who)
    if any(each.reroll is die.reroll for each in waiting.dice):
        raise Refused("A roll has one reroll for a trait and one for plot points, each once.")
    if die.reroll is Reroll.TRAIT and die.trait not in traits(part):
        raise Refused(f"That is not one of {character.name}’s traits.")
    if die.reroll not in waiting.rerolls(part):
        raise Refused(
            "A trait rerolls only a failure."
            if die.reroll is Reroll.TRAIT
            else f"A reroll costs {REROLL_COST} plot points; {character.name} has "
            f"{part.plot_points}."
        )
    if die.reroll is Reroll.POINTS:
        paid = replace(part, plot_points=part.plot_points - REROLL_COST)
        campaign = with_part(campaign, waiting.who, paid)
    return _throw(campaign, waiting, die, f"Reroll for {character.name}")


def accept(campaign: Campaign) -> Change:
    """Let the last die stand."""
    waiting = _waiting(campaign)
    character, part = in_play(campaign, waiting.who)
    after = part.earned(waiting.declaration) if waiting.succeeds else part
    title = (
        f"{character.name} {_ATTEMPTS[waiting.conflict]} out of {waiting.declaration}, and "
        f"{'succeeds' if waiting.succeeds else 'fails'}"
    )
    lines = [waiting.narration, dice_story(waiting), outcome(waiting)]
    if after.finale_pending:
        lines.append(f"{character.name}’s Finale has come.")
    text, who = "\n".join(filter(None, lines)), character.id
    entry = Entry(
        Kind.ROLL,
        title,
        text,
        (who,),
        hearts={who: (part.heart, after.heart)},
        parts=RollParts(waiting.declaration, waiting.dice, attempt=waiting.narration),
    )
    return Change(replace(with_part(campaign, who, after), roll=None), "Accept the die", (entry,))


def dice_story(told: Roll) -> str:
    """Such as "Needs 7 to 10. Rolled 2, then 9 with the trait “Aggressive”." """
    ways = {None: "", Reroll.POINTS: f" for {REROLL_COST} plot points"}
    dice = (
        f"{die.face}{ways.get(die.reroll, f' with the trait “{die.trait}”')}" for die in told.dice
    )
    return f"Needs {needs(told.heart, told.declaration)}. Rolled {', then '.join(dice)}."


def outcome(told: Roll) -> str:
    """What the last die does to Heart, if it stands."""
    if not told.succeeds:
        return f"Heart stays at {told.heart}."
    after = HeartPart(told.heart).earned(told.declaration)
    return f"Heart {told.heart} → {after.heart}, earning a plot point."


def _waiting(campaign: Campaign) -> Roll:
    if campaign.roll is None:
        raise Refused("No roll is waiting.")
    return campaign.roll


def _throw(campaign: Campaign, so_far: Roll, die: Die, label: str) -> Change:
    if die.face not in FACES:
        raise Refused(f"A d10 shows 1 to 10, not {die.face}. Its 0 is 10.")
    after = replace(campaign, roll=so_far.with_die(die))
    return _settled(Change(after, label, secrecy=Secrecy.SHOWS))


def helpers(campaign: Campaign) -> list[Character]:
    """Those whose plot points could buy a reroll that the waiting failure cannot afford."""
    waiting = campaign.roll
    if waiting is None or waiting.succeeds or any(d.reroll is Reroll.POINTS for d in waiting.dice):
        return []
    roller, part = in_play(campaign, waiting.who)
    others = (each for each in party(campaign) if not each.retired and each.id != roller.id)
    friends = [each for each in others if each.scores()["Plot points"]]
    spare = sum(each.scores()["Plot points"] for each in friends)
    return friends if 0 < REROLL_COST - part.plot_points <= spare and not roller.npc else []


def _settled(change: Change) -> Change:
    """A die with no reroll left, and none that the party could buy, stands."""
    campaign, waiting = change.campaign, change.campaign.roll
    if waiting is None or waiting.rerolls(in_play(campaign, waiting.who)[1]) or helpers(campaign):
        return change
    return replace(change.then(accept(campaign)), label=change.label)


def receivers(campaign: Campaign, giver: int) -> list[Character]:
    return [each for each in party(campaign) if not (each.retired or each.npc or each.id == giver)]


def give(campaign: Campaign, giver: int, receiver: int, points: int = 1) -> Change:
    """It may happen during a roll, which is when a friend's points are wanted."""
    (source, has), (target, gets) = in_play(campaign, giver), in_play(campaign, receiver)
    if giver == receiver or target.npc:
        raise Refused("Plot points go to another player’s character.")
    if not 1 <= points <= has.plot_points:
        raise Refused(f"{source.name} has {count(has.plot_points, 'plot point')} to give.")
    if gets.plot_points + points > MAX_SCORE:
        raise Refused(f"{target.name} cannot hold more than {MAX_SCORE} plot points.")
    campaign = with_part(campaign, giver, replace(has, plot_points=has.plot_points - points))
    campaign = with_part(campaign, receiver, replace(gets, plot_points=gets.plot_points + points))
    title = f"{source.name} gives {target.name} {count(points, 'plot point')}"
    entry = Entry(Kind.PLOT_POINTS, title, who=(giver, receiver))
    return _settled(Change(campaign, "Give plot points", (entry,)))
