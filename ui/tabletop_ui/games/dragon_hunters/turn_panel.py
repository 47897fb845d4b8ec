"""Beside the board: each player's score and pieces, and the tile or flight of the moment."""

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter

from tabletop.engine.values import Seat
from tabletop.engine.words import counted, listed
from tabletop.games.dragon_hunters.base.narration import described
from tabletop.games.dragon_hunters.hunters.odds import HITS_NEEDED, SIGNS, is_hit
from tabletop.games.dragon_hunters.princess.flight import STEPS, mover
from tabletop.games.dragon_hunters.rules import points_if_ended
from tabletop.games.dragon_hunters.state import FOLLOWERS_EACH, Flight, Shot, View
from tabletop.games.dragon_hunters.tiles import Mark, census
from tabletop_ui.games.dragon_hunters import aids, figures
from tabletop_ui.games.dragon_hunters.hunt import flight_under_way
from tabletop_ui.games.dragon_hunters.hunt_marks import DrawnTile
from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt, TileBack
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, rasterise, stamp
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import Point, draw, ellipse, faint, polyline, rounded_rect
from tabletop_ui.kit.players_panel import PlayersPanel
from tabletop_ui.kit.presentation import GamePanel, GameScene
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
_FOOT = 52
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
        pitch = min(15, (under.width() - 20 * len(bait) - 4) / FOLLOWERS_EACH)
        self._paint_followers(painter, seat, (under.left() + 8, y), pitch)
        for place, animal in enumerate(bait):
            x = under.left() + FOLLOWERS_EACH * pitch + 15 + place * 20
            stamp(painter, figures.Animal(animal), (x, y), 0.5)
        score_y = beside.center().y() - (8 if self.if_ended else 0)
        serif = theme.font(23, bold=True, serif=True)
        write(painter, (beside.right(), score_y), str(board.points[seat]), serif, align="right")
        if self.if_ended:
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
        return QSize(theme.SIDE_COLUMN, 196)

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
            lines.append(" ".join((f"This turn’s is a {described(tile)}.", *meanings)))
        return lines + [f"{self._supply()}."] * self._counts_tiles()

    def paint_contents(self, painter: QPainter) -> None:
        board, foot, side = self.frame.view.board, self._foot(), self._side()
        top = (self.height() - foot - side) / 2
        picture = QRectF(14, top, side, side)
        room = self.height() - foot - 16
        words = QRectF(side + 28, max(8, top - 14), self.width() - side - 40, room)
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
            rasterise(
                TileArt(self._unpainted.pop(), 0), self._side() / 100 * self.devicePixelRatioF()
            )

    def _side(self) -> int:
        return max(1, min(112, self.height() - self._foot() - 24, self.width() // 3))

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
        turn, title = board.turn, "The last tile is laid" * board.ending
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
        verdict = f"{'hit' if shot.kills else 'missed'}: {shot.hits} with a {SIGNS[shot.animal]}"
        words = f"{fitted(name, font, 70)} {verdict}, {HITS_NEEDED} needed"
        write(painter, (16, top + 11), fitted(words, font, self.width() - 32), font)
        pitch = min(28, (self.width() - 32) // 10)
        for place, tile in enumerate(shot.drawn):
            at = 16 + (place + 0.5) * pitch, top + 36
            stamp(painter, DrawnTile(tile, is_hit(tile, shot.animal)), at, 0.22)

    def _tap(self, at: QPointF) -> None:
        if self._table.shows("tiles"):
            self._table.open_tray(aids.remaining)
