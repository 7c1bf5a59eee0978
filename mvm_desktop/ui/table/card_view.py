"""Cards that can be pointed at, dragged and turned over. It knows nothing of the game."""

from collections.abc import Hashable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.ui import motion
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.caption import Caption
from mvm_desktop.ui.table.card_item import CardItem, Placed
from mvm_desktop.ui.table.plan import Pose
from mvm_desktop.ui.table.stand_in import PRESS_KEYS, StandIn
from mvm_desktop.ui.table.target import Target, TargetItem
from mvm_desktop.ui.widgets.basics import discard
from mvm_desktop.ui.widgets.felt import paint_felt

TOP = 1000


class Grip(Struct):
    item: CardItem
    start: QPointF
    offset: QPointF
    dragging: bool = False


class CardView(QGraphicsView):
    # A card was played to its target. With it comes where it was let go, if it was dragged.
    played = Signal(object, object)
    # A card that cannot be played was clicked.
    touched = Signal(object)
    enlarged = Signal(object)
    # The card being pointed at changed, or a drag began or ended.
    attended = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        # Our own, since wrapping the stock one makes PySide set up every widget class there is.
        self.felt = QWidget()
        self.setViewport(self.felt)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setAccessibleName("The table")
        self.felt.setMouseTracking(True)
        self.furnished = False
        self.setEnabled(False)
        self.cards: dict[Hashable, CardItem] = {}
        self._current: CardItem | None = None
        self._grip: Grip | None = None
        self._moving: set[CardItem] = set()
        self._stand_ins: dict[Hashable, StandIn] = {}
        self._targets = [TargetItem(self._scene) for _ in range(2)]
        self._clock, self._frames = QElapsedTimer(), QTimer(self)
        self._clock.start()
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.advance)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self.let_go)
        context.pictures.sharpened.connect(self._sharpened)
        context.pictures.deck_changed.connect(self._deck_changed)

    def furnish(self) -> None:
        """Add the words and buttons, which the cards do not wait for at launch."""
        self.furnished = True
        self.caption = Caption("strong", 12)
        self.caption.setZValue(TOP + 1)
        # They are painted at every step of a drag, and only ever slide.
        for item in (self.caption, self.caption.words, *self._targets):
            item.setCacheMode(item.CacheMode.DeviceCoordinateCache)
        self._scene.addItem(self.caption)
        for index, target in enumerate(self._targets):
            target.label(stand_in := StandIn(self.felt))
            stand_in.clicked.connect(partial(self._press_target, index))
        self.setEnabled(True)

    @property
    def current(self) -> Placed | None:
        return self._current.placed if self._current else None

    @property
    def dragging(self) -> bool:
        return self._grip is not None and self._grip.dragging

    @property
    def moving(self) -> bool:
        return bool(self._moving)

    def lay(self, cards: Sequence[Placed], targets: Sequence[Target], moving: bool) -> None:
        """Make the table look like this. Later cards lie on top."""
        # Setting it, even to the same, has the felt drawn again.
        if self.sceneRect() != (room := QRectF(self.rect())):
            self.setSceneRect(room)
        for item, target in zip(self._targets, targets, strict=True):
            item.show_target(target)
        wanted = {placed.key for placed in cards}
        for key in [key for key in self.cards if key not in wanted]:
            self._remove(key, moving)
        sizes = {(each.card, round(each.pose.height)) for each in cards}
        self._context.pictures.fetch(sizes, self.devicePixelRatioF())
        for depth, placed in enumerate(cards, 1):
            self._put(placed if self.furnished else replace(placed, badge=""), depth, moving)
        self._light_targets()

    def lay_nothing(self) -> None:
        for key in list(self.cards):
            self._remove(key, moving=False)

    def _put(self, placed: Placed, depth: int, moving: bool) -> None:
        ratio, item = self.devicePixelRatioF(), self.cards.get(placed.key)
        if fresh := item is None:
            item = self.cards[placed.key] = CardItem(self._context.pictures, placed, ratio)
            self._scene.addItem(item)
        assert item
        item.setZValue(TOP if item is self._current else depth)
        item.depth = depth
        if fresh or not moving or replace(placed, origin=None, order=0) != item.placed:
            item.dress(replace(placed, origin=None, order=0), ratio, flip=moving)
            length = motion.FLIP if item.turning else motion.GLIDE
            delay = placed.order * motion.STAGGER if fresh else 0
            self._rest(item, length if moving else 0, delay)
            self._stand_in(placed)

    def _stand_in(self, placed: Placed) -> None:
        if not self.furnished:
            return
        if not placed.name:
            # An undo can turn a card face down again.
            self._drop_stand_in(placed.key)
            return
        if placed.key not in self._stand_ins:
            new = self._stand_ins[placed.key] = StandIn(self.felt)
            new.reached.connect(partial(self._reach, placed.key))
            new.passed.connect(partial(self._reach, None))
            new.keyed.connect(partial(self._keyed, placed.key))
            new.clicked.connect(partial(self._press, placed.key))
        self._stand_ins[placed.key].setAccessibleName(placed.name)
        self._stand_ins[placed.key].setGeometry(placed.pose.rect.toRect())

    def _drop_stand_in(self, key: Hashable) -> None:
        if stand_in := self._stand_ins.pop(key, None):
            if self._current and self._current.placed.key == key:
                self._attend(None)
            stand_in.setAccessibleName("")
            stand_in.clearFocus()
            discard(stand_in)

    def _remove(self, key: Hashable, moving: bool) -> None:
        item = self.cards.pop(key)
        if self._grip and self._grip.item is item:
            self._grip = None
        if self._current is item:
            self._current = None
        self._drop_stand_in(key)
        if moving and item.placed.exit and self._context.duration(motion.GLIDE):
            self._move(item, item.placed.exit, motion.GLIDE)
        else:
            self._moving.discard(item)
            self._scene.removeItem(item)

    def _move(self, item: CardItem, pose: Pose, length: int, delay: int = 0) -> None:
        item.head_for(pose, self._clock.elapsed(), length := self._context.duration(length), delay)
        if length:
            self._moving.add(item)
            if not self._frames.isActive():
                self._frames.start(motion.FRAME)

    def _rest(self, item: CardItem, length: int, delay: int = 0) -> None:
        """Send a card to its place, lifted if it is the one being pointed at."""
        pose, current = item.placed.pose, item is self._current
        item.light(current)
        if self.dragging and current:
            return
        if current and item.placed.target is not None:
            pose = replace(pose, y=pose.y - pose.height * 0.13, angle=0)
        item.setZValue(TOP if current else item.depth)
        self._move(item, pose, length, delay)

    def advance(self) -> None:
        now = self._clock.elapsed()
        for item in list(self._moving):
            if not item.advance_to(now):
                self._moving.remove(item)
                if self.cards.get(item.placed.key) is not item:
                    self._scene.removeItem(item)
        if not self._moving:
            self._frames.stop()

    def _sharpened(self, card: Card | None) -> None:
        for item in self.cards.values():
            if item.face is card:
                item.redraw()

    def _deck_changed(self) -> None:
        for item in self.cards.values():
            item.redraw()

    def _light_targets(self) -> None:
        wanted = self.current.target if self.current else None
        for index, target in enumerate(self._targets):
            target.light(index == wanted, index == wanted and self._over_target())

    def _over_target(self) -> bool:
        if not (self._grip and self._grip.dragging):
            return False
        item = self._grip.item
        assert item.placed.target is not None
        return item.pose.rect.intersects(self._targets[item.placed.target].rect)

    def _attend(self, item: CardItem | None) -> None:
        old, self._current = self._current, item
        if old is not item:
            for each in filter(None, (old, item)):
                self._rest(each, motion.FLIP if each.turning else motion.LIFT)
            self._light_targets()
            self.attended.emit()

    def _playable(self, target: int | None) -> list[Hashable]:
        items = sorted(self.cards.values(), key=lambda item: item.depth)
        return [
            item.placed.key for item in items if item.placed.target == target and item.placed.name
        ]

    def hand(self, target: int | None) -> list[StandIn]:
        """The cards that can be played there, or with None the others that are face up."""
        return [self._stand_ins[key] for key in self._playable(target)]

    def focus_hand(self, target: int, lift: bool) -> None:
        # A card that is pointed out comes first.
        for key in sorted(self._playable(target), key=lambda k: not self.cards[k].placed.outline)[
            :1
        ]:
            self._stand_ins[key].setFocus()
            self._attend(self.cards[key] if lift else None)

    def _reach(self, key: Hashable) -> None:
        if not self._grip:
            self._attend(self.cards.get(key))

    def _keyed(self, key: Hashable, pressed: int) -> None:
        if self._grip:
            return
        if self._current is None:
            self._reach(key)
        elif pressed in PRESS_KEYS:
            self._press(self._current.placed.key)
        elif pressed == Qt.Key.Key_Z:
            self.enlarged.emit(self._current.placed)
        else:
            keys = self._playable(self._current.placed.target)
            step = 1 if pressed == Qt.Key.Key_Right else -1
            beside = keys[(keys.index(self._current.placed.key) + step) % len(keys)]
            self._stand_ins[beside].setFocus()
            self._reach(beside)

    def _press(self, key: Hashable) -> None:
        placed = self.cards[key].placed
        if placed.target is None:
            self.touched.emit(placed)
        else:
            self.played.emit(placed, None)

    def _press_target(self, index: int) -> None:
        if self.current and self.current.target == index:
            self.played.emit(self.current, None)

    def _card_at(self, point: QPointF) -> CardItem | None:
        # By where cards rest, so that lifting one does not change what the pointer is on.
        x, y = point.x(), point.y()
        under = [item for item in self.cards.values() if item.placed.pose.covers(x, y)]
        if not under and self._current and self._current.goal.covers(x, y):
            return self._current
        return max(under, key=lambda item: item.depth, default=None)

    def let_go(self) -> bool:
        """End any drag without playing, and say whether there was one."""
        grip, self._grip = self._grip, None
        if grip and grip.dragging:
            self._current = None
            self._rest(grip.item, motion.GLIDE)
            self._light_targets()
            self.attended.emit()
        return grip is not None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self.let_go() or (item := self._card_at(point)) is None:
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self._attend(item if item.placed.name else None)
            self._grip = Grip(item, point, QPointF(item.goal.x, item.goal.y) - point)
            if item.placed.target is not None:
                self._stand_ins[item.placed.key].setFocus()
        elif item.placed.card:
            self.enlarged.emit(item.placed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click must not play a card that the first has only just uncovered."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, grip = event.position(), self._grip
        if grip is None:
            item = self._card_at(point)
            self._attend(item if item and item.placed.target is not None else None)
            shapes = Qt.CursorShape
            self.felt.setCursor(shapes.OpenHandCursor if self._current else shapes.ArrowCursor)
        elif grip.item.placed.target is not None:
            far = (point - grip.start).manhattanLength() >= QApplication.startDragDistance()
            if far and not grip.dragging:
                grip.dragging = True
                self.attended.emit()
            if grip.dragging:
                at = point + grip.offset
                self._move(grip.item, Pose(at.x(), at.y(), grip.item.placed.pose.height), 0)
                self.caption.setPos(round(at.x()), round(grip.item.pose.rect.bottom()) + 8)
                self._light_targets()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (grip := self._grip) is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if not grip.dragging:
            self._grip = None
            self._press(grip.item.placed.key)
        elif self._over_target():
            self.played.emit(grip.item.placed, grip.item.pose)
        self.let_go()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._grip:
            self._attend(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_felt(painter, self.rect())
