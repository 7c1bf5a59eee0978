"""The chosen character, large: their card, track, tokens and Pandora, around a roll."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QButtonGroup, QFrame

from mvm_desktop.model.character import HeartPart
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import pandora
from mvm_desktop.model.heart.roll import REROLL_COST, traits
from mvm_desktop.ui import motion
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.arc import Arc
from mvm_desktop.ui.heart.framing import ask_to_frame
from mvm_desktop.ui.heart.lit_card import LitCard
from mvm_desktop.ui.heart.play import Play
from mvm_desktop.ui.heart.sheet import Sheet
from mvm_desktop.ui.heart.tokens import LooseToken, Tokens
from mvm_desktop.ui.widgets.basics import Button, Label, Line, Stack, box, column, row, styled, tip
from mvm_desktop.ui.widgets.heart_track import HeartTrack

TABS = ("Roll", "Arc", "Sheet")


class Stage(QFrame):
    """Made anew for each character, so that nothing typed can stray to another."""

    def __init__(self, context: Context, who: int, give: Callable[[], object]) -> None:
        super().__init__()
        self._context, self.who, self.tab = context, who, TABS[0]
        self._shown: HeartPart | None = None
        self.card = LitCard(context, context.campaign.characters[who])
        self._traits = Line(role="stakes", centre=True)
        self._tokens = Tokens()
        self.give = tip(Button("Give plot points…", give), "Or drag a token in the party")
        self._track = HeartTrack(context, height=48)
        self._tabs = {name: Button(name, partial(self._turn_to, name), "chip") for name in TABS}
        group = QButtonGroup(self)
        for tab in self._tabs.values():
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
            group.addButton(tab)
        self.play = Play(context, who)
        self.play.paid.connect(self._pay)
        self._pages: dict[str, Play | Arc | Sheet] = {TABS[0]: self.play}
        self._stack = Stack(self.play)
        self._footer = self._pandora_panel()
        purse = row(None, Label("Plot points", "play", "gold"), self._tokens, None)
        hero = column(self.card, purse, row(None, self.give, None), spacing=4)
        tabs = row(*self._tabs.values(), self._traits, spacing=4)
        tabs.setStretchFactor(self._traits, 1)
        middle = column(tabs, self._track, self._stack, self._footer, spacing=6)
        middle.setStretchFactor(self._stack, 1)
        layout = row(hero, middle, spacing=12)
        layout.setStretch(0, 8)
        layout.setStretch(1, 15)
        self.setLayout(layout)

    def _pandora_panel(self) -> QFrame:
        context, who = self._context, self.who
        self._pandora, self._ago = Line(role="stakes"), Line(role="small", tone="muted")
        frame = partial(ask_to_frame, context, self, who)
        self._frame = Button("Frame a scene…", frame, "chip", "Frame a Pandora scene")
        tip(self._frame, "Start a new scene about this trouble")
        bring = partial(context.do, pandora.bring_in, who)
        self._bring = Button("Bring it in", bring, "chip", "Bring the Pandora into this scene")
        title = row(Label("Pandora", "strong", "heartless"), self._ago, None)
        heading = row(title, self._frame, self._bring, spacing=4)
        return box(column(heading, self._pandora, spacing=0, margin=6), "panel")

    def show_tab(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = (Arc if name == "Arc" else Sheet)(self._context, self.who)
            self._stack.add(self._pages[name])
        self.tab = name
        self._tabs[name].setChecked(True)
        self._stack.turn_to(self._pages[name])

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
        self.card.show_character(character)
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

    def token_place(self, index: int) -> QPoint:
        return self._tokens.mapTo(self, self._tokens.place(index))

    def _earn(self, part: HeartPart) -> None:
        token = LooseToken(self, self._track.mapTo(self, self._track.place(part.heart).toPoint()))
        token.arrived.connect(self._show_tokens)
        token.fly(self.token_place(part.plot_points - 1), self._context.duration(motion.FLIGHT))

    def _pay(self) -> None:
        die, points = self.play.throw.die, self._tokens.points
        for index in range(REROLL_COST):
            LooseToken(self, self.token_place(points - 1 - index)).fly(
                die.mapTo(self, die.rect().center()),
                self._context.duration(motion.FLIGHT - 3 * motion.STAGGER * index),
            )
        self._tokens.show_points(points - REROLL_COST)
