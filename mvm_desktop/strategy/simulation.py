"""Playing a contest out quickly, with imagined hands and simple habits of play."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random

from msgspec import Struct

from mvm_desktop.model.cards import DECK, Card, Suit
from mvm_desktop.model.chariot.contest import Cause, Ending, ending, member_out, side_out
from mvm_desktop.model.chariot.pairing import pair_up
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.views import MemberView, TableView
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.strategy.effects import MAJOR, effects, merits, verdicts

# The most rounds in which a side holds, so that high scores cannot drag a contest out.
PATIENCE = 20

Hands = Mapping[int, Sequence[Card]]
# By member: the card to play, or None to hold.
Orders = Mapping[int, Card | None]

_pair_up = lru_cache(maxsize=1024)(pair_up)


class Habit(Struct, frozen=True):
    """How an imagined side plays."""

    # Best card first, rather than as dealt.
    orderly: bool = True
    # Opens with its Majors, to waste the other side's best cards.
    parries: bool = False
    # Holds when its cards are running out, if that looks both needed and enough.
    holds: bool = True
    # Moves to its best suit and attribute after a Major.
    switches: bool = True
    # A bit for each round to come, set where the side holds for no reason.
    whims: int = 0


# No one order of cards is best, so good players mix these.
SENSIBLE = (Habit(), Habit(parries=True), Habit(orderly=False))


def _strength(card: Card) -> int:
    return 0 if card.is_major else card.rank


def holds_left(table: TableView, side: int) -> int:
    held = sum(any(play.card is None for play in each.side_plays(side)) for each in table.rounds)
    return max(0, PATIENCE - held)


def hand_sizes(members: Iterable[MemberView]) -> dict[int, int]:
    return {each.hand_key: each.hand_size for each in members if not each.out}


def imagine(sizes: Mapping[int, int], cards: Sequence[Card], chance: Random) -> Hands:
    """Hands of those sizes, dealt at random from these cards."""
    drawn = chance.sample(cards, sum(sizes.values()))
    return {key: [drawn.pop() for _ in range(size)] for key, size in sizes.items()}


class Fighter:
    """One member in a simulation."""

    def __init__(self, member: MemberView) -> None:
        by = member.scores
        self.member, self.id = member, by.id
        self.people = tuple(each.card for each in by.relationships)
        self.best_bonus = max(by.attributes.values(), default=by.skill) + by.adds

    def start(self, hand: list[Card]) -> None:
        member, by = self.member, self.member.scores
        self.hand, self.left, self.acted = hand, member.cards, member.acted
        self.allowance = len(DECK) if member.allowance is None else member.allowance
        # The contest suit is kept apart from the others, in `points`.
        self.suits, self.bonus = dict(by.suits), by.skill + by.adds
        self._take_up(by.suit)
        self.out: Cause | None = None
        self.card: Card | None = None
        self.kind = self.total = 0
        self.may_switch = False

    def _take_up(self, suit: Suit) -> None:
        self.suit, self.points = suit, self.suits.pop(suit)
        self.effects, self.merit = effects(suit, self.people), merits(suit, self.people).__getitem__

    def switch(self) -> None:
        """To their highest suit and attribute."""
        self.bonus = self.best_bonus
        if max(self.suits.values()) > self.points:
            self.suits[self.suit] = self.points
            self._take_up(max(self.suits, key=self.suits.__getitem__))

    def show(self) -> None:
        """Take the chosen card's bonuses, or pay to hold."""
        self.kind, face, suit, gain = self.effects[self.card]
        if gain and suit is self.suit:
            self.points = min(self.points + gain, MAX_SCORE)
        elif gain:
            self.suits[suit] = min(self.suits[suit] + gain, MAX_SCORE)
        self.total, self.acted = self.points + self.bonus + face, True

    def net(self) -> int:
        return self.points + sum(self.suits.values()) - sum(self.member.scores.suits.values())


