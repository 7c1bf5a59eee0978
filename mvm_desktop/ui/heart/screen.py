"""The Heart screen: the scene and the party, beside whoever is chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStackedLayout

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import pandora
from mvm_desktop.model.text import listed
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.finale import Finale
from mvm_desktop.ui.heart.neon import light_up, paint_night
from mvm_desktop.ui.heart.party import Party
from mvm_desktop.ui.heart.stage import TABS, Stage
from mvm_desktop.ui.heart.tokens import LooseToken, ask_to_give
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.autosave import shortcut
from mvm_desktop.ui.widgets.basics import (
    Button,
    Line,
    announce,
    box,
    column,
    discard,
    empty_state,
    row,
    short,
)
from mvm_desktop.ui.widgets.scene_dialog import change_who_is_here, new_scene


class HeartScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        light_up(self)
        self._who = 0
        self._stage: Stage | None = None
        self._finale: Finale | None = None
        self._seen = context.campaign
        self._history_moved = False
        self._scene, self._present = Line(role="heading", tone="neon"), Line("", "small", "muted")
        start = Button("New scene…", partial(new_scene, context, self), "quiet")
        self._set_members = Button(
            "Who is here…", partial(change_who_is_here, context, self), "quiet"
        )
        self._party = Party(context)
        self._party.chosen.connect(self._choose)
        self._party.dropped.connect(lambda giver, to: context.do(heart_actions.give, giver, to))
        wizard = partial(context.navigation.go, "wizard")
        more = Button("Make another character", wizard, "quiet")
        scene = column(row(self._scene, None, start), row(self._present, None, self._set_members))
        scene.setSpacing(0)
        side = box(column(scene, self._party, row(more, None), spacing=4))
        side.setFixedWidth(theme.scaled(390))
        self._room = row(side, spacing=16, margin=12)
        self._table = box(self._room)
        self._empty = empty_state(
            "Nobody has a Heart yet",
            "Main Void Main needs three traits, one Pandora, and a number from 1 to 9.",
            Button("Make a character", wizard, "primary"),
            Button("Write the quicksheet", partial(context.navigation.go, "setting")),
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._table)
        self._pages.addWidget(self._empty)
        shortcut(context, self, "Ctrl+G", self._give_key)
        context.store.history_moved.connect(self._note_history_move)

    def enter(self, who: int = 0, finale: bool = False, **wanted: Any) -> None:
        """A character's Finale opens if it has just come, or if `finale` asks for it."""
        campaign = self.context.campaign
        self._read_pandoras()
        self._drop_finale()
        self._who = who or (campaign.roll.who if campaign.roll else self._who)
        if self._stage and (who or campaign.roll):
            self._stage.show_tab(TABS[0])
        character = campaign.characters.get(who)
        part = character.heart if character else None
        come = part and part.finale_pending and not part.finale_delayed
        if character and part and (finale or (come and not character.retired)):
            self._finale = Finale(self.context, who, part.finale_delayed, self._close_finale)
            self._pages.addWidget(self._finale)
        self._party.setFocus()

    def leave(self) -> None:
        self._party.cancel_drag()

    def whereabouts(self) -> dict[str, Any]:
        return {"who": self._who, "finale": self._finale is not None}

    def in_view(self) -> tuple[int, ...]:
        return (self._who,) if self._who else ()

    def _read_pandoras(self) -> None:
        entries = self.context.store.records.entries(kinds=[Kind.PANDORA])
        self._party.pandoras = pandora.last_scenes(entries)

    def _note_history_move(self) -> None:
        self._history_moved = True

    def _follow_undo(self) -> None:
        """Turn to whoever an undo or redo changed."""
        old, new = self._seen, self.context.campaign
        self._read_pandoras()
        changed = [c.id for c in heart_actions.party(new) if old.characters.get(c.id) != c]
        if old.roll != new.roll and (roll := new.roll or old.roll):
            changed = [roll.who]
        if changed and self._who not in changed:
            self._who = changed[0]

    def refresh(self) -> None:
        if self._stage and self._stage.play.tumbling:
            return
        if self._history_moved:
            self._follow_undo()
        self._seen, self._history_moved = self.context.campaign, False
        self._party.show_party(self._who)
        self._who = self._party.who
        self._show_scene()
        if self._finale and self._finale.over:
            self._drop_finale()
        self._show_stage()
        self._pages.setCurrentWidget(self._finale or (self._table if self._who else self._empty))
        if self._finale:
            self._finale.refresh()

    def _show_scene(self) -> None:
        campaign = self.context.campaign
        scene = campaign.scene
        names = (short(campaign.characters[who].name) for who in (scene.members if scene else ()))
        self._scene.setText(scene.name if scene else "Between scenes")
        self._present.setText(
            (listed(names) or "Nobody yet") if scene else "Name one, and say who is in it."
        )
        self._set_members.setVisible(scene is not None)

    def _show_stage(self) -> None:
        old = self._stage
        if (old.who if old else 0) != self._who:
            self._stage = None
            if old:
                discard(old)
                self._room.removeWidget(old)
            if self._who:
                self._stage = Stage(self.context, self._who, self._ask_to_give, self._call_pandora)
                self._stage.play.landed.connect(self.refresh)
                self._stage.show_tab(old.tab if old else TABS[0])
                self._room.addWidget(self._stage, 1)
        if self._stage:
            self._stage.refresh(self._party.pandoras.get(self._who))

    def _choose(self, who: int) -> None:
        self._who = who
        self._show_stage()
        self.refresh()

    def _drop_finale(self) -> None:
        if self._finale:
            self._pages.removeWidget(self._finale)
            discard(self._finale)
            self._finale = None

    def _close_finale(self) -> None:
        self._drop_finale()
        self.refresh()
        self._party.setFocus()

    def _call_pandora(self, action: Callable[[Campaign, int], Change]) -> bool:
        context = self.context
        before = self._party.pandoras
        if done := context.do(action, self._who):
            self._read_pandoras()
            self.refresh()
            entry = context.store.records.latest_entry()
            assert entry
            # A second time in one scene, nothing on the screen would show that it happened.
            tell = (
                context.navigation.notice
                if self._party.pandoras == before
                else partial(announce, self)
            )
            tell(f"{short(entry.title, 120)}.")
        return done

    def _give_key(self) -> None:
        if self._stage and not self._finale:
            self._stage.give.click()

    def _ask_to_give(self) -> None:
        ask_to_give(self.context, self, self._who, partial(self._give, self._who))

    def _give(self, giver: int, receiver: int, points: int) -> bool:
        if given := self.context.do(heart_actions.give, giver, receiver, points):
            token = LooseToken(self.window(), self._party.token_place(giver))
            token.fly(self._party.token_place(receiver), self.context.duration(motion.FLIGHT))
        return given

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, paint_night)
