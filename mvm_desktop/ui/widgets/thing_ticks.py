"""Ticking the things that someone uses in a contest."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout

from mvm_desktop.model.character import Character
from mvm_desktop.model.things import Use, signed, uses
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import literal, named, short, tip

COLUMNS = 2


def _label(use: Use) -> str:
    if use.add.name:
        return f"{short(use.thing, 14)}: {short(use.add.name, 10)} {signed(use.add.points)}"
    return f"{short(use.thing, 24)} {signed(use.add.points)}"


class ThingTicks(QFrame):
    """One that is in use is offered even if it has left the sheet, so that it can be put down."""

    def __init__(
        self,
        character: Character,
        using: Sequence[Use],
        changed: Callable[[tuple[Use, ...]], object] = lambda using: None,
    ) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(theme.scaled(4))
        self._boxes: dict[Use, QCheckBox] = {}
        for index, use in enumerate(dict.fromkeys([*uses(character.things), *using])):
            box = named(QCheckBox(literal(_label(use))), f"{character.name} uses {use}")
            tip(box, str(use)).setChecked(use in using)
            box.clicked.connect(lambda: changed(self.using))
            grid.addWidget(box, *divmod(index, COLUMNS), Qt.AlignmentFlag.AlignLeft)
            self._boxes[use] = box

    @property
    def using(self) -> tuple[Use, ...]:
        return tuple(use for use, box in self._boxes.items() if box.isChecked())
