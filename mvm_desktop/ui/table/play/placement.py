"""Which cards lie where. It is given only what may be seen."""

from msgspec.structs import replace

from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.views import Seat
from mvm_desktop.strategy.odds import Odds, round_odds, unseen
from mvm_desktop.ui import theme
from mvm_desktop.ui.table.cards.item import Placed
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.table.cards.target import Target
from mvm_desktop.ui.table.play.geometry import ONE_ROW, BoardGeometry
from mvm_desktop.ui.table.play.presenter import BoardState

# More backs than this add nothing to a covered hand but work.
MOST_BACKS = 14


def _odds_lines(odds: Odds) -> list[str]:
    chances = {"Win": odds.win, "Draw": odds.draw, "Lose": odds.lose}
    return [f"{name} {float(chance):.0%}" for name, chance in chances.items()]


def _badge(odds: Odds, brief: bool, strip: float) -> str:
    """Narrow enough for the strip of a card that shows in a fan."""
    for certain, chance in (("Wins", odds.win), ("Draws", odds.draw), ("Loses", odds.lose)):
        if chance == 1:
            return certain
    win = f"{float(odds.win):.0%}"
    if strip < theme.scaled(60):
        return win if brief else f"Win\n{win}"
    return f"Win {win}" if brief else "\n".join(_odds_lines(odds))


def exact_odds(seat: Seat, card: Card) -> str:
    odds, cards = round_odds(seat, card), len(unseen(seat))
    return (
        f"Of {cards} unseen cards it beats {odds.win * cards}, "
        f"draws {odds.draw * cards}, loses to {odds.lose * cards}"
    )


def _piles(state: BoardState, places: BoardGeometry) -> list[Placed]:
    table = state.table
    lying = sum(1 for each in table.rounds[-1].plays if each.card) if state.showing_result else 0
    spent = table.spent[: max(0, len(table.spent) - lying)]
    piles = [Placed("deck", None, places.pile(spent=False))] if table.deck else []
    return piles + [Placed(("spent", card), card, places.pile(spent=True)) for card in spent[-1:]]


def _on_table(
    state: BoardState, places: BoardGeometry, side: int, dropped: Pose | None
) -> list[Placed]:
    table, slot = state.table, places.slot(side)
    key = ("table", side, table.number, len(table.rounds) + (not state.showing_result))
    if state.showing_result:
        last = table.rounds[-1]
        card, by = last.plays[side].card, last.plays[side].by
        outline = theme.colours().side(side) if last.winner == side else ""
        name = f"{by.name} played {card}"
        pile = places.pile(spent=True)
        return [Placed(key, card, slot, exit=pile, name=name, outline=outline)] if card else []
    if not table.sides[side].down:
        return []
    if table.real_cards:
        move = state.seats[side].move
        return [Placed(key, move.card, slot)] if move and not move.hold else []
    home = places.corner_fan(side, 1)[0]
    # From the middle of the hand, whichever card it was.
    hand = home if places.open_hands or table.sides[side].computer else places.middle_fan(1)[0]
    return [Placed(key, None, slot, origin=dropped or hand, exit=home)]


def _covered(state: BoardState, places: BoardGeometry, side: int) -> list[Placed]:
    view = state.table.sides[side]
    poses = places.corner_fan(side, min(view.actor.cards - view.down, MOST_BACKS))
    origin = places.pile(spent=False) if state.dealing else None
    return [
        Placed(("back", side, index), None, pose, origin, order=index)
        for index, pose in enumerate(poses)
    ]


def _uncovered(state: BoardState, places: BoardGeometry, seat: Seat) -> list[Placed]:
    side, view = seat.side, state.table.sides[seat.side]
    down = seat.move.card if seat.move else None
    cards = [card for card in seat.hands[view.actor.hand_key] if card is not down]
    large, count = len(cards) > ONE_ROW, len(cards)
    # In a sorted hand, where the pointer is left would tell a human opponent what was played.
    if large and (places.open_hands or state.table.sides[1 - side].computer):
        cards.sort(key=DECK.index)
    poses = (
        places.corner_fan(side, count)
        if places.open_hands
        else places.middle_fan(count, state.showing_result)
    )
    brief = not places.open_hands and (large or state.showing_result)
    origin = places.pile(spent=False) if state.dealing else places.corner_fan(side, 1)[0]
    playable = not (view.down or view.computer or state.table.ending)
    placed = []
    for index, (card, pose) in enumerate(zip(cards, poses, strict=True)):
        about = [wording.prospect(view.actor.scores, card, state.ruleset)] if playable else []
        badge = ""
        if state.odds and playable:
            odds = round_odds(seat, card)
            about += _odds_lines(odds)
            badge = _badge(odds, brief, poses[1].x - poses[0].x if count > 1 else pose.height)
        if card is state.hint:
            pose, badge = replace(pose, y=pose.y - pose.height * 0.1), badge or "Play this"
        placed.append(
            Placed(
                key=("hand", side, card),
                card=card,
                pose=pose,
                origin=origin,
                order=index * 6 // max(len(cards), 6),
                target=side if playable else None,
                name=". ".join([card.name, *about]),
                outline=theme.colours().side(side) if card is state.hint else "",
                badge=badge,
                fanned=True,
            )
        )
    return placed


def cards(state: BoardState, places: BoardGeometry, dropped: Pose | None) -> list[Placed]:
    """`dropped` is where the card just played was let go."""
    placed = (
        _piles(state, places)
        + _on_table(state, places, 0, dropped)
        + _on_table(state, places, 1, dropped)
    )
    if not state.table.real_cards:
        for side in sorted((0, 1), key=lambda each: each in state.seats):
            seat = state.seats.get(side)
            placed += _uncovered(state, places, seat) if seat else _covered(state, places, side)
    return placed


def target(state: BoardState, places: BoardGeometry, side: int) -> Target:
    table = state.table
    view, text, status = table.sides[side], "", "empty"
    if state.showing_result:
        card = table.rounds[-1].plays[side].card
        text, status = ("", card.name) if card else ("Held", "held")
    elif view.down:
        text, status = "Held" if table.real_cards else "", "a card is down"
    elif side in state.seats and not (table.real_cards or table.ending or view.computer):
        text = "Play face down"
    name = f"{view.actor.scores.name}’s place on the table: {status}"
    return Target(places.slot(side), theme.colours().side(side), text, name)
