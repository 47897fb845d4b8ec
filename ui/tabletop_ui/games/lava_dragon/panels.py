"""Beside the volcano: how far each knight has climbed, and the die unfolded."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from tabletop.engine.values import Seat
from tabletop.engine.words import counted, listed
from tabletop.games.lava_dragon.die import SQUARES_EACH
from tabletop.games.lava_dragon.moves import AddSquare, Roll
from tabletop.games.lava_dragon.state import View
from tabletop_ui.games.lava_dragon.die_art import FACE, DieFace, Square
from tabletop_ui.games.lava_dragon.pieces import KnightPortrait
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.paint import Point, draw, faint, polygon, polyline, rounded
from tabletop_ui.kit.panel import paint_heading
from tabletop_ui.kit.players_panel import PlayersPanel
from tabletop_ui.kit.presentation import GamePanel, GameScene
from tabletop_ui.kit.text import pill, width_of, write

_NET = ((1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2))
"""Each face's column and row, with the die unfolded."""
_PITCH = FACE + 5


class KnightsPanel(PlayersPanel[View]):
    def portrait(self, seat: Seat) -> Drawing:
        return KnightPortrait(self.players[seat].colour)

    def standing(self, seat: Seat) -> str:
        board = self.frame.view.board
        level = f"level {board.level_of(seat)} of {board.volcano.top}"
        squares = counted(board.squares_left[seat], "square")
        return f"on {board.knights[seat]}, {level}, {squares} left"

    def paint_standing(self, painter: QPainter, seat: Seat, under: QRectF, beside: QRectF) -> None:
        board, colour = self.frame.view.board, self.players[seat].colour
        small, middle = theme.font(theme.SMALL), under.center().y()
        left, words = board.squares_left[seat], f"{board.squares_left[seat]} left"
        pitch = min(17, (under.width() - width_of(words, small) - 6) / SQUARES_EACH)
        # A narrow panel has room for only one.
        shown, pitch = (left, pitch) if pitch >= 11 else (1, 17)
        for square in range(shown):
            at = under.left() + (square + 0.42) * pitch, middle
            stamp(painter, Square(colour, round(pitch * 0.84)), at)
        end = under.left() + shown * pitch + 2
        write(painter, (end, middle), words, small, theme.QUIET)
        level, top = board.level_of(seat), board.volcano.top
        pitch = 57 / top
        for bar in range(top):
            height = 5 + min(18, beside.height() / 2 - 9) * bar / (top - 1)
            fill = theme.LIVERIES[colour].colour if bar < level else faint(theme.WHITE, 0.13)
            x = beside.right() - (top - bar) * pitch + 2
            draw(painter, rounded(x, under.top() - 3 - height, pitch - 2.5, height, 1.5), fill)
        words = "Summit" if level == top else f"Level {level} of {top}"
        write(painter, (beside.right(), middle + 1), words, small, theme.QUIET, "right")


class DiePanel(GamePanel[View]):
    """All six faces, and the steps that the last roll gave."""

    def __init__(self, scene: GameScene[View]) -> None:
        super().__init__(scene)
        self.setAccessibleName("The die")
        self.on_tap(self._tap)

    def describe(self) -> list[str]:
        board, lines = self.frame.view.board, []
        for number, face in enumerate(board.die):
            held = [f"the {face.tile} tile"] if face.tile else []
            for seat in sorted(set(face.squares)):
                squares = counted(face.squares.count(seat), "square")
                held.append(f"{squares} of {self.players[seat].name}’s")
            rolled = ", the last rolled," * (number == board.rolled)
            lines.append(f"Face {number + 1}{rolled} has {listed(held) or 'nothing'}.")
        return lines

    def wanted_size(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 318)

    def least_size(self) -> QSize:
        return QSize(220, 180)

    def paint_contents(self, painter: QPainter) -> None:
        board, small = self.frame.view.board, theme.font(theme.SMALL)
        end, rule = paint_heading(painter, "The die"), "Orange at the summit wins"
        if end + width_of(rule, small) + 26 < self.width():
            write(painter, (self.width() - 18, 27), rule, small, theme.QUIET, "right")
        offered = [move.face for move in self.frame.moves if isinstance(move, AddSquare)]
        for number in sorted(range(len(_NET)), key=lambda number: number == board.rolled):
            glowing = number == board.rolled or number in offered
            face = DieFace.of(board.die[number], self.players, glowing)
            stamp(painter, face, self._centre(number), self._scale())
        if board.rolled is not None and not (board.duty and board.duty.kind == "roll"):
            self._paint_pointer(painter, board.rolled)
        if self._footer():
            self._paint_steps(painter)

    def _footer(self) -> int:
        """The height of the line of steps, which gives way to the faces in a short window."""
        return 44 if self.height() >= 240 else 0

    def _scale(self) -> float:
        room = min(
            (self.width() - 36) / (4 * _PITCH), (self.height() - 52 - self._footer()) / (3 * _PITCH)
        )
        return round(min(1.2, room), 2)

    def _centre(self, face: int) -> Point:
        (column, row), pitch = _NET[face], _PITCH * self._scale()
        middle = (self.height() + 38 - self._footer()) / 2
        return self.width() / 2 + (column - 1.5) * pitch, middle + (row - 1) * pitch

    def _paint_pointer(self, painter: QPainter, face: int) -> None:
        """Above the face or beside it, wherever the net leaves room."""
        (x, y), reach = self._centre(face), FACE / 2 * self._scale()
        if _NET[face][0] != 1:
            tip = y - reach - 4
            draw(painter, polygon([(x - 6, tip - 8), (x + 6, tip - 8), (x, tip)]), theme.LEGAL)
            pill(painter, (x, tip - 17), "Rolled", "centre")
            return
        x += reach + 4
        if _NET[face][1] == 1:
            # The middle face has a neighbour on every side, so the tag lies across its corner.
            pill(painter, (x - 4, y - reach - 2), "Rolled", "centre")
            return
        draw(painter, polygon([(x + 12, y - 7), (x + 12, y + 7), (x, y)]), theme.LEGAL)
        pill(painter, (x + 6, y), "Rolled")

    def _paint_steps(self, painter: QPainter) -> None:
        board, y = self.frame.view.board, self.height() - 21
        rule = polyline([(18, y - 21), (self.width() - 18, y - 21)])
        draw(painter, rule, None, faint(theme.WHITE, 0.08), 1)
        waiting = [duty.seat for duty in board.duties if duty.steps]
        if board.rolled is None or not waiting:
            hint = "Each of your squares is a step."
            write(painter, (self.width() / 2, y), hint, theme.font(14), theme.QUIET, "centre")
            return
        width = (self.width() - 30) / len(self.players)
        for seat, player in enumerate(self.players):
            # A roller can have a step without a square: on a bare face, with none left to add.
            count = max(board.die[board.rolled].squares.count(seat), int(seat in waiting))
            x = 20 + seat * width
            stamp(painter, Square(player.colour, 17), (x + 8, y))
            words = str(count) if width < 82 else counted(count, "step") if count else "no step"
            font = theme.font(14, bold=board.duties[0].seat == seat)
            write(painter, (x + 24, y), words, font, theme.TEXT if seat in waiting else theme.QUIET)

    def _tap(self, at: QPointF) -> None:
        reach = _PITCH / 2 * self._scale()
        for face in range(len(_NET)):
            x, y = self._centre(face)
            if self.frame.actor is not None and max(abs(at.x() - x), abs(at.y() - y)) <= reach:
                self.scene.play(AddSquare(face) if self.frame.view.board.roller is None else Roll())
                return
