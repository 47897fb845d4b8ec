"""The window on to a game's scene: it fits, zooms and pans, and takes taps and keys."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QElapsedTimer, QEvent, QMargins, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.keyed_scene import eased
from tabletop_ui.kit.paint import Point, draw, ellipse, painting
from tabletop_ui.kit.presentation import CloseUp, GameScene, Target
from tabletop_ui.kit.text import pill

_CLOSEST = 4.0
_FARTHEST = 0.8
"""Limits of the zoom, against the fitted board."""
_ZOOM_STEP = 1.25
_ROOM_TO_PAN = 20_000
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CONFIRM = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class _Sight(NamedTuple):
    """Where the view stands."""

    scale: float
    middle: QPointF


class _Shown(NamedTuple):
    """What the scene asked to have in sight."""

    board: QRectF
    focus: QRectF | None
    close_up: CloseUp | None


class BoardView(QGraphicsView):
    touched = Signal()
    """A tap on the board, or a key meant for it, whatever came of it."""

    def __init__(self, scene: GameScene[Any]) -> None:
        super().__init__(scene)
        scene.setParent(self)
        self.board = scene
        self.holds_still = False
        """Whether zooming does nothing, as in a run."""
        self._covered = QMargins()
        self._is_fitted = True
        self._may_close_in = True
        self._followed = _Shown(scene.board_rect(), None, None)
        self._before_close_up: _Sight | None = None
        self._cursor: Target | None = None
        self._since_empty_tap = QElapsedTimer()
        self._sharpen_soon = QTimer(self, singleShot=True, interval=theme.ZOOM_SETTLES)
        self._sharpen_soon.timeout.connect(self._sharpen)
        self.setAccessibleName("Board")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setSceneRect(-_ROOM_TO_PAN, -_ROOM_TO_PAN, 2 * _ROOM_TO_PAN, 2 * _ROOM_TO_PAN)
        # A scroll area would have Qt look for a pan in every pair of fingers.
        self.viewport().ungrabGesture(Qt.GestureType.PanGesture)
        self.gestures = gestures = Gestures(self.viewport())
        gestures.pressed.connect(self.setFocus)
        gestures.tapped.connect(self._tap)
        gestures.dragged.connect(self._pan)
        gestures.pinched.connect(self.zoom)
        scene.reshaped.connect(self.fit)
        scene.reprompted.connect(self._renew_cursor)

    @property
    def scale_now(self) -> float:
        return self.transform().m11()

    def in_scene(self, at: QPointF) -> Point:
        point = self._in_scene(at)
        return point.x(), point.y()

    def keep_clear(self, covered: QMargins) -> None:
        """Fit the board inside these margins, which other controls lie over."""
        if covered != self._covered:
            self._covered = covered
            self._go_home()

    def fit(self) -> None:
        self._may_close_in, self._before_close_up = False, None
        self._go_home()
        self._sharpen()

    def follow(self, glide: bool) -> None:
        """Keep up with the scene: a board that has grown, a focus that has moved, a close-up."""
        now = _Shown(self.board.board_rect(), self.board.focus(), self.board.close_up())
        before, self._followed = self._followed, now
        if now == before:
            return
        sight, self._before_close_up = self._before_close_up or self._sight(), None
        if self._is_fitted and now.board != before.board:
            sight = self._home()
        elif now.focus not in (None, before.focus) and not self._takes_in(sight, now):
            sight = _Sight(sight.scale, self._framing(now.focus or now.board, sight.scale))
        if now.close_up is not None:
            self._before_close_up = sight
            sight = _Sight(max(sight.scale, now.close_up.scale), QPointF(*now.close_up.at))
        self._travel(sight, glide)

    def look_as(self, other: "BoardView") -> None:
        """Show the same part of the board as another view of the same size."""
        self._is_fitted, self._may_close_in = other._is_fitted, other._may_close_in
        self._followed = other._followed
        self._look(*other._sight(), other._clear_area().center())
        self._sharpen()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        if self.holds_still:
            return
        about = self._clear_area().center() if about is None else about
        fitted = self._fitted_scale()
        scale = min(max(self.scale_now * factor, fitted * _FARTHEST), max(fitted * _CLOSEST, 2))
        self._look(scale, self._in_scene(about), about)
        self._pan(QPointF())
        self._sharpen_soon.start()

    def zoom_in(self) -> None:
        self.zoom(_ZOOM_STEP)

    def zoom_out(self) -> None:
        self.zoom(1 / _ZOOM_STEP)

    def forget_cursor(self) -> None:
        if self._cursor is not None:
            self._cursor = None
            self.viewport().update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen_soon.start()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_fitted:
            self._go_home()
        # While a window is dragged larger, the old pixmaps are stretched.
        if self.isVisible() and event.oldSize().isValid():
            self._sharpen_soon.start()
        else:
            self._sharpen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*_ARROWS, *_CONFIRM):
            event.ignore()
            return
        self.board.settle()
        targets = self.board.targets()
        if not targets:
            self.touched.emit()
        elif event.key() in _ARROWS:
            self._point_at(_next_target(targets, self._cursor, _ARROWS[event.key()]))
        elif self._cursor is None and len(targets) > 1:
            self._point_at(targets[0])
        elif not event.isAutoRepeat():
            (self._cursor or targets[0]).act()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.forget_cursor()
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._cursor is not None:
            at = self.mapFromScene(*self._cursor.at)
            with painting(self.viewport()) as painter:
                draw(painter, ellipse(at.x(), at.y(), 25), None, theme.OUTLINE, 7)
                draw(painter, ellipse(at.x(), at.y(), 25), None, theme.WHITE, 3)
                pill(painter, (at.x(), at.y() - 42), self._cursor.label, "centre")

    def _renew_cursor(self) -> None:
        """A selection has changed the targets, and the old one would act on the old selection."""
        if (old := self._cursor) is not None:
            same = (
                new for new in self.board.targets() if (new.label, new.at) == (old.label, old.at)
            )
            self._cursor = next(same, None)
            self.viewport().update()

    def _point_at(self, target: Target) -> None:
        self._cursor = target
        self.setAccessibleDescription(target.label)
        self.ensureVisible(QRectF(*target.at, 1, 1), 60, 100)
        self.viewport().update()

    def _tap(self, at: QPointF) -> None:
        point = self.in_scene(at)
        self.board.settle()
        self.forget_cursor()
        could_act = self.board.prompt() is not None
        timer = self._since_empty_tap
        if self.board.tap(point):
            timer.invalidate()
            if not could_act:
                self.touched.emit()
        elif timer.isValid() and not timer.hasExpired(QApplication.doubleClickInterval()):
            self.fit()
        else:
            timer.start()

    def _pan(self, by: QPointF) -> None:
        """The middle of the view never leaves the board."""
        middle, board = self._clear_area().center(), self.board.board_rect()
        wanted = self._in_scene(middle - by)
        x = min(max(wanted.x(), board.left()), board.right())
        y = min(max(wanted.y(), board.top()), board.bottom())
        self._look(self.scale_now, QPointF(x, y), middle)
        self._is_fitted = False

    def _go_home(self) -> None:
        self.board.fit_to(self._clear_area().size())
        sight, close_up = self._home(), self._followed.close_up
        if self._before_close_up and close_up:
            self._before_close_up = sight
            sight = _Sight(max(sight.scale, close_up.scale), QPointF(*close_up.at))
        self._look(*sight, self._clear_area().center())
        self._is_fitted = True

    def _home(self) -> _Sight:
        """The whole board; or if that would be too small for a finger, the part where play is."""
        scale = max(self._fitted_scale(), self.board.least_scale * self._may_close_in)
        return _Sight(scale, self._framing(self.board.focus() or self.board.board_rect(), scale))

    def _sight(self) -> _Sight:
        return _Sight(self.scale_now, self._in_scene(self._clear_area().center()))

    def _takes_in(self, sight: _Sight, shown: _Shown) -> bool:
        seen = QRectF(QPointF(), self._clear_area().size() / sight.scale)
        seen.moveCenter(sight.middle)
        return seen.adjusted(-1, -1, 1, 1).contains((shown.focus or shown.board) & shown.board)

    def _travel(self, end: _Sight, glide: bool) -> None:
        start = self._sight()
        if end == start:
            return

        def advance(progress: float) -> None:
            share = eased(progress)
            scale = start.scale * (1 - share) + end.scale * share
            middle = start.middle + (end.middle - start.middle) * share
            self._look(scale, middle, self._clear_area().center())
            if progress == 1 and end.scale != start.scale:
                self._sharpen_soon.start()

        if glide:
            self.board.animate(advance, theme.TUMBLE)
        else:
            advance(1)

    def _framing(self, focus: QRectF, scale: float) -> QPointF:
        """The nearest middle to the focus's that wastes no room beyond the board's edges."""
        board, sight = self.board.board_rect(), self._clear_area().size() / scale
        spare = board.size() - sight
        x, y = max(0, spare.width() / 2), max(0, spare.height() / 2)
        off = focus.center() - board.center()
        return board.center() + QPointF(min(max(off.x(), -x), x), min(max(off.y(), -y), y))

    def _look(self, scale: float, scene_point: QPointF, at: QPointF) -> None:
        self.setTransform(QTransform.fromScale(scale, scale))
        corner = scene_point * scale - at
        self.horizontalScrollBar().setValue(round(corner.x()))
        self.verticalScrollBar().setValue(round(corner.y()))

    def _sharpen(self) -> None:
        self._sharpen_soon.stop()
        if self.isVisible() or self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.board.set_resolution(self.scale_now * self.devicePixelRatioF())

    def _in_scene(self, at: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(at)

    def _clear_area(self) -> QRectF:
        return QRectF(self.viewport().rect().marginsRemoved(self._covered))

    def _fitted_scale(self) -> float:
        clear, board = self._clear_area(), self.board.board_rect()
        return max(0.05, min(clear.width() / board.width(), clear.height() / board.height()))


def _next_target(
    targets: Sequence[Target], current: Target | None, heading: tuple[int, int]
) -> Target:
    """The nearest target that way, favouring those straight ahead. Past the last it wraps round."""
    if current is None:
        return targets[0]

    def effort(target: Target) -> tuple[bool, float]:
        x, y = target.at[0] - current.at[0], target.at[1] - current.at[1]
        ahead, aside = x * heading[0] + y * heading[1], abs(x * heading[1] - y * heading[0])
        return (False, math.hypot(ahead, 2 * aside)) if ahead > 0.5 else (True, ahead + aside)

    return min(
        (target for target in targets if target.at != current.at), key=effort, default=current
    )
