"""The geometry of looking at a board through a window of some size."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

_SMALLEST_SCALE = 0.05


class Stance(NamedTuple):
    """Where a view stands."""

    scale: float
    middle: QPointF


class Framing(NamedTuple):
    board: QRectF
    """In the scene's units."""
    room: QSizeF
    """In pixels."""

    def scale_to_fit(self, area: QRectF | None = None) -> float:
        """By default, the whole board."""
        room, area = self.room, area or self.board
        return max(_SMALLEST_SCALE, min(room.width() / area.width(), room.height() / area.height()))

    def centred_on(self, area: QRectF, scale: float) -> Stance:
        """As nearly as wastes no room beyond the board's edges."""
        spare = self.board.size() - self.room / scale
        x, y = max(0, spare.width() / 2), max(0, spare.height() / 2)
        off = area.center() - self.board.center()
        shift = QPointF(min(max(off.x(), -x), x), min(max(off.y(), -y), y))
        return Stance(scale, self.board.center() + shift)

    def keeping(self, area: QRectF, stance: Stance) -> Stance:
        """The same stance if it takes in the area, or else one as close that does."""
        seen = QRectF(QPointF(), self.room / stance.scale)
        seen.moveCenter(stance.middle)
        if seen.adjusted(-1, -1, 1, 1).contains(area & self.board):
            return stance
        return self.centred_on(area, stance.scale)

    def on_the_board(self, point: QPointF) -> QPointF:
        """The nearest that is."""
        board = self.board
        x = min(max(point.x(), board.left()), board.right())
        return QPointF(x, min(max(point.y(), board.top()), board.bottom()))
