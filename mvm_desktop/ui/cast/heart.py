"""The editor's Main Void Main panel: Heart, plot points, traits and the Pandora."""

from PySide6.QtWidgets import QGridLayout

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, column, row, short, styled
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.heart_words import ROLLING, HeartWords


class Heart(Panel):
    def __init__(self, context: Context, who: int, roomy: bool) -> None:
        super().__init__(context, who)
        self._track = HeartTrack(
            context, (0, MAX_HEART), height=56 if roomy else 36, captions=roomy
        )
        self._track.chosen.connect(self._set_heart)
        self._finale = Label(role="story", tone="neon", wrap=True)
        grid = QGridLayout()
        grid.setSpacing(16 if roomy else 4)
        self._words = words = HeartWords(context, who)
        for line, edit in enumerate([*words.traits, words.pandora]):
            edit.setFont(theme.font("heading" if roomy else "text"))
            grid.addWidget(edit, line, 1)
        grid.addWidget(Label("Traits"), 0, 0)
        grid.addWidget(Label("Pandora"), len(words.traits), 0)
        points = self.score("Plot points", theme.colours().neon, 6, 19)
        title = row(Label("Heart", "heading", "neon"), None, Label("Plot points"), points)
        layout = column(
            title, None, self._track, self._finale, None, grid, None, spacing=4, margin=12
        )
        styled(self, "panel").setLayout(layout)

    def _set_heart(self, heart: int) -> None:
        if not self.set_score("Heart", heart):
            self.refresh()

    def refresh(self) -> None:
        super().refresh()
        heart = self.character.heart
        assert heart
        self._track.show_heart(heart.heart)
        self._words.refresh()
        rolling, told = (
            cast_actions.rolling(self.context.campaign, self.who),
            cast_actions.had_finale(self.character),
        )
        for score in (self._track, *self._scores.values()):
            score.setEnabled(not (rolling or told))
        text = ROLLING if rolling else ""
        if told:
            text = short(f"Finale: {heart.finale or 'taken.'}", 400)
        elif heart.finale_pending:
            text = "The Finale is due. Take it on the Heart screen."
        self._finale.setText(text)
        self._finale.setVisible(bool(text))
