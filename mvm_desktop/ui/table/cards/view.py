"""Cards that can be pointed at, dragged and turned over. It knows nothing of the game."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QInputDevice, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.ui import motion
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.cards.accessible_proxy import PRESS_KEYS, AccessibleProxy
from mvm_desktop.ui.table.cards.item import CardItem, Placed
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.table.cards.target import Target, TargetItem
from mvm_desktop.ui.widgets.basics import discard

TOP = 1000
# How far a card that is pointed at rises, as a share of its height.
LIFT = 0.16


class Drag(Struct):
    item: CardItem
    start: QPointF
    offset: QPointF
    # A finger cannot hover, so its first tap on a card only lifts it.
    lifting: bool = False
    # The pointer has strayed, so letting go is no click.
    strayed: bool = False
    dragging: bool = False


class CardView(QGraphicsView):
    # A card was played to its target. With it comes where it was let go, if it was dragged.
    played = Signal(object, object)
    # A card that cannot be played was clicked.
    touched = Signal(object)
    enlarged = Signal(object)
    # One movable card was dropped on another.
    moved = Signal(object, object)
    # The card being pointed at changed, or a drag began or ended.
    pointing_changed = Signal()
    dragged = Signal()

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
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setAccessibleName("The table")
        self.felt.setMouseTracking(True)
        self.cards: dict[Hashable, CardItem] = {}
        self._current: CardItem | None = None
        self._drag: Drag | None = None
        self._by_touch = False
        self._tapped: CardItem | None = None
        self._moving: set[CardItem] = set()
        self._proxies: dict[Hashable, AccessibleProxy] = {}
        self._targets: dict[int, TargetItem] = {}
        self._clock, self._frames = QElapsedTimer(), QTimer(self)
        self._clock.start()
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.advance)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self.cancel_drag)
        context.pictures.sharpened.connect(self._sharpened)
        context.pictures.deck_changed.connect(self._deck_changed)

    @property
    def current(self) -> Placed | None:
        return self._current.placed if self._current else None

    @property
    def current_pose(self) -> Pose | None:
        """Where the card being pointed at is, or is going."""
        return self._current.goal if self._current else None

    @property
    def dragging(self) -> bool:
        return self._drag is not None and self._drag.dragging

    @property
    def moving(self) -> bool:
        return bool(self._moving)

    def lay(self, cards: Sequence[Placed], targets: Mapping[int, Target], moving: bool) -> None:
        """Make the table look like this. Later cards lie on top."""
        # Setting it, even to the same, has everything painted again.
        if self.sceneRect() != (room := QRectF(self.rect())):
            self.setSceneRect(room)
        self._lay_targets(targets)
        wanted = {placed.key for placed in cards}
        for key in [key for key in self.cards if key not in wanted]:
            self._remove(key, moving)
        sizes = {(each.card, round(each.pose.height)) for each in cards if not each.picture}
        self._context.pictures.fetch(sizes, self.devicePixelRatioF())
        for depth, placed in enumerate(cards, 1):
            self._put(placed, depth, moving)
        self._light_targets()

    def _lay_targets(self, targets: Mapping[int, Target]) -> None:
        spare = [self._targets.pop(key) for key in self._targets.keys() - targets.keys()]
        for key, target in targets.items():
            if key not in self._targets:
                if spare:
                    (item := spare.pop()).proxy.clicked.disconnect()
                else:
                    item = TargetItem(self._scene, AccessibleProxy(self.felt))
                item.proxy.clicked.connect(partial(self._press_target, key))
                self._targets[key] = item
            self._targets[key].show_target(target)
        for gone in spare:
            self._scene.removeItem(gone)
            discard(gone.proxy)

    def lay_nothing(self) -> None:
        for key in list(self.cards):
            self._remove(key, moving=False)

    def _put(self, placed: Placed, depth: int, moving: bool) -> None:
        ratio, item = self.devicePixelRatioF(), self.cards.get(placed.key)
        if fresh := item is None:
            item = self.cards[placed.key] = CardItem(self._context.pictures, placed, ratio)
            self._scene.addItem(item)
        assert item
        item.setZValue(TOP if item is self._current and self.dragging else depth)
        item.depth = depth
        if fresh or not moving or replace(placed, origin=None, order=0) != item.placed:
            item.dress(replace(placed, origin=None, order=0), ratio, flip=moving)
            length = motion.FLIP if item.turning else motion.GLIDE
            delay = placed.order * motion.STAGGER if fresh else 0
            self._rest(item, length if moving else 0, delay)
            self._update_proxy(placed)

    def _update_proxy(self, placed: Placed) -> None:
        if not placed.name:
            # An undo can turn a card face down again.
            self._drop_proxy(placed.key)
            return
        if placed.key not in self._proxies:
            new = self._proxies[placed.key] = AccessibleProxy(self.felt)
            new.reached.connect(partial(self._reach, placed.key))
            new.passed.connect(partial(self._reach, None))
            new.keyed.connect(partial(self._keyed, placed.key))
            new.clicked.connect(partial(self._press, placed.key))
        self._proxies[placed.key].setAccessibleName(placed.name)
        self._proxies[placed.key].setGeometry(placed.pose.rect.toRect())

    def _drop_proxy(self, key: Hashable) -> None:
        if proxy := self._proxies.pop(key, None):
            if self._current and self._current.placed.key == key:
                self._point_at(None)
            proxy.setAccessibleName("")
            proxy.clearFocus()
            discard(proxy)

    def _remove(self, key: Hashable, moving: bool) -> None:
        item = self.cards.pop(key)
        if self._drag and self._drag.item is item:
            self._drag = None
        if self._current is item:
            self._current = None
        self._drop_proxy(key)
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
            pose = replace(pose, y=pose.y - pose.height * LIFT)
        # It keeps its place in the fan, or it would hide the next card's index.
        item.setZValue(item.depth)
        self._move(item, pose, length, delay)

    def advance(self) -> None:
        self.setViewportUpdateMode(self.ViewportUpdateMode.MinimalViewportUpdate)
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
        for index, target in self._targets.items():
            target.light(index == wanted, index == wanted and self._over_target())

    def _over_target(self) -> bool:
        if not (self._drag and self._drag.dragging):
            return False
        item = self._drag.item
        return item.placed.target is not None and item.pose.rect.intersects(
            self._targets[item.placed.target].reach
        )

    def _point_at(self, item: CardItem | None) -> None:
        old, self._current = self._current, item
        if old is not item:
            for each in filter(None, (old, item)):
                self._rest(each, motion.FLIP if each.turning else motion.LIFT)
            self._light_targets()
            self.pointing_changed.emit()

    def _playable(self, target: int | None) -> list[Hashable]:
        items = sorted(self.cards.values(), key=lambda item: item.depth)
        return [
            item.placed.key for item in items if item.placed.target == target and item.placed.name
        ]

    def hand(self, target: int | None) -> list[AccessibleProxy]:
        """The cards that can be played there, or with None the others that are face up."""
        return [self._proxies[key] for key in self._playable(target)]

    def focus_hand(self, target: int, lift: bool) -> None:
        # A card that is pointed out comes first.
        for key in sorted(self._playable(target), key=lambda k: not self.cards[k].placed.outline)[
            :1
        ]:
            self._proxies[key].setFocus()
            self._point_at(self.cards[key] if lift else None)

    def _reach(self, key: Hashable) -> None:
        if not self._drag:
            self._point_at(self.cards.get(key))

    def _keyed(self, key: Hashable, pressed: int) -> None:
        if self._drag:
            return
        # The first key only lifts a card, unless a screen reader has already named it.
        if self._current is None and QAccessible.isActive():
            self._reach(key)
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
            self._proxies[beside].setFocus()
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

    def _drop(self, item: CardItem) -> None:
        def apart(other: CardItem) -> float:
            return abs(other.pose.x - item.pose.x) + abs(other.pose.y - item.pose.y)

        others = [each for each in self.cards.values() if each.placed.movable and each is not item]
        if self._over_target():
            self.played.emit(item.placed, item.pose)
        elif (
            item.placed.movable
            and others
            and apart(onto := min(others, key=apart)) < item.pose.height
        ):
            self.moved.emit(item.placed, onto.placed)

    def _card_at(self, point: QPointF) -> CardItem | None:
        # By where cards rest, so that lifting one does not change what the pointer is on.
        x, y = point.x(), point.y()
        under = [item for item in self.cards.values() if item.placed.pose.covers(x, y)]
        if not under and self._current and self._current.goal.covers(x, y):
            return self._current
        return max(under, key=lambda item: item.depth, default=None)

    def cancel_drag(self) -> bool:
        """End any drag without playing, and say whether there was one."""
        drag, self._drag = self._drag, None
        if drag and drag.dragging:
            self._current = None
            self._rest(drag.item, motion.GLIDE)
            self._light_targets()
            self.pointing_changed.emit()
        return drag is not None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self.cancel_drag() or (item := self._card_at(point)) is None:
            return
        if event.button() == Qt.MouseButton.LeftButton:
            finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            self._by_touch = finger
            lifting = finger and item.placed.target is not None and item is not self._tapped
            self._tapped = item
            self._point_at(item if item.placed.name else None)
            self._drag = Drag(item, point, QPointF(item.goal.x, item.goal.y) - point, lifting)
            if item.placed.target is not None:
                self._proxies[item.placed.key].setFocus()
        elif item.placed.card:
            self.enlarged.emit(item.placed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click must not play a card that the first has only just uncovered."""
        if (
            self._tapped
            and self._tapped is self._current
            and self._tapped.placed.target is not None
        ):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, drag = event.position(), self._drag
        if drag is None:
            item = self._card_at(point)
            self._point_at(item if item and item.placed.target is not None else None)
            shapes = Qt.CursorShape
            self.felt.setCursor(shapes.OpenHandCursor if self._current else shapes.ArrowCursor)
            return
        placed = drag.item.placed
        drag.strayed |= (point - drag.start).manhattanLength() >= QApplication.startDragDistance()
        if drag.strayed and not drag.dragging and (placed.target is not None or placed.movable):
            drag.dragging = True
            drag.item.setZValue(TOP)
            self.pointing_changed.emit()
        if drag.dragging:
            # Qt copies pictures straight into one rectangle, but blends them into several.
            self.setViewportUpdateMode(self.ViewportUpdateMode.BoundingRectViewportUpdate)
            at = point + drag.offset
            self._move(drag.item, Pose(at.x(), at.y(), placed.pose.height), 0)
            self._light_targets()
            self.dragged.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (drag := self._drag) is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if drag.dragging:
            self._drop(drag.item)
        elif not (drag.strayed or drag.lifting) and self._card_at(event.position()) is drag.item:
            self._drag = None
            self._press(drag.item.placed.key)
        self.cancel_drag()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._drag and not self._by_touch:
            self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
