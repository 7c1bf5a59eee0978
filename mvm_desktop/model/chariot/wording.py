"""A contest in plain words. The table, chronicle, command line and screen reader all use these."""

from collections.abc import Iterable, Mapping, Sequence

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Character, Declaration, HeartPart, Relationship, Suits
from mvm_desktop.model.chariot.contest import Cause, Contest, Member, Side
from mvm_desktop.model.chariot.round import Contestant, Pair, Play, Reason, Round, play
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.chronicle.entry import ContestParts, Moment, Why
from mvm_desktop.model.text import listed, sentence

Cast = Mapping[int, Character]


def side_name(side: Side, cast: Cast) -> str:
    return listed(cast[member.id].name for member in side.members)


def side_label(side: Side, cast: Cast) -> str:
    """Short enough for a headline, however many there are."""
    if len(side.members) > 2:
        return f"{cast[side.members[0].id].name}’s side"
    return side_name(side, cast)


def terms(by: Contestant, suits: Suits | None = None, brief: bool = False) -> str:
    """Such as "Wands 7 + Animal 3 + Spear 2". If `brief`, all the adds are one number."""
    text = f"{by.suit} {(suits or by.suits)[by.suit]} + {by.attribute or 'Power'} {by.skill}"
    adds = [] if brief else [(each.name, each.add.points) for each in by.using]
    if rest := by.adds - sum(points for _, points in adds):
        adds.append(("adds", rest))
    return text + "".join(f" {'−' if n < 0 else '+'} {name} {abs(n)}" for name, n in adds)


def opening_text(parts: ContestParts) -> str:
    wants = zip(parts.sides, parts.stakes, strict=True)
    return "\n".join([*(f"{who}: {sentence(what)}" for who, what in wants if what), *parts.terms])


def prospect(by: Contestant, card: Card, ruleset: Ruleset, hold: bool = False) -> list[str]:
    """What a card in hand would do, in words that cannot be taken for a result."""
    if hold:
        return [f"Would keep this card, but lose the round and 1 {by.suit}"]
    if card.is_major:
        return _major_prospect(card, ruleset)
    made = play(by, card)
    lines = [f"Would total {made.total}" + (", and beat any number" if card.is_court else "")]
    if made.in_suit:
        lines.append(f"Your suit: +1 {card.suit}")
    if person := made.relationship:
        lines.append(f"{person.name or 'Your relationship'}: +1 {card.suit}")
    return lines


def prospect_at_rest(owner: Character, card: Card, ruleset: Ruleset) -> list[str]:
    """The same between contests, when no suit has been chosen."""
    if card.is_major:
        return _major_prospect(card, ruleset)
    lines = [f"Would add {card.rank}" + (", and beat any number" if card.is_court else "")]
    lines.append(f"In a contest of {card.suit}: +1 {card.suit}")
    people = (each for each in owner.relationships if each.card is card)
    return lines + [f"{each.name or 'Your relationship'}: +1 {card.suit}" for each in people]


def _major_prospect(card: Card, ruleset: Ruleset) -> list[str]:
    omen = ruleset.omens.get(card, "")
    return ["Would draw the round, and let you change suit or attribute", *([omen] if omen else [])]


def price_of_holding(by: Contestant) -> str:
    return f"Holding keeps the card, but loses the round and 1 {by.suit}."


def round_headline(played: Round, contest: Contest, cast: Cast) -> str:
    (pair, *others), winner = played.pairs, played.winner
    if others:
        fewer, more = sorted(played.won)
        if winner is None:
            return f"The round is level, {more} all" if more else "Nobody wins the round"
        side = contest.sides[winner]
        verb = "take" if len(side.members) == 2 else "takes"
        return f"{side_label(side, cast)} {verb} the round, {more} to {fewer}"
    if winner is None:
        return "Nobody wins the round" if pair.reason is Reason.HOLD else "A draw"
    return f"{pair.plays[winner].by.name} wins the round"


def pair_reason(played: Pair, group: bool = False) -> str:
    """In a `group`, it also says who played each card."""
    winner, loser = played.plays[::-1] if played.winner else played.plays
    one, other = (f"{p.card} ({p.by.name})" if group else str(p.card) for p in (winner, loser))
    match played.reason:
        case Reason.HOLD if played.winner is None:
            both = f"{winner.by.name} and {loser.by.name} both" if group else "Both sides"
            return f"{both} held their cards."
        case Reason.HOLD:
            return f"{loser.by.name} held, which forfeits the round to {one}."
        case Reason.MAJOR:
            return f"{one} meets {other}: a Major Arcana makes it a draw."
        case Reason.COURT:
            return f"{one} beats {other}: a court beats a number."
        case Reason.TOTAL:
            return f"{one} beats {other}, {winner.total} to {loser.total}."
        case Reason.SUIT:
            return f"{winner.total} all, and {one} beats {other} by being in suit."
        case Reason.TIE:
            return f"{one} and {other} tie at {winner.total}."


def round_sums(played: Round) -> list[str]:
    """Each member's sum, where the sums mattered."""
    summed = (Reason.TOTAL, Reason.SUIT, Reason.TIE)
    return [
        f"{each.by.name}: {terms(each.by, each.suits)} + card {each.card.rank} = {each.total}."
        for who, each in played.plays.items()
        if each.card and any(pair.reason in summed for pair in played.pairs_of(who))
    ]


