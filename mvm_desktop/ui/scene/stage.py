"""The scene being played: everyone in it at a glance, and the GM's hold on the cards."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import Scene
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.scene.hands import stage_deal
from mvm_desktop.ui.scene.join_panel import JoinPanel
from mvm_desktop.ui.scene.people import People
from mvm_desktop.ui.widgets.basics import Button, Label, Line, box, column, row
from mvm_desktop.ui.widgets.card_drag import is_over
from mvm_desktop.ui.widgets.dialogs import confirm
from mvm_desktop.ui.widgets.place_backdrop import PlaceBackdrop
from mvm_desktop.ui.widgets.place_picker import choose_place
from mvm_desktop.ui.widgets.scene_dialog import new_scene, rename_the_scene
from mvm_desktop.ui.widgets.switch import Switch


class Stage(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._name, self._piles = Line(role="title", tone="gold"), Line(tone="muted")
        self._play = Button("", partial(context.navigation.go, "table"), "primary")
        self._next = Button("Next scene…", partial(new_scene, context, self))
        self._end = Button("End the scene", lambda: context.do(scene_actions.end_scene))
        self.people = People(context)
        self.people.dropped.connect(self._drop)
        self._join_panel = JoinPanel(context, self.people, self._join, extras=True)
        self._deal = Button("", self._deal_or_fill)
        self._stage = Button("Choose the cards dealt…", partial(stage_deal, context, self))
        self._shuffle = Button(
            "Shuffle the spent cards in", lambda: context.do(dealing.shuffle_spent, context.chance)
        )
        self._real = Switch("Our own real cards")
        self._real.clicked.connect(self._change_decks)
        self._cards = box(
            row(self._deal, self._stage, self._shuffle, self._piles, None, self._real)
        )
        rename = Button("Rename…", partial(rename_the_scene, context, self))
        place = Button("Choose the place…", partial(choose_place, context, self))
        head = row(self._name, rename, place, self._next, self._end, self._play, spacing=6)
        head.setStretch(0, 1)
        self._to_deal = Label(role="strong", tone="gold", wrap=True)
        parts = (self.people, self._to_deal, self._cards, self._join_panel)
        self.setLayout(layout := column(head, *parts, spacing=6, margin=8))
        layout.setStretch(1, 1)

    def refresh(self) -> None:
        campaign = self._context.campaign
        scene = dealing.current_scene(campaign)
        chariot, free = Game.CHARIOT in campaign.games, campaign.contest is None
        short = dealing.shortfall(campaign)
        self._name.setText(scene.name)
        piles = f"{len(scene.deck)} cards in the deck, {len(scene.spent)} spent"
        self._piles.setText(piles if scene.dealt else "")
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
        self.people.refresh()
        self._join_panel.show_all_but(scene.members)
        self.update()

    def _say_what_to_deal(self, scene: Scene) -> None:
        real = scene.real_cards and scene.dealt
        latest = self._context.store.records.latest_entry() if real else None
        text = latest.text if latest and latest.kind is Kind.DEAL else ""
        self._to_deal.setText(f"Deal from your own deck: {text[:600]}")
        self._to_deal.setVisible(bool(text))

    def _join(self, character: Character, number: int) -> bool:
        context = self._context

        def join_cast_and_scene(campaign: Campaign) -> Change:
            added = cast_actions.add(campaign, [character])
            who = added.campaign.characters_made
            return added.then(scene_actions.join(added.campaign, [who], context.chance))

        # A ready-made with a name of their own is no numbered copy, to go when the scene ends.
        if number == 1 and not (character.id or character.simple):
            return context.do(join_cast_and_scene)
        return context.do(scene_actions.call_in, character, number, context.chance)

    def _drop(self, who: int, point: QPoint) -> None:
        if is_over(self._join_panel, point):
            self._context.do(scene_actions.leave, who)

    def _deal_or_fill(self) -> None:
        context = self._context
        context.do(dealing.fill_hands, dealing.shortfall(context.campaign), context.chance)

    def _change_decks(self, real: bool) -> None:
        def change() -> None:
            self._context.do(dealing.use_real_cards, real)

        if dealing.current_scene(self._context.campaign).dealt:
            self._real.setChecked(not real)
            text = "Every hand in this scene is given up, and dealt afresh from the other deck."
            confirm(self, "Change decks?", text, "Change decks", change)
        else:
            change()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._context.backdrop.paint(self, PlaceBackdrop.of(self._context))
