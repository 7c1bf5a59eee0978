"""The Finale takes the whole screen: its coming, its telling, and what is left."""

from collections.abc import Callable
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QFrame

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.character import MAX_HEART, Character
from mvm_desktop.model.heart import finale
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import paint_towers, tint
from mvm_desktop.ui.heart.prose import prose
from mvm_desktop.ui.widgets.autosave import PendingInput, text_of
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    announce,
    box,
    column,
    row,
    styled,
)
from mvm_desktop.ui.widgets.character_card import character_card
from mvm_desktop.ui.widgets.heart_track import heart_colour, paint_glow

RAYS = 36
# A Finale this short is set as an inscription; a longer one scrolls.
EPITAPH = 200
ENDS = {0: "There is nothing left to care about.", MAX_HEART: "There is nothing left to hold back."}


class Finale(QFrame):
    def __init__(
        self, context: Context, who: int, writing: bool, close: Callable[[], None]
    ) -> None:
        super().__init__()
        self._context, self.who, self._writing, self._close = context, who, writing, close
        self._state, self._progress = "", 1.0
        self._city = QPixmap()
        self._motion = motion.Motion(self, self._step)
        part = self._character.heart
        assert part
        self._heart, tone = part.heart, "neon" if part.heart else "heartless"
        self._name = Line(role="title", centre=True)
        self._text = Label(tone="muted", wrap=True, centre=True)
        self._words = prose("The Finale", "Tell how their story ends, or tell it aloud.")
        self._pending_input = PendingInput(context, self._words, character_key(who, "finale"))
        self._told = prose("The Finale, as it was told")
        self._told.setReadOnly(True)
        self._told.setFont(theme.font("story"))
        self._epitaph = Label(role="heading", wrap=True, centre=True)
        self._buttons = {
            "come": (Button("Delay it", self._delay), Button("Take it now", self._write)),
            "writing": (Button("Not yet", close), Button("End their story", self._take)),
            "told": (Button("Back to the party", close),),
        }
        for *_, last in self._buttons.values():
            styled(last, "primary", tone)
        words = column(
            Label("Finale", "display", tone, centre=True),
            self._name,
            Label(f"Heart {part.heart}. {ENDS.get(part.heart, '')}", "story", tone, centre=True),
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
            edit.setMinimumHeight(theme.scaled(200))
            # Both at once would not fit a small screen, even for a moment.
            edit.hide()
        panel = box(words, "panel", tone)
        panel.setFixedWidth(theme.scaled(500))
        layout = row(None, column(None, panel, None), None, margin=20)
        layout.setStretch(0, 12)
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
        self._text.setText(text)
        if state == self._state:
            return
        if not self._state or state == "told":
            self._motion.run(self._context.duration(motion.SUNRISE))
        self._state = state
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
        self.update(0, 0, self.width() * 3 // 5, self.height())

    def _skyline(self) -> QPixmap:
        ratio, colours = self.devicePixelRatioF(), theme.colours()
        width, height = self.width(), self.height() * 0.42
        size = QRectF(0, 0, width * ratio, height * ratio).size().toSize()
        if self._city.size() != size:
            self._city = QPixmap(size)
            self._city.setDevicePixelRatio(ratio)
            self._city.fill(Qt.GlobalColor.transparent)
            near = QColor(theme.DARK.bar if colours is theme.DARK else colours.line)
            with QPainter(self._city) as painter:
                paint_towers(painter, QRectF(0, 0, width, height), QColor(colours.raised), 5, 0.5)
                paint_towers(painter, QRectF(0, height * 0.4, width, height * 0.6), near, 12, 0.9)
        return self._city

    def paintEvent(self, event: QPaintEvent) -> None:
        """Their card rises over the city before a sun, eclipsed once the story is told."""
        colours, colour, told = theme.colours(), heart_colour(self._heart), self._state == "told"
        risen = 1 if told else self._progress
        radius = min(self.height() * 0.27, self.width() * 0.145)
        centre = QPointF(self.width() * 0.28, self.height() * (0.45 + 0.4 * (1 - risen)))
        reach = radius * (1 + risen)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(
                self.rect(), QColor(colours.bar if colours is theme.DARK else colours.panel)
            )
            paint_glow(painter, centre, reach, tint(colour, 0.75))
            painter.setBrush(tint(colour, 0.4 * risen))
            for ray in range(RAYS):
                # Flames for too much Heart, and splinters of ice for none.
                length = (1, 0.8)[ray % 2] if self._heart else 0.62 + 0.38 * (ray * 7 % 11) / 10
                corners = ((-0.05, radius), (0, reach * length), (0.05, radius))
                angle = 2 * pi * ray / RAYS + 0.3 * risen
                spike = [centre + QPointF(sin(angle + a), cos(angle + a)) * r for a, r in corners]
                painter.drawPolygon(QPolygonF(spike))
            self._paint_sun(painter, centre, radius, self._progress if told else 0)
            painter.drawPixmap(QPointF(0, self.height() * 0.58 + 1), self._skyline())
            self._paint_card(painter, centre, radius)

    def _paint_sun(self, painter: QPainter, centre: QPointF, radius: float, gone: float) -> None:
        colour = heart_colour(self._heart)
        painter.setBrush(tint(colour, 0.55))
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(QPen(colour, 4))
        painter.setBrush(tint(theme.DARK.bar, 0.9 * gone))
        painter.drawEllipse(centre, radius, radius)

    def _paint_card(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        ratio = self.devicePixelRatioF()
        card = character_card(self._context, self._character, round(radius * 2.7), ratio)
        painter.drawPixmap(centre - QPointF(card.width(), card.height()) / (2 * ratio), card)
