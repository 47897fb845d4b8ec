"""Beside the board: each player's score, and the pieces in their hand."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.values import Seat
from tabletop.engine.words import counted, listed
from tabletop.games.dragon_hunters.rules import points_if_ended
from tabletop.games.dragon_hunters.state import FOLLOWERS_EACH, View
from tabletop_ui.games.dragon_hunters import figures
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.paint import Point, draw, ellipse, faint
from tabletop_ui.kit.players_panel import PlayersPanel
from tabletop_ui.kit.presentation import GameScene
from tabletop_ui.kit.text import write

_COUNTABLE = 9


class ScoresPanel(PlayersPanel[View]):
    beside_width = 66

    def __init__(self, scene: GameScene[View]) -> None:
        super().__init__(scene)
        self._counted_on: object = None
        self._shown: object = None
        self.refresh()

    def refresh(self) -> None:
        board = self.frame.view.board
        is_wanted = "score" not in self.scene.aids_off and not board.ending
        # Most steps change none of these, and counting up the whole board is not free.
        counted_on = board.points, board.followers, board.fairy, board.land, is_wanted
        if counted_on != self._counted_on:
            self._counted_on = counted_on
            self.if_ended = points_if_ended(board) if is_wanted else None
        shown = board.points, board.followers, board.spare_bait, self.if_ended, self.frame.awaited
        if shown == self._shown:
            return
        self._shown = shown
        self.update()

    def portrait(self, seat: Seat) -> Drawing:
        return figures.Portrait(self.players[seat].colour)

    def standing(self, seat: Seat) -> str:
        board = self.frame.view.board
        at_end = f", {self.if_ended[seat]} at the end" if self.if_ended else ""
        spare = [counted(board.spare_followers(seat), "follower")]
        spare += [f"a {animal}" for animal in board.spare_bait[seat]]
        return f"{counted(board.points[seat], 'point')}{at_end}; {listed(spare)} in hand"

    def paint_standing(self, painter: QPainter, seat: Seat, under: QRectF, beside: QRectF) -> None:
        board = self.frame.view.board
        y, bait = under.center().y(), board.spare_bait[seat]
        pitch = min(15, (under.width() - 20 * len(bait) - 8) / FOLLOWERS_EACH)
        self._paint_followers(painter, seat, (under.left() + 8, y), pitch)
        for place, animal in enumerate(bait):
            x = under.left() + FOLLOWERS_EACH * pitch + 15 + place * 20
            stamp(painter, figures.Animal(animal), (x, y), 0.5)
        score_y = beside.center().y() - (8 if self.if_ended else 0)
        serif = theme.font(23, bold=True, serif=True)
        write(painter, (beside.right(), score_y), str(board.points[seat]), serif, align="right")
        if self.if_ended and self.if_ended[seat] != board.points[seat]:
            words, small = f"{self.if_ended[seat]} at end", theme.font(theme.SMALL)
            write(painter, (beside.right(), y + 1), words, small, theme.QUIET, "right")

    def _paint_followers(self, painter: QPainter, seat: Seat, at: Point, pitch: float) -> None:
        """A row of them; or one and a number, where a row would be too tight to count."""
        spare, (x, y) = self.frame.view.board.spare_followers(seat), at
        meeple = figures.Meeple(self.players[seat].colour)
        if pitch < _COUNTABLE:
            stamp(painter, meeple, at, 0.46)
            write(painter, (x + 11, y), f"×{spare}", theme.font(theme.SMALL, bold=True))
            return
        for place in range(FOLLOWERS_EACH):
            if place < spare:
                stamp(painter, meeple, (x + place * pitch, y), 0.46)
            else:
                draw(painter, ellipse(x + place * pitch, y + 2, 2.2), faint(theme.WHITE, 0.16))
