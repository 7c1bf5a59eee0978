"""The quicksheet, filled in where it is read."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFrame, QStackedWidget

from mvm_desktop.model import setting
from mvm_desktop.model.heart.genres import PROMPTS, Element, Genre
from mvm_desktop.model.heart.quicksheet import QUESTIONS
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import light_up
from mvm_desktop.ui.heart.prose import prose
from mvm_desktop.ui.setting.posters import Poster
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import Label, Line, Tile, box, column, named, row, styled, tip
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.switch import Switch


class ElementCard(QFrame):
    def __init__(self, context: Context, element: Element) -> None:
        super().__init__()
        self._context, self._element = context, element
        self._used = Switch(element.name)
        self._used.clicked.connect(lambda on: self._set(used=on))
        self._focus = named(QCheckBox("Focus"), f"{element.name} is the focus")
        self._focus.clicked.connect(lambda on: self._set(focus=on))
        self._question = Line(element.question, "heading")
        detail = prose(f"{element.name} in this world", element.prompt)
        self._typing = AutoSave(context, detail, lambda text: self._set(detail=text))
        self._levels = Chips(
            f"{element.name} tech level",
            {level: name for level, (name, _) in enumerate(element.levels, 1)},
            lambda level: self._set(level=level),
        )
        for button, (_, meaning) in zip(self._levels.buttons.values(), element.levels, strict=True):
            tip(button, meaning)
        self._meaning = Line(role="small", tone="muted")
        levels = box(column(self._levels, self._meaning, spacing=2))
        body = column(levels, detail, spacing=4)
        body.setStretchFactor(detail, 1)
        self._body = box(body)
        levels.setVisible(bool(element.levels))
        layout = column(row(self._used, None, self._focus, spacing=0), self._question, self._body)
        layout.setContentsMargins(10, 8, 10, 10)
        layout.setSpacing(3)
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
        use, levels = self._context.campaign.quicksheet.use(self._element), self._element.levels
        self._show_switches()
        self._focus.setEnabled(use.used)
        self._body.setEnabled(use.used)
        self._typing.show(use.detail)
        styled(self, "panel", "neon" if use.used and use.focus else "")
        styled(self._question, tone="heartless" if use.used else "muted")
        chosen = 0 < use.level <= len(levels)
        meaning = levels[use.level - 1][1] if chosen else ""
        self._meaning.setText(meaning[:1].upper() + meaning[1:] or "Choose a tech level")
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
        self._pitch = Line(role="story", tone="muted")
        self._genres: dict[Genre, Tile] = {}
        genres, group = row(), QButtonGroup(self)
        for genre in Genre:
            content = column(Poster(genre), Label(genre, centre=True), spacing=1, margin=5)
            content.setStretch(0, 1)
            tile = self._genres[genre] = Tile(genre, content, partial(self._choose, genre))
            tile.setCheckable(True)
            group.addButton(tile)
            genres.addWidget(tile, 1)
        self._edits = {name: prose(label) for name, label in QUESTIONS.items()}
        self._answers = {
            name: AutoSave(context, edit, partial(self._answer, name))
            for name, edit in self._edits.items()
        }
        top, bottom = row(spacing=10), row(spacing=10)
        for index, (name, label) in enumerate(QUESTIONS.items()):
            asked = column(Label(label, "strong", "heartless"), self._edits[name], spacing=1)
            asked.setStretch(1, 1)
            (top if index < 3 else bottom).addLayout(asked, 1)
        self._stack = QStackedWidget()
        self._cards: dict[Genre, list[ElementCard]] = {}
        layout = column(row(Label("Quicksheet", "title", "neon"), 6, self._pitch, None), spacing=6)
        for part, share in ((genres, 9), (top, 9), (bottom, 9)):
            layout.addLayout(part, share)
        layout.addSpacing(4)
        layout.addWidget(self._stack, 20)
        self.setLayout(layout)

    def _answer(self, question: str, text: str) -> None:
        self._context.do(setting.answer, question, text)

    def _choose(self, genre: Genre) -> None:
        if not self._context.do(setting.choose_genre, genre):
            self.refresh()

    def refresh(self) -> None:
        sheet = self._context.campaign.quicksheet
        genre, prompts = sheet.genre, PROMPTS[sheet.genre]
        self._genres[genre].setChecked(True)
        self._pitch.setText(prompts.pitch)
        for name, hint in zip(QUESTIONS, prompts.hints, strict=True):
            self._edits[name].setPlaceholderText(f"{hint}…")
            self._answers[name].show(getattr(sheet, name))
        if genre not in self._cards:
            self._cards[genre] = [ElementCard(self._context, each) for each in sheet.elements]
            cards = row(spacing=10)
            for card in self._cards[genre]:
                cards.addWidget(card, 1)
            self._stack.addWidget(box(cards))
        self._stack.setCurrentIndex(list(self._cards).index(genre))
        for card in self._cards[genre]:
            card.refresh()
