"""The last page: the character laid out as a spread of cards, and the ways to finish."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from mvm_desktop.model.character import ChariotPart
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.creation.draft import Step
from mvm_desktop.model.text import listed
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Label, Line, box, column, row, short
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.pictures import Portrait
from mvm_desktop.ui.wizard.page import Page


class ReviewPage(Page):
    title = "Is this you?"

    def __init__(self, context: Context, show_step: Callable[[Step], object]) -> None:
        super().__init__(context)
        self._portrait = Portrait(context, 200)
        self._name = Line(role="title", tone="gold", centre=True)
        self._byline = Line(role="story", tone="muted", centre=True)
        self._track = HeartTrack(context, height=30)
        self._creed = Label(role="story", wrap=True, centre=True)
        who = column(
            None,
            row(self._portrait),
            self._name,
            self._byline,
            self._track,
            self._creed,
            None,
            spacing=4,
            margin=12,
        )
        self._fate, self._people = Fan(context, least=110), Fan(context, least=110)
        self._fate_words, self._people_words = (Label(wrap=True, centre=True) for _ in range(2))
        spread = row(box(who, "panel", "gold"), spacing=10)
        self._panels = []
        for title, fan, words in (
            ("Fate", self._fate, self._fate_words),
            ("Relationships", self._people, self._people_words),
        ):
            heading = Label(title, "heading", "gold", centre=True)
            self._panels.append(box(column(heading, fan, words, margin=12), "panel"))
            spread.addWidget(self._panels[-1], 1)
        spread.setStretch(0, 1)
        self._tasks = {step: Button("", partial(show_step, step)) for step in Step}
        self._to_do = QGridLayout()
        for button in self._tasks.values():
            button.setParent(self)
        layout = column(spread, self._to_do)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def lead(self, now: Progress) -> str:
        if now.to_do:
            return "A few things are still open. Choose one below, or let “Surprise me” fill them."
        return "All is in order. Everything here can be changed later, on the Cast screen."

    def refresh(self, now: Progress) -> None:
        character, heart = now.character, now.character.heart
        self._portrait.show_character(character)
        self._name.setText(character.name or "No name yet")
        self._byline.setText(character.byline)
        self._track.setVisible(heart is not None)
        self._creed.setVisible(heart is not None)
        if heart:
            self._track.show_heart(heart.heart, animate=False)
            lines = [" · ".join(short(each, 40) for each in heart.traits[:3])]
            lines += [f"Pandora: {short(heart.pandora, 70)}"] * bool(heart.pandora)
            self._creed.setText("\n".join(lines))
        part = character.chariot if isinstance(character.chariot, ChariotPart) else None
        self._panels[0].setVisible(part is not None)
        self._panels[1].setVisible(part is not None and now.ruleset.relationships > 0)
        if part:
            fate = now.ruleset.fate(part.fate)
            self._fate.show_cards(*part.fate_cards)
            boon = short(fate.boon, 120) if fate else ""
            self._fate_words.setText(f"{short(part.fate, 60) or 'Not chosen yet'}\n{boon}")
            self._people.show_cards(*(each.card for each in part.relationships[:5]))
            people = listed(short(each.name) or each.card for each in part.relationships)
            self._people_words.setText(people or "Nobody yet")
        for step, button in self._tasks.items():
            self._to_do.removeWidget(button)
            button.setVisible(step in now.to_do)
        for index, (step, task) in enumerate(now.to_do.items()):
            self._tasks[step].setText(task)
            self._to_do.addWidget(self._tasks[step], *divmod(index, 3))

    def first_control(self) -> QWidget | None:
        return next((each for each in self._tasks.values() if not each.isHidden()), None)
