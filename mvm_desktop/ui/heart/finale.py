"""The Finale takes the whole screen: its coming, its telling, and what is left."""

from collections.abc import Callable
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QFrame

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.character import MAX_HEART, Character
from mvm_desktop.model.heart import epilogue, finale
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.buttons import large
from mvm_desktop.ui.heart.lit_card import LitCard
from mvm_desktop.ui.heart.neon import tint
from mvm_desktop.ui.start.quick_story import quick_story
from mvm_desktop.ui.widgets.autosave import PendingInput, text_of
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    announce,
    box,
    column,
    row,
)
from mvm_desktop.ui.widgets.heart_track import heart_colour, paint_glow
from mvm_desktop.ui.widgets.prose import prose

RAYS = 36
# A Finale this short is set as an inscription; a longer one scrolls.
EPITAPH = 140
ENDS = {0: "There is nothing left to care about.", MAX_HEART: "There is nothing left to hold back."}


class Finale(QFrame):
    # `state` has changed.
    turned = Signal()

    def __init__(
        self, context: Context, who: int, writing: bool, close: Callable[[], None]
    ) -> None:
        super().__init__()
        self._context, self.who, self._writing, self._close = context, who, writing, close
        self.state, self._progress = "", 1.0
        self._motion = motion.Motion(self, self._step)
        part = self._character.heart
        assert part
        self._heart, tone = part.heart, "neon" if part.heart else "heartless"
        self._name = Line(role="title", centre=True)
        self._text = Label(role="stakes", tone="muted", wrap=True, centre=True)
        self._words = prose("The Finale", "Tell how their story ends, or tell it aloud.")
        self._pending_input = PendingInput(context, self._words, character_key(who, "finale"))
        self._told = prose("The Finale, as it was told")
        self._told.setReadOnly(True)
        self._told.setFont(theme.font("stakes"))
        self._epitaph = Label(role="prize", wrap=True, centre=True)
        self._buttons = {
            "come": (Button("Delay it", self._delay), Button("Take it now", self._write)),
            "writing": (Button("Not yet", close), Button("End their story", self._take)),
            "told": (Button("", self._go_on),),
        }
        for *others, last in self._buttons.values():
            large(last, tone)
            for each in others:
                large(each)
        words = column(
            Label("Finale", "display", tone, centre=True),
            self._name,
            Label(
                f"Heart {part.heart}. {ENDS.get(part.heart, '')}",
                "play",
                tone,
                wrap=True,
                centre=True,
            ),
            8,
            self._epitaph,
            self._told,
            self._text,
            self._words,
            8,
            row(None, *(each for state in self._buttons.values() for each in state), None),
            spacing=4,
            margin=24,
        )
        for edit in (self._words, self._told):
            edit.setMinimumHeight(theme.scaled(150))
            # Both at once would not fit a small screen, even for a moment.
            edit.hide()
        panel = box(words, "panel", tone)
        panel.setFixedWidth(theme.scaled(540))
        self._card = LitCard(context, self._character)
        layout = row(column(self._card, margin=30), column(None, panel, None), 20, margin=20)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    @property
    def _character(self) -> Character:
        return self._context.campaign.characters[self.who]

    @property
    def over(self) -> bool:
        """Whether an undo has taken away the Finale that this shows."""
        character = self._context.campaign.characters.get(self.who)
        return not (character and character.heart and character.heart.heart == self._heart)

    def refresh(self) -> None:
        part = self._character.heart
        assert part
        state = "told" if part.finale is not None else "writing" if self._writing else "come"
        text = {
            "come": "Take it now, and narrate the last scene as you please. Or delay it: there "
            "will be no more rolls, and the GM decides every outcome until you do.",
            "writing": "This scene is the player’s alone. When it ends, they leave play for good.",
            "told": "They have left play, and stay in the chronicle.",
        }[state]
        self._name.setText(self._character.name)
        self._card.show_character(self._character)
        last = epilogue.story_is_told(self._context.campaign)
        onward = "On to the epilogue" if last else "Back to the party"
        self._buttons["told"][0].setText(
            "Start a story of your own…" if self._context.store.in_example else onward
        )
        self._text.setText(text)
        if state == self.state:
            return
        if not self.state or state == "told":
            self._motion.run(self._context.duration(motion.SUNRISE))
        self.state = state
        told = part.finale or ""
        brief = len(told) <= EPITAPH and told.count("\n") < 3
        self._epitaph.setText(told if brief else "")
        self._epitaph.setVisible(brief and bool(told))
        self._told.setPlainText(told)
        self._told.setVisible(not brief)
        self._words.setVisible(state == "writing")
        for name, buttons in self._buttons.items():
            for button in buttons:
                button.setVisible(name == state)
        (self._words if state == "writing" else self._buttons[state][-1]).setFocus()
        announce(self, f"{self._character.name}’s Finale. {text}")
        self.update()
        self.turned.emit()

    def _go_on(self) -> None:
        if self._context.store.in_example:
            quick_story(self._context, self)
        else:
            self._close()

    def _write(self) -> None:
        self._writing = True
        self.refresh()

    def _delay(self) -> None:
        if self._context.do(finale.delay, self.who):
            self._close()

    def _take(self) -> None:
        # The text stays in its field, so that an undo gives it back to be mended.
        self._pending_input.flush()
        self._context.do(finale.take, self.who, text_of(self._words))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)

    def _step(self, progress: float) -> None:
        self._progress = progress
        self.update(0, 0, self.width() * 2 // 3, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """A sun dawns behind their card, and is eclipsed once the story is told."""
        colour, told = heart_colour(self._heart), self.state == "told"
        risen = 1 if told else self._progress
        card = self._card.card().translated(self._card.pos())
        centre, radius = card.center(), card.height() * 0.37 * (0.6 + 0.4 * risen)
        reach = radius * (1 + 0.7 * risen)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_glow(painter, centre, reach, tint(colour, 0.75))
            painter.setBrush(tint(colour, 0.4 * risen))
            for ray in range(RAYS):
                # Flames for too much Heart, and splinters of ice for none.
                length = (1, 0.8)[ray % 2] if self._heart else 0.7 + 0.3 * (ray * 7 % 11) / 10
                corners = ((-0.05, radius), (0, reach * length), (0.05, radius))
                angle = 2 * pi * ray / RAYS + 0.3 * risen
                spike = [centre + QPointF(sin(angle + a), cos(angle + a)) * r for a, r in corners]
                painter.drawPolygon(QPolygonF(spike))
            painter.setBrush(tint(colour, 0.55))
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(QPen(colour, theme.scaled(4)))
            painter.setBrush(tint(theme.DARK.bar, 0.9 * self._progress if told else 0))
            painter.drawEllipse(centre, radius, radius)
