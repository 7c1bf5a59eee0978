"""The sheet's Main Void Main sections: Heart, plot points, traits and the Pandora."""

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.sheets.style import COLOUR
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper.scores import PaperHeartTrack, PipScore
from mvm_desktop.ui.paper.sheet import Heading, shared, written
from mvm_desktop.ui.widgets.basics import CENTRE, Label, column, row, short
from mvm_desktop.ui.widgets.heart_words import ROLLING, HeartWords


class Heart(Panel):
    def __init__(self, context: Context, who: int, roomy: bool) -> None:
        super().__init__(context, who)
        self._track = PaperHeartTrack(context, chances=roomy)
        self._track.chosen.connect(self._set_heart)
        self._finale = Label(role="story", tone="heart", wrap=True)
        self._words = words = HeartWords(context, who)
        for edit in words.traits:
            written(edit, font=theme.font("stakes" if roomy else "text"))
        written(words.pandora, "boxed", theme.font("stakes" if roomy else "story"))
        words.pandora.setAlignment(CENTRE)
        gap = 10 if roomy else 0
        ink, points = COLOUR.heart, self.score(PipScore, "Plot points")
        hint = "One d10. A success moves Heart 1, and earns a plot point"
        heart = column(Heading("Heart", hint, ink), self._track, self._finale, None, spacing=gap)
        heading = Heading("Traits", "Name one that applies to reroll a failure", ink)
        traits = column(heading, *words.traits, None, spacing=gap)
        pandora = Heading("Pandora", "The trouble that keeps coming back", ink)
        if roomy:
            plot = Heading("Plot points", "Spend 3 to reroll, or give them away", ink)
            points.setMaximumHeight(theme.scaled(40))
            rest = column(pandora, words.pandora, plot, points, None, spacing=gap)
            self.setLayout(column(heart, shared((traits, 1), (rest, 1))))
        else:
            plot_row = row(Label("Plot points", "small", "heart"), points, spacing=6)
            rest = column(pandora, words.pandora, plot_row, None, spacing=4)
            self.setLayout(shared((heart, 8), (traits, 5), (rest, 6)))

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
