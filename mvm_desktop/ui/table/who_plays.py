"""Giving a side to the computer, or taking it back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.chariot import moves, wording
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.chariot.turns import between_rounds
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, Line, column, row, tip
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import Dialog

PLAYED_BY: dict[Computer | None, str] = {
    None: "People",
    Computer.STRAIGHT: "Easy computer",
    Computer.CUNNING: "Cunning computer",
}
STYLES = {
    Computer.STRAIGHT: "It plays good cards, and never holds.",
    Computer.CUNNING: "It plays to win, with holds and changes of suit.",
}
SIDE_NAMES = ("Left side", "Right side")


def played_by_chips(
    side: int, chosen: Callable[[Computer | None], object]
) -> Chips[Computer | None]:
    chips = Chips(f"{SIDE_NAMES[side]} is played by", PLAYED_BY, chosen)
    for style, text in STYLES.items():
        tip(chips.buttons[style], text)
    return chips


def ask_who_plays(context: Context, parent: QWidget, changed: Callable[[], object]) -> None:
    campaign = context.campaign
    if not context.attempt(lambda: between_rounds(campaign, moves.HANDING_OVER)):
        return
    assert campaign.contest
    chosen, body = [side.computer for side in campaign.contest.sides], column()
    for index, side in enumerate(campaign.contest.sides):
        chips = played_by_chips(index, partial(chosen.__setitem__, index))
        chips.show_choice(side.computer)
        name = Line(wording.side_label(side, campaign.characters), "heading", theme.SIDES[index])
        body.addLayout(line := row(name, chips))
        line.setStretch(0, 1)
    about = "\n".join(f"{PLAYED_BY[style]}: {text}" for style, text in STYLES.items())
    dialog = Dialog(parent, "Who plays?", body, 4, Label(about, tone="muted"), width=660)
    dialog.add_button("Cancel")
    dialog.add_button("Play on", lambda: context.do(moves.hand_over, chosen), primary=True)
    dialog.accepted.connect(changed)
    dialog.open()
