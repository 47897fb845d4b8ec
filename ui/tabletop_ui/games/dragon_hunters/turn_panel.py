"""Beside the board: the tile or the flight of the moment."""

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter

from tabletop.engine.words import counted
from tabletop.games.dragon_hunters.base.narration import described
from tabletop.games.dragon_hunters.hunters.odds import HITS_NEEDED, SIGNS, are_too_few, is_hit
from tabletop.games.dragon_hunters.princess.flight import STEPS, mover
from tabletop.games.dragon_hunters.state import Flight, Shot, View
from tabletop.games.dragon_hunters.tiles import Mark, census
from tabletop_ui.games.dragon_hunters import figures, trays
from tabletop_ui.games.dragon_hunters.hunt import flight_under_way
from tabletop_ui.games.dragon_hunters.hunt_marks import DrawnTile
from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt, TileBack
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, rasterise, stamp
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, ellipse, faint, polyline, rounded_rect
from tabletop_ui.kit.presentation import GamePanel
from tabletop_ui.kit.text import Run, fitted, largest_serif, paragraph, write

_MACHINE = "A follower on its machine is a dragon hunter."
_MEANINGS: dict[Mark, str] = {
    "volcano": "The dragon jumps to it. No piece may go on it.",
    "dragon": "After your action the dragon flies, if it is on the board.",
    "portal": "Your follower may go to any free, unfinished feature.",
    "princess": "She may send a knight in her city home.",
    "ballista": _MACHINE,
    "catapult": _MACHINE,
    "trebuchet": _MACHINE,
}
_FOOT = 58
_WORDS = 104
"""The height of a title and what is said under it."""


