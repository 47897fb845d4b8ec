"""The Time Track: the hourglass creeping towards the dragon."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.words import counted
from tabletop_ui.games.dragonstrike.art.lettering import letter
from tabletop_ui.games.dragonstrike.art.parchment import lozenge
from tabletop_ui.games.dragonstrike.art.portraits import backdrop, paint_cameo
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, ellipse, halo, linear, mix, moved, rounded
from tabletop_ui.kit.text import write

TRACK_HEIGHT = 56

_MIDDLE = TRACK_HEIGHT / 2
_START = 150
_BRASS, _COLD, _HOT = "#B08A4A", "#4A4056", "#C8381C"
_GLASS, _DRAGON, _STOP = 20, 23, 11.5
"""The radii of the hourglass, the dragon and a numbered space."""
_CLEAR = 4


class TimeTrack(Drawing, frozen=True):
    """The origin is its top left."""

    total: int
    left: int
    """The turns until Darkfyre comes. At 0 he has."""
    width: float

    def bounds(self) -> QRectF:
        return QRectF(0, 0, self.width, TRACK_HEIGHT)

    def paint(self, painter: QPainter) -> None:
        self._paint_caption(painter)
        dragon = self.width - _MIDDLE - 2
        if self.left > 0:
            self._paint_countdown(painter, dragon)
        else:
            self._paint_blaze(painter, dragon)
        with moved(painter, dragon, _MIDDLE):
            disc = ellipse(0, 0, _DRAGON)
            halo(painter, disc, "#FF4A18", 5, 0.7 if self.left > 0 else 2)
            paint_cameo(painter, "darkfyre", _DRAGON, backdrop("darkfyre", None))
            draw(painter, disc, None, theme.EMBER if self.left > 0 else theme.LEGAL, 2.2)

    def _paint_caption(self, painter: QPainter) -> None:
        write(painter, (4, 19), "Time Track", theme.font(17, bold=True, serif=True))
        come = self.left <= 0
        turns = f"Darkfyre in {counted(self.left, 'turn')}"
        words = "Darkfyre is here!" if come else turns
        caption = letter(words, QRectF(4, 32, _START - _GLASS - 12, 15), 12, 10, bold=come)
        caption.paint(painter, theme.EMBER if self.left <= 3 else theme.QUIET, "left")

    def _paint_countdown(self, painter: QPainter, dragon: float) -> None:
        # A spell can move the hourglass back past where it began.
        total = max(self.total, self.left)
        end = dragon - _DRAGON - _GLASS - _CLEAR
        passed = total - self.left
        # However long the track is, the last few spaces keep room for their numbers.
        reserved = min(self.left - 1, 3) * (2 * _STOP + _CLEAR)
        even = _START + (dragon - _DRAGON / 2 - _START) * passed / total
        glass = min(even, end - reserved)
        heat = linear((glass, 0), (dragon, 0), _COLD, _HOT)
        draw(painter, rounded(glass, _MIDDLE - 3, dragon - glass, 6), heat)
        if passed:
            draw(painter, rounded(_START, _MIDDLE - 3, glass - _START, 6, 3), _BRASS)
            step = (glass - _START) / passed
            for space in range(0, passed, _stride(step, 12)):
                stud = lozenge(_START + space * step, _MIDDLE, 6.5)
                draw(painter, stud, _BRASS, theme.TABLE, 2)
        self._paint_spaces_ahead(painter, glass, dragon)
        with moved(painter, glass, _MIDDLE):
            disc = ellipse(0, 0, _GLASS)
            halo(painter, disc, "#FFB040", 8, 0.6)
            draw(painter, disc, theme.PANEL, "#E8B858", 2)
            painter.scale(0.47, 0.47)
            paint_art(painter, "dragonstrike/emblems/hourglass")

    def _paint_spaces_ahead(self, painter: QPainter, glass: float, dragon: float) -> None:
        if self.left < 2:
            return
        near, far = dragon - _DRAGON + _STOP, glass + _GLASS - _STOP
        step = (near - far) / self.left
        stride = _stride(step, 2 * _STOP + _CLEAR / 2)
        for turns in range(stride, self.left, stride):
            x, heat = near - turns * step, 1 - (turns - 1) / self.left
            if x - glass < _GLASS + _STOP:
                break
            fill, rim = mix("#241D2C", "#4A1C18", heat), mix("#7A6C8C", "#FF6A34", heat)
            draw(painter, ellipse(x, _MIDDLE, _STOP), fill, rim, 1.6)
            font = theme.font(theme.SMALL, bold=True)
            write(painter, (x, _MIDDLE), str(turns), font, theme.TEXT, "centre")

    def _paint_blaze(self, painter: QPainter, dragon: float) -> None:
        length = dragon - _START
        flames = max(2, int(length / 21))
        for flame in range(flames):
            share = flame / flames
            scale = (0.26 + 0.42 * share) * (1, 0.72, 0.88)[flame % 3]
            with moved(painter, _START + 8 + length * share, _MIDDLE + 12 - 22 * scale, scale):
                painter.scale(-1 if flame % 2 else 1, 1)
                paint_art(painter, "dragonstrike/emblems/flame")
        bar = rounded(_START, _MIDDLE + 9, length, 7, 3.5)
        halo(painter, bar, "#FF4A18", 9, 0.7)
        draw(painter, bar, linear((_START, 0), (dragon, 0), _HOT, theme.EMBER, theme.LEGAL))


def _stride(step: float, room: float) -> int:
    """How many spaces each mark stands for, so that marks are at least `room` apart."""
    return next((stride for stride in (1, 2, 5, 10, 20) if stride * step >= room), 50)
