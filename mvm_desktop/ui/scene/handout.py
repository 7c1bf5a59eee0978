"""A handout, as the table sees it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel

from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Label, Line, column, named, row, scrolling
from mvm_desktop.ui.widgets.felt import paint_felt


class WholePicture(QLabel):
    """One of the campaign's pictures, uncropped and as large as fits."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._key, self._image = context, "", QImage()
        self.setAccessibleName("The handout’s picture")

    def show_picture(self, key: str) -> None:
        if key != self._key:
            self._key = key
            self._image = QImage.fromData(self._context.store.records.portrait(key))
            self.update()
        self.setVisible(bool(key))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        place = QRect(self.rect())
        place.setSize(self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(self.rect().center())
        image = self._image.scaled(
            place.size() * self.devicePixelRatioF(), mode=Qt.TransformationMode.SmoothTransformation
        )
        with QPainter(self) as painter:
            painter.drawImage(place, image)


class ShownHandout(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._title = Line(role="title", tone="gold")
        self._picture = WholePicture(context)
        self._text = Label(role="prize", wrap=True)
        self._words = named(scrolling(column(None, self._text, None, margin=20)), "The handout")
        self._words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._words.setMaximumWidth(theme.scaled(820))
        away = Button("Put it away", lambda: context.do(preparing.put_handout_away), "primary")
        head, body = row(self._title, away), row(self._picture, self._words, spacing=16)
        head.setStretch(0, 1)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(layout := column(head, body, margin=16))
        layout.setStretch(1, 1)
        self.setFocusProxy(away)

    def refresh(self) -> None:
        if handout := self._context.campaign.preparation.shown:
            self._title.setText(handout.title)
            self._picture.show_picture(handout.picture)
            self._text.setText(handout.text.strip())
            self._words.setVisible(bool(handout.text.strip()))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._context.backdrop.paint(self, paint_felt)
