"""The lessons' pictures side by side, one in sight, to be swiped through."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QImage, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures, Hold
from tabletop_ui.kit.paint import draw, faint, painting, rounded_rect
from tabletop_ui.kit.teacher import Lesson

_SWIPE = 48
"""How far a finger must go to turn the page."""


class _Swipe(Hold):
    def __init__(self, gallery: "Gallery", start: QPointF) -> None:
        self._gallery, self._start = gallery, start.x()

    def move(self, at: QPointF) -> None:
        self._gallery.pull(self._start - at.x())

    def release(self, at: QPointF) -> None:
        gone = self._start - at.x()
        self._gallery.swiped.emit((gone > _SWIPE) - (gone < -_SWIPE))

    def cancel(self) -> None:
        self._gallery.swiped.emit(0)


class Gallery(QWidget):
    swiped = Signal(int)
    """By how many pages: one, none, or one back."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        super().__init__()
        self._lessons, self._page = lessons, 0
        self._position = 0.0
        """In pages, and between two while it slides."""
        self._pictures: dict[int, QImage] = {}
        self._slide = QVariantAnimation(self, duration=theme.SLIDE)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(self._stand_at)
        self._prepare_soon = QTimer(self, singleShot=True, interval=theme.SLIDE + theme.FADE)
        self._prepare_soon.timeout.connect(self._prepare_the_next)
        self.swipe_on(self)

    def swipe_on(self, widget: QWidget) -> None:
        Gestures(widget, zooms=False).claim = lambda at, _: _Swipe(self, at)

    def turn_to(self, page: int, slides: bool) -> None:
        self._page = page
        self.setAccessibleName(f"Picture: {self._lessons[page].shows}")
        self._slide.stop()
        if slides and abs(page - self._position) < 2:
            self._picture(page)
            self._slide.setKeyValues([(0.0, self._position), (1.0, float(page))])
            self._slide.start()
        else:
            self._stand_at(page)
        self._prepare_soon.start()

    def pull(self, pixels: float) -> None:
        self._slide.stop()
        pages = min(max(pixels / self.width(), -1), 1)
        self._stand_at(min(max(self._page + pages, 0), len(self._lessons) - 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, first = QRectF(self.rect()), int(self._position)
        corners = QPainterPath()
        corners.addRect(box.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(box, 10, 10)
        with painting(self) as painter:
            for page in range(first, first + 1 + (self._position > first)):
                left = round((page - self._position) * box.width())
                painter.drawImage(left, 0, self._picture(page))
            draw(painter, corners, theme.PANEL)
            rim = rounded_rect(box.adjusted(0.5, 0.5, -0.5, -0.5), 10)
            draw(painter, rim, None, faint(theme.WHITE, 0.1), 1)

    def _stand_at(self, position: float) -> None:
        self._position = float(position)
        self.update()

    def _prepare_the_next(self) -> None:
        """While this page is being read, so that a swipe does not stutter."""
        self._pictures = {n: each for n, each in self._pictures.items() if abs(n - self._page) < 2}
        if self.isVisible() and self._page + 1 < len(self._lessons):
            self._picture(self._page + 1)

    def _picture(self, page: int) -> QImage:
        ratio = self.devicePixelRatioF()
        size: QSize = self.size() * ratio
        if page not in self._pictures or self._pictures[page].size() != size:
            self._pictures[page] = self._lessons[page].draw().picture(size)
            self._pictures[page].setDevicePixelRatio(ratio)
        return self._pictures[page]
