"""Which part of a game's scene is in sight: it fits, zooms, pans and follows play."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from tabletop_ui.kit import theme
from tabletop_ui.kit.framing import Framing, Stance
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.keyed_scene import eased
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import CloseUp, Episode, GameScene
from tabletop_ui.kit.touch.router import attend

_CLOSEST = 4.0
_FARTHEST = 0.8
"""Limits of the zoom, against the fitted board."""
_ZOOM_STEP = 1.25
_BLURS = 1.5
"""Pixmaps that are about to be stretched by more than this are painted anew first."""
_ROOM_TO_PAN = 20_000
_LEAST_ROOM = QSizeF(theme.TOUCH, theme.TOUCH)


class _Shown(NamedTuple):
    """What the scene asked to have in sight."""

    board: QRectF
    focus: QRectF | None = None
    close_up: CloseUp | None = None
    overview: QRectF | None = None
    episodes: Sequence[Episode] = ()
    least_scale: float = 0


class CameraView(QGraphicsView):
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
        self._before_detour: Stance | None = None
        """Where to go back to after a close-up or an overview."""
        self._before_turning: tuple[QSize, Stance, Stance | None] | None = None
        """The size, stance and way back from a detour, while only the size has changed since."""
        self._sharpen_soon = QTimer(self, singleShot=True, interval=theme.ZOOM_SETTLES)
        self._sharpen_soon.timeout.connect(self._sharpen)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setSceneRect(-_ROOM_TO_PAN, -_ROOM_TO_PAN, 2 * _ROOM_TO_PAN, 2 * _ROOM_TO_PAN)
        self.gestures = gestures = Gestures(self.viewport())
        gestures.dragged.connect(self._pan)
        gestures.pinched.connect(self.zoom)
        scene.reshaped.connect(self.fit)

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
        self._before_turning = None
        stop = self._stance()
        stance, self._before_detour = self._before_detour or stop, None
        if self._is_fitted and (now.board, now.least_scale) != (before.board, before.least_scale):
            stance = self._home()
        delay = 0
        for episode in now.episodes:
            stance = self._framing().keeping(episode.area, stance)
            if stance != stop:
                self._travel(stance, glide, episode.start)
            stop, delay = stance, episode.end
        if now.focus is not None and (now.focus != before.focus or now.episodes):
            stance = self._framing().keeping(now.focus, stance)
        if (stance := self._detour_from(stance)) != stop:
            self._travel(stance, glide, delay)

    def look_as(self, other: "CameraView") -> None:
        """Show the same part of the board as another view of the same size."""
        self._is_fitted, self._may_close_in = other._is_fitted, other._may_close_in
        self._followed = other._followed
        self._look(*other._stance(), other._clear_area().center())
        self._sharpen()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        if self.holds_still:
            return
        about = self._clear_area().center() if about is None else about
        fitted = self._framing().scale_to_fit()
        scale = min(max(self.scale_now * factor, fitted * _FARTHEST), max(fitted * _CLOSEST, 2))
        self._look(scale, self._in_scene(about), about)
        self._pan(QPointF())
        self._sharpen_soon.start()

    def zoom_in(self) -> None:
        self.zoom(_ZOOM_STEP)

    def zoom_out(self) -> None:
        self.zoom(1 / _ZOOM_STEP)

    def bring_into_sight(self, at: Point) -> None:
        if not self.in_sight.contains(*at):
            focus = QRectF(QPointF(*at), QPointF(*at))
            self._travel(self._framing().centred_on(focus, self.scale_now), False, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen_soon.start()
        elif event.type() == QEvent.Type.Show:
            attend(self)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible() and event.oldSize().isValid():
            self._turn(event.oldSize())
            # While a window is dragged larger, the old pixmaps are stretched.
            self._sharpen_soon.start()
        else:
            if self._is_fitted:
                self._go_home()
            self._sharpen()

    def _turn(self, was: QSize) -> None:
        """A fitted board is fitted anew, any other keeps its middle, and turning back undoes it."""
        stance = self._stance(was)
        before = self._before_turning or (was, stance, self._before_detour)
        if self._is_fitted:
            self._go_home()
        else:
            self.board.fit_to(self._clear_area().size())
            self._look(*stance, self._clear_area().center())
        if before[0] == self.viewport().size():
            _, stance, self._before_detour = before
            self._look(*stance, self._clear_area().center())
        elif not self.board.is_moving:
            self._before_turning = before

    def _pan(self, by: QPointF) -> None:
        """The middle of the view never leaves the board."""
        middle = self._clear_area().center()
        wanted = self._framing().on_the_board(self._in_scene(middle - by))
        self._look(self.scale_now, wanted, middle)
        if self._before_detour is None:
            self._is_fitted = False

    def _go_home(self) -> None:
        self.board.fit_to(self._clear_area().size())
        stance = self._home()
        if self._before_detour:
            # Whether a close-up is needed, and how close, may depend on the room.
            self._followed = self._followed._replace(close_up=self.board.close_up())
            stance = self._detour_from(stance)
        self._look(*stance, self._clear_area().center())
        self._is_fitted = True

    def _home(self) -> Stance:
        """The whole board; or if that would be too small for a finger, the part where play is."""
        scale = max(self._framing().scale_to_fit(), self.board.least_scale * self._may_close_in)
        return self._framing().centred_on(self.board.focus() or self.board.board_rect(), scale)

    def _stance(self, size: QSize | None = None) -> Stance:
        return Stance(self.scale_now, self._in_scene(self._clear_area(size).center()))

    def _detour_from(self, stance: Stance) -> Stance:
        """The close-up or the overview, if the scene asks for one."""
        close_up, overview = self._followed.close_up, self._followed.overview
        self._before_detour = stance if close_up or overview else None
        if close_up:
            return Stance(max(stance.scale, close_up.scale), QPointF(*close_up.at))
        if overview:
            scale = min(stance.scale, self._framing().scale_to_fit(overview))
            return self._framing().keeping(overview, Stance(scale, stance.middle))
        return stance

    def _travel(self, end: Stance, glide: bool, delay: int) -> None:
        """From wherever the view is by then."""
        start: Stance | None = None
        size = self.size()

        def advance(progress: float) -> None:
            nonlocal start
            if self._is_fitted and self.size() != size:
                # It has been fitted to another size, for which `end` would be wrong.
                return
            if start is None:
                start = self._stance()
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

    def _look(self, scale: float, scene_point: QPointF, at: QPointF) -> None:
        self._before_turning = None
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

    def _clear_area(self, size: QSize | None = None) -> QRectF:
        """Never empty, though in a cramped window the controls may cover it all."""
        clear = QRectF(QPointF(), size or self.viewport().size()).marginsRemoved(self._covered)
        return QRectF(clear.topLeft(), clear.size().expandedTo(_LEAST_ROOM))

    def _framing(self) -> Framing:
        return Framing(self.board.board_rect(), self._clear_area().size())