def _causes(made: Play, losses: int) -> list[str]:
    causes = [] if made.card else ["−1 for holding"]
    if made.in_suit:
        causes.append("+1 for playing in suit")
    if person := made.relationship:
        causes.append(f"+1 for {person.name or 'a relationship'}")
    return [*causes, f"−{losses} for losing"] if losses else causes


def round_scores(played: Round) -> list[str]:
    """What moved each contestant's suits, and where they now stand."""
    lines = []
    for who, made in played.plays.items():
        losses, after = played.losses(who), played.suits[who]
        if causes := _causes(made, losses):
            moved = [made.card.suit] if made.card and made.relationship else []
            if losses or made.in_suit or not made.card:
                moved.append(made.by.suit)
            now = ", ".join(f"{suit} {after[suit]}" for suit in dict.fromkeys(moved) if suit)
            lines.append(f"{made.by.name}: {', '.join(causes)}; now {now}.")
    return lines


def round_omens(played: Round, ruleset: Ruleset) -> list[str]:
    return [
        f"{made.card}, for {made.by.name}: {sentence(omen)}"
        for made in played.plays.values()
        if made.card and (omen := ruleset.omens.get(made.card))
    ]


def round_moments(played: Round, ruleset: Ruleset) -> list[Moment]:
    """The cards that a recap may want: each Major and relationship, and each side's best blow."""
    moments = []
    for side in (0, 1):
        for made in played.side_plays(side):
            name = made.by.name
            if made.card and made.card.is_major:
                omen = sentence(ruleset.omens.get(made.card, ""))
                moments.append(Moment(Why.OMEN, made.card, f"For {name}. {omen}".strip(), side))
            elif made.card and (person := made.relationship):
                words, unnamed_for = thinking_of(name, person), 0 if person.name else made.by.id
                moments.append(Moment(Why.PERSON, made.card, words, side, unnamed_for))
        blows = [
            (p.plays[side], p.beaten.by) for p in played.pairs if p.winner == side and p.beaten
        ]
        if blows:
            made, beaten = min(blows, key=lambda blow: played.suits[blow[1].id][blow[1].suit])
            assert made.card
            words = f"{made.by.name} gets the better of {sentence(beaten.name)}"
            moments.append(Moment(Why.BLOW, made.card, words, side))
    return moments


def thinking_of(name: str, person: Relationship) -> str:
    return f"{name} thinks of {sentence(person.name or 'someone from the past')}"


def ending_headline(contest: Contest, cast: Cast) -> str:
    assert contest.ending
    if contest.ending.winner is None:
        return "A stalemate" if contest.ending.cause is Cause.STALEMATE else "Called off"
    side = contest.sides[contest.ending.winner]
    return f"{side_label(side, cast)} {'win' if len(side.members) == 2 else 'wins'}"


def ending_reason(contest: Contest, cast: Cast) -> str:
    assert contest.ending
    losers = side_label(contest.sides[0 if contest.ending.winner else 1], cast)
    fewer, more = sorted(contest.rounds_won)
    won = "the pairs won" if any(len(each.pairs) > 1 for each in contest.rounds) else "rounds"
    return {
        Cause.POINTS: f"{losers} ran out of points.",
        Cause.CARDS: f"{losers} ran out of cards.",
        Cause.ROUNDS: f"Both sides are spent, so {won} decide it, {more} to {fewer}.",
        Cause.STALEMATE: f"Both sides are spent, and {won} are level at {more}.",
        Cause.CONCEDED: f"{losers} conceded.",
        Cause.CALLED_OFF: "The GM called the contest off.",
    }[contest.ending.cause]


def ending_stakes(contest: Contest, cast: Cast) -> str:
    assert contest.ending
    if contest.ending.winner is None:
        return "Nobody gets the stakes."
    side = contest.sides[contest.ending.winner]
    given = f"The stakes go to {side_label(side, cast)}"
    return f"{given}: {sentence(side.stakes)}" if side.stakes else f"{given}."


def winners_point(name: str, suit: Suit, now: int, opening: int) -> str:
    standing = "back at" if now == opening else "now at"
    return f"{name} takes the winner’s point in {suit}, and is {standing} {now}."


def heart_moved(name: str, declared: Declaration, before: HeartPart, after: HeartPart) -> str:
    moved = f"Heart {before.heart} → {after.heart}, earning a plot point."
    finale = f" {name}’s Finale has come." if after.finale_pending else ""
    return f"{name} acted out of {declared}: {moved}{finale}"


def no_points(contest: Contest, passed_over: Sequence[Member], cast: Cast) -> list[str]:
    """Why these winners go without the winner's point."""
    if passed_over and not contest.rounds:
        return ["No round was played, so there is no winner’s point."]
    idle = listed(cast[each.id].name for each in passed_over if not each.acted)
    lines = [f"No point for {idle}, who did not act."] if idle else []
    return lines + [
        f"No point for {cast[each.id].name}, who ran out of {each.suit}."
        for each in passed_over
        if each.acted
    ]


def suit_changes(contest: Contest, members: Iterable[Member], cast: Cast) -> list[str]:
    """What the contest did to these members' suits."""
    lines = []
    for member in members:
        character, before = cast[member.id], contest.opening[member.id]
        now = character.scores()
        moved = [f"{suit} {was} → {now[suit]}" for suit, was in before.items() if was != now[suit]]
        if moved:
            lines.append(f"{character.name}: {', '.join(moved)}.")
    return lines


def sheet_changes(contest: Contest, cast: Cast) -> list[str]:
    lines = suit_changes(contest, contest.members, cast)
    return ["Over the whole contest:", *lines] if lines else []
