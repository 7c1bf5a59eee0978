"""Which cards lie where. It is given only what may be seen."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model import telling
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.ruleset import Ruleset
from mvm_desktop.model.seat import Seat, TableView
from mvm_desktop.ui import theme
from mvm_desktop.ui.table.card_item import Placed
from mvm_desktop.ui.table.plan import ONE_ROW, Plan, Pose
from mvm_desktop.ui.table.target import Target

# More backs than this add nothing to a covered hand but work.
MOST_BACKS = 14


class Sight(Struct, frozen=True):
    table: TableView
    ruleset: Ruleset
    # The seats whose cards are uncovered, by side.
    seats: Mapping[int, Seat]
    # Whether the last round's cards are still on the table.
    lingering: bool
    dealing: bool = False
    odds: bool = False
    # A card to point out, and where the card just played was let go.
    hint: Card | None = None
    dropped: Pose | None = None
    # What to deal, with real cards.
    to_deal: str = ""


def odds_of(seat: Seat, card: Card) -> list[str]:
    from mvm_desktop.strategy.odds import round_odds

    odds = round_odds(seat, card)
    chances = {"Win": odds.win, "Draw": odds.draw, "Lose": odds.lose}
    return [f"{name} {float(chance):.0%}" for name, chance in chances.items()]


def _badge(odds: list[str], brief: bool, strip: float) -> str:
    """Narrow enough for the strip of a card that shows in a fan."""
    for line in odds:
        if line.endswith("100%"):
            return line.replace(" 100%", "s")
    if odds and strip < theme.scaled(60):
        return odds[0].partition(" ")[2] if brief else odds[0].replace(" ", "\n")
    return "\n".join(odds[:1] if brief else odds)


def exact_odds(seat: Seat, card: Card) -> str:
    from mvm_desktop.strategy.odds import round_odds, unseen

    odds, cards = round_odds(seat, card), len(unseen(seat))
    return (
        f"Of {cards} unseen cards it beats {odds.win * cards}, "
        f"draws {odds.draw * cards}, loses to {odds.lose * cards}"
    )


def _piles(sight: Sight, plan: Plan) -> list[Placed]:
    table = sight.table
    lying = sum(1 for each in table.rounds[-1].plays if each.card) if sight.lingering else 0
    spent = table.spent[: max(0, len(table.spent) - lying)]
    piles = [Placed("deck", None, plan.pile(spent=False))] if table.deck else []
    return piles + [Placed(("spent", card), card, plan.pile(spent=True)) for card in spent[-1:]]


def _on_table(sight: Sight, plan: Plan, side: int) -> list[Placed]:
    table, slot = sight.table, plan.slot(side)
    key = ("table", side, table.number, len(table.rounds) + (not sight.lingering))
    if sight.lingering:
        last = table.rounds[-1]
        card, by = last.plays[side].card, last.plays[side].by
        outline = theme.colours().side(side) if last.winner == side else ""
        name = f"{by.name} played {card}"
        pile = plan.pile(spent=True)
        return [Placed(key, card, slot, exit=pile, name=name, outline=outline)] if card else []
    if not table.sides[side].down:
        return []
    if table.real_cards:
        move = sight.seats[side].move
        return [Placed(key, move.card, slot)] if move and not move.hold else []
    home = plan.corner_fan(side, 1)[0]
    # From the middle of the hand, whichever card it was.
    hand = home if plan.open_hands or table.sides[side].computer else plan.middle_fan(1)[0]
    return [Placed(key, None, slot, origin=sight.dropped or hand, exit=home)]


def _covered(sight: Sight, plan: Plan, side: int) -> list[Placed]:
    view = sight.table.sides[side]
    poses = plan.corner_fan(side, min(view.actor.cards - view.down, MOST_BACKS))
    origin = plan.pile(spent=False) if sight.dealing else None
    return [
        Placed(("back", side, index), None, pose, origin, order=index)
        for index, pose in enumerate(poses)
    ]


def _uncovered(sight: Sight, plan: Plan, seat: Seat) -> list[Placed]:
    side, view = seat.side, sight.table.sides[seat.side]
    down = seat.move.card if seat.move else None
    cards = [card for card in seat.hands[view.actor.hand_key] if card is not down]
    large, count = len(cards) > ONE_ROW, len(cards)
    # In a sorted hand, where the pointer is left would tell a human opponent what was played.
    if large and (plan.open_hands or sight.table.sides[1 - side].computer):
        cards.sort(key=DECK.index)
    poses = (
        plan.corner_fan(side, count) if plan.open_hands else plan.middle_fan(count, sight.lingering)
    )
    brief = not plan.open_hands and (large or sight.lingering)
    origin = plan.pile(spent=False) if sight.dealing else plan.corner_fan(side, 1)[0]
    playable = not (view.down or view.computer or sight.table.ending)
    placed = []
    for index, (card, pose) in enumerate(zip(cards, poses, strict=True)):
        odds = odds_of(seat, card) if sight.odds and playable else []
        about = [telling.prospect(view.actor.scores, card, sight.ruleset)] if playable else []
        badge = _badge(odds, brief, poses[1].x - poses[0].x if count > 1 else pose.height)
        if card is sight.hint:
            pose, badge = replace(pose, y=pose.y - pose.height * 0.1), badge or "Play this"
        placed.append(
            Placed(
                ("hand", side, card), card, pose, origin, order=index * 6 // max(len(cards), 6),
                target=side if playable else None, name=". ".join([card.name, *about, *odds]),
                outline=theme.colours().side(side) if card is sight.hint else "",
                badge=badge, fanned=True,
            )
        )  # fmt: skip
    return placed


def cards(sight: Sight, plan: Plan) -> list[Placed]:
    placed = _piles(sight, plan) + _on_table(sight, plan, 0) + _on_table(sight, plan, 1)
    if not sight.table.real_cards:
        for side in sorted((0, 1), key=lambda each: each in sight.seats):
            seat = sight.seats.get(side)
            placed += _uncovered(sight, plan, seat) if seat else _covered(sight, plan, side)
    return placed


def target(sight: Sight, plan: Plan, side: int) -> Target:
    table = sight.table
    view, text, state = table.sides[side], "", "empty"
    if sight.lingering:
        card = table.rounds[-1].plays[side].card
        text, state = ("", card.name) if card else ("Held", "held")
    elif view.down:
        text, state = "Held" if table.real_cards else "", "a card is down"
    elif side in sight.seats and not (table.real_cards or table.ending or view.computer):
        text = "Play face down"
    name = f"{view.actor.scores.name}’s place on the table: {state}"
    return Target(plan.slot(side), theme.colours().side(side), text, name)
