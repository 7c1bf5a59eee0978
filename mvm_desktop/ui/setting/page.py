"""The quicksheet as a poster, filled in where it is read."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QPlainTextEdit

from mvm_desktop.model import setting
from mvm_desktop.model.heart.genres import PROMPTS, Element, Genre
from mvm_desktop.model.heart.quicksheet import QUESTIONS
from mvm_desktop.storage.places import places_of
from mvm_desktop.storage.stories import story_in
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import light_up
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    Stack,
    box,
    column,
    named,
    row,
    set_margins,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.place_picture import PlacePicture
from mvm_desktop.ui.widgets.prose import prose
from mvm_desktop.ui.widgets.switch import Switch

# From this height, before scaling, the poster is set in larger type.
ROOMY_HEIGHT = 690


def _written(name: str, placeholder: str = "") -> QPlainTextEdit:
    """It reads as print, and shows its box to the pointer and the focus."""
    return tip(styled(prose(name, placeholder), "told"), "Click to write")


class ElementCard(QFrame):
    def __init__(self, context: Context, element: Element) -> None:
        super().__init__()
        self._context, self._element = context, element
        self._used = Switch(element.name)
        self._used.clicked.connect(lambda on: self._set(used=on))
        self._focus = named(QCheckBox("Focus"), f"{element.name} is the focus")
        self._focus.clicked.connect(lambda on: self._set(focus=on))
        self._question = Line(element.question, "stakes")
        detail = _written(f"{element.name} in this world", element.prompt)
        self._typing = AutoSave(context, detail, lambda text: self._set(detail=text))
        self._levels = Chips(
            f"{element.name} tech level",
            {level: name for level, (name, _) in enumerate(element.levels, 1)},
            lambda level: self._set(level=level),
        )
        for button, (_, meaning) in zip(self._levels.buttons.values(), element.levels, strict=True):
            tip(button, f"Tech level: {meaning}")
        body = column(detail, self._levels, spacing=0)
        body.setStretchFactor(detail, 1)
        self._body = box(body)
        if not element.levels:
            self._levels.hide()
        layout = column(row(self._used, None, self._focus, spacing=0), self._question, self._body)
        set_margins(layout, 8, 4, 8, 6)
        layout.setSpacing(0)
        layout.setStretchFactor(self._body, 1)
        self.setLayout(layout)

    def _set(self, **changes: object) -> None:
        if not self._context.do(setting.use_element, self._element, **changes):
            self._show_switches()

    def _show_switches(self) -> None:
        use = self._context.campaign.quicksheet.use(self._element)
        self._used.setChecked(use.used)
        self._focus.setChecked(use.focus and use.used)

    def refresh(self) -> None:
        use = self._context.campaign.quicksheet.use(self._element)
        self._show_switches()
        self._focus.setEnabled(use.used)
        self._body.setEnabled(use.used)
        self._typing.show(use.detail)
        styled(self, "panel", "neon" if use.used and use.focus else "")
        styled(self._question, tone="neon" if use.used else "muted")
        for level, button in self._levels.buttons.items():
            # An undo can go back to no level, which an exclusive group would not show.
            button.group().setExclusive(False)
            button.setChecked(level == use.level)
            button.group().setExclusive(True)


class QuicksheetPage(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        light_up(self)
        self._context = context
        self._genres = Chips("Setting", {each: str(each) for each in Genre}, self._choose)
        for genre, chip in self._genres.buttons.items():
            chip.setAccessibleName(genre)
        self._borrow = Button("Fill in the blanks for us", self._fill_in, "chip")
        self._art = PlacePicture(context, "")
        self._title = Line(role="display", tone="neon")
        self._pitch = Line(role="stakes", tone="muted")
        self._edits = {name: _written(label) for name, label in QUESTIONS.items()}
        self._answers = {
            name: AutoSave(context, edit, partial(self._answer, name))
            for name, edit in self._edits.items()
        }
        asked = [
            column(row(8, Label(label, "heading", "heartless")), self._edits[name], spacing=0)
            for name, label in QUESTIONS.items()
        ]
        billing = column(*asked[:2], spacing=0)
        head, credits_ = row(billing, self._art), row()
        head.setStretch(0, 4)
        head.setStretch(1, 5)
        for each in asked[2:]:
            credits_.addLayout(each, 1)
        masthead = row(8, self._title, None, self._pitch)
        self._stack = Stack()
        self._cards: dict[Genre, QFrame] = {}
        poster = column(masthead, head, credits_, self._stack, spacing=2, margin=8)
        poster.setStretchFactor(head, 1)
        choices = row(self._genres, None, self._borrow)
        self.setLayout(column(choices, box(poster, "panel", "neon"), spacing=6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where and when lead, and all the answers are set larger if there is room."""
        roomy = self.height() >= theme.scaled(ROOMY_HEIGHT)
        lead, rest = ("prize", "stakes") if roomy else ("stakes", "text")
        for index, edit in enumerate(self._edits.values()):
            edit.setFont(theme.font(lead if index < 2 else rest))
            edit.setMinimumHeight(theme.scaled(94 if roomy else 66 if index < 2 else 58))

    def _fill_in(self) -> None:
        if story := story_in(self._context.campaign.quicksheet.genre):
            self._context.do(setting.fill_in_quicksheet, story.quicksheet)

    def _answer(self, question: str, text: str) -> None:
        self._context.do(setting.answer, question, text)

    def _choose(self, genre: Genre) -> None:
        if not self._context.do(setting.choose_genre, genre):
            self.refresh()

    def refresh(self) -> None:
        sheet = self._context.campaign.quicksheet
        genre, prompts = sheet.genre, PROMPTS[sheet.genre]
        self._genres.show_choice(genre)
        self._art.show_place(places_of(genre)[0].key)
        self._title.setText(self._context.campaign.name)
        unanswered = any(not getattr(sheet, name).strip() for name in QUESTIONS)
        self._borrow.setVisible(unanswered and genre is not Genre.OWN)
        self._pitch.setText(prompts.pitch)
        for name, hint in zip(QUESTIONS, prompts.hints, strict=True):
            self._edits[name].setPlaceholderText(f"{hint}…")
            self._answers[name].show(getattr(sheet, name))
        if genre not in self._cards:
            cards = row(spacing=10)
            for element in sheet.elements:
                cards.addWidget(ElementCard(self._context, element), 1)
            self._cards[genre] = self._stack.add(box(cards))
        self._stack.turn_to(self._cards[genre])
        for card in self._cards[genre].findChildren(ElementCard):
            card.refresh()
