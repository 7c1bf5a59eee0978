"""One line of the scene: somebody, their scores and how many cards they hold."""

from functools import partial

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel

from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.cards import Suit
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.scene.hands import look_at_hand
from mvm_desktop.ui.widgets.basics import Button, Label, Line, box, column, row, styled
from mvm_desktop.ui.widgets.correction import correct_scores
from mvm_desktop.ui.widgets.pictures import Portrait
from mvm_desktop.ui.widgets.pips import Pips


class Backs(QLabel):
    """A hand's size, as that many card backs."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._pictures, self.cards = context.pictures, 0
        self.setFixedSize(QSize(74, 42))

    def paintEvent(self, event: QPaintEvent) -> None:
        back = self._pictures.pixmap(None, 38, self.devicePixelRatioF())
        step = min(11, (self.width() - 26) / max(self.cards - 1, 1))
        with QPainter(self) as painter:
            for index in range(self.cards):
                painter.drawPixmap(QPointF(round(index * step), 0), back)


class Hand(QFrame):
    def __init__(self, context: Context, key: int) -> None:
        super().__init__()
        self._key = key
        self._backs, self._size = Backs(context), Label(role="small")
        self._look = Button("Look", partial(look_at_hand, context, self, key), "quiet")
        self._fill = Button(
            "Fill", lambda: context.do(dealing.fill_hands, [key], context.chance), "quiet"
        )
        self.setLayout(row(self._backs, self._size, None, self._look, self._fill, spacing=0))
        self.setFixedWidth(theme.scaled(236))

    def show_hand(self, campaign: Campaign, short: dict[int, int], pooled: bool = False) -> None:
        scene, key = dealing.current_scene(campaign), self._key
        cards, name = len(scene.hands.get(key, ())), dealing.hand_name(campaign, key)
        self._backs.cards = cards
        self._backs.update()
        size = count(cards, "card") if scene.dealt else "Not dealt yet"
        self._size.setText("Plays from the pool" if pooled else size)
        self._backs.setVisible(scene.dealt and not pooled)
        self._size.setAccessibleName(f"{name}: {self._size.text()}")
        styled(self._size, tone="" if scene.dealt and not pooled else "muted")
        self._look.setAccessibleName(f"Look at the hand of {name}")
        self._look.setVisible(bool(cards) and not scene.real_cards)
        self._fill.setAccessibleName(f"Fill the hand of {name}")
        self._fill.setVisible(scene.dealt and bool(short.get(key)) and not campaign.contest)


class PoolRow(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.hand = Hand(context, POOL)
        about = Line("One hand for all the simple NPCs", "small", "muted")
        words = column(Label("The GM’s pool", "strong", "coral"), about, spacing=0)
        layout = row(8, words, None, self.hand, ACTIONS, margin=3)
        styled(self, "panel", "coral").setLayout(layout)


ACTIONS = 112


class PersonRow(QFrame):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self._who = who
        self._shown: object = None
        self._portrait = Portrait(context, theme.scaled(40))
        self._name, self._byline = Line(role="strong"), Line(role="small", tone="muted")
        colour = theme.colours().side(context.campaign.characters[who].npc)
        self._suits = {suit: (Label(role="small"), Pips(colour, pitch=9)) for suit in Suit}
        self._scores = box(
            row(*(column(None, *pair, None, spacing=0) for pair in self._suits.values()))
        )
        self._scores.setFixedWidth(theme.scaled(320))
        self._hand = Hand(context, who)
        self._correct = Button("Edit…", partial(correct_scores, context, self, who), "chip")
        self._leave = Button("×", lambda: context.do(scene_actions.leave, who), "quiet")
        self._leave.setFont(theme.font("strong"))
        actions = box(row(None, self._correct, self._leave, spacing=0))
        actions.setFixedWidth(theme.scaled(ACTIONS) - 8)
        words = column(None, self._name, self._byline, None, spacing=0)
        layout = row(self._portrait, words, self._scores, self._hand, actions, margin=3)
        layout.setStretch(1, 1)
        styled(self, "panel").setLayout(layout)

    def show_person(self, campaign: Campaign, short: dict[int, int]) -> None:
        character, scene = campaign.as_played(self._who), dealing.current_scene(campaign)
        state = (
            character,
            campaign.games,
            campaign.in_contest(self._who),
            bool(campaign.contest),
            scene.dealt,
            scene.real_cards,
            len(scene.hand(character)),
            short.get(self._who),
        )
        if state == self._shown:
            return
        self._shown, name, scores = state, character.name, character.scores()
        self._portrait.show_character(character)
        self._name.setText(name)
        facts = ["In the contest" if campaign.in_contest(self._who) else character.byline]
        facts = [f"Power {scores['Power']}", *facts] if character.simple else facts
        if character.heart and Game.MAIN_VOID_MAIN in campaign.games:
            facts.append(f"Heart {character.heart.heart}")
        self._byline.setText(" · ".join(facts))
        cards = bool(character.chariot) and Game.CHARIOT in campaign.games
        self._scores.setVisible(cards)
        self._hand.setVisible(cards)
        if cards:
            for suit, (label, pips) in self._suits.items():
                label.setText(f"{suit} {scores[suit]}")
                pips.show_score(suit, scores[suit])
            self._hand.show_hand(campaign, short, scene.hand_key(character) == POOL)
        self._correct.setVisible(bool(scores))
        self._correct.setAccessibleName(f"Edit {name}’s scores")
        self._leave.setAccessibleName(f"{name} leaves the scene")
        self._leave.setEnabled(not campaign.in_contest(self._who))
