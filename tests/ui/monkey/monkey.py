"""A seeded user who does anything that a window allows, with the mouse, fingers and keys."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop_ui.shell.page import Page
from tests.ui.glass import FINGER, PALM, middle
from tests.ui.reach import buttons_in_reach, is_in_reach
from tests.ui.user import User

_SIZES = (1280, 800), (800, 1280), (1024, 640), (780, 620)
_KEYS = (
    *("Left", "Right", "Up", "Down", "Return", "Space", "Tab", "Shift+Tab", "Esc", "Backspace"),
    *("1", "2", "3", "A", "D", "W", "S", "Q", "E", "H", "M", "<", "&"),
)
_SECOND_THOUGHTS = "Cancel", "Back", "Close", "Pause", "Controls", "Play from here", "Rematch"
_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Monkey(User):
    """Each whim returns what it did, for the diary."""

    def __init__(self, qtbot, window, rng, time):
        super().__init__(qtbot, window)
        self.rng, self.time = rng, time
        self._whims = {
            self.push_play_on: 44,
            self.press_any_button: 12,
            self.poke_anywhere: 6,
            self.poke_the_board: 4,
            self.lay_hands_on: 5,
            self.drag_or_pinch: 4,
            self.work_the_mouse: 3,
            self.hit_keys: 6,
            self.use_a_shortcut: 7,
            self.undo_or_redo: 3,
            self.seek: 2,
            self.resize: 2,
            self.dawdle: 4,
        }

    @property
    def is_at_a_table(self):
        return not isinstance(self.window.page, Page)

    def act(self):
        (whim,) = self.rng.choices(list(self._whims), list(self._whims.values()))
        deed = whim()
        self.settle()
        self.wait(self.rng.choice((0, 30, 120, 400)))
        return f"{whim.__name__} {deed}"

    def wait(self, milliseconds):
        self.window.clock.advance(milliseconds / 1000)
        self.time.advance(milliseconds)
        self.settle()

    def push_play_on(self):
        """What someone would do who wanted the game to go on, but did not care how."""
        rng = self.rng
        if QApplication.activePopupWidget() or self.dialog or not self.is_at_a_table:
            return self.press_any_button() if rng.random() < 0.6 else self.hit("Esc")
        if self.window.page.conductor.is_going:
            return self._play_in_real_time()
        pane = self.page.pane
        buttons = [*buttons_in_reach(pane.prompt), *buttons_in_reach(pane.tray)]
        buttons = [each for each in buttons if each.accessibleName() not in _SECOND_THOUGHTS]
        main = [each for each in buttons if each.property("kind") == "main"]
        view = pane.view.viewport()
        pixels = [pane.view.mapFromScene(*target.at) for target in self.scene.targets()]
        places = [middle(view, pixel) for pixel in pixels if is_in_reach(view, pixel)]
        if main and rng.random() < 0.7:
            return self._press(rng.choice(main))
        if places and (not buttons or rng.random() < 0.7):
            return self._poke(rng.choice(places))
        if buttons:
            return self._press(rng.choice(buttons))
        pane.view.setFocus()
        return self.hit("Right", "Return")

    def press_any_button(self):
        if popup := QApplication.activePopupWidget():
            return self._poke(self._anywhere(popup))
        buttons = buttons_in_reach(self.window)
        return buttons and self._press(self.rng.choice(buttons))

    def poke_anywhere(self):
        at = self._anywhere(self.window)
        return [self._poke(at) for _ in range(self.rng.choice((1, 1, 2)))]

    def poke_the_board(self):
        return self.is_at_a_table and self._poke(self._anywhere(self.page.pane))

    def lay_hands_on(self):
        """They stay down through whatever comes next."""
        rng, glass = self.rng, self.glass
        if rng.random() < 0.15:
            return glass.cancel()
        kept = {n: at + self._jitter(90) for n, at in glass.down.items() if rng.random() < 0.5}
        free = [number for number in range(5) if number not in glass.down]
        new = {number: self._somewhere() for number in free[: rng.randint(0, 3)]}
        glass.set(kept | new, rng.choice((0, FINGER, PALM)), rng.choice((10, 200, 2000)))
        return {number: at.toTuple() for number, at in glass.down.items()}

    def drag_or_pinch(self):
        start, by = self._somewhere(), self._jitter(300)
        if self.rng.random() < 0.5:
            self.glass.drag(start, start + by, flick=self.rng.random() < 0.5)
        else:
            others = dict(self.glass.down)
            for share in (0.3, 0.6, 1):
                self.glass.set(others | {7: start - by * share, 8: start + by * share})
            self.glass.set(others)
        return start.toTuple(), by.toTuple()

    def work_the_mouse(self):
        """It turns the wheel, or drags with a key pressed on the way."""
        handle = self.window.windowHandle()
        start, end = (self.window.mapFromGlobal(self._somewhere()) for _ in range(2))
        if QApplication.activePopupWidget() or self.rng.random() < 0.4:
            QTest.wheelEvent(handle, start, QPoint(0, self.rng.choice((-360, 120, 360))))
            return start.toTuple()
        QTest.mousePress(handle, _LEFT, pos=start)
        QTest.mouseMove(handle, end)
        key = self.hit(self.rng.choice(("Shift", "Ctrl+Z", "Esc", "Home")))
        QTest.mouseRelease(handle, _LEFT, pos=end)
        return start.toTuple(), key, end.toTuple()

    def hit_keys(self):
        return self.hit(*self.rng.choices(_KEYS, k=3))

    def use_a_shortcut(self):
        action = self.rng.choice([each for each in self.window.actions() if each.shortcuts()])
        return self.hit(action.shortcut().toString())

    def undo_or_redo(self):
        return self.hit(*self.rng.choices(("Ctrl+Z", "Ctrl+Y"), k=self.rng.randint(1, 3)))

    def seek(self):
        if not self.is_at_a_table:
            return None
        track, viewpoint = self.page.bar.track, self.page.viewpoint
        self.glass.drag(self._anywhere(track), self._anywhere(track))
        return viewpoint.position

    def resize(self):
        size = self.rng.choice(_SIZES)
        if self.window.isFullScreen():
            self.window.showNormal()
        self.window.resize(*size)
        return size

    def dawdle(self):
        self.wait(self.rng.choice((700, 5000)))

    def hit(self, *keys):
        for key in keys:
            if self.window.isVisible():
                # To the window, which passes it on as it would a keyboard's.
                QTest.keySequence(self.window.windowHandle(), QKeySequence(key))
                self.settle()
        return keys

    def _play_in_real_time(self):
        """For some seconds, of which only the last frame is painted."""
        self.window.setUpdatesEnabled(False)
        for _ in range(15):
            if self.is_at_a_table and self.window.page.conductor.is_going:
                view = self.page.pane.view
                self.glass.set({n: self._anywhere(view) for n in self.rng.sample(range(5), 2)})
                for _ in range(4):
                    self.window.clock.advance(0.1)
        self.window.setUpdatesEnabled(True)
        return "in a run"

    def _press(self, button):
        return button.accessibleName(), self._poke(middle(button))

    def _poke(self, at):
        top = QApplication.activePopupWidget() or self.window
        if self.rng.random() < 0.5 or not top.geometry().contains(at):
            self.glass.tap(at, after=self.rng.choice((150, 600)))
            return "finger", at.toTuple()
        button = _RIGHT if self.rng.random() < 0.03 else _LEFT
        QTest.mouseClick(top.windowHandle(), button, pos=top.mapFromGlobal(at))
        return "mouse", at.toTuple()

    def _somewhere(self):
        """Often on a button, where a hand can do the most harm."""
        buttons = buttons_in_reach(self.window) if self.rng.random() < 0.3 else ()
        return self._anywhere(self.rng.choice(buttons or [self.window]))

    def _anywhere(self, widget):
        at = QPoint(self.rng.randrange(1, widget.width()), self.rng.randrange(1, widget.height()))
        return middle(widget, at)

    def _jitter(self, most):
        return QPoint(self.rng.randint(-most, most), self.rng.randint(-most, most))
