"""Which cards lie where. It is given only what may be seen."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtGui import QFontMetrics

from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.round import Play, Reason, Round, play
from mvm_desktop.model.chariot.views import MemberView, Seat
from mvm_desktop.strategy.odds import Odds, round_odds, unseen
from mvm_desktop.ui import theme
from mvm_desktop.ui.table.cards.item import BADGE_PADDING, Placed
from mvm_desktop.ui.table.cards.ornaments import Sign
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.table.cards.target import Target
from mvm_desktop.ui.table.play.beats import Beat
from mvm_desktop.ui.table.play.geometry import ONE_ROW, BoardGeometry
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.character_card import CharacterPicture

# More backs than this add nothing to a covered hand but work.
MOST_BACKS = 14


def _odds_lines(odds: Odds) -> list[str]:
    chances = {"Win": odds.win, "Draw": odds.draw, "Lose": odds.lose}
    return [f"{name} {float(chance):.0%}" for name, chance in chances.items()]


def _fitting(forms: list[str], strip: float) -> str:
    """The first that fits the strip of a card that shows in a fan."""
    metrics, room = QFontMetrics(theme.font("small")), strip - 2 * BADGE_PADDING - theme.scaled(8)
    return next((each for each in forms if metrics.size(0, each).width() <= room), "")


def _odds_badge(odds: Odds, brief: bool, strip: float) -> str:
    win = f"{float(odds.win):.0%}"
    forms = [f"Win {win}", win] if brief else ["\n".join(_odds_lines(odds)), f"Win\n{win}", win]
    for certain, chance in (("Wins", odds.win), ("Draws", odds.draw), ("Loses", odds.lose)):
        if chance == 1:
            forms = [certain, win]
    return _fitting(forms, strip)


def exact_odds(seat: Seat, card: Card, who: int) -> str:
    odds, cards = round_odds(seat, card, who), len(unseen(seat))
    if len(seat.table.opponents(who)) > 1:
        return f"Against each opponent: {', '.join(_odds_lines(odds)).lower()}"
    return (
        f"Of {cards} unseen cards it beats {odds.win * cards}, "
        f"draws {odds.draw * cards}, loses to {odds.lose * cards}"
    )


def _fared(played: Round, who: int, side: int) -> int:
    """Pairs won, less pairs lost."""
    winners = [pair.winner for pair in played.pairs_of(who)]
    return winners.count(side) - winners.count(1 - side)


def _signs(made: Play, played: Round) -> tuple[Sign, ...]:
    if made.card is None:
        return (Sign.PAUSE,)
    # A crown reads as a win, so only a court that beats a number has one.
    outranks = any(pair.reason is Reason.COURT for pair in played.pairs_of(made.by.id))
    worn = {
        Sign.RAYS: made.card.is_major,
        Sign.CROWN: made.card.is_court and outranks,
        Sign.HEART: made.relationship is not None,
    }
    return tuple(sign for sign, wears in worn.items() if wears)


class Placement:
    def __init__(
        self,
        state: BoardState,
        places: BoardGeometry,
        picture: Callable[[Character], CharacterPicture],
    ) -> None:
        self._state, self._places, self._picture = state, places, picture
        self._table = state.table
        self._last = state.table.rounds[-1] if state.showing_result else None
        self._plays = self._last.plays if self._last else {}

    def cards(self, dropped: Pose | None) -> list[Placed]:
        """`dropped` is where the card just played was let go."""
        state, placed = self._state, self._piles()
        for side, view in enumerate(self._table.sides):
            for member in view.members:
                placed += self._character(member, side) + self._earlier(member, side)
                placed += self._in_play(member, side, dropped)
        # A Major's rays go behind its neighbours.
        placed.sort(key=lambda each: Sign.RAYS not in each.signs)
        if not (self._table.real_cards or self._table.ending):
            for side in sorted((0, 1), key=lambda each: each in state.seats):
                seat = state.seats.get(side)
                placed += self._uncovered(seat) if seat else self._covered(side)
        return placed

    def _piles(self) -> list[Placed]:
        table, places = self._table, self._places
        lying = {each.card for each in self._plays.values()}
        spent = [card for card in table.spent if card not in lying]
        piles = [Placed("deck", None, places.pile(spent=False))] if table.deck else []
        return piles + [
            Placed(("spent", card), card, places.pile(spent=True)) for card in spent[-1:]
        ]

    def _character(self, member: MemberView, side: int) -> list[Placed]:
        state, table, place = self._state, self._table, self._places.members[member.id]
        winner = table.ending.winner if table.ending else None
        group = not (self._places.duel or table.ending or member.out)
        chosen = group and member in state.choosing.values() and not member.down
        marked = group and (
            chosen or state.picked == member.id or (member.acting and not table.together)
        )
        name = member.scores.name
        own = Placed(
            ("character", member.id),
            None,
            place.card,
            picture=self._picture(state.characters[member.id]),
            name=(f"{name}’s card" if table.together else f"{name} acts") if group else "",
            outline=theme.colours().side(side) if marked or winner == side else "",
            movable=group and table.together and not any(each.any_down for each in table.sides),
            dimmed=winner == 1 - side
            or (winner is None and bool(member.out or member.going_without)),
        )
        made = self._plays.get(member.id) if state.beat > Beat.FLIP else None
        people = [
            Placed(
                ("person", member.id, person.card),
                person.card,
                pose,
                name=f"{person.card}: {person.name or 'unnamed'}, one of {name}’s relationships",
                outline=theme.colours().gold if made and made.card is person.card else "",
            )
            for person, pose in zip(member.scores.relationships, place.relationships, strict=False)
        ]
        return [own, *people]

    def _earlier(self, member: MemberView, side: int) -> list[Placed]:
        """A card keeps its key as it moves aside, so it is seen to go there."""
        table, poses = self._table, self._places.members[member.id].earlier
        rounds = list(enumerate(table.rounds[:-1] if self._last else table.rounds, 1))
        own = [(number, each) for number, each in rounds if member.id in each.suits][-len(poses) :]
        return [
            Placed(
                ("table", member.id, table.number, number),
                (made := played.plays[member.id]).card,
                pose,
                outline=theme.colours().side(side) if _fared(played, member.id, side) > 0 else "",
                dimmed=_fared(played, member.id, side) < 0,
                signs=() if made.card else (Sign.PAUSE,),
            )
            for (number, played), pose in zip(own, poses, strict=False)
        ]

    def _in_play(self, member: MemberView, side: int, dropped: Pose | None) -> list[Placed]:
        state, table, places = self._state, self._table, self._places
        slot = places.members[member.id].slot
        key = ("table", member.id, table.number, len(table.rounds) + (0 if self._last else 1))
        if self._last:
            if (made := self._plays.get(member.id)) is None:
                return []
            fared = _fared(self._last, member.id, side) if state.beat >= Beat.LOSSES else 0
            return [
                Placed(
                    key,
                    made.card,
                    slot,
                    name=f"{made.by.name} played {made.card}" if made.card else "",
                    outline=theme.colours().side(side) if fared > 0 else "",
                    dimmed=fared < 0,
                    signs=_signs(made, self._last) if state.beat > Beat.FLIP else (),
                )
            ]
        if not member.down:
            return []
        if table.real_cards:
            move = state.seats[side].moves[member.id]
            return [
                Placed(key, None, slot, signs=(Sign.PAUSE,))
                if move.hold
                else Placed(key, move.card, slot)
            ]
        home = places.corner_fan(side, 1)[0]
        # From the middle of the hand, whichever card it was.
        hand = home if places.open_hands or table.sides[side].computer else places.middle_fan(1)[0]
        return [Placed(key, None, slot, origin=dropped or hand, exit=home)]

    def _covered(self, side: int) -> list[Placed]:
        members = self._table.sides[side].members
        hands = {each.hand_key: each.hand_size for each in members if each.acting}
        held = sum(hands.values()) - sum(each.down for each in members)
        origin = self._places.pile(spent=False) if self._state.dealing else None
        return [
            Placed(("back", side, index), None, pose, origin, order=index)
            for index, pose in enumerate(self._places.corner_fan(side, min(held, MOST_BACKS)))
        ]

    def _uncovered(self, seat: Seat) -> list[Placed]:
        state, places, side = self._state, self._places, seat.side
        member, view = state.choosing[side], self._table.sides[side]
        cards = seat.free_cards(member)
        large, count = len(cards) > ONE_ROW, len(cards)
        # In a sorted hand, where the pointer is left would tell a human opponent what was played.
        if large and (places.open_hands or self._table.sides[1 - side].computer):
            cards.sort(key=DECK.index)
        if places.open_hands:
            poses = places.corner_fan(side, count)
        else:
            poses = places.middle_fan(count, lowered=state.showing_result)
        brief = places.open_hands or large or state.showing_result or not places.duel
        origin = places.pile(spent=False) if state.dealing else places.corner_fan(side, 1)[0]
        playable = member.acting and not (member.down or view.computer)
        placed = []
        for index, (card, pose) in enumerate(zip(cards, poses, strict=True)):
            about = wording.prospect(member.scores, card, state.ruleset) if playable else []
            badge, strip = "", poses[1].x - poses[0].x if count > 1 else pose.height
            if state.odds and playable:
                odds = round_odds(seat, card, member.id)
                about += _odds_lines(odds)
                badge = _odds_badge(odds, brief, strip)
            elif playable and (person := play(member.scores, card).relationship):
                badge = _fitting([short(person.name, 40) or "Relationship", "+1"], strip)
            if card is state.hint:
                pose, badge = replace(pose, y=pose.y - pose.height * 0.1), badge or "This one"
            placed.append(
                Placed(
                    ("hand", side, card),
                    card,
                    pose,
                    origin,
                    order=index * 6 // max(count, 6),
                    target=member.id if playable else None,
                    name=". ".join([card.name, *about]),
                    outline=theme.colours().side(side) if card is state.hint else "",
                    badge=badge,
                    fanned=True,
                )
            )
        return placed

    def targets(self) -> dict[int, Target]:
        targets = {}
        for who, member in self._table.members.items():
            side, made, text = self._table.side_of(who), self._plays.get(who), ""
            if made:
                status = made.card.name if made.card else "held"
            elif member.acting and (not self._last or side in self._state.seats):
                status = "a card is down" if member.down else "empty"
                mine = side in self._state.choosing and self._state.choosing[side].id == who
                if mine and not (member.down or self._table.real_cards):
                    text = "Play here"
            else:
                continue
            name = f"{member.scores.name}’s place on the table: {status}"
            slot, colour = self._places.members[who].slot, theme.colours().side(side)
            targets[who] = Target(slot, colour, text, name, self._places.reach(who))
        return targets
