"""A choice of one among a few, all in view."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout

from mvm_desktop.model.campaign import Game
from mvm_desktop.ui.widgets.basics import Button

T = TypeVar("T")
GAMES: dict[tuple[Game, ...], str] = {tuple(Game): "Both", **{(each,): each for each in Game}}


class Chips(QFrame, Generic[T]):
    def __init__(
        self, name: str, choices: Mapping[T, str], chosen: Callable[[T], object], columns: int = 0
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons: dict[T, Button] = {}
        grid, group = QGridLayout(self), QButtonGroup(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for index, (value, text) in enumerate(choices.items()):
            button = Button(text, partial(chosen, value), "chip", f"{name}: {text}")
            button.setCheckable(True)
            # Which makes it a radio button to a screen reader.
            button.setAutoExclusive(True)
            group.addButton(button)
            grid.addWidget(button, *divmod(index, columns or len(choices)))
            self.buttons[value] = button

    def show_choice(self, value: T) -> None:
        self.buttons[value].setChecked(True)
