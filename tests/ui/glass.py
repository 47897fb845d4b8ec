"""A simulated touch screen. Its events enter where a driver's would, ahead of Qt's own routing."""

import ctypes
import struct
from functools import cache

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QEventPoint, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

FINGER, PALM = 36, 190
"""Their breadths, in pixels."""

_device = cache(QTest.createTouchDevice)


class Glass(QObject):
    """Contacts have numbers, and places on the desktop. Its time passes only when it is told to."""

    time = 0

    def __init__(self, window):
        super().__init__(window)
        self.window = window
        self.down = {}
        self._breadths, self._tops = {}, {}

    def wait(self, milliseconds):
        Glass.time += milliseconds

    def set(self, places, breadth=FINGER, after=120):
        """Have just these contacts down, in one event. New ones are as broad as given."""
        before, self.down = self.down, dict(places)
        self.wait(after)
        for number in places.keys() - before.keys():
            self._breadths[number] = breadth
            self._tops[number] = self._window_at(places[number])
        self._send(before)

    def press(self, number, at, breadth=FINGER, after=120):
        self.set(self.down | {number: at}, breadth, after)

    def move(self, number, at, after=16):
        self.set(self.down | {number: at}, after=after)

    def lift(self, *numbers, after=60):
        self.set({n: at for n, at in self.down.items() if n not in numbers}, after=after)

    def spread(self, number, breadth=PALM):
        """A palm first touches with a small part of itself."""
        self._breadths[number] = breadth
        self.move(number, self.down[number] + QPoint(1, 0))

    def tap(self, at, number=99, after=600):
        """With one more finger, and by default not so soon as to make a double tap."""
        self.press(number, at, after=after)
        self.lift(number)

    def drag(self, start, end, number=99, flick=False):
        self.press(number, start)
        for share in (0.25, 0.5, 0.75, 1):
            self.move(number, start + (end - start) * share)
        self.lift(number, after=1 if flick else 300)

    def cancel(self):
        """As a system does when it takes the touches for a gesture of its own, or finds a palm."""
        handles, self.down = self._handles(self.down), {}
        for handle in set(handles.values()):
            QApplication.sendEvent(handle, QTouchEvent(QEvent.Type.TouchCancel, _device()))

    def eventFilter(self, watched, event):
        if isinstance(event, QTouchEvent):
            event.setTimestamp(self.time)
            for point in event.points():
                _set_breadth(point, self._breadths.get(point.id(), 0))
        return False

    def _window_at(self, at):
        """The offscreen desktop is too small for Qt to find a window by its place."""
        tops = [QApplication.activePopupWidget(), *QApplication.topLevelWidgets()]
        over = [top for top in tops if top and top.isVisible() and top.geometry().contains(at)]
        popups = [top for top in over if top.parent() is not None]
        return (*popups, self.window)[0]

    def _handles(self, numbers):
        tops = {n: self._tops[n] for n in numbers if shiboken6.isValid(self._tops[n])}
        return {n: top.windowHandle() for n, top in tops.items() if top.windowHandle()}

    def _send(self, before):
        places = before | self.down
        handles = self._handles(places)
        if not handles:
            return
        for handle in handles.values():
            # The last filter to be installed is the first to be called.
            handle.installEventFilter(self)
        # Qt gives each new contact to the window that the event names.
        named = next((handles[n] for n in handles if n not in before), None)
        sequence = QTest.touchEvent(named or next(iter(handles.values())), _device(), False)
        for number in sorted(handles, key=lambda number: number in before):
            verb = "move" if number in before else "press"
            handle = handles[number]
            place = handle.mapFromGlobal(places[number])
            getattr(sequence, verb if number in self.down else "release")(number, place, handle)
        sequence.commit(False)
        for handle in filter(shiboken6.isValid, handles.values()):
            handle.removeEventFilter(self)


def _set_breadth(point, breadth):
    """Qt has no public way to give a point a size, so it is written into the point's data."""
    _size_of(point, _size_offset())[:] = breadth, 0.7 * breadth
    assert point.ellipseDiameters().width() == breadth


def _size_of(point, offset):
    data = ctypes.c_void_p.from_address(shiboken6.getCppPointer(point)[0]).value
    return (ctypes.c_double * 2).from_address(data + offset)


@cache
def _size_offset():
    """In a new point, the size follows a pressure of one and a rotation of nought."""
    point = QEventPoint(0)
    data = ctypes.string_at(ctypes.addressof(_size_of(point, 0)), 192)
    return data.index(struct.pack("4d", 1, 0, 0, 0)) + 16


def middle(widget, at=None):
    """Or another point of it, on the desktop."""
    return widget.mapToGlobal(widget.rect().center() if at is None else at)
