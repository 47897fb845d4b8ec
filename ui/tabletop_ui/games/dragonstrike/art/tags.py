"""Marks laid on a token or a card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop_ui.games.dragonstrike.art.cards import CARD_BOX, CardFace
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, rounded, rounded_rect
from tabletop_ui.kit.text import write


class SaveTag(Drawing, frozen=True):
    """The chance to save, small enough to stay on its figure's own square."""

    percent: int
    colour: str

    def bounds(self) -> QRectF:
        return QRectF(-18, -12, 36, 24)

    def paint(self, painter: QPainter) -> None:
        draw(painter, rounded(-17, -11, 34, 22, 6), theme.TABLE, self.colour, 1.4)
        figures, word = theme.font(11, bold=True), theme.font(9)
        write(painter, (0, -4), f"{self.percent}%", figures, self.colour, "centre")
        write(painter, (0, 5), "save", word, self.colour, "centre")


class TakenCard(Drawing, frozen=True):
    """A spell on the table, of which its picker already holds so many."""

    face: CardFace
    held: int

    def bounds(self) -> QRectF:
        return self.face.bounds()

    def paint(self, painter: QPainter) -> None:
        self.face.paint(painter)
        top = CARD_BOX.top()
        draw(painter, rounded_rect(CARD_BOX, 9), None, theme.LEGAL, 4)
        draw(painter, rounded(-42, top + 1, 84, 24, 12), theme.LEGAL, theme.OUTLINE, 1.5)
        words = "Taken" if self.held == 1 else f"{self.held} taken"
        write(painter, (0, top + 13), words, theme.font(16, bold=True), theme.INK, "centre")
