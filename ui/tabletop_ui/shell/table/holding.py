"""What is held on the board outside a run: a peek at a small secret, or a piece being carried."""

import math
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.clock import Clock
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.gestures import Hold
from tabletop_ui.kit.paint import Point, painting
from tabletop_ui.kit.presentation import AnyPresentation, Carried, PeekSpot
from tabletop_ui.shell.table.viewpoint import Viewpoint

_SPEED_OVER = 0.1


class Secret(QWidget):
    """It lies over the board, so that the open table's scene is never told what it shows."""

    def __init__(self, view: BoardView, drawing: Drawing, at: Point) -> None:
        super().__init__(view.parentWidget())
        self.drawing, self._scale = drawing, view.scale_now
        bounds = drawing.bounds()
        corner = bounds.topLeft() * self._scale
        self._origin = (-corner.x(), -corner.y())
        box = QRectF(corner + view.mapFromScene(*at).toPointF(), bounds.size() * self._scale)
        self.setGeometry(box.toAlignedRect())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            stamp(painter, self.drawing, self._origin, self._scale)


class _Peek(Hold):
    def __init__(self, secret: Secret | None) -> None:
        self._secret = secret

    def cancel(self) -> None:
        if self._secret is not None:
            self._secret.hide()
            self._secret.deleteLater()
            self._secret = None


class _Carry(Hold):
    makes_a_move = True

    def __init__(self, piece: Carried, in_scene: Callable[[QPointF], Point], clock: Clock) -> None:
        self._piece: Carried | None = piece
        self._in_scene, self._clock = in_scene, clock
        self._trail: deque[tuple[float, Point]] = deque()

    def move(self, at: QPointF) -> None:
        now, point = self._clock.now(), self._in_scene(at)
        self._trail.append((now, point))
        # The oldest is where it was a tenth of a second ago, however long it had rested there.
        while len(self._trail) > 1 and self._trail[1][0] <= now - _SPEED_OVER:
            self._trail.popleft()
        if self._piece is not None:
            self._piece.move(point)

    def release(self, at: QPointF) -> None:
        self.move(at)
        piece, self._piece = self._piece, None
        if piece is not None:
            start, end = self._trail[0][1], self._trail[-1][1]
            piece.drop(end, math.dist(start, end) / _SPEED_OVER)

    def cancel(self) -> None:
        piece, self._piece = self._piece, None
        if piece is not None:
            piece.put_back()


class Holding(QObject):
    def __init__(self, viewpoint: Viewpoint, view: BoardView, looks: AnyPresentation) -> None:
        super().__init__(view)
        self._viewpoint, self._view, self._looks = viewpoint, view, looks
        self._peeks: dict[int, Hold] = {}
        """By seat."""
        self._carry = Hold()
        view.gestures.claim = self._claim
        view.installEventFilter(self)

    def interrupt(self) -> None:
        """The table has changed. A peek lasts through another's move, but not into a run."""
        self._carry.cancel()
        if not self._viewpoint.is_live or self._viewpoint.table.head.in_run:
            self._end_peeks()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide, QEvent.Type.Resize):
            self._carry.cancel()
            self._end_peeks()
        elif isinstance(event, QKeyEvent) and not event.isAutoRepeat():
            seat = event.key() - Qt.Key.Key_1
            if event.type() == QEvent.Type.KeyPress:
                for spot in self._spots():
                    if spot.seat == seat:
                        self._peek(spot)
            elif event.type() == QEvent.Type.KeyRelease and seat in self._peeks:
                self._peeks.pop(seat).cancel()
            elif event.type() == QEvent.Type.KeyRelease:
                # With Shift down, a number comes up as some other key.
                self._end_peeks()
        return False

    def _claim(self, at: QPointF, is_mouse: bool) -> Hold | None:
        view, point = self._view, self._view.in_scene(at)
        for spot in self._spots():
            if math.dist(point, spot.at) <= max(spot.radius, theme.TOUCH / 2 / view.scale_now):
                return self._peek(spot)
        if self._viewpoint.actor is None or (piece := view.board.pick_up(point)) is None:
            return None
        self._carry.cancel()
        self._carry = _Carry(piece, view.in_scene, self._viewpoint.host.clock)
        self._carry.move(at)
        return self._carry

    def _spots(self) -> list[PeekSpot]:
        """Nobody may look at a computer's secret."""
        players = self._viewpoint.table.players
        spots = self._view.board.peek_spots() if self._viewpoint.is_live else ()
        return [spot for spot in spots if players[spot.seat].computer is None]

    def _peek(self, spot: PeekSpot) -> Hold:
        self._peeks.pop(spot.seat, Hold()).cancel()
        drawing = self._looks.small_secret(self._viewpoint.table.view(spot.seat), spot.seat)
        secret = None if drawing is None else Secret(self._view, drawing, spot.shows_at)
        self._peeks[spot.seat] = _Peek(secret)
        return self._peeks[spot.seat]

    def _end_peeks(self) -> None:
        while self._peeks:
            self._peeks.popitem()[1].cancel()
