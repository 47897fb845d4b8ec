"""A short message over the board: why a tap did nothing, or why a move could not be saved."""

import math

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.engine.players import EDGES, Edge
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import turning
from tabletop_ui.kit.paint import draw, painting, rounded_rect
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.text import Paragraph, Run

_PADDING = 18, 11


class Notice(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self._edge: Edge = "bottom"
        self._is_trouble = False
        self._words = Paragraph((), theme.BODY, 1)
        self._expiry = QTimer(self, singleShot=True, interval=theme.NOTICE)
        self._expiry.timeout.connect(self.clear)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(self, text: str, is_trouble: bool) -> None:
        """Trouble stays until the table next changes."""
        self.text, self._is_trouble = text, is_trouble
        self.setAccessibleName(text)
        announce(self.parentWidget() or self, text, urgent=True)
        if is_trouble:
            self._expiry.stop()
        else:
            self._expiry.start()

    def lay_out(self, edge: Edge, longest: int) -> QSize:
        """Returns its upright size."""
        self._edge = edge
        self._words = Paragraph(
            [Run(self.text, theme.INK, bold=True)], theme.enlarged(16), longest - 2 * _PADDING[0]
        )
        self.update()
        width, height = math.ceil(self._words.width), math.ceil(self._words.height)
        return QSize(width + 2 * _PADDING[0], height + 2 * _PADDING[1])

    def clear(self) -> None:
        self.text = ""
        self._expiry.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        transform, size = turning(EDGES.index(self._edge), self.size())
        with painting(self) as painter:
            painter.setTransform(transform)
            plate = rounded_rect(QRectF(1, 1, size.width() - 2, size.height() - 2), 12)
            fill = theme.TROUBLE if self._is_trouble else theme.PARCHMENT
            draw(painter, plate, fill, theme.OUTLINE)
            self._words.paint(painter, _PADDING)
