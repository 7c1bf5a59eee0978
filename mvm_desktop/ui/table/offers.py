"""What can be done next, once a round or the contest is decided."""

from collections.abc import Callable
from functools import partial

from mvm_desktop.model.seat import TableView
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.example import leave_example, play_example
from mvm_desktop.ui.widgets.basics import short

Deed = Callable[[], object]


def offers(
    context: Context, table: TableView, clear: Deed, switch: Callable[[list[int]], object],
    reveal: Deed | None,
) -> dict[str, Deed]:  # fmt: skip
    """By the words on their buttons. `reveal` is given if the next round's cards are down."""
    if table.ending and context.in_example:
        return {
            "Leave the example": partial(leave_example, context),
            "Play it again": partial(play_example, context),
        }
    found: dict[str, Deed] = {}
    if table.ending:
        found["Next contest"] = clear
        for member in table.sides[0].members + table.sides[1].members:
            character = context.campaign.characters[member.scores.id]
            if member.declares and character.heart and character.heart.finale_pending:
                go = partial(context.go, "heart", who=character.id)
                found[f"{short(character.name, 16)}’s Finale"] = go
    if sides := [i for i, side in enumerate(table.sides) if side.may_switch and not side.computer]:
        found["Change scores…"] = partial(switch, sides)
    if reveal:
        found["Next round"] = reveal
    return found
