"""Beside the island: how near each player is to a whole cave, and what is on the die."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tabletop.engine.values import Seat
from tabletop.engine.words import listed
from tabletop.games.fluss_der_drachen.narration import gems_in_words
from tabletop.games.fluss_der_drachen.pieces import COLOURS, FACES, LANDSCAPE_NAMES, PICTURES
from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.games.fluss_der_drachen.art.die import Die
from tabletop_ui.games.fluss_der_drachen.art.dragons import CAPTIONS, Portrait, Sticker
from tabletop_ui.games.fluss_der_drachen.art.gems import CaveCard, Jewel
from tabletop_ui.games.fluss_der_drachen.art.mats import Hollow, paint_stop_sign
from tabletop_ui.games.fluss_der_drachen.racing import has_pads
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.panel import paint_heading
from tabletop_ui.kit.players_panel import PlayersPanel
from tabletop_ui.kit.presentation import GamePanel, GameScene
from tabletop_ui.kit.shapes import grid, shifted
from tabletop_ui.kit.text import width_of, write

_TALL_COLUMN = 600
"""In a shorter one the pictures give way to the log."""
_HEADING, _PITCH, _PICTURES = 42, 56, 118
"""The heights of a heading, of a row of faces at its largest, and of the pictures with theirs."""


class ClansPanel(PlayersPanel[View]):
    beside_width = 62

    def portrait(self, seat: Seat) -> Drawing:
        return Portrait(self.players[seat].colour)

    def standing(self, seat: Seat) -> str:
        board = self.frame.view.board
        clan = board.clans[seat]
        gems = gems_in_words(clan.gems) if clan.gems else "no loose gems"
        filled = f"{len(clan.filled)} of 2 cave cards filled"
        return f"{'gems hidden' if board.is_veiled else gems}; {filled}"

    def paint_standing(self, painter: QPainter, seat: Seat, under: QRectF, beside: QRectF) -> None:
        board, middle = self.frame.view.board, under.center().y()
        clan, small = board.clans[seat], theme.font(theme.SMALL)
        pitch = min(30, (under.width() + 4) / len(COLOURS))
        for index, gem in enumerate(filter(clan.gems.count, COLOURS)):
            x = under.left() + index * pitch
            stamp(painter, Jewel(gem, pitch / 4), (x + pitch / 4, middle))
            write(painter, (x + pitch * 0.55, middle), str(clan.gems.count(gem)), small)
        if not clan.gems:
            words = "gems hidden" if board.is_veiled else "no loose gems"
            if width_of(words, small) > under.width():
                words = "hidden" if board.is_veiled else "no gems"
            write(painter, (under.left(), middle), words, small, theme.QUIET)
        scale = min(0.36, (beside.height() - 6) / 104)
        for index, half in enumerate(("left", "right")):
            card: Drawing = Hollow(76, 104, 8)
            if index < len(clan.filled):
                card = CaveCard("right" if index else "left", clan.filled[index])
            elif half == clan.half:
                card = CaveCard(clan.half)
            at = beside.right() - (1.5 - index) * 78 * scale, beside.center().y()
            stamp(painter, card, at, scale)


class KeyPanel(GamePanel[View]):
    """The die's six faces, with those that stop the ship marked, and everyone's five pictures."""

    def __init__(self, scene: GameScene[View]) -> None:
        super().__init__(scene)
        self.setAccessibleName("The die and the dragons’ pictures")

    def describe(self) -> list[str]:
        faces = [LANDSCAPE_NAMES[face] for face in self.frame.view.board.stopping_faces]
        pictures = "Each player’s dragons hide: take 1, take 1, take 2, give and steal."
        return [f"The ship is stopped by {listed(faces, 'or')}.", pictures] if faces else [pictures]

    def wanted_size(self) -> QSize:
        is_short = self.column.width() < self.column.height() < _TALL_COLUMN
        return QSize(theme.SIDE_COLUMN, 104 if is_short else 212)

    def least_size(self) -> QSize:
        return QSize(220, 104)

    def paint_contents(self, painter: QPainter) -> None:
        has_pictures = self.height() >= 190
        die = min(max(92, self.height() - _PICTURES * has_pictures), _HEADING + 2 * _PITCH + 8)
        self._paint_die(painter, QRectF(13, _HEADING, self.width() - 26, die - _HEADING))
        if has_pictures:
            painter.translate(0, die - 4)
            self._paint_pictures(painter)

    def _paint_die(self, painter: QPainter, box: QRectF) -> None:
        board = self.frame.view.board
        paint_heading(painter, "The die")
        pitch, middles = grid(len(FACES), box, _PITCH)
        stopping = board.stopping_faces if has_pads(board) else ()
        for face, at in zip(FACES, middles, strict=True):
            painter.setOpacity(0.45 if stopping and face not in stopping else 1)
            stamp(painter, Die(face, round(pitch * 0.84)), at)
            if face in stopping:
                paint_stop_sign(painter, shifted(at, pitch * 0.3, pitch * 0.34), 11)
        painter.setOpacity(1)

    def _paint_pictures(self, painter: QPainter) -> None:
        paint_heading(painter, "Under the dragons")
        pitch = min(60, (self.width() - 26) / len(PICTURES))
        for index, picture in enumerate(PICTURES):
            x = self.width() / 2 + (index - 2) * pitch
            stamp(painter, Sticker(picture, round(pitch * 0.38)), (x, 68))
            if self.height() >= 206:
                font = theme.font(theme.SMALL)
                write(painter, (x, 103), CAPTIONS[picture], font, theme.QUIET, "centre")