class TurnPanel(GamePanel[View]):
    """The tile in hand or the flight, and under it the supply or the last shot."""

    def __init__(self, scene: DragonHuntersScene) -> None:
        super().__init__(scene)
        self._table = scene
        self._shown: object = None
        self.setAccessibleName("This turn")
        self.on_tap(self._tap)
        board = self.frame.view.board
        self._unpainted = {*board.supply, *(laid.tile for laid in board.land.tiles.values())}
        self._idler = QTimer(self, interval=theme.IDLE_WORK)
        self._idler.timeout.connect(self._paint_ahead)
        self._idler.start()

    def wanted_size(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 200)

    def least_size(self) -> QSize:
        return QSize(220, 104)

    def refresh(self) -> None:
        board = self.frame.view.board
        turn, last = board.turn, board.latest_turn
        news = turn.seat, turn.tile, flight_under_way(board), last.shots, board.ending
        shown = news, self._supply(), self._counts_tiles()
        if shown != self._shown:
            self._shown = shown
            self.update()

    def describe(self) -> list[str]:
        board, lines = self.frame.view.board, []
        if flight := flight_under_way(board):
            left = counted(STEPS - flight.steps, "step")
            lines.append(f"The {flight.dragon} dragon has {left} left.")
        elif (tile := board.turn.tile) and not board.ending:
            meanings = (_MEANINGS.get(mark, "") for mark in census()[tile].marks)
            lines.append(" ".join((f"In play is a {described(tile)}.", *meanings)))
        return lines + [f"{self._supply()}."] * self._counts_tiles()

    def paint_contents(self, painter: QPainter) -> None:
        board, foot, (picture, words) = self.frame.view.board, self._foot(), self._boxes()
        if flight := flight_under_way(board):
            self._paint_flight(painter, flight, picture, words)
        else:
            self._paint_tile(painter, picture, words)
        if foot:
            y = self.height() - foot
            rule = polyline([(16, y), (self.width() - 16, y)])
            draw(painter, rule, None, faint(theme.WHITE, 0.08), 1)
            if shots := board.latest_turn.shots:
                self._paint_shot(painter, shots[-1], y)
            else:
                self._paint_supply(painter, y + foot / 2)

    def _paint_ahead(self) -> None:
        """Laying out a kind of tile for the first time takes most of a frame."""
        if not self._unpainted:
            self._idler.stop()
        elif not self.scene.is_moving:
            scale = self._boxes()[0].width() / 100
            rasterise(TileArt(self._unpainted.pop(), 0), scale * self.devicePixelRatioF())

    def _boxes(self) -> tuple[QRectF, QRectF]:
        """For the picture and the words: side by side, or in a tall panel one above the other."""
        width, room = self.width(), self.height() - self._foot()
        side = max(1, min(112, room - 24, width // 3))
        if (above := min(132, room - _WORDS - 16)) > side + 12:
            return QRectF(18, 16, above, above), QRectF(16, above + 18, width - 32, _WORDS)
        top = (room - side) / 2
        words = QRectF(side + 28, max(8, top - 14), width - side - 40, room - 16)
        return QRectF(14, top, side, side), words

    def _foot(self) -> int:
        board = self.frame.view.board
        has_news = self._counts_tiles() or board.latest_turn.shots
        return _FOOT if has_news and self.height() >= 150 else 0

    def _counts_tiles(self) -> bool:
        board = self.frame.view.board
        is_dealt = board.supply or len(board.land.tiles) > 1
        return self._table.shows("tiles") and bool(is_dealt) and not board.ending

    def _paint_tile(self, painter: QPainter, picture: QRectF, words: QRectF) -> None:
        board = self.frame.view.board
        turn, title = board.turn, "No tiles left" * board.ending
        shown: Drawing = TileBack()
        meaning = "Tap a follower, or a score in the log, to see the sum." * board.ending
        if turn.tile is not None and not board.ending:
            shown = TileArt(turn.tile, 0)
            marks = census()[turn.tile].marks
            title = described(turn.tile).removesuffix(" tile").capitalize()
            meaning = _MEANINGS[marks[0]] if marks else "Every edge must match its neighbour."
        colour = theme.LIVERIES[self.players[turn.seat].colour].colour
        frame = picture.adjusted(-3, -3, 3, 3)
        draw(painter, rounded_rect(frame, 6), theme.OUTLINE, faint(colour, 0.9), 2)
        stamp(painter, shown, picture.center().toTuple(), picture.width() / 100)
        if self._counts_tiles() and (not self._foot() or board.latest_turn.shots):
            meaning = f"{self._supply()}."
        self._paint_words(painter, words, title, [Run(meaning, theme.QUIET)])

    def _paint_flight(
        self, painter: QPainter, flight: Flight, picture: QRectF, words: QRectF
    ) -> None:
        board = self.frame.view.board
        centre = picture.center().toTuple()
        stamp(painter, figures.Dragon(flight.dragon), centre, picture.width() / 100)
        top = self._paint_words(painter, words, f"{counted(STEPS - flight.steps, 'step')} left", [])
        pitch = min(30, words.width() / STEPS)
        for step in range(STEPS):
            at = words.left() + (step + 0.45) * pitch, top + 16
            colour = self.players[mover(board, step)].colour
            if step < flight.steps:
                paint_mark(painter, colour, at, 6, faint(theme.LIVERIES[colour].colour, 0.3))
                continue
            if step == flight.steps:
                draw(painter, ellipse(*at, pitch / 2 - 1), faint(theme.LEGAL, 0.15), theme.LEGAL, 2)
            paint_mark(painter, colour, at, pitch / 3.8)
        if flight.steps < STEPS:
            font, name = theme.font(14), self.players[mover(board, flight.steps)].name
            next_up = fitted(f"Next step: {name}", font, words.width())
            write(painter, (words.left(), top + 46), next_up, font, theme.QUIET)

    def _paint_words(self, painter: QPainter, box: QRectF, title: str, runs: list[Run]) -> float:
        """Returns where the title ends."""
        serif = largest_serif(title, theme.HEADING, box.width())
        write(painter, (box.left(), box.top() + 22), fitted(title, serif, box.width()), serif)
        paragraph(tuple(runs), 14, box.width()).paint(painter, (box.left(), box.top() + 38))
        return box.top() + 36

    def _supply(self) -> str:
        board = self.frame.view.board
        aside = f", {len(board.aside)} put aside" if board.aside else ""
        return f"{counted(len(board.supply), 'tile')} left{aside}"

    def _paint_supply(self, painter: QPainter, y: float) -> None:
        for layer in range(3):
            stamp(painter, TileBack(), (30 + layer * 2, y + 2 - layer * 2), 0.27)
        font = theme.font(theme.BODY, bold=True)
        write(painter, (58, y), fitted(self._supply(), font, self.width() - 96), font)
        paint_icon(painter, "chevron-right", (self.width() - 24, y), 22, theme.QUIET)

    def _paint_shot(self, painter: QPainter, shot: Shot, top: float) -> None:
        name, font = self.players[shot.aim.seat].name, theme.font(theme.SMALL, bold=True)
        verdict = f"{'hit' if shot.kills else 'missed'}: {counted(shot.hits, SIGNS[shot.animal])}"
        words = f"{fitted(name, font, 70)} {verdict}, {HITS_NEEDED} needed"
        if are_too_few(shot.drawn):
            words = "Too few tiles left to hit"
        write(painter, (16, top + 12), fitted(words, font, self.width() - 32), font)
        pitch = min(28, (self.width() - 32) // 10)
        for place, tile in enumerate(shot.drawn):
            at = 16 + (place + 0.5) * pitch, top + 38
            stamp(painter, DrawnTile(tile, is_hit(tile, shot.animal)), at, 0.22)

    def _tap(self, at: QPointF) -> None:
        if self._table.shows("tiles"):
            self._table.open_tray(trays.remaining)
