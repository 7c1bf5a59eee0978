"""One character's sheet, with everything on it editable in place."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.model.setting import as_shown
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.budget import Budget
from mvm_desktop.ui.cast.character_actions import CharacterActions
from mvm_desktop.ui.cast.heart import Heart
from mvm_desktop.ui.cast.identity import Names, Notes
from mvm_desktop.ui.cast.own_card import OwnCard
from mvm_desktop.ui.cast.panel import Panel
from mvm_desktop.ui.cast.relationships import Relationships
from mvm_desktop.ui.cast.things import Things
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper.sections import Origins, attributes, suits
from mvm_desktop.ui.paper.sheet import PaperSheet, shared, small
from mvm_desktop.ui.widgets.basics import (
    Button,
    Line,
    clear,
    column,
    row,
    scrolling,
    set_margins,
    short,
    tip,
)
from mvm_desktop.ui.widgets.dialogs import confirm
from mvm_desktop.ui.widgets.focus_order import centre_within

# The width that the sheet needs. The card has the rest.
SHEET = 1000


class Editor(Panel):
    """`show` opens another character's editor, or with None the gallery."""

    def __init__(self, context: Context, who: int, show: Callable[[int | None], object]) -> None:
        super().__init__(context, who)
        self._show = show
        self._actions = actions = CharacterActions(context, self, lambda: (who,))
        self._card, self._title = OwnCard(context, who, self), Names(context, who)
        self._panels: list[Panel] = []
        self._origins: Origins | None = None
        self._shape: object = None
        self._sections = column(spacing=4)
        set_margins(self._sections, 16, 0, 16, 8)
        self._role = Line(role="story", tone="muted")
        self._retire = Button("", actions.retire, "quiet")
        self._contest = Button(
            "Start a contest", lambda: context.navigation.go("table", challenger=who)
        )
        self._again = Button("Back through the wizard", self._revisit, "quiet")
        back = Button("‹ The cast", partial(show, None), name="Back to the cast")
        top = row(
            back,
            8,
            self._role,
            None,
            Button("Copy as text", actions.copy, "quiet"),
            Button("Export…", actions.export, "quiet"),
            Button("Print…", actions.print, "quiet"),
            16,
            self._again,
            Button("Duplicate", self._duplicate, "quiet"),
            self._retire,
            Button("Delete…", actions.delete, "quiet"),
            16,
            self._contest,
            spacing=4,
        )
        sheet = PaperSheet(context)
        sheet.setLayout(page := column(self._title, self._sections, spacing=4))
        page.setStretch(0, 1)
        page.setStretch(1, 4)
        self._top = top
        self._layout = column(
            top, row(self._card, scrolling(column(sheet)), spacing=12), spacing=6, margin=10
        )
        self.setLayout(self._layout)
        self.setFocusProxy(back)

    def refresh(self) -> None:
        one, games = self.character, self.context.campaign.games
        shape = type(one.chariot), one.heart is None, one.npc, games
        if shape != self._shape:
            self._shape = shape
            self._build()
        for panel in (self._card, self._title, *self._panels):
            panel.refresh()
        super().refresh()
        if self._origins and isinstance(one.chariot, ChariotPart):
            self._origins.show_part(self.context.campaign.ruleset, one.chariot)
        self._fit_card()
        self._role.setText("A copy, for this scene only" if one.extra else cast_actions.role(one))
        self._retire.setText("Bring back" if one.retired else "Retire")
        self._again.setVisible(bool(creation_actions.games_to_revisit(self.context.campaign, one)))
        self._contest.setVisible(
            bool(one.chariot) and not (one.retired or is_hidden(one)) and Game.CHARIOT in games
        )

    def _build(self) -> None:
        """The printed sheet's sections, in its order, as far as a wide page allows."""
        context, who, sections = self.context, self.who, self._sections
        one = as_shown(context.campaign, self.character)
        full = isinstance(one.chariot, ChariotPart)
        crowded = bool(one.chariot and one.heart)
        clear(sections)
        self._panels, self._scores = [], {}
        self._origins = Origins(self._choose_origin) if full else None

        def made(panel: Panel) -> Panel:
            self._panels.append(panel)
            return panel

        written: list[Panel] = [made(Notes(context, who))]
        if one.chariot:
            written.insert(0, made(Things(context, who)))
        if self._origins:
            sections.addWidget(self._origins)
        if one.chariot:
            ruleset, described = context.campaign.ruleset, not (full and crowded)
            first = suits(ruleset, self.score)
            second = attributes(ruleset, self.score, described, one.simple)
            if crowded:
                beside = column(*written, spacing=2)
                beside.setStretch(1, 1)
                sections.addLayout(shared((first, 8), (second, 5), (beside, 6)), 5)
            else:
                sections.addLayout(shared((first, 3), (second, 5 if full else 3)), 6)
        if full:
            sections.addWidget(made(Relationships(context, who)), 3)
        if one.heart:
            sections.addWidget(made(Heart(context, who, roomy=not crowded)), 0 if crowded else 6)
        if not crowded:
            sections.addLayout(shared(*((each, 1) for each in written)), 2 if full else 3)
        foot = row(made(Budget(context, who)), *([] if one.extra else self._invitations()))
        foot.setStretch(0, 1)
        foot.addSpacing(theme.scaled(8))
        sections.addLayout(foot)

    def _choose_origin(self, table: Table, name: str) -> None:
        ruleset = self.context.campaign.ruleset
        self.change(lambda one: cast_actions.with_origin(one, ruleset, table, name))

    def _invitations(self) -> list[Button]:
        """For each game of the campaign that this character does not yet play in full."""
        one, games, found = self.character, self.context.campaign.games, []
        if Game.CHARIOT in games and not isinstance(one.chariot, ChariotPart):
            text = "A Culture, a Station, a Fate, attributes and relationships"
            text += ", in place of these simple scores." if one.chariot else "."
            add = Button("Add a full Chariot part", partial(self._gain, Game.CHARIOT))
            found.append(tip(add, text))
            if one.npc and not one.chariot:
                found.append(Button("Add simple scores", self._make_simple))
        if Game.MAIN_VOID_MAIN in games and not one.heart:
            add = Button("Add a Heart part", partial(self._gain, Game.MAIN_VOID_MAIN))
            found.append(tip(add, "Three traits, a Pandora, and a place on the Heart track."))
        return [small(each) for each in found]

    def _make_simple(self) -> None:
        self.change(lambda one: replace(one, chariot=cast_actions.STARTING_SIMPLE))

    def _gain(self, game: Game) -> None:
        draft, chariot = self.context.campaign.draft, game is Game.CHARIOT
        begun = draft is not None and not draft.again and draft.plays_chariot == chariot
        self._to_wizard(partial(creation_actions.begin_part, who=self.who, game=game), begun)

    def _revisit(self) -> None:
        draft = self.context.campaign.draft
        begun = draft is not None and draft.again
        self._to_wizard(partial(creation_actions.begin_again, who=self.who), begun)

    def _to_wizard(self, start: Callable[[Campaign], Change], begun: bool) -> None:
        """`begun` is whether the wizard holds this kind of draft, for whomever."""
        context, draft = self.context, self.context.campaign.draft

        def begin() -> None:
            if context.do(start):
                context.navigation.go("wizard", afresh=True)

        if draft is None:
            begin()
        elif draft.who == self.who and begun:
            context.navigation.go("wizard")
        else:
            nameless = context.draft_is_covered or not draft.name
            name = "A character" if nameless else short(draft.name, 40)
            text = f"{name} is still half made in the wizard, which holds one at a time."
            confirm(self, "Discard the half-made character?", text, "Discard and go on", begin)

    def _duplicate(self) -> None:
        if self._actions.duplicate():
            self._show(self.context.campaign.characters_made)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._show(None)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        centre_within(self._layout, self.size(), QSize(1600, 860))
        self._fit_card()

    def _fit_card(self) -> None:
        room = self.size().shrunkBy(self._layout.contentsMargins())
        tall = room.height() - self._top.sizeHint().height() - self._layout.spacing()
        self._card.fit(
            QSize(room.width() - theme.scaled(SHEET), tall).expandedTo(theme.scaled_size(200, 0))
        )
