"""Rounds the board's corners, and marks it plainly while it shows the past or secrets."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, painting, rounded, rounded_rect
from tabletop_ui.kit.text import write


class Mount(QWidget):
    def __init__(self, parent: QWidget, rim: str | None) -> None:
        super().__init__(parent)
        self._rim = rim
        self.top = 0
        """The height of the banner, which the replay mark keeps under."""
        self.is_replay = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Most repaints are of a few pieces, well clear of the rim and its badge.
        if self.rect().adjusted(16, self.top + 50, -16, -16).contains(event.rect()):
            return
        box = QRectF(self.rect())
        corners = QPainterPath()
        corners.addRect(box.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(box, 16, 16)
        with painting(self) as painter:
            draw(painter, corners, theme.TABLE)
            if not self.is_replay:
                rim = rounded_rect(box.adjusted(0.5, 0.5, -0.5, -0.5), 16)
                draw(
                    painter, rim, None, self._rim or faint(theme.WHITE, 0.08), 4 if self._rim else 1
                )
                return
            draw(
                painter, rounded_rect(box.adjusted(1.5, 1.5, -1.5, -1.5), 15), None, theme.EMBER, 3
            )
            painter.translate(0, self.top)
            draw(painter, rounded(14, 14, 108, 34, 17), theme.EMBER)
            paint_icon(painter, "history", (35, 31), 20, theme.ON_EMBER)
            write(painter, (51, 31), "Replay", theme.font(bold=True), theme.ON_EMBER)
