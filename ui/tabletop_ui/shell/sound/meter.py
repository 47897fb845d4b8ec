"""A row of rising bars, for the volume and for a breath."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, faint, painting, rounded


class Meter(QWidget):
    def __init__(self, name: str, bars: int, size: QSize) -> None:
        super().__init__()
        self.lit = 0
        self._bars, self._colour = bars, theme.EMBER
        self.setAccessibleName(name)
        self.setFixedSize(size)

    def show_share(self, share: float, colour: str = theme.EMBER) -> None:
        lit = round(min(max(share, 0), 1) * self._bars)
        if (lit, colour) != (self.lit, self._colour):
            self.lit, self._colour = lit, colour
            self.setAccessibleDescription(f"{lit} of {self._bars}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint_bars(painter, QRectF(self.rect()))

    def paint_bars(self, painter: QPainter, box: QRectF) -> None:
        pitch = box.width() / self._bars
        for bar in range(self._bars):
            height = box.height() * (0.25 + 0.75 * bar / (self._bars - 1))
            x, y = box.left() + pitch * (bar + 0.17), box.bottom() - height
            colour = self._colour if bar < self.lit else faint(theme.WHITE, 0.13)
            draw(painter, rounded(x, y, pitch * 0.66, height, pitch * 0.22), colour)