class Team:
    """One side in a simulation, and how it chooses its cards."""

    def __init__(self, table: TableView, side: int) -> None:
        members = table.sides[side].members
        self.together = table.together or len(table.members) == 2
        self.freely = table.holding is Holding.FREELY
        self.fighters = [Fighter(each) for each in members if not each.out]
        self.fighters.sort(key=lambda each: -each.member.scores.base)
        self.keys = hand_sizes(members).keys()
        self.shares = len(self.keys) < len(self.fighters)
        self.already_out = [each.out for each in members if each.out]
        self._opening = table.rounds_won[side], holds_left(table, side)

    def start(self, hands: Hands, habit: Habit) -> None:
        own = {key: list(hands[key]) for key in self.keys}
        for each in self.fighters:
            each.start(own[each.member.hand_key])
        self.habit, self.whims, (self.won, self.holds) = habit, habit.whims, self._opening
        # Neither counts those who go without a card.
        self.standing = [each for each in self.fighters if not each.member.going_without]
        self.acting = self.standing
        self.most_cards = max(each.left for each in self.standing)
        self.holding = False
        self.out: Cause | None = None

    def next_actor(self) -> Fighter:
        """Under short holding, whoever has most cards, since those let the other side hold."""
        if self.freely:
            return max(self.standing, key=lambda each: (each.points > 1, each.points + each.bonus))
        return max(self.standing, key=lambda each: (each.left, each.points + each.bonus))

    def may_hold(self, who: Fighter, other: "Team") -> bool:
        return self.freely or who.left < other.most_cards

    def _lasts(self, holding: bool) -> int:
        """About how many more rounds the side could last."""
        each = [m.left + m.points - 1 if holding else m.left for m in self.standing]
        return max(each) if self.together else sum(each)

    def _worth_holding(self, other: "Team", spare: int) -> bool:
        """`spare` is the points that a change of suit would add."""
        own, theirs = self._lasts(holding=False), other._lasts(holding=False)
        if self._lasts(holding=True) + spare < theirs:
            return False
        if self.freely or not self.together:
            return own <= other._lasts(holding=True)
        # Short holding can only draw level in cards, so the rounds won must then decide it.
        # One holder is enough to keep the side in.
        if own >= theirs or self.holding:
            return False
        pairs = max(len(self.standing), len(other.standing))
        given_up = (theirs - own) * pairs - (len(self.standing) - 1)
        return self.won + own * pairs >= other.won + given_up

    def _by_habit(self, who: Fighter, other: "Team") -> Card | None:
        habit, hand = self.habit, who.hand
        majors = [card for card in hand if card.is_major]
        # A Major leads to a fresh suit, so this one can be spent on holds first.
        spare = max(who.suits.values()) - 1 if majors and who.left > 1 and habit.switches else 0
        leaving = spare > 0 and (who.points == 1 or who.left <= len(majors) + 1)
        if who.points > 1 and self.holds and self.may_hold(who, other):
            running_out = habit.holds and (who.left == 1 or leaving)
            if self.whims & 1 or (running_out and self._worth_holding(other, spare)):
                return None
        if leaving and (who.points == 1 or self.freely):
            return majors[0]
        if self.freely and spare > 0:
            return max((card for card in hand if not card.is_major), key=who.merit)
        if self.together and who.points > 1 and self._saves_best(who, other):
            best = max(hand, key=who.merit)
            return best if best.suit is who.suit and not best.is_court else min(hand, key=who.merit)
        if self.together and len(hand) > who.left and self._will_be_outnumbered(other):
            kept = max(hand, key=_strength)
            hand = [card for card in hand if card is not kept]
        if habit.parries and majors:
            return majors[0]
        return max(hand, key=who.merit) if habit.orderly else hand[-1]

    def _will_be_outnumbered(self, other: "Team") -> bool:
        """Whether a holder will be left alone, to meet several with the pool's last card."""
        return (
            self.most_cards < other.most_cards and min(len(self.standing), len(other.standing)) > 1
        )

    def _saves_best(self, who: Fighter, other: "Team") -> bool:
        """Whether the other side must hold now, or one side will be more outnumbered later."""
        if who.left == 1 or len(who.hand) > who.left:
            return False
        if len(self.standing) == 1:
            return other.most_cards == 1
        if self.habit.parries or not self.habit.orderly:
            return False
        own, theirs = (sum(m.left >= who.left for m in t.standing) for t in (self, other))
        return other.most_cards == 1 or theirs * len(self.standing) != own * len(other.standing)

    def choose(self, other: "Team", orders: Orders) -> None:
        self.holding = False
        for who in self.acting:
            card = orders.get(who.id)
            if who.id not in orders or (card and card not in who.hand):
                card = self._by_habit(who, other)
            who.card = card
            if card:
                who.hand.remove(card)
                who.allowance -= 1
            else:
                self.holding = True
        self.holds -= self.holding
        self.whims >>= 1

    def settle(self) -> bool:
        """See who is out. Gives whether anyone left."""
        standing = []
        for who in self.standing:
            who.left = min(len(who.hand), who.allowance)
            who.out = member_out(who.points, who.left)
            if not who.out:
                standing.append(who)
        if self.shares and self.together:
            standing = self._with_cards(standing)
        if not standing:
            causes = [who.out or Cause.CARDS for who in self.fighters]
            self.out = side_out(self.already_out + causes)
        fewer = len(standing) < len(self.standing)
        self.standing = standing
        return fewer

    def carry_on(self, major: bool) -> None:
        """Get ready for the next round."""
        self.acting, self.most_cards = self.standing, 0
        for who in self.standing:
            if self.habit.switches and (who.may_switch if self.together else major):
                who.switch()
            who.may_switch, self.most_cards = False, max(self.most_cards, who.left)

    def _with_cards(self, standing: list[Fighter]) -> list[Fighter]:
        """The pool's last cards go to the strongest."""
        if all(len(who.hand) >= len(standing) for who in standing):
            return standing
        fed: list[Fighter] = []
        cards = {who.member.hand_key: len(who.hand) for who in standing}
        for who in sorted(standing, key=lambda each: (-each.points - each.bonus, each.id)):
            cards[who.member.hand_key] -= 1
            if cards[who.member.hand_key] >= 0:
                fed.append(who)
        return fed

    def net(self, prize: bool = False) -> int:
        """The suit points gained, with or without the winner's."""
        gained = sum(who.net() for who in self.fighters)
        if prize:
            alone = len(self.fighters) + len(self.already_out) == 1
            earners = (who for who in self.fighters if alone or (who.acted and who.points))
            gained += sum(who.points < MAX_SCORE for who in earners)
        return gained


