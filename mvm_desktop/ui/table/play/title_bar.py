"""Across the top of the table: the piles, the round, and the controls that are nobody's own."""

from PySide6.QtWidgets import QFrame

from mvm_desktop.ui import theme
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, row


class TitleBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._round = Label(role="title", tone="gold", centre=True)
        self._tally = Label(role="small", tone="muted", centre=True)
        self._deck = Label(role="small", tone="muted")
        self._spent = Label(role="small", tone="muted")
        self._deck.setFixedWidth(theme.scaled(48))
        self.story = Button("Story", role="chip", name="Story so far")
        self.story.setCheckable(True)
        self.join = Button("Join…", role="chip", name="Someone joins")
        self.more = Button("More…", role="chip")
        piles = row(self._deck, self._spent, None)
        piles.setSpacing(theme.scaled(30))
        piles.setContentsMargins(theme.scaled(30), 0, 0, 0)
        layout = row(
            box(piles),
            column(self._round, self._tally, spacing=0),
            box(row(None, self.story, self.join, self.more, spacing=4)),
            spacing=0,
        )
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_table(self, state: BoardState, practice: bool) -> None:
        table = state.table
        number = len(table.rounds) + (0 if state.showing_result else 1)
        self._round.setText("The end" if table.ending else f"Round {number}")
        won = "Pairs" if table.together and len(table.members) > 2 else "Rounds"
        self._tally.setText(f"{won} won: {table.rounds_won[0]} – {table.rounds_won[1]}")
        self._deck.setText(f"{table.deck}\nto deal")
        self._spent.setText(f"{len(table.spent)}\nspent" if table.spent else "")
        self.join.setVisible(not (table.ending or practice))
