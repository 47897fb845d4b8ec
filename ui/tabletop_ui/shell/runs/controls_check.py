"""A place to try the keys and the touch screen before they matter."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.engine.words import counted
from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures, Hold
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, ellipse, faint, glow, painting, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run
from tabletop_ui.shell.runs.bindings import key_name

_ADVICE = (
    "Everyone, hold your keys together, or put a finger here. If a key does not light, the keyboard"
    " cannot send it with the others: choose another."
)


class _Finger(Hold):
    def __init__(self, check: "ControlsCheck") -> None:
        self._check = check

    def move(self, at: QPointF) -> None:
        self._check.fingers[self] = at
        self._check.note_change()

    def cancel(self) -> None:
        del self._check.fingers[self]
        self._check.note_change()


class ControlsCheck(QWidget):
    """While it has the focus, it hears every key but Tab."""

    changed = Signal()
    key_pressed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.held: set[str] = set()
        self.fingers: dict[Hold, QPointF] = {}
        self.setAccessibleName("Controls check")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(76)
        gestures = Gestures(self, zooms=False)
        gestures.claim = self._claim
        gestures.pressed.connect(self.setFocus)

    @property
    def tally(self) -> str:
        return f"{counted(len(self.held), 'key')}, {counted(len(self.fingers), 'finger')}"

    def note_change(self) -> None:
        self.setAccessibleDescription(self.tally)
        self.update()
        self.changed.emit()

    def sizeHint(self) -> QSize:
        return QSize(480, 96)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.held.add(key_name(event))
            self.key_pressed.emit(key_name(event))
            self.note_change()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.held.discard(key_name(event))
            self.note_change()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.held.clear()
        self.note_change()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        is_tried = bool(self.held or self.fingers)
        colour = theme.GO if is_tried else theme.QUIET
        with painting(self) as painter:
            rim = faint(colour, 0.7 if self.hasFocus() else 0.25)
            draw(painter, rounded_rect(box, 12), theme.TABLE, rim, 1.3)
            paint_icon(painter, "gesture-tap-hold", (36, box.center().y()), 32, colour)
            lead = Run(f"Held now: {self.tally}.\n", theme.GO if is_tried else theme.TEXT, True)
            words = Paragraph([lead, Run(_ADVICE, theme.QUIET)], 14, box.width() - 86)
            words.paint(painter, (68, box.center().y() - words.height / 2))
            for at in self.fingers.values():
                glow(painter, (at.x(), at.y()), 54, theme.GO, 0.6)
                draw(painter, ellipse(at.x(), at.y(), 30), None, theme.GO, 3)

    def _claim(self, at: QPointF, is_mouse: bool) -> Hold:
        finger = _Finger(self)
        finger.move(at)
        return finger
