"""The Scene screen: everyone in it at a glance, and the GM's hold on the cards."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedLayout

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL, Scene
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.scene.hands import stage_deal
from mvm_desktop.ui.scene.join_panel import JoinPanel
from mvm_desktop.ui.scene.rows import PersonRow, PoolRow
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    column,
    discard,
    empty_state,
    row,
    scrolling,
)
from mvm_desktop.ui.widgets.dialogs import confirm
from mvm_desktop.ui.widgets.place_picker import choose_place
from mvm_desktop.ui.widgets.scene_dialog import new_scene, rename_the_scene
from mvm_desktop.ui.widgets.switch import Switch

# A crowd's other rows are built between frames.
ROWS_AT_ONCE = 9


class SceneScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rows: dict[int, PersonRow] = {}
        self._more = QTimer(self, singleShot=True)
        self._more.timeout.connect(self.refresh)
        self._name, self._state = Line(role="title", tone="gold"), Line(tone="muted")
        self._play = Button("", partial(context.navigation.go, "table"), "primary")
        self._next = Button("Next scene…", partial(new_scene, context, self))
        self._end = Button("End the scene", lambda: context.do(scene_actions.end_scene))
        self._pool, self._join_panel = PoolRow(context), JoinPanel(context)
        self._join_panel.setFixedWidth(theme.scaled(272))
        self._nobody = Label(
            "Nobody is here yet. Choose who joins, on the right.", "story", "muted", centre=True
        )
        self._people = column(self._pool, self._nobody, None, spacing=4)
        self._deal = Button("", self._deal_or_fill)
        self._stage = Button("Stage a deal…", partial(stage_deal, context, self))
        self._shuffle = Button(
            "Shuffle the spent cards in", lambda: context.do(dealing.shuffle_spent, context.chance)
        )
        self._real = Switch("Our own real cards")
        self._real.clicked.connect(self._change_decks)
        self._cards = box(row(self._deal, self._stage, self._shuffle, None, self._real))
        rename = Button("Rename…", partial(rename_the_scene, context, self), "quiet")
        place = Button("Choose the place…", partial(choose_place, context, self))
        title = column(self._name, self._state, spacing=0)
        head = row(title, rename, place, self._next, self._end, self._play)
        head.setStretch(0, 1)
        self._to_deal = Label(role="strong", tone="gold", wrap=True)
        stage = column(
            head, scrolling(self._people), self._to_deal, self._cards, spacing=10, margin=12
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(box(row(stage, self._join_panel, spacing=0)))
        self._pages.addWidget(
            empty_state(
                "No scene is being played",
                "A scene is a name and who is in it. Hands last from its first contest to its end.",
                Button("Start a scene…", partial(new_scene, context, self), "primary"),
            )
        )

    def in_view(self) -> tuple[int, ...]:
        scene = self.context.campaign.scene
        return scene.members if scene else ()

    def leave(self) -> None:
        self._more.stop()

    def refresh(self) -> None:
        campaign, scene = self.context.campaign, self.context.campaign.scene
        self._pages.setCurrentIndex(int(scene is None))
        if scene is None:
            return
        chariot, free = Game.CHARIOT in campaign.games, campaign.contest is None
        short = dealing.shortfall(campaign)
        self._name.setText(scene.name)
        piles = f" · {len(scene.deck)} cards in the deck, {len(scene.spent)} spent"
        self._state.setText(f"Scene {scene.number}{piles if chariot and scene.dealt else ''}")
        self._play.setText("Set up a contest" if free else "Back to the contest")
        self._play.setVisible(chariot)
        self._cards.setVisible(chariot)
        self._deal.setText("Fill every hand" if scene.dealt else "Deal now")
        for control in (self._next, self._end, self._real):
            control.setEnabled(free)
        self._deal.setEnabled(free and any(short.values()))
        self._stage.setEnabled(free and bool(short))
        self._stage.setVisible(not scene.real_cards)
        self._shuffle.setVisible(scene.real_cards and bool(scene.spent))
        self._real.setChecked(scene.real_cards)
        self._say_what_to_deal(scene)
        self._nobody.setVisible(not scene.members)
        self._pool.setVisible(chariot and POOL in short)
        self._pool.hand.show_hand(campaign, short)
        self._show_people(scene, short)
        self._join_panel.refresh()

    def _say_what_to_deal(self, scene: Scene) -> None:
        real = scene.real_cards and scene.dealt
        latest = self.context.store.records.latest_entry() if real else None
        text = latest.text if latest and latest.kind is Kind.DEAL else ""
        self._to_deal.setText(f"Deal from your own deck: {text[:600]}")
        self._to_deal.setVisible(bool(text))

    def _show_people(self, scene: Scene, short: dict[int, int]) -> None:
        campaign, built = self.context.campaign, 0
        for who in self._rows.keys() - set(scene.members):
            self._people.removeWidget(gone := self._rows.pop(who))
            discard(gone)
        cast = campaign.characters
        for index, who in enumerate(
            sorted(scene.members, key=lambda w: (cast[w].npc, cast[w].simple))
        ):
            if who not in self._rows:
                if (built := built + 1) > ROWS_AT_ONCE:
                    self._more.start()
                    break
                self._rows[who] = PersonRow(self.context, who)
                self._people.insertWidget(index, self._rows[who])
            self._rows[who].show_person(campaign, short)

    def _deal_or_fill(self) -> None:
        context = self.context
        context.do(dealing.fill_hands, dealing.shortfall(context.campaign), context.chance)

    def _change_decks(self, real: bool) -> None:
        def change() -> None:
            self.context.do(dealing.use_real_cards, real)

        if dealing.current_scene(self.context.campaign).dealt:
            self._real.setChecked(not real)
            text = "Every hand in this scene is given up, and dealt afresh from the other deck."
            confirm(self, "Change decks?", text, "Change decks", change)
        else:
            change()
