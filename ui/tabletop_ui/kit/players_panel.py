"""The list of players, a row each."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tabletop.engine.values import Seat
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.paint import draw, faint, linear, rounded_rect
from tabletop_ui.kit.presentation import GamePanel, GameScene, V
from tabletop_ui.kit.text import fitted, pill, width_of, write

_ROW = 64
_TIGHT_ROW = 44
_PADDING = 6


class PlayersPanel(GamePanel[V]):
    """A game adds each player's portrait, and their standing under and beside their name."""

    beside_width = 76
    """The room kept at the right of each row."""

    def __init__(self, scene: GameScene[V]) -> None:
        super().__init__(scene)
        self.setAccessibleName("Players")

    def portrait(self, seat: Seat) -> Drawing:
        raise NotImplementedError

    def paint_standing(self, painter: QPainter, seat: Seat, under: QRectF, beside: QRectF) -> None:
        raise NotImplementedError

    def standing(self, seat: Seat) -> str:
        """What `paint_standing` shows, in words."""
        raise NotImplementedError

    def describe(self) -> list[str]:
        return [
            f"{player.name}, {player.colour}: {self.standing(seat)}."
            for seat, player in enumerate(self.players)
        ]

    def wanted_size(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, _ROW * len(self.players) + 2 * _PADDING)

    def least_size(self) -> QSize:
        return QSize(220, _TIGHT_ROW * len(self.players) + 2 * _PADDING)

    def paint_contents(self, painter: QPainter) -> None:
        height = min(_ROW + 10, (self.height() - 2 * _PADDING) / len(self.players))
        for seat in range(len(self.players)):
            top = _PADDING + seat * height
            self._paint_row(painter, seat, QRectF(7, top + 1, self.width() - 14, height - 2))

    def _paint_row(self, painter: QPainter, seat: Seat, row: QRectF) -> None:
        player, middle = self.players[seat], row.center().y()
        colour = theme.LIVERIES[player.colour].colour
        if seat in self.frame.awaited:
            wash = linear((0, 0), (row.right(), 0), faint(colour, 0.24), faint(colour, 0.05))
            draw(painter, rounded_rect(row, 10), wash, faint(colour, 0.7), 1.2)
        radius = min(22, int(row.height() / 2) - 3)
        stamp(painter, self.portrait(seat), (row.left() + radius + 10, middle), radius / 22)
        left = row.left() + 2 * radius + 20
        beside = row.adjusted(row.width() - self.beside_width - 10, 0, -10, 0)
        spacing = min(12, row.height() / 4)
        self._paint_name(painter, seat, left, middle - spacing + 1, beside.left() + 14 - left)
        under = QRectF(left, middle + spacing - 7, beside.left() - left, 14)
        self.paint_standing(painter, seat, under, beside)

    def _paint_name(self, painter: QPainter, seat: Seat, x: float, y: float, room: float) -> None:
        player, awaited = self.players[seat], seat in self.frame.awaited
        font, small = theme.font(17, bold=True), theme.font(theme.SMALL)
        is_unobvious = player.computer and "computer" not in player.name.casefold()
        note = "to move" if awaited else "computer" if is_unobvious else ""
        note_width = width_of(note, small) + 30
        # The name gives way to "to move", but never to fewer than a few letters.
        has_room = room - note_width >= (44 if awaited else width_of(player.name, font))
        name = fitted(player.name, font, room - note_width * has_room * bool(note))
        end = write(painter, (x, y), name, font)
        if has_room and awaited:
            pill(painter, (end + 8, y), note)
        elif has_room:
            write(painter, (end + 8, y + 1), note, small, theme.QUIET)
