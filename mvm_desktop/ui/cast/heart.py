"""The sheet's Main Void Main sections: Heart, plot points, traits and the Pandora."""

from mvm_desktop.ui.cast.panel import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper import sections
from mvm_desktop.ui.paper.scores import PaperHeartTrack, PipScore
from mvm_desktop.ui.widgets.basics import Label, short
from mvm_desktop.ui.widgets.heart_words import ROLLING, HeartWords


class Heart(Panel):
    def __init__(self, context: Context, who: int, roomy: bool) -> None:
        super().__init__(context, who)
        self._track = PaperHeartTrack(context, chances=roomy)
        self._track.chosen.connect(self._set_heart)
        self._finale = Label(role="story", tone="heart", wrap=True)
        self._words = words = HeartWords(context, who)
        track, points = (self._track, self._finale), self.score(PipScore, "Plot points")
        self.setLayout(sections.heart(track, words.traits, words.pandora, points, roomy))

    def _set_heart(self, heart: int) -> None:
        if not self.set_score("Heart", heart):
            self.refresh()

    def refresh(self) -> None:
        super().refresh()
        heart = self.character.heart
        assert heart
        self._track.show_heart(heart.heart)
        self._words.refresh()
        rolling, told = self.context.campaign.is_rolling(self.who), self.character.had_finale
        for score in (self._track, *self._scores.values()):
            score.setEnabled(not (rolling or told))
        text = ROLLING if rolling else ""
        if told:
            text = short(f"Finale: {heart.finale or 'taken.'}", 400)
        elif heart.finale_pending:
            text = "The Finale is due. Take it on the Heart screen."
        self._finale.setText(text)
        self._finale.setVisible(bool(text))
