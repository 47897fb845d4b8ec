"""A clock that tests move by hand, and scripted fingers, mouse and keys for real-time play."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop_ui.kit.clock import Clock
from tabletop_ui.shell.runs.conductor import Phase
from tabletop_ui.shell.runs.stage import COOLING_OFF

FRAME = 1 / 60
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class HandClock(Clock):
    """It stands still until it is told to go on."""

    time = 0.0

    def now(self):
        return self.time

    def advance(self, seconds):
        """One frame, however long."""
        self.time += seconds
        self.beat()

    def _set_beating(self, is_beating):
        pass


class Controls:
    """Works a user's window in real time. Places are points of the scene.

    Nothing is painted unless `user.settle()` is called, which keeps a long run cheap.
    """

    def __init__(self, user):
        self.user, self.clock = user, user.window.clock
        self._fingers = {}
        self._buttons = Qt.MouseButton.NoButton
        self._keys = set()

    @property
    def phase(self):
        return self.user.window.page.conductor.phase

    @property
    def moment(self):
        """The tick and pose on the screen."""
        return self.user.scene.frame.moment

    def wait(self, seconds, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.clock.advance(frame)

    def count_down(self):
        assert self.phase is Phase.COUNTING
        while self.phase is Phase.COUNTING:
            self.clock.advance(0.1)

    def play_out(self, each_frame=lambda: None, frame=FRAME):
        """To the end of the run. Then every hand lets go, and the board takes taps again."""
        while self.phase is Phase.PLAYING:
            each_frame()
            self.clock.advance(frame)
        assert self.phase is Phase.NONE
        self.touch({})
        self.hold_keys()
        if self._buttons:
            self.mouse(self._pointer)
        self.clock.advance(COOLING_OFF + frame)
        self.user.settle()

    def touch(self, fingers):
        """Have just these fingers down, given as {number: place}, in one event."""
        pixels = {number: self._pixel(at) for number, at in fingers.items()}
        self.touch_widget(self._viewport, pixels)

    def touch_widget(self, widget, pixels):
        before, self._fingers = self._fingers, pixels
        if pixels != before:
            glass = self.user.glass
            others = {n: at for n, at in glass.down.items() if n not in before}
            glass.set(others | {n: widget.mapToGlobal(at) for n, at in pixels.items()})

    def tap(self, at, finger=9):
        """With one more finger, while the others stay down."""
        others = dict(self._fingers)
        self.touch_widget(self._viewport, {**others, finger: self._pixel(at)})
        self.touch_widget(self._viewport, others)

    def mouse(self, at, *buttons):
        """Move the pointer, and have just these of `LEFT` and `RIGHT` down."""
        self._pointer = at
        self._send_mouse(QEvent.Type.MouseMove, Qt.MouseButton.NoButton)
        for button in (LEFT, RIGHT):
            if (button in buttons) != bool(self._buttons & button):
                self._buttons ^= button
                kinds = QEvent.Type.MouseButtonRelease, QEvent.Type.MouseButtonPress
                self._send_mouse(kinds[button in buttons], button)

    def hold_keys(self, *keys):
        """Have just these keys down, by names such as "W", "Left" and "Space"."""
        before, self._keys = self._keys, set(keys)
        for key in sorted(before - self._keys):
            QTest.keyRelease(self._focus, _code(key))
        for key in sorted(self._keys - before):
            QTest.keyPress(self._focus, _code(key))

    def hit(self, key):
        """Press and release one more key, while the others stay down."""
        QTest.keyClick(self._focus, _code(key))

    def repeat(self, key):
        """As a keyboard does by itself with a key that is held."""
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, _code(key), Qt.KeyboardModifier.NoModifier, "", True)
            QApplication.sendEvent(self._focus, event)

    @property
    def _viewport(self):
        return self.user.page.pane.view.viewport()

    @property
    def _focus(self):
        return self.user.window.focusWidget()

    def _pixel(self, at):
        return self.user.page.pane.view.mapFromScene(*at)

    def _send_mouse(self, kind, button):
        pixel = QPointF(self._pixel(self._pointer))
        on_screen = self._viewport.mapToGlobal(pixel)
        plain = Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, pixel, on_screen, button, self._buttons, plain)
        QApplication.sendEvent(self._viewport, event)


def _code(key):
    return QKeySequence(key)[0].key()
