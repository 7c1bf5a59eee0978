"""One character's sheet, with everything on it editable in place."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import ChariotPart
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.model.setting import as_shown
from mvm_desktop.ui.cast.character_actions import CharacterActions
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.cast.heart import Heart
from mvm_desktop.ui.cast.identity import Identity
from mvm_desktop.ui.cast.relationships import Relationships
from mvm_desktop.ui.cast.scores import Scores
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    clear,
    column,
    row,
    scrolling,
    short,
)
from mvm_desktop.ui.widgets.dialogs import confirm
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.focus_order import centre_within
from mvm_desktop.ui.widgets.place_picture import genre_picture


class Editor(Panel):
    """`show` opens another character's editor, or with None the gallery."""

    def __init__(self, context: Context, who: int, show: Callable[[int | None], object]) -> None:
        super().__init__(context, who)
        self._show = show
        self._actions = actions = CharacterActions(context, self, lambda: (who,))
        self._identity = Identity(context, who, self)
        self._panels: list[Panel] = []
        self._shape: object = None
        self._middle, self._right = column(), column()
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
            Button("Copy", actions.copy, "quiet"),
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
        self._body = body = row(self._identity, self._middle, self._right, spacing=12)
        body.setStretch(1, 1)
        self._layout = column(top, scrolling(body), margin=10)
        self.setLayout(self._layout)
        self.setFocusProxy(back)
        self.refresh()

    def refresh(self) -> None:
        one, games = self.character, self.context.campaign.games
        shape = type(one.chariot), one.heart is None, one.npc, games
        if shape != self._shape:
            self._shape = shape
            self._build()
        for panel in (self._identity, *self._panels):
            panel.refresh()
        self._role.setText("A copy, for this scene only" if one.extra else cast_actions.role(one))
        self._retire.setText("Bring back" if one.retired else "Retire")
        self._again.setVisible(bool(creation_actions.games_to_revisit(self.context.campaign, one)))
        self._contest.setVisible(
            bool(one.chariot) and not (one.retired or is_hidden(one)) and Game.CHARIOT in games
        )

    def _build(self) -> None:
        context, who = self.context, self.who
        one = as_shown(context.campaign, self.character)
        clear(self._middle)
        clear(self._right)
        full = isinstance(one.chariot, ChariotPart)
        self._panels = [Scores(context, who)] if one.chariot else []
        if full:
            self._panels.append(Relationships(context, who))
        if one.heart:
            self._panels.append(Heart(context, who, roomy=not full))
        parts: list[QWidget] = [*self._panels]
        if not one.extra:
            parts += self._invitations()
        for index, part in enumerate(parts):
            (self._right if index else self._middle).addWidget(part)
        self._body.setStretch(2, int(len(parts) > 1))

    def _invitations(self) -> list[QFrame]:
        """For each game of the campaign that this character does not yet play in full."""
        one, games, found = self.character, self.context.campaign.games, []
        if Game.CHARIOT in games and not isinstance(one.chariot, ChariotPart):
            buttons = [Button("Add a full Chariot part", partial(self._gain, Game.CHARIOT))]
            if one.npc and not one.chariot:
                buttons.append(Button("Add simple scores", self._make_simple))
            text = "A Culture, a Station, a Fate, attributes and relationships"
            text += ", in place of these simple scores." if one.chariot else "."
            found.append(self._invitation(Game.CHARIOT, "gold", text, buttons))
        if Game.MAIN_VOID_MAIN in games and not one.heart:
            add = Button("Add a Heart part", partial(self._gain, Game.MAIN_VOID_MAIN))
            text = "Three traits, a Pandora, and a place on the Heart track."
            found.append(self._invitation(Game.MAIN_VOID_MAIN, "neon", text, [add]))
        return found

    def _invitation(self, game: Game, tone: str, text: str, buttons: list[Button]) -> QFrame:
        title = Label(game, "heading", tone, centre=True)
        about = Label(text, tone="muted", wrap=True, centre=True)
        words = column(None, title, about, *(row(None, each, None) for each in buttons), None)
        picture: QWidget
        if game is Game.CHARIOT:
            picture = Fan(self.context, Card.named("The Chariot"), least=110)
        else:
            picture = genre_picture(self.context, least=110)
        # Beside a Chariot part it shares a column; otherwise it has one to itself.
        content = (row if self.character.chariot else column)(picture, words, spacing=14, margin=14)
        content.setStretch(0, 1 if self.character.chariot else 4)
        content.setStretch(1, 2)
        return box(content, "panel")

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
            secret = context.campaign.draft_is_hidden and not context.behind_screen.on
            name = "A character" if secret or not draft.name else short(draft.name, 40)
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
        centre_within(self._layout, self.size(), QSize(1440, 720))
