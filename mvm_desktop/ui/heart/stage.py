"""The chosen character, large: their track, tokens and Pandora, around a roll, arc or sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QButtonGroup, QFrame, QStackedWidget

from mvm_desktop.model.character import HeartPart
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import pandora
from mvm_desktop.model.heart.roll import REROLL_COST, traits
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.arc import Arc
from mvm_desktop.ui.heart.framing import PandoraAction, ask_to_frame
from mvm_desktop.ui.heart.play import Play
from mvm_desktop.ui.heart.sheet import Sheet
from mvm_desktop.ui.heart.tokens import LooseToken, Tokens
from mvm_desktop.ui.widgets.basics import Button, Label, Line, box, column, row, styled, tip
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.pictures import Portrait

TABS = ("Roll", "Arc", "Sheet")


class Stage(QFrame):
    """Made anew for each character, so that nothing typed can stray to another."""

    def __init__(
        self,
        context: Context,
        who: int,
        give: Callable[[], object],
        call_pandora: Callable[[PandoraAction], bool],
    ) -> None:
        super().__init__()
        self._context, self.who, self.tab = context, who, TABS[0]
        self._shown: HeartPart | None = None
        self._portrait = Portrait(context, theme.scaled(58))
        self._name, self._traits = Line(role="title"), Line(role="story", tone="muted")
        self._tokens = Tokens()
        self.give = tip(Button("Give…", give, "quiet", "Give plot points"), "Or drag a token")
        self._track = HeartTrack(context, height=46)
        self._tabs = {name: Button(name, partial(self._turn_to, name), "tab") for name in TABS}
        group = QButtonGroup(self)
        for tab in self._tabs.values():
            tab.setCheckable(True)
            group.addButton(tab)
        self.play = Play(context, who)
        self.play.paid.connect(self._pay)
        self._pages: dict[str, Play | Arc | Sheet] = {TABS[0]: self.play}
        self._stack = QStackedWidget()
        self._stack.addWidget(self.play)
        self._pandora, self._ago = Line(role="story"), Label(role="small", tone="muted")
        self._frame = Button(
            "Frame a scene…",
            partial(ask_to_frame, context, self, who, call_pandora),
            "chip",
            "Frame a Pandora scene",
        )
        self._bring = Button(
            "Bring it in",
            partial(call_pandora, pandora.bring_in),
            "chip",
            "Bring the Pandora into this scene",
        )
        words = (Label("Pandora", "heading", "heartless"), self._pandora, self._ago, None)
        self._footer = box(row(4, *words, self._frame, self._bring, margin=6), "panel")
        header = row(
            self._portrait,
            column(self._name, self._traits, spacing=0),
            None,
            Label("Plot points", "strong", "gold"),
            self._tokens,
            self.give,
            spacing=10,
        )
        tabs = row(*self._tabs.values(), spacing=0)
        layout = column(header, row(tabs, 16, self._track), self._stack, self._footer)
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)

    def show_tab(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = (Arc if name == "Arc" else Sheet)(self._context, self.who)
            self._stack.addWidget(self._pages[name])
        self.tab = name
        self._tabs[name].setChecked(True)
        self._stack.setCurrentWidget(self._pages[name])

    def _turn_to(self, name: str) -> None:
        self.show_tab(name)
        self._pages[name].refresh()
        self._tabs[name].setFocus()

    def refresh(self, pandora_scene: int | None) -> None:
        campaign = self._context.campaign
        character = campaign.characters[self.who]
        part, was, active = character.heart, self._shown, not character.retired
        assert part
        self._shown = part
        self._portrait.show_character(character)
        self._name.setText(character.name)
        self._traits.setText(" · ".join(traits(part)) or "No traits yet")
        self._track.show_heart(part.heart)
        if was and was.heart != part.heart and part.plot_points == self._tokens.points + 1:
            self._earn(part)
        else:
            self._show_tokens()
        can_give = part.plot_points and active and heart_actions.receivers(campaign, self.who)
        self.give.setEnabled(bool(can_give))
        self._pandora.setText(part.pandora or "None yet. Write one on the Sheet.")
        ago = pandora.how_long_ago(campaign, pandora_scene)
        self._ago.setText("has not come up yet" if pandora_scene is None else f"came up {ago}")
        open_now = campaign.scene is not None and campaign.scene.number == pandora_scene
        styled(self._footer, "panel", "neon" if open_now else "")
        styled(self._ago, tone="neon" if open_now else "muted")
        self._frame.setEnabled(active)
        self._bring.setEnabled(active and campaign.scene is not None)
        tip(self._bring, "Into the scene being played" if campaign.scene else "Start a scene first")
        self._pages[self.tab].refresh()

    def _show_tokens(self) -> None:
        self._tokens.show_points(self._shown.plot_points if self._shown else 0)

    def _token_place(self, index: int) -> QPoint:
        return self._tokens.mapTo(self, self._tokens.place(index))

    def _earn(self, part: HeartPart) -> None:
        token = LooseToken(self, self._track.mapTo(self, self._track.place(part.heart).toPoint()))
        token.arrived.connect(self._show_tokens)
        token.fly(self._token_place(part.plot_points - 1), self._context.duration(motion.FLIGHT))

    def _pay(self) -> None:
        die, points = self.play.throw.die, self._tokens.points
        for index in range(REROLL_COST):
            LooseToken(self, self._token_place(points - 1 - index)).fly(
                die.mapTo(self, die.rect().center()),
                self._context.duration(motion.FLIGHT - 3 * motion.STAGGER * index),
            )
        self._tokens.show_points(points - REROLL_COST)
