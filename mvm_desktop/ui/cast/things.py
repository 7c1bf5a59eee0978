"""A character's things: a list, and a dialog for one of them."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from mvm_desktop.model.cast.actions import set_thing
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.model.things import MAX_ADDS, Add, Thing
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.panel import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper.sheet import Heading, small
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    clear,
    column,
    discard,
    field,
    named,
    row,
    short,
)
from mvm_desktop.ui.widgets.dialogs import Dialog


class ThingDialog(Dialog):
    """With no `old` thing, it adds one."""

    def __init__(self, context: Context, parent: QWidget, who: int, old: Thing | None) -> None:
        self._context, self._who, self._old = context, who, old
        self._name = field("The thing’s name", "A sky-chariot, a spear, a broken arm…")
        self._name.setText(old.name if old else "")
        self._rows = column(spacing=4)
        self._adds: dict[QWidget, tuple[QLineEdit, QSpinBox]] = {}
        self._another = Button("Another bonus", lambda: self._add_row(Add(1)).setFocus(), "quiet")
        about = Label("What it adds to a total. A wound’s add is below 0.", tone="muted")
        title = f"Change {short(old.name)}" if old else "Add a thing"
        super().__init__(parent, title, self._name, about, self._rows, row(self._another, None))
        for add in old.adds if old else [Add(1)]:
            self._add_row(add)
        if old:
            self.add_button("Remove it", lambda: context.do(set_thing, who, old, None))
        self.add_button("Cancel")
        self.add_button("Save" if old else "Add it", self._save, primary=True)
        self._name.setFocus()

    def _add_row(self, add: Add) -> QLineEdit:
        name, points = field("", "For what? Such as Speed", add.name), QSpinBox()
        points.setRange(-MAX_SCORE, MAX_SCORE)
        points.setValue(add.points)
        drop = Button("×", lambda: self._drop_row(line), "quiet", "Remove this add")
        line = box(row(name, points, drop, spacing=4))
        self._rows.addWidget(line)
        self._adds[line] = name, points
        self._number_rows()
        return name

    def _drop_row(self, line: QWidget) -> None:
        del self._adds[line]
        discard(line)
        self._number_rows()

    def _number_rows(self) -> None:
        for number, (name, points) in enumerate(self._adds.values(), 1):
            named(name, f"Add {number}: name")
            named(points, f"Add {number}: points")
        self._another.setEnabled(len(self._adds) < MAX_ADDS)

    def _save(self) -> bool:
        adds = (Add(points.value(), name.text().strip()) for name, points in self._adds.values())
        new = Thing(self._name.text().strip(), tuple(adds))
        return self._context.do(set_thing, self._who, self._old, new)


class Things(Panel):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        self._shown: tuple[Thing, ...] | None = None
        self._list = column(spacing=2)
        add = small(Button("Add…", partial(self._open, None), name="Add a thing"))
        title = row(Heading("Things", "Their adds go on a total"), add)
        self.setLayout(column(title, self._list, None, spacing=2))

    def _open(self, thing: Thing | None) -> None:
        ThingDialog(self.context, self, self.who, thing).open()

    def refresh(self) -> None:
        if (things := self.character.things) == self._shown:
            return
        self._shown = things
        clear(self._list)
        for each in things:
            change = Button("Change…", partial(self._open, each), name=f"Change {each.name}")
            words = Line(each.name, "strong", "ink"), Line(each.adds_text, tone="ink")
            # Or a long name would crowd its adds out.
            words[1].setMinimumWidth(theme.scaled(60))
            line = row(*words, small(change))
            line.setStretch(1, 1)
            self._list.addLayout(line)
        if not things:
            self._list.addWidget(Line("No gear, mounts or wounds.", "small", "pencil"))
