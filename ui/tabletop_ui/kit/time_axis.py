"""A slider over a history. Two that are equally wide put each position at the same place."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider

MARGIN = 14
"""At either end, so that a knob there is whole."""


class TimeAxis(QSlider):
    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)

    @property
    def length(self) -> int:
        return self.width() - 2 * MARGIN

    def x_of(self, position: int) -> float:
        return MARGIN + self.length * position / max(1, self.maximum())

    def position_under(self, event: QMouseEvent) -> int:
        """It may lie beyond either end."""
        return round((event.position().x() - MARGIN) / self.length * self.maximum())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
