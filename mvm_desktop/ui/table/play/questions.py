"""What the table asks before it does something that cannot be unseen or unsaid."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.chariot import wording
from mvm_desktop.ui.widgets.basics import Label, short
from mvm_desktop.ui.widgets.dialogs import Dialog, confirm, pop_up

Callback = Callable[[], object]


def offer(under: QWidget, choices: dict[str, Callback]) -> None:
    """A menu under a button."""
    pop_up(under, under.mapToGlobal(QPoint(0, under.height())), choices)


def ask_concede(parent: QWidget, campaign: Campaign, side: int, then: Callback) -> None:
    assert campaign.contest
    names = [short(wording.side_label(s, campaign.characters), 30) for s in campaign.contest.sides]
    text = f"The stakes go to {names[1 - side]}."
    confirm(parent, f"Concede for {names[side]}?", text, "Concede", then)


def ask_call_off(parent: QWidget, then: Callback) -> None:
    text = "Nobody wins. Scores stay as they now are."
    confirm(parent, "Call the contest off?", text, "Call it off", then)


def ask_open_hands(parent: QWidget, then: Callback) -> None:
    text = "Everyone will see both sides’ cards, and the chronicle will say so."
    confirm(parent, "Show every hand?", text, "Show every hand", then)


def ask_borrow(parent: QWidget, name: str, once: Callback, take_over: Callback) -> None:
    text = "It is on a phone. Here, anyone who looks will see it."
    dialog = Dialog(parent, f"Uncover {short(name)}’s hand here?", Label(text, wrap=True))
    dialog.add_button("Cancel").setFocus()
    for words, then in (("Take the seat off the phone", take_over), ("Uncover it once", once)):
        # After the dialog has closed, so that the hand gets the focus.
        dialog.add_button(words, partial(dialog.accepted.connect, then))
    dialog.open()
