"""Beside the board: who does what, and what to look for or how far she has come."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tabletop.engine.values import Seat
from tabletop.engine.words import counted, listed
from tabletop.games.drachenturm.rescue import SECONDS
from tabletop.games.drachenturm.state import Board, View
from tabletop.games.drachenturm.tiles import LEVELS, Tile
from tabletop.games.drachenturm.tower import TOP
from tabletop_ui.games.drachenturm.art.palette import figure
from tabletop_ui.games.drachenturm.art.people import Portrait, Role
from tabletop_ui.games.drachenturm.art.rope import Clock
from tabletop_ui.games.drachenturm.art.tiles import SIZE, TileArt
from tabletop_ui.games.drachenturm.rescuing import role_of
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, ellipse, faint, polyline
from tabletop_ui.kit.panel import paint_heading
from tabletop_ui.kit.players_panel import PlayersPanel
from tabletop_ui.kit.presentation import GamePanel, GameScene
from tabletop_ui.kit.shapes import grid
from tabletop_ui.kit.text import width_of, write

TITLES: dict[Role, str] = {"builder": "Builder", "prince": "Prince Carlo", "knight": "Knight"}

_FOOTER = 46


def wanted_tiles(board: Board) -> tuple[Tile, ...]:
    return (*board.free_markings, "joker") if board.free_markings else ("level",)


class TeamPanel(PlayersPanel[View]):
    beside_width = 22

    def portrait(self, seat: Seat) -> Drawing:
        return Portrait(role_of(self.frame.view.board, seat), self.players[seat].colour)

    def standing(self, seat: Seat) -> str:
        board = self.frame.view.board
        is_ready = board.phase == "readying" and seat in board.ready
        return TITLES[role_of(board, seat)] + " · ready" * is_ready

    def paint_standing(self, painter: QPainter, seat: Seat, under: QRectF, beside: QRectF) -> None:
        words = self.standing(seat)
        write(painter, (under.left(), under.center().y()), words, theme.font(13), theme.QUIET)
        paint_mark(painter, self.players[seat].colour, (beside.right() - 9, beside.center().y()), 7)


class TaskPanel(GamePanel[View]):
    """The tiles that would help now; and once the scaffold stands, the way down."""

    def __init__(self, scene: GameScene[View]) -> None:
        super().__init__(scene)
        self.setAccessibleName("The task")

    def describe(self) -> list[str]:
        board = self.frame.view.board
        time = f"Tarax gives {SECONDS[board.field]} seconds for the rescue."
        if board.is_built:
            return ["The scaffold stands.", time]
        wanted = listed(wanted_tiles(board), "or")
        return [f"Level {len(board.levels)} of {LEVELS}: look for a {wanted} tile.", time]

    def wanted_size(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 124 + _FOOTER)

    def least_size(self) -> QSize:
        return QSize(220, 112)

    def paint_contents(self, painter: QPainter) -> None:
        board = self.frame.view.board
        footer = _FOOTER if self.height() >= 112 + _FOOTER else 0
        if board.is_built:
            paint_heading(painter, "The way down")
            note = counted(board.rescue.falls, "fall") if board.rescue else ""
            self._paint_way(painter, (self.height() - footer + 40) / 2)
        else:
            paint_heading(painter, "Look for")
            note = f"Level {len(board.levels)} of {LEVELS}"
            self._paint_wanted(
                painter, QRectF(12, 40, self.width() - 24, self.height() - footer - 44)
            )
        write(painter, (self.width() - 18, 27), note, theme.font(theme.SMALL), theme.QUIET, "right")
        if footer:
            self._paint_time(painter, self.height() - footer / 2)

    def _paint_wanted(self, painter: QPainter, box: QRectF) -> None:
        tiles = wanted_tiles(self.frame.view.board)
        pitch, middles = grid(len(tiles), box, 72)
        for tile, at in zip(tiles, middles, strict=True):
            stamp(painter, TileArt(tile), at, (pitch - 5) / SIZE)

    def _paint_way(self, painter: QPainter, y: float) -> None:
        board = self.frame.view.board
        hers = board.rescue.storey if board.rescue else TOP
        left, pitch = 40, (self.width() - 122) / (TOP + 1)
        way = polyline([(left, y), (left + pitch * (TOP + 1), y)])
        draw(painter, way, None, faint(theme.WHITE, 0.14), 4)
        done = TOP - hers + (board.phase == "saved")
        draw(painter, polyline([(left, y), (left + pitch * done, y)]), None, theme.LEGAL, 4)
        for step in range(TOP + 1):
            fill = theme.LEGAL if step <= done else theme.HOVER
            draw(painter, ellipse(left + step * pitch, y, 7), fill)
        carriage = figure("carriage-full" if board.phase == "saved" else "carriage-empty")
        stamp(painter, carriage, (left + pitch * (TOP + 1) + 8, y + 20), 0.42)
        if board.phase != "saved":
            at = left + pitch * (0 if board.phase == "lost" else done), y
            stamp(painter, figure("princess-above"), at, 0.68)

    def _paint_time(self, painter: QPainter, y: float) -> None:
        board, top = self.frame.view.board, y - _FOOTER / 2
        rule = polyline([(18, top), (self.width() - 18, top)])
        draw(painter, rule, None, faint(theme.WHITE, 0.08), 1)
        stamp(painter, figure("tarax-head"), (38, y + 2), 0.42)
        seconds, font = SECONDS[board.field], theme.font(14)
        time = f"{seconds} seconds"
        words = f"Tarax gave {time}" if board.rescue else f"{time} to rescue her"
        if width_of(words, font) > self.width() - 110:
            words = time
        write(painter, (64, y), words, font)
        stamp(painter, Clock(seconds / SECONDS[0], 12), (self.width() - 30, y + 1))
