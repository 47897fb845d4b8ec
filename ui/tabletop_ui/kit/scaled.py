"""One drawing at another size or angle."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from tabletop_ui.kit.drawing import Drawing


class Scaled(Drawing, frozen=True):
    """It is painted anew, and so stays sharp. `Placed.size` and `turn` only stretch a pixmap."""

    drawing: Drawing
    scale: float
    degrees: int = 0

    def _placing(self) -> QTransform:
        return QTransform().rotate(self.degrees).scale(self.scale, self.scale)

    def bounds(self) -> QRectF:
        return self._placing().mapRect(self.drawing.bounds())

    def is_passing(self) -> bool:
        return self.drawing.is_passing()

    def paint(self, painter: QPainter) -> None:
        painter.setTransform(self._placing(), True)
        self.drawing.paint(painter)
