"""Playing a contest out quickly, with imagined hands and simple habits of play."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.chariot.contest import Cause, ending, member_out, side_out
from mvm_desktop.model.chariot.round import Contestant
from mvm_desktop.model.chariot.views import MemberView
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.strategy.effects import effects, merits, verdicts

# The most holds that the computer makes in a contest, so that high scores cannot drag one out.
PATIENCE = 20

Hands = Mapping[int, Sequence[Card]]


class Habit(Struct, frozen=True):
    """How an imagined side plays."""

    # Best card first, rather than as dealt.
    orderly: bool = True
    # Holds its last card while it has points to pay with.
    clings: bool = True
    # Clings only if that looks both needed and enough to outlast the other side.
    thrifty: bool = False
    # Moves to its highest suit after a Major.
    switches: bool = False
    # Spends a suit on holds before playing a Major to leave it.
    drains: bool = False


class Fighter(Struct, frozen=True):
    scores: Contestant
    hand_key: int
    people: tuple[Card, ...]
    # The cards and spare points of those who wait behind this one.
    backing: tuple[int, int]


def line_up(members: Iterable[MemberView], first: MemberView | None = None) -> list[Fighter]:
    """Those who can still act, in the order that they will: `first`, then the strongest."""
    able = [m for m in members if not (m.out or member_out(m.scores.points, m.cards))]
    able.sort(key=lambda each: -each.scores.base)
    if first:
        able = [first, *(each for each in able if each.scores.id != first.scores.id)]
    fighters, sizes, cards, points = [], dict[int, int](), 0, 0
    for each in reversed(able):
        people = tuple(person.card for person in each.scores.relationships)
        cards -= sizes.get(each.hand_key, 0)
        fighters.append(Fighter(each.scores, each.hand_key, people, (cards, points)))
        cards, points = cards + each.cards, points + each.scores.points - 1
        sizes[each.hand_key] = each.cards
    return fighters[::-1]


def prepare(fighters: Iterable[Fighter]) -> Generator[None, None, None]:
    """Fill the look-up tables a little at a time, so that no one simulation stalls on them."""
    verdicts()
    for people in {each.people for each in fighters}:
        for suit in Suit:
            yield
            merits(suit, people)


def hand_sizes(members: Iterable[MemberView]) -> dict[int, int]:
    return {each.hand_key: each.hand_size for each in members if not each.out}


def imagine(sizes: Mapping[int, int], cards: Sequence[Card], chance: Random) -> Hands:
    """Hands of those sizes, dealt at random from these cards."""
    drawn = chance.sample(cards, sum(sizes.values()))
    return {key: [drawn.pop() for _ in range(size)] for key, size in sizes.items()}


class Team:
    """One side in a simulation. Each member acts until they are out, and then the next does."""

    __slots__ = (
        "backing", "bonus", "dealt", "effects", "habit", "hand", "hands", "holds", "net", "out",
        "outs", "people", "points", "proven", "suit", "suits", "survivors", "waiting", "whims",
    )  # fmt: skip

    def __init__(
        self, fighters: Sequence[Fighter], hands: Hands, habit: Habit, holds: int, whims: int = 0
    ) -> None:
        self.waiting, self.dealt, self.habit, self.holds = iter(fighters), hands, habit, holds
        # A bit for each round to come, set where the side holds for no reason.
        self.whims = whims
        self.hands: dict[int, list[Card]] = {}
        self.outs: list[Cause | None] = []
        self.out: Cause | None = None
        # Suit points gained, and the members who went out with points left.
        self.net = self.survivors = 0
        self._step_up()

    def _step_up(self) -> None:
        for fighter in self.waiting:
            by, key = fighter.scores, fighter.hand_key
            if key not in self.hands:
                self.hands[key] = list(self.dealt[key])
            if not self.hands[key]:
                self.outs.append(Cause.CARDS)
                continue
            self.hand, self.people, self.backing = self.hands[key], fighter.people, fighter.backing
            self.suits, self.bonus = dict(by.suits), by.base - by.points
            self.proven = False
            self._take_up(by.suit)
            return
        self.out = side_out(self.outs)

    def _take_up(self, suit: Suit) -> None:
        self.suit, self.points = suit, self.suits.pop(suit)
        self.effects = effects(suit, self.people)
        if self.habit.orderly:
            hand = self.hand
            hand.sort(key=merits(suit, self.people).__getitem__)
            if self.habit.clings and hand[0].is_major:
                # The last card is for holding, so let it be the worst one rather than a Major.
                for index, card in enumerate(hand):
                    if not card.is_major:
                        if not card.is_court and card.suit is not suit:
                            hand[0], hand[index] = card, hand[0]
                        break

    def stamina(self, clinging: bool = True) -> int:
        """About how many more rounds the side could last, with or without this member's holds."""
        cards, points = self.backing
        points += self.points - 1 if clinging else 0
        return len(self.hand) + cards + min(points, self.holds)

    def _must_cling(self, other: "Team") -> bool:
        return self.stamina(clinging=False) <= other.stamina() <= self.stamina()

    def prize(self, members: int) -> int:
        """The winner's points that a side of this size would take."""
        if members == 1:
            return self.points < MAX_SCORE
        return self.survivors + (self.proven and not self.out and self.points < MAX_SCORE)

    def pick(self, other: "Team") -> Card | None:
        """The next card by habit, or None to hold."""
        hand, habit = self.hand, self.habit
        if self.whims:
            whim, self.whims = self.whims & 1, self.whims >> 1
            if whim and self.points > 1 and self.holds:
                return None
        if self.points == 1:
            if habit.switches and len(hand) > 1 and max(self.suits.values()) > 1:
                for card in hand:
                    if card.is_major:
                        return card
        elif self.holds:
            if len(hand) == 1:
                if habit.clings and (not habit.thrifty or self._must_cling(other)):
                    return None
            elif habit.drains and hand[-1].is_major and max(self.suits.values()) > 1:
                return None
        return hand[-1]

    def show(self, card: Card | None) -> tuple[int, int]:
        """Turn a card over, or hold. Gives the play's kind and total."""
        kind, face, suit, gain = self.effects[card]
        if gain and suit is self.suit:
            gain = min(gain, MAX_SCORE - self.points)
            self.points += gain
        elif gain:
            gain = min(gain, MAX_SCORE - self.suits[suit])
            self.suits[suit] += gain
        self.net += gain
        self.proven = True
        if card is None:
            self.holds -= 1
        else:
            self.hand.remove(card)
        return kind, self.points + self.bonus + face

    def settle(self, loss: int, major: bool) -> None:
        """Take the result of a round."""
        self.points -= loss
        self.net -= loss
        if not (self.points and self.hand):
            self.outs.append(member_out(self.points, len(self.hand)))
            self.survivors += 0 < self.points < MAX_SCORE
            self._step_up()
        elif major and self.habit.switches:
            best = max(self.suits, key=self.suits.__getitem__)
            if self.suits[best] > self.points:
                self.suits[self.suit] = self.points
                self._take_up(best)


def simulate(
    one: Team, other: Team, card: Card | None, won: tuple[int, int] = (0, 0)
) -> tuple[int | None, int]:
    """Play to the end, `one` opening with `card`. Gives the winner and the number of rounds."""
    table, wins, rounds = verdicts(), list(won), 0
    while True:
        answer = other.pick(one)
        (kind, total), (their_kind, their_total) = one.show(card), other.show(answer)
        lead = total - their_total
        winner, loss, their_loss = table[kind][their_kind][1 if lead > 0 else -1 if lead else 0]
        if winner is not None:
            wins[winner] += 1
        major = (card is not None and card.is_major) or (answer is not None and answer.is_major)
        one.settle(loss, major)
        other.settle(their_loss, major)
        rounds += 1
        if one.out or other.out:
            end = ending(one.out, other.out, (wins[0], wins[1]))
            assert end
            return end.winner, rounds
        card = one.pick(other)
