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
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import CloseUp, Episode, GameScene, Target
from tabletop_ui.kit.text import pill

_CLOSEST = 4.0
_FARTHEST = 0.8
"""Limits of the zoom, against the fitted board."""
_ZOOM_STEP = 1.25
_BLURS = 1.5
"""Pixmaps that are about to be stretched by more than this are painted anew first."""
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
    focus: QRectF | None = None
    close_up: CloseUp | None = None
    overview: QRectF | None = None
    episodes: Sequence[Episode] = ()
    least_scale: float = 0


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
        self._followed = _Shown(scene.board_rect())
        self._before_detour: _Sight | None = None
        """Where to go back to after a close-up or an overview."""
        self._cursor: Target | None = None
        self.pointer: Pointer | None = None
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

    @property
    def in_sight(self) -> QRectF:
        """The part of the scene that no control lies over."""
        return self.viewportTransform().inverted()[0].mapRect(self._clear_area())

    def in_scene(self, at: QPointF) -> Point:
        point = self._in_scene(at)
        return point.x(), point.y()

    def keep_clear(self, covered: QMargins) -> None:
        """Fit the board inside these margins, which other controls lie over."""
        if covered != self._covered:
            self._covered = covered
            self._go_home()

    def fit(self) -> None:
        self._may_close_in, self._before_detour = False, None
        self._go_home()
        self._sharpen()

    def follow(self, glide: bool) -> None:
        """Keep up with the scene: a board that has grown, a focus that has moved, a close-up."""
        scene = self.board
        now = _Shown(
            scene.board_rect(),
            scene.focus(),
            scene.close_up(),
            scene.overview(),
            scene.episodes(),
            scene.least_scale,
        )
        before, self._followed = self._followed, now
        if now == before:
            return
        stop = self._sight()
        sight, self._before_detour = self._before_detour or stop, None
        if self._is_fitted and (now.board, now.least_scale) != (before.board, before.least_scale):
            sight = self._home()
        delay = 0
        for episode in now.episodes:
            sight = self._keeping(episode.area, sight)
            if sight != stop:
                self._travel(sight, glide, episode.start)
            stop, delay = sight, episode.end
        if now.focus is not None and (now.focus != before.focus or now.episodes):
            sight = self._keeping(now.focus, sight)
        if (sight := self._detour_from(sight)) != stop:
            self._travel(sight, glide, delay)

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

    def show_pointer(self, pointer: Pointer | None) -> None:
        """Over the scene and not in it, so that it is in no picture or thumbnail."""
        if pointer == self.pointer:
            return
        self.pointer = pointer
        if pointer and not self._clear_area().contains(self.mapFromScene(*pointer.at).toPointF()):
            focus = QRectF(QPointF(*pointer.at), QPointF(*pointer.at))
            self._travel(_Sight(self.scale_now, self._framing(focus, self.scale_now)), glide=False)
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
        if self.pointer is not None:
            pixel = self.viewportTransform().map(QPointF(*self.pointer.at))
            with painting(self.viewport()) as painter:
                self.pointer.paint(painter, pixel, self.scale_now)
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
        if self._before_detour is None:
            self._is_fitted = False

    def _go_home(self) -> None:
        self.board.fit_to(self._clear_area().size())
        sight = self._home()
        if self._before_detour:
            sight = self._detour_from(sight)
        self._look(*sight, self._clear_area().center())
        self._is_fitted = True

    def _home(self) -> _Sight:
        """The whole board; or if that would be too small for a finger, the part where play is."""
        scale = max(self._fitted_scale(), self.board.least_scale * self._may_close_in)
        return _Sight(scale, self._framing(self.board.focus() or self.board.board_rect(), scale))

    def _sight(self) -> _Sight:
        return _Sight(self.scale_now, self._in_scene(self._clear_area().center()))

    def _keeping(self, area: QRectF, sight: _Sight) -> _Sight:
        """The same sight if it takes in the area, or else one as close that does."""
        seen = QRectF(QPointF(), self._clear_area().size() / sight.scale)
        seen.moveCenter(sight.middle)
        if seen.adjusted(-1, -1, 1, 1).contains(area & self.board.board_rect()):
            return sight
        return _Sight(sight.scale, self._framing(area, sight.scale))

    def _detour_from(self, sight: _Sight) -> _Sight:
        """The close-up or the overview, if the scene asks for one."""
        close_up, overview = self._followed.close_up, self._followed.overview
        self._before_detour = sight if close_up or overview else None
        if close_up:
            return _Sight(max(sight.scale, close_up.scale), QPointF(*close_up.at))
        if overview:
            scale = min(sight.scale, self._fitted_scale(overview))
            return self._keeping(overview, _Sight(scale, sight.middle))
        return sight

    def _travel(self, end: _Sight, glide: bool, delay: int) -> None:
        """From wherever the view is by then."""
        start: _Sight | None = None

        def advance(progress: float) -> None:
            nonlocal start
            if start is None:
                start = self._sight()
                if progress < 1 and end.scale > start.scale * _BLURS:
                    self._sharpen(end.scale)
            share = eased(progress)
            scale = start.scale * (1 - share) + end.scale * share
            middle = start.middle + (end.middle - start.middle) * share
            self._look(scale, middle, self._clear_area().center())
            if progress == 1 and end.scale != start.scale:
                self._sharpen_soon.start()

        if glide:
            self.board.animate(advance, theme.TUMBLE, delay)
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

    def _sharpen(self, scale: float = 0) -> None:
        self._sharpen_soon.stop()
        if self.isVisible() or self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.board.set_resolution((scale or self.scale_now) * self.devicePixelRatioF())

    def _in_scene(self, at: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(at)

    def _clear_area(self) -> QRectF:
        return QRectF(self.viewport().rect().marginsRemoved(self._covered))

    def _fitted_scale(self, area: QRectF | None = None) -> float:
        clear, area = self._clear_area(), area or self.board.board_rect()
        return max(0.05, min(clear.width() / area.width(), clear.height() / area.height()))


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