class Simulation:
    """A table that can be played out many times. The tests hold it to the real rules."""

    def __init__(self, table: TableView) -> None:
        self.table, self.teams = table, (Team(table, 0), Team(table, 1))
        self.fighters = {who.id: who for team in self.teams for who in team.fighters}
        # Turns taken, as a measure of time that is the same on every machine.
        self.work = 0

    def prepare(self) -> Generator[None, None, None]:
        """Fill the look-up tables a little at a time, so that no one contest stalls on them."""
        verdicts()
        for people in {each.people for each in self.fighters.values()}:
            for suit in Suit:
                yield
                merits(suit, people)

    def start(self, hands: Hands, habits: Sequence[Habit]) -> None:
        for team, habit in zip(self.teams, habits, strict=True):
            team.start(hands, habit)
        self.work += len(self.fighters)
        self._face(self.table.pairs)

    def _face(self, pairs: tuple[tuple[int, int], ...]) -> None:
        self.pairs = pairs
        self._facing = [(self.fighters[first], self.fighters[second]) for first, second in pairs]
        for side, team in enumerate(self.teams):
            team.acting = team.standing if team.together else [self._facing[0][side]]

    def name_actors(self, *named: int) -> None:
        """One at a time: those members act, and a side with none of them chooses."""
        one, other = (
            next((who for who in team.standing if who.id in named), None) or team.next_actor()
            for team in self.teams
        )
        self._face(((one.id, other.id),))

    def play_round(self, orders: Orders) -> Ending | None:
        """Those who have no orders, or whose card an ally took, play by habit."""
        (one, other), table, major = self.teams, verdicts(), False
        one.choose(other, orders)
        other.choose(one, orders)
        for who in one.acting + other.acting:
            who.show()
        for first, second in self._facing:
            lead = first.total - second.total
            winner, loss, their_loss = table[first.kind][second.kind][(lead > 0) - (lead < 0)]
            if winner is not None:
                self.teams[winner].won += 1
                if loss and first.points:
                    first.points -= 1
                elif their_loss and second.points:
                    second.points -= 1
            if first.kind == MAJOR or second.kind == MAJOR:
                first.may_switch = second.may_switch = major = True
        self.work += len(one.standing) + len(other.standing)
        fewer = one.settle() | other.settle()
        if one.out or other.out:
            return ending(one.out, other.out, (one.won, other.won))
        one.carry_on(major)
        other.carry_on(major)
        if not one.together:
            self.name_actors()
        elif fewer:
            ids = (tuple(who.id for who in team.standing) for team in self.teams)
            self._face(_pair_up(*ids, self.pairs))
        return None

    def play_out(self, orders: Orders) -> int | None:
        """Play to the end, with orders for the first round. Gives the winner."""
        while not (end := self.play_round(orders)):
            orders = {}
        return end.winner
