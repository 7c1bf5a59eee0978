"""Everyone in the scene as their own card, with their scores and how many cards they hold."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLabel, QScrollArea

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Character
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.scene.hands import look_at_hand
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    box,
    column,
    discard,
    row,
    short,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.card_drag import CardDrag
from mvm_desktop.ui.widgets.character_card import character_card, fetch_cards
from mvm_desktop.ui.widgets.correction import correct_scores
from mvm_desktop.ui.widgets.suit_tokens import token

# The width of someone whose card stands over their words, and of one who has it beside them.
NARROWEST, WIDEST, BESIDE = 150, 250, 236
GAP = 6
# A crowd's other cards are built between frames.
AT_ONCE = 9


class Picture(QLabel):
    """Someone's card, as large as fits. With nobody, it is a card's back."""

    # It was let go at a point of the window.
    dropped = Signal(QPoint)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._drag = context, CardDrag[Character](self, self._card_of)
        self.character: Character | None = None
        self.setMinimumHeight(theme.scaled(80))

    @property
    def card_height(self) -> int:
        return min(self.height() - 4, int((self.width() - 4) / ASPECT))

    def _card_of(self, character: Character | None) -> QPixmap:
        height, ratio = self.card_height, self.devicePixelRatioF()
        if character:
            return character_card(self._context, character, height, ratio)
        return self._context.pictures.pixmap(None, height, ratio)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, pixmap = self.card_height, self._card_of(self.character)
        left = (self.width() - card_size(height).width()) // 2 - 2
        with QPainter(self) as painter:
            painter.drawPixmap(left, self.height() - height - 4, pixmap)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.character and event.button() == Qt.MouseButton.LeftButton:
            self._drag.press(self.character, event.position().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag.move(event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        moved = self._drag.moving
        self._drag.end()
        if moved:
            self.dropped.emit(self.mapTo(self.window(), event.position().toPoint()))

    def hideEvent(self, event: QHideEvent) -> None:
        self._drag.end()


def _small_button(text: str, pressed: Callable[[], object]) -> Button:
    button = Button(text, pressed, "chip")
    button.setFont(theme.font("small"))
    return button


class Holder(QFrame):
    """A card over a name and a hand. Each line keeps its height, so that neighbours line up."""

    def __init__(self, context: Context, key: int, tone: str) -> None:
        super().__init__()
        self._key = key
        self.picture = Picture(context)
        self._name = Label(role="strong", tone=tone, wrap=True, centre=True)
        self._facts = Line(role="small", tone="muted", centre=True)
        self._size = Line(role="small", centre=True)
        self._look = _small_button("Look", partial(look_at_hand, context, self, key))
        self._fill = _small_button(
            "Refill", partial(context.do, dealing.fill_hands, [key], context.chance)
        )
        tall = self._look.sizeHint().height()
        self._hand = box(row(None, self._size, self._look, self._fill, None, spacing=3))
        self._suits, self._actions = row(spacing=0), row(spacing=3)
        self._scores, actions = box(self._suits), box(self._actions)
        for line in (self._scores, self._hand, actions):
            line.setFixedHeight(tall)
        lines = (self._name, self._facts, self._scores, self._hand, actions)
        self._words = box(column(None, *lines, spacing=2))
        self._layout = column(self.picture, self._words, spacing=2)
        self._layout.setStretch(0, 1)
        self.setLayout(self._layout)

    def words_height(self, width: int) -> int:
        return self._words.heightForWidth(width)

    def lay_out(self, width: int, upright: bool, words_height: int) -> None:
        """The card stands over the words, or in a crowd beside them."""
        ways = QBoxLayout.Direction
        self._layout.setDirection(ways.TopToBottom if upright else ways.LeftToRight)
        self._words.setFixedWidth(width if upright else theme.scaled(NARROWEST))
        self._words.setMinimumHeight(words_height if upright else 0)
        self.setFixedWidth(width)
        tallest = round(width / ASPECT) + words_height
        self.setMaximumHeight(tallest if upright else theme.scaled(200))

    def _show_hand(self, campaign: Campaign, short_by: int, pooled: bool = False) -> None:
        scene, key = dealing.current_scene(campaign), self._key
        cards, name = len(scene.hands.get(key, ())), dealing.hand_name(campaign, key)
        size = count(cards, "card") if scene.dealt else "Not dealt yet"
        self._size.setText("Plays from the pool" if pooled else size)
        self._size.setAccessibleName(f"{name}: {'plays from the pool' if pooled else size}")
        styled(self._size, tone="" if scene.dealt and not pooled else "muted")
        self._look.setAccessibleName(f"Look at the hand of {name}")
        self._look.setVisible(bool(cards) and not scene.real_cards)
        self._fill.setAccessibleName(f"Refill the hand of {name}")
        self._fill.setVisible(scene.dealt and short_by > 0 and not campaign.contest)


class Pool(Holder):
    def __init__(self, context: Context) -> None:
        super().__init__(context, POOL, "coral")
        self._name.setText("The GM’s pool")
        self._facts.setText("For all simple NPCs")

    def show_pool(self, campaign: Campaign, short_by: int) -> None:
        self._show_hand(campaign, short_by)


class Person(Holder):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who, theme.SIDES[context.campaign.characters[who].npc])
        self._shown: object = None
        self.picture.setCursor(Qt.CursorShape.OpenHandCursor)
        self._points = {suit: Label(role="strong") for suit in Suit}
        self._suits.addStretch(1)
        for suit, label in self._points.items():
            emblem = QLabel(pixmap=token(suit, theme.scaled(20), self.devicePixelRatioF()))
            self._suits.addLayout(row(tip(emblem, suit), label, 4, spacing=2))
        self._suits.addStretch(1)
        self._correct = _small_button("Scores…", partial(correct_scores, context, self, who))
        self.leave = _small_button("Leave", partial(context.do, scene_actions.leave, who))
        styled(self.leave, "quiet")
        self._actions.addLayout(row(None, self._correct, self.leave, None, spacing=3))

    def show_person(self, campaign: Campaign, short_by: int) -> None:
        character, scene = campaign.as_played(self._key), dealing.current_scene(campaign)
        state = (
            character,
            campaign.games,
            campaign.in_contest(self._key),
            bool(campaign.contest),
            scene.dealt,
            scene.real_cards,
            len(scene.hand(character)),
            short_by,
        )
        if state == self._shown:
            return
        self._shown, name, scores = state, character.name, character.scores()
        self.picture.character = character
        self.picture.update()
        tip(self.picture, f"{name}\n{character.byline}")
        self._name.setText(short(name, 40))
        self._name.setAccessibleName(name)
        facts = [f"Power {scores['Power']}"] if character.simple else []
        if character.heart and Game.MAIN_VOID_MAIN in campaign.games:
            facts.append(f"Heart {character.heart.heart}")
        if campaign.in_contest(self._key):
            facts.append("Contesting")
        self._facts.setText(" · ".join(facts))
        cards = bool(character.chariot) and Game.CHARIOT in campaign.games
        for line in (self._scores, self._hand):
            policy = line.sizePolicy()
            policy.setRetainSizeWhenHidden(Game.CHARIOT in campaign.games)
            line.setSizePolicy(policy)
            line.setVisible(cards)
        if cards:
            for suit, label in self._points.items():
                label.setText(str(scores[suit]))
                label.setAccessibleName(f"{suit} {scores[suit]}")
            self._show_hand(campaign, short_by, scene.hand_key(character) == POOL)
        self._correct.setVisible(bool(scores))
        self._correct.setAccessibleName(f"Edit {name}’s scores")
        self.leave.setAccessibleName(f"{name} leaves the scene")
        self.leave.setEnabled(not campaign.in_contest(self._key))


class People(QScrollArea):
    # Someone's card was let go at a point of the window.
    dropped = Signal(int, QPoint)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.cards: dict[int, Person] = {}
        self._more = QTimer(self, singleShot=True)
        self._more.timeout.connect(self.refresh)
        self._pool = Pool(context)
        self._nobody = Label("Nobody is here yet. Click or drag someone from below.", "stakes")
        self._grid = QGridLayout()
        self._grid.setSpacing(theme.scaled(GAP))
        self._order: list[Holder] = []
        self._laid: object = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(box(row(None, self._nobody, self._grid, None, spacing=0)))
        self._grid.addWidget(self._pool, 0, 0)

    def refresh(self) -> None:
        campaign, built = self._context.campaign, 0
        if campaign.scene is None:
            return
        members, cast = campaign.scene.members, campaign.characters
        short_by = dealing.shortfall(campaign)
        for who in self.cards.keys() - set(members):
            self._grid.removeWidget(gone := self.cards.pop(who))
            discard(gone)
        self._order = []
        for who in sorted(members, key=lambda w: (cast[w].npc, cast[w].simple)):
            if who not in self.cards:
                if (built := built + 1) > AT_ONCE:
                    self._more.start()
                    break
                self.cards[who] = card = Person(self._context, who)
                card.picture.dropped.connect(partial(self.dropped.emit, who))
                self._grid.addWidget(card, 0, 0)
            self.cards[who].show_person(campaign, short_by.get(who, 0))
            self._order.append(self.cards[who])
        self._nobody.setVisible(not members)
        pooled = Game.CHARIOT in campaign.games and POOL in short_by
        self._pool.setVisible(pooled)
        self._order += [self._pool] if pooled else []
        self._pool.show_pool(campaign, short_by.get(POOL, 0))
        self._share_width()

    def _share_width(self) -> None:
        cards, gap = self._order, theme.scaled(GAP)
        if not cards or (cards, self.width()) == self._laid:
            return
        self._laid, room = (cards, self.width()), self.width() - theme.scaled(10)
        upright = len(cards) * (theme.scaled(NARROWEST) + gap) <= room
        columns = len(cards) if upright else max(1, room // (theme.scaled(BESIDE) + gap))
        width = min(room // columns - gap, theme.scaled(WIDEST + (0 if upright else 30)))
        words_height = max(card.words_height(width) for card in cards)
        for index, card in enumerate(cards):
            card.lay_out(width, upright, words_height)
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, columns))

    def paintEvent(self, event: QPaintEvent) -> None:
        """It comes before the cards' own, so that their pictures can be read together."""
        pictures = [each.picture for each in self.cards.values()]
        seen = [each for each in pictures if not each.visibleRegion().isEmpty()]
        wanted = [(each.character, each.card_height) for each in seen if each.character]
        fetch_cards(self._context, wanted, self.devicePixelRatioF())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        super().resizeEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._more.stop()
