"""The window on to a game's scene, which takes taps and keys."""

import math
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QApplication

from tabletop_ui.kit import theme
from tabletop_ui.kit.camera_view import CameraView
from tabletop_ui.kit.paint import draw, ellipse, painting
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import GameScene, Target
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.text import pill

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CONFIRM = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class BoardView(CameraView):
    touched = Signal()
    """A tap on the board, or a key meant for it, when it offered nothing to do."""

    def __init__(self, scene: GameScene[Any]) -> None:
        super().__init__(scene)
        self._cursor: Target | None = None
        self.pointer: Pointer | None = None
        self._since_empty_tap = QElapsedTimer()
        self.setAccessibleName("Board")
        self.gestures.pressed.connect(self.setFocus)
        self.gestures.tapped.connect(self._tap)
        scene.reprompted.connect(self._renew_cursor)
        scene.reprompted.connect(self._repoint)

    def forget_cursor(self) -> None:
        if self._cursor is not None:
            self._cursor = None
            self.viewport().update()

    def show_pointer(self, pointer: Pointer | None) -> None:
        """Over the scene and not in it, so that it is in no picture or thumbnail."""
        if pointer == self.pointer:
            return
        self.pointer = pointer
        if pointer is not None:
            self.board.uncover(pointer)
            self._repoint()
        if self.pointer is not None:
            self.bring_into_sight(self.pointer.at)
        self.viewport().update()

    def _repoint(self) -> None:
        if self.pointer and (moved := self.board.repointed(self.pointer)) != self.pointer:
            self.pointer = moved
            self.viewport().update()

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
        announce(self, target.label, urgent=True)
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
