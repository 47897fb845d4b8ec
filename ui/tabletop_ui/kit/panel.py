"""The rounded card that everything beside the board lies on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, faint, linear, mix, painting, rounded_rect
from tabletop_ui.kit.text import write


class Panel(QWidget):
    """A rounded card on the table."""

    _card_picture: QPixmap | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint_whole(painter)

    def paint_whole(self, painter: QPainter) -> None:
        painter.drawPixmap(0, 0, self._blank_card(painter.device().devicePixelRatioF()))
        self.paint_contents(painter)

    def paint_contents(self, painter: QPainter) -> None:
        """Nothing, for a panel that holds only other widgets."""

    def _blank_card(self, ratio: float) -> QPixmap:
        """Kept, since its rim is slow to draw and most panels are repainted at every step."""
        picture, size = self._card_picture, self.rect().size() * ratio
        if picture is None or (picture.size(), picture.devicePixelRatio()) != (size, ratio):
            picture = self._card_picture = QPixmap(size)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with painting(picture) as painter:
                paint_panel(painter, QRectF(self.rect()))
        return picture


def paint_panel(painter: QPainter, box: QRectF, colour: str = theme.PANEL) -> None:
    rim = faint(theme.WHITE, 0.13), faint(theme.WHITE, 0.04)
    draw(
        painter,
        rounded_rect(box.adjusted(0.5, 0.5, -0.5, -0.5), theme.RADIUS),
        mix(colour, theme.WHITE, 0.012),
        linear((0, box.top()), (0, box.top() + 90), *rim),
        1,
    )


def paint_heading(painter: QPainter, text: str, y: float = 26) -> float:
    """A panel's title. Returns where it ends."""
    return write(painter, (18, y), text, theme.font(theme.HEADING, bold=True, serif=True))
