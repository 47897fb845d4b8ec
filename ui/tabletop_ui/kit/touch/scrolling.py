"""A finger that drags across a list scrolls it, whichever of its buttons it came down on."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QPropertyAnimation, Qt
from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QScrollBar, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.touch.contact import Contact

_SPEED_OVER = 100
_COASTS_FOR = 700
_SLOWEST_FLICK = 0.4
"""In pixels a millisecond."""


class _Scroll:
    def __init__(self, bar: QScrollBar, contact: Contact) -> None:
        self._bar, self._contact, self._first = bar, contact, bar.value()
        self._trail: deque[tuple[int, float]] = deque([(0, 0.0)])

    def follow(self) -> None:
        contact, trail = self._contact, self._trail
        if contact.is_void:
            return
        travel = _travel_along(self._bar, contact)
        self._bar.setValue(self._first + round(travel))
        trail.append((contact.age, travel))
        while trail[1][0] <= contact.age - _SPEED_OVER:
            trail.popleft()
        speed = (travel - trail[0][1]) / max(theme.FRAME, contact.age - trail[0][0])
        if contact.is_lifted and abs(speed) >= _SLOWEST_FLICK and not theme.is_still:
            self._coast(speed)

    def _coast(self, speed: float) -> None:
        bar = self._bar
        # A cubic that eases out sets off at three times its average speed.
        end = min(max(bar.value() + round(speed * _COASTS_FOR / 3), bar.minimum()), bar.maximum())
        if end != bar.value():
            coast = QPropertyAnimation(bar, b"value", bar)
            coast.setEndValue(end)
            coast.setDuration(max(1, round(3 * (end - bar.value()) / speed)))
            coast.setEasingCurve(QEasingCurve.Type.OutCubic)
            coast.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)


def scroller_for(widget: QWidget, contact: Contact) -> tuple[QWidget, Callable[[], None]] | None:
    """What scrolls round the widget, if anything does, and what to call as the contact moves.

    Of lists within lists, it is the innermost that goes the way that the finger set off.
    """
    bars: list[tuple[QWidget, QScrollBar]] = []
    for holder in _outwards(widget):
        if not bars and (gestures := Gestures.of(holder)) and gestures.drags:
            gestures.take_over(contact)
            return holder, partial(gestures.follow, contact)
        if isinstance(holder, QAbstractScrollArea) and holder.viewport().isAncestorOf(widget):
            if isinstance(holder, QAbstractItemView):
                holder.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
                holder.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
            bars += [(holder, bar) for bar in _bars(holder)]
    if not bars:
        return None
    holder, bar = max(bars, key=lambda each: abs(_travel_along(each[1], contact)))
    return holder, _Scroll(bar, contact).follow


def stop_coasting(widget: QWidget) -> bool:
    """Returns whether its list was still moving. A finger that stops one picks nothing in it."""
    for holder in _outwards(widget):
        if isinstance(holder, QAbstractScrollArea):
            for coast in (c for bar in _bars(holder) for c in bar.findChildren(QPropertyAnimation)):
                if coast.state() == QAbstractAnimation.State.Running:
                    coast.stop()
                    return True
    return False


def _bars(area: QAbstractScrollArea) -> list[QScrollBar]:
    """Those that have somewhere to go. A list that shows no bar across is not to slip sideways."""
    down, across = area.verticalScrollBar(), area.horizontalScrollBar()
    bars = (down, across) if across.isVisible() else (down,)
    return [bar for bar in bars if bar.maximum() > bar.minimum()]


def _travel_along(bar: QScrollBar, contact: Contact) -> float:
    travel = contact.start - contact.at
    return travel.y() if bar.orientation() == Qt.Orientation.Vertical else travel.x()


def _outwards(widget: QWidget | None) -> Iterator[QWidget]:
    while widget is not None:
        yield widget
        widget = None if widget.isWindow() else widget.parentWidget()
