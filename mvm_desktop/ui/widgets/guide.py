"""An example's guide, across the top of its screen."""

from PySide6.QtWidgets import QFrame

from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Label, announce, row, set_margins, styled


def leave_example(context: Context) -> None:
    context.store.leave_example()
    context.navigation.go("start")


class Guide(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._lesson = Label(role="text", wrap=True)
        self._step = styled(Label(role="play", wrap=True, centre=True), "step")
        leave = Button("Leave", lambda: leave_example(context), "chip", "Leave the guide")
        layout = row(self._lesson, self._step, leave, spacing=12, margin=6)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        set_margins(layout, 14, 6, 10, 6)
        styled(self, "bar").setLayout(layout)
        self.setFixedHeight(theme.scaled(72))

    def give(self, lesson: str, step: str) -> None:
        news = [lesson] if lesson != self._lesson.text() else []
        if step != self._step.text():
            announce(self, " ".join([*news, step]))
        self._lesson.setText(lesson)
        self._step.setText(step)

    def pause(self) -> None:
        """While the cards turn over, the last step is done and the next would give them away."""
        self._step.setText("Watch the cards…")
