"""What can be done next, once a round or the contest is decided."""

from collections.abc import Callable
from functools import partial

from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.model.preparation.actions import start_next_scene
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.tutorial import next_lesson, play_example
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.guide import leave_example

Callback = Callable[[], object]


def _start_next_scene(context: Context) -> None:
    if context.do(start_next_scene, context.chance):
        context.navigation.go("scene")


def next_steps(
    context: Context,
    table: TableView,
    clear: Callback,
    switch: Callable[[list[int]], object],
    reveal: Callback | None,
    pairs: Callback,
) -> dict[str, Callback]:
    """By the words on their buttons. `reveal` is given if the next round's cards are down."""
    if table.ending and context.store.in_example:
        leave = {"Leave the example": partial(leave_example, context)}
        if lesson := next_lesson(context.campaign):
            return {lesson.button: partial(play_example, context, lesson), **leave}
        return {**leave, "Play it again": partial(play_example, context)}
    found: dict[str, Callback] = {}
    if table.ending:
        found["Next contest"] = clear
        if context.campaign.preparation.next_scene:
            found["Next scene"] = partial(_start_next_scene, context)
        for member in table.sides[0].members + table.sides[1].members:
            character = context.campaign.characters[member.scores.id]
            if member.declares and character.heart and character.heart.finale_pending:
                go = partial(context.navigation.go, "heart", who=character.id)
                found[f"{short(character.name, 16)}’s Finale"] = go
    if sides := [i for i, side in enumerate(table.sides) if side.may_switch and not side.computer]:
        found["Change suit…"] = partial(switch, sides)
    if table.together and not table.ending and len(table.members) > 2:
        found["Next pairs"] = pairs
    if reveal:
        found["Next round"] = reveal
    return found
