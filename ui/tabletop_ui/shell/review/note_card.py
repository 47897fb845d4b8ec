"""The note of the step on screen, as a slip of parchment on the board."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tabletop.engine.records import NoteWritten
from tabletop.engine.values import Audience
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run

_WIDTH = 250
_LEFT = 40
_LONGEST = 160


def gist(notes: Sequence[NoteWritten], longest: int = _LONGEST) -> str:
    """Their words on one line, cut short if they are many."""
    words = " / ".join(" ".join(note.text.split()) for note in notes if note.text)
    return words if len(words) <= longest else f"{words[: longest - 1].rstrip()}…"


class NoteCard(Button):
    def __init__(self, act: Callable[[], object]) -> None:
        super().__init__("", act, kind="bare")
        self._words = Paragraph((), 14, _WIDTH)
        self._is_private = False
        self.hide()

    def show_notes(self, notes: Sequence[NoteWritten]) -> None:
        words = gist(notes)
        self._is_private = any(note.author is not Audience.PUBLIC for note in notes)
        if words != self.label:
            self.relabel(words)
            self._words = Paragraph([Run(words, theme.INK)], *map(theme.enlarged, (14, _WIDTH)))
            self.resize(self.sizeHint())
        self.setVisible(bool(words))

    def sizeHint(self) -> QSize:
        height = max(theme.TOUCH, round(self._words.height) + 22)
        return QSize(round(self._words.width) + _LEFT + 16, height)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        rim, width = (theme.SECRET, 3) if self._is_private else (theme.OUTLINE, 1)
        draw(painter, rounded_rect(box.adjusted(2, 2, -2, -2), 10), theme.PARCHMENT, rim, width)
        paint_icon(painter, "comment-text-outline", (22, 23), 18, theme.INK)
        self._words.paint(painter, (_LEFT, (box.height() - self._words.height) / 2))
