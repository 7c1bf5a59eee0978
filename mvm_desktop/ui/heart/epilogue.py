"""The epilogue: everyone's card, arc and Finale, side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from mvm_desktop.model.character import Character
from mvm_desktop.model.heart import epilogue
from mvm_desktop.model.heart.arc import KINDS, arc
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.arc import WholeArc
from mvm_desktop.ui.heart.buttons import large
from mvm_desktop.ui.heart.lit_card import LitCard
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.widgets.basics import Button, Label, Line, box, column, row, scrolling, styled
from mvm_desktop.ui.widgets.prose import prose

MOST_ACROSS = 4


def _ending(context: Context, character: Character, wide: bool) -> QFrame:
    points = arc(character, context.store.records.entries(who=character.id, kinds=KINDS))
    tone = "neon" if points[-1].heart >= points[0].heart else "heartless"
    words = styled(prose(f"{character.name}’s Finale", most=0 if wide else 112), "told")
    words.setFont(theme.font("stakes"))
    words.setPlainText(epilogue.last_words(character))
    words.setReadOnly(True)
    words.setMinimumHeight(theme.scaled(92))
    chart, card = WholeArc(character.name, points), LitCard(context, character, 200)
    told = column(Line(epilogue.summary(points), "play", tone, centre=True), chart, words)
    told.setStretchFactor(chart, 1)
    layout = (row if wide else column)(card, told, spacing=4, margin=8)
    layout.setStretchFactor(card, 1 if wide else 3)
    layout.setStretchFactor(told, 1 if wide else 2)
    return box(layout, "panel", tone)


class Epilogue(QFrame):
    def __init__(self, context: Context, close: Callable[[], None]) -> None:
        super().__init__()
        self._close, self.leads = close, epilogue.leads(context.campaign)
        grid = QGridLayout()
        grid.setSpacing(theme.scaled(12))
        for index, each in enumerate(self.leads):
            ending = _ending(context, each, wide=len(self.leads) <= 2)
            grid.addWidget(ending, *divmod(index, MOST_ACROSS))
            grid.setColumnStretch(index % MOST_ACROSS, 1)
        printing = partial(preview, context, self, Subject.EPILOGUE)
        first = large(Button("Print the epilogue…", printing), "neon")
        heading = row(
            Label("Epilogue", "display", "neon"),
            Line(context.campaign.name, "prize"),
            None,
            large(Button("Back to the party", close)),
            first,
            spacing=12,
        )
        self.setLayout(column(heading, scrolling(column(grid)), spacing=4, margin=12))
        self.setFocusProxy(first)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)
