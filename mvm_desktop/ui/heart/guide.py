"""The example's guide over the Heart screen. It rings the button that it asks for."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.example import Step
from mvm_desktop.ui.widgets.basics import Button, restyle
from mvm_desktop.ui.widgets.guide import Guide


class HeartGuide(Guide):
    def __init__(self, context: Context, screen: QWidget) -> None:
        super().__init__(context)
        self._screen = screen

    def point(self, step: Step) -> None:
        self.give(step.lesson, step.step)
        buttons = {
            each: each.accessibleName() or each.text() for each in self._screen.findChildren(Button)
        }
        exact = step.button in buttons.values()
        for button, name in buttons.items():
            fits = name == step.button if exact else name.startswith(step.button)
            if (ringed := fits and bool(step.button)) != bool(button.property("ringed")):
                button.setProperty("ringed", ringed)
                restyle(button)
