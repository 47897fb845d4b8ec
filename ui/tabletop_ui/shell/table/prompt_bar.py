"""The one sentence that says who is to act, with its buttons, turned to face their edge."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.engine.players import EDGES, Edge
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, turning
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, painting, rounded_rect
from tabletop_ui.kit.presentation import Choice, Tray
from tabletop_ui.kit.text import Paragraph, Run, paragraph

THICKNESS = 58
"""At the usual text size."""

_INSET = 7
_BEFORE_WORDS = 62
_LEAST_TEXT_ROOM = 150
"""If the buttons would leave less, they go in a row of their own under the words."""
_BUTTON_ROW = theme.TOUCH + _INSET


@dataclass(frozen=True)
class Cue:
    runs: Sequence[Run]
    picture: Drawing | str
    """A portrait, or the name of an icon."""
    choices: Sequence[Choice] = ()
    edge: Edge = "bottom"
    rim: str = theme.LEGAL
    tray: Tray | None = None

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class PromptBar(QWidget):
    def __init__(self, parent: QWidget, board: QWidget) -> None:
        super().__init__(parent)
        self._board = board
        self.cue = Cue((), "blank")
        self.buttons: list[Button] = []
        self._text_room = 0

    def set_cue(self, cue: Cue) -> None:
        before, self.cue = self.cue, cue
        self.setAccessibleName(cue.text)
        # While scrubbing they stay the same, and one of them may have the keyboard's focus.
        if _looks(cue) != _looks(before):
            self._make_buttons()
        self._place_buttons()
        self.update()

    def thickness_at(self, length: int) -> int:
        return theme.enlarged(THICKNESS) + _BUTTON_ROW * self._has_two_rows(length)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        transform, size = turning(EDGES.index(self.cue.edge), self.size())
        middle = theme.enlarged(THICKNESS) / 2
        with painting(self) as painter:
            painter.setTransform(transform)
            plate = rounded_rect(QRectF(1, 1, size.width() - 2, size.height() - 2), 18)
            draw(painter, plate, theme.PANEL, faint(self.cue.rim, 0.6), 1.3)
            if isinstance(self.cue.picture, str):
                paint_icon(painter, self.cue.picture, (31, middle), 28, self.cue.rim)
            else:
                stamp(painter, self.cue.picture, (31, middle), 0.9)
            words = self._paragraph()
            words.paint(painter, (_BEFORE_WORDS, middle - words.height / 2))

    def _paragraph(self) -> Paragraph:
        """In the largest type that fits."""
        thickness = theme.enlarged(THICKNESS)
        for size in range(theme.enlarged(theme.PROMPT), 10, -1):
            words = paragraph(tuple(self.cue.runs), size, self._text_room)
            if words.height <= thickness - (18 if size > theme.enlarged(16) else 8):
                break
        return words

    def _make_buttons(self) -> None:
        for button in self.buttons:
            if button.hasFocus():
                self._board.setFocus()
            button.hide()
            button.deleteLater()
        self.buttons = []
        for index, choice in enumerate(self.cue.choices):
            choose = partial(self._choose, index)
            button = Button(choice.label, choose, icon=choice.icon, kind=choice.kind)
            button.setParent(self)
            button.show()
            self.buttons.append(button)
        # One Tab from the board reaches the last, which is the usual answer.
        for button in self.buttons:
            QWidget.setTabOrder(self._board, button)

    def _choose(self, index: int) -> None:
        self.cue.choices[index].act()

    def _place_buttons(self) -> None:
        quarters = EDGES.index(self.cue.edge)
        transform, size = turning(quarters, self.size())
        has_two_rows = self._has_two_rows(size.width())
        margin = _INSET + 3 if has_two_rows else (size.height() - theme.TOUCH) // 2
        right = end = size.width() - max(_INSET, margin)
        for button in reversed(self.buttons):
            width = _width_of(button)
            upright = QRect(right - width, size.height() - margin - theme.TOUCH, width, theme.TOUCH)
            button.quarters = quarters
            button.setGeometry(transform.mapRect(QRectF(upright)).toRect())
            right -= width + _INSET
        self._text_room = (end if has_two_rows else right) - _BEFORE_WORDS - 4

    def _has_two_rows(self, length: int) -> bool:
        taken = sum(_width_of(button) + _INSET for button in self.buttons)
        return taken > 0 and length - taken - _BEFORE_WORDS < theme.enlarged(_LEAST_TEXT_ROOM)


def _width_of(button: Button) -> int:
    return max(96, button.sizeHint().width())


def _looks(cue: Cue) -> object:
    """Another player's "End turn" is another button, which a double tap must not reach."""
    return cue.picture, [(choice.label, choice.main) for choice in cue.choices]
