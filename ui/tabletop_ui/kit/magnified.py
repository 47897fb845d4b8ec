"""A painted card that grows with the text size, pictures and all."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPixmap

from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.paint import painting
from tabletop_ui.kit.panel import Panel


class Magnified(Panel):
    """It is measured, painted and tapped in its own units, which are pixels at the usual size."""

    def wanted_size(self) -> QSize:
        raise NotImplementedError

    def least_size(self) -> QSize:
        return QSize(0, 0)

    def on_tap(self, answer: Callable[[QPointF], object]) -> Gestures:
        self._answer_tap = answer
        gestures = Gestures(self, zooms=False)
        gestures.tapped.connect(self._pass_on_tap)
        return gestures

    def sizeHint(self) -> QSize:
        return self.wanted_size() * theme.magnification

    def minimumSizeHint(self) -> QSize:
        return self.least_size() * theme.magnification

    def width(self) -> int:
        return round(super().width() / theme.magnification)

    def height(self) -> int:
        return round(super().height() / theme.magnification)

    def rect(self) -> QRect:
        return QRect(0, 0, self.width(), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if theme.magnification == 1:
            super().paintEvent(event)
            return
        # As if for a finer display, so that drawings and icons are sharp and not merely scaled.
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF() * theme.magnification)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture) as painter:
            self.paint_whole(painter)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        with painting(self) as painter:
            painter.drawPixmap(0, 0, picture)

    def _pass_on_tap(self, at: QPointF) -> None:
        self._answer_tap(at / theme.magnification)
