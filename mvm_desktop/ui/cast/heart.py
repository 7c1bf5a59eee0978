"""The editor's Main Void Main panel: Heart, plot points, traits and the Pandora."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from mvm_desktop.model import cast
from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.draft import TRAITS
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, column, field, row, short, styled
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.typing import Trimmed, Typing

# An import may bring more than three. Any past these are kept, but have no field.
MOST_TRAITS = 12


class Heart(Panel):
    def __init__(self, context: Context, who: int, roomy: bool) -> None:
        super().__init__(context, who)
        heart = self.character.heart
        assert heart
        self._track = HeartTrack(
            context, (0, MAX_HEART), height=56 if roomy else 36, captions=roomy
        )
        self._track.chosen.connect(self._set_heart)
        self._finale = Label(role="story", tone="neon", wrap=True)
        grid = QGridLayout()
        grid.setSpacing(16 if roomy else 4)
        wanted = max(TRAITS, min(len(heart.traits), MOST_TRAITS))
        self._fields = [field(f"Trait {n + 1}", "A trait") for n in range(wanted)]
        self._traits = [Typing(context, edit, self._set_traits) for edit in self._fields]
        self._unshown = heart.traits[wanted:]
        pandora = field("Pandora", "What keeps bringing trouble")
        self._pandora = Trimmed(context, pandora, partial(self._set, "pandora"))
        for line, edit in enumerate([*self._fields, pandora]):
            edit.setFont(theme.font("heading" if roomy else "text"))
            grid.addWidget(edit, line, 1)
        grid.addWidget(Label("Traits"), 0, 0)
        grid.addWidget(Label("Pandora"), wanted, 0)
        points = self.score("Plot points", theme.colours().neon, 6, 19)
        title = row(Label("Heart", "heading", "neon"), None, Label("Plot points"), points)
        layout = column(
            title, None, self._track, self._finale, None, grid, None, spacing=4, margin=12
        )
        styled(self, "panel").setLayout(layout)

    def _set(self, key: str, value: object, merge: bool = True) -> bool:
        return self.change(lambda one: cast.with_heart(one, **{key: value}), key if merge else "")

    def _set_heart(self, heart: int) -> None:
        if not self._set("heart", heart, merge=False):
            self.refresh()

    def _typed(self) -> tuple[str, ...]:
        typed = (edit.text().strip() for edit in self._fields)
        return (*filter(None, typed), *self._unshown)

    def _set_traits(self, _: str) -> None:
        self._set("traits", self._typed())

    def refresh(self) -> None:
        super().refresh()
        heart = self.character.heart
        assert heart
        self._track.show_heart(heart.heart)
        self._pandora.show(heart.pandora)
        # A gap among the fields stays where it is, or the text would jump while it is retyped.
        if heart.traits != self._typed():
            self._unshown = heart.traits[len(self._fields) :]
            for typing, text in zip(
                self._traits, (*heart.traits, *[""] * MOST_TRAITS), strict=False
            ):
                typing.show(text)
        pending = "The Finale is due. Take it on the Heart screen." if heart.finale_pending else ""
        taken = heart.finale is not None
        self._finale.setText(
            short(f"Finale: {heart.finale or 'taken.'}", 400) if taken else pending
        )
        self._finale.setVisible(taken or bool(pending))
