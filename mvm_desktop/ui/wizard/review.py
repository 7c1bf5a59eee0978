"""The last page: the sheet as it will print, and whatever is still to do."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.creation.draft import Step
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import drawable
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.sheets import page as paper
from mvm_desktop.sheets.art import Art
from mvm_desktop.sheets.character import character_sheet
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.pages import picture_of
from mvm_desktop.ui.widgets.basics import Button, column
from mvm_desktop.ui.wizard.page import Page
from mvm_desktop.ui.wizard.portrait import draft_look

# The least width at which it is easily read. A tall window has it larger.
READABLE = 720
# How much of the paper's blank margin is left off, in points.
TRIM = 26


def _in_words(one: Character) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in one.scores().items())
    people = (f"{each.card} {each.name}".strip() for each in one.relationships)
    heart = (*one.heart.traits, one.heart.pandora) if one.heart else ()
    return ". ".join(each[:400] for each in (one.name, one.byline, scores, *people, *heart) if each)


class PrintedSheet(QLabel):
    """The first page of a character's sheet, as wide as it can be read."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._service = context, shared_service()
        self._character = Character("")
        self._look: Look | None = None
        self._page: paper.Page | None = None
        self._pixmap = QPixmap()
        self._area = Paper.local().area
        self.setAccessibleName("The sheet as it will print")
        self._service.picture_finished.connect(self._lay_out_again)

    def show_character(self, character: Character, look: Look | None) -> None:
        if (character, look) == (self._character, self._look):
            return
        self._character, self._look = character, look
        self.setAccessibleDescription(_in_words(character))
        if look and not self._service.finished_already(look):
            # Which also has it ready for Finish.
            self._service.finish(look)
        self._lay_out_again()

    def _lay_out_again(self) -> None:
        self._page = None
        self.update()

    def _laid_out(self) -> paper.Page:
        context, one = self._context, self._character
        pictures: Callable[[str], bytes] = context.store.records.portrait
        if self._look and (picture := self._service.finished_already(self._look)):
            one, pictures = replace(one, portrait="drawn"), {"drawn": picture}.__getitem__
        art = Art(context.campaign, context.pictures.deck, pictures, ink_saver=False)
        return character_sheet(paper.Press(Options(Paper.local()), art), context.campaign, one)[0]

    def _scale(self) -> float:
        wanted = max(theme.scaled(READABLE), self.window().height() * 0.85)
        return min(self.width(), wanted) / (self._area.width() - 2 * TRIM)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMinimumHeight(round((self._area.height() - 2 * TRIM) * self._scale()))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, ratio = self._scale(), self.devicePixelRatioF()
        size = (self._area.size() * scale).toSize()
        if not self._page or self._pixmap.width() != (size * ratio).width():
            self._page = self._page or self._laid_out()
            self._pixmap = picture_of(self._page, size, ratio)
        trim, left = round(TRIM * scale), (self.width() - size.width()) // 2
        with QPainter(self) as painter:
            painter.setClipRect(left + trim, 0, size.width() - 2 * trim, size.height() - 2 * trim)
            painter.drawPixmap(QPointF(left, -trim), self._pixmap)


class ReviewPage(Page):
    title = "Is this you?"

    def __init__(self, context: Context, show_step: Callable[[Step], object]) -> None:
        super().__init__(context)
        self._sheet = PrintedSheet(context)
        self._tasks = {step: Button("", partial(show_step, step)) for step in Step}
        self._to_do = QGridLayout()
        for button in self._tasks.values():
            button.setParent(self)
        layout = column(self._to_do, self._sheet)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def lead(self, now: Progress) -> str:
        if now.to_do:
            return "A few things are still open. Choose one below, or let “Surprise me” fill them."
        return "All is in order. Everything here can be changed later, on the Cast screen."

    def refresh(self, now: Progress) -> None:
        look = drawable(draft_look(self.context.campaign, now)) if now.drawn else None
        # The wizard does not ask for notes, and an NPC's are the GM's.
        self._sheet.show_character(replace(now.character, notes=""), look)
        for step, button in self._tasks.items():
            self._to_do.removeWidget(button)
            button.setVisible(step in now.to_do)
        for index, (step, task) in enumerate(now.to_do.items()):
            self._tasks[step].setText(task)
            self._to_do.addWidget(self._tasks[step], *divmod(index, 3))

    def first_control(self) -> QWidget | None:
        return next((each for each in self._tasks.values() if not each.isHidden()), None)
