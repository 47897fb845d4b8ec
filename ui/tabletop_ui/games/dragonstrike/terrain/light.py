"""Light and shade. Both are painted small and stretched over the board, which blurs them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from tabletop.games.dragonstrike.content.board import Scenery
from tabletop.games.dragonstrike.content.grid import Square
from tabletop_ui.games.dragonstrike.terrain.brushwork import chance
from tabletop_ui.games.dragonstrike.terrain.geometry import (
    HALF,
    SQUARE,
    edge_middle,
    floor_rect,
    is_upright,
    middle,
)
from tabletop_ui.games.dragonstrike.terrain.scenery import Setting
from tabletop_ui.games.dragonstrike.terrain.survey import Survey
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, ellipse, faint, moved, painting, radial, shaded

_PIXELS = 6
"""To a square."""
_DAYLIGHT, _INDOORS, _UNDERGROUND = "#E4E4EC", "#B8B0C4", "#B8B0CC"
_Mode = QPainter.CompositionMode


class Light(NamedTuple):
    colour: str
    reach: int
    """In squares."""


LIGHTS: dict[Scenery, Light] = {
    "torch": Light("#FF8C28", 3),
    "brazier": Light("#FF8020", 3),
    "campfire": Light("#FF8020", 3),
    "lamp": Light("#FFA038", 2),
    "chandelier": Light("#FFA038", 3),
    "crystal": Light("#2890F0", 2),
}


def pools_of(survey: Survey, lamps: Sequence[Setting]) -> QImage:
    pools = _blank(survey)
    with _in_units(pools) as small:
        for lamp in lamps:
            colour, reach = LIGHTS[lamp.prop.kind]
            radius = (reach + 0.6) * SQUARE
            falloff = (faint(colour, (1 - ring / 6) ** 1.7) for ring in range(7))
            _clip_to(small, _lit_from(survey, lamp.prop.square, reach))
            draw(small, ellipse(*lamp.at, radius), radial(lamp.at, radius, *falloff))
    return pools


def paint_shade(painter: QPainter, survey: Survey, pools: QImage) -> None:
    shade, whole = _blank(survey), floor_rect(survey.board)
    with _in_units(shade) as small:
        small.drawImage(whole, _ambient(survey))
        _paint_shadows(small, survey)
        # Adding would use up the red first, and turn firelight green.
        small.setCompositionMode(_Mode.CompositionMode_Screen)
        small.drawImage(whole, pools)
    with moved(painter):
        painter.setCompositionMode(_Mode.CompositionMode_Multiply)
        painter.drawImage(whole, shade)


def paint_shine(painter: QPainter, survey: Survey, pools: QImage) -> None:
    with moved(painter):
        painter.setCompositionMode(_Mode.CompositionMode_Plus)
        painter.setOpacity(0.3)
        painter.drawImage(floor_rect(survey.board), pools)


def _blank(survey: Survey) -> QImage:
    width, height = survey.board.width * _PIXELS, survey.board.height * _PIXELS
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor("black"))
    return image


@contextmanager
def _in_units(image: QImage) -> Iterator[QPainter]:
    with painting(image) as painter:
        painter.scale(_PIXELS / SQUARE, _PIXELS / SQUARE)
        yield painter


def _ambient(survey: Survey) -> QImage:
    """A pixel a square, mottled to hide that the floors repeat."""
    image = QImage(survey.board.width, survey.board.height, QImage.Format.Format_RGB32)
    for square in survey.floor:
        outside = _UNDERGROUND if square in survey.underground else _DAYLIGHT
        colour = _INDOORS if square in survey.indoors else outside
        mottle = 0.06 * chance(*square) + 0.08 * chance(square.x // 2, square.y // 2, 1)
        image.setPixelColor(*square, shaded(colour, mottle))
    return image


def _lit_from(survey: Survey, start: Square, reach: int) -> list[Square]:
    """Light only travels away from its source, so it does not come round the end of a wall."""
    queue, found = [start], {start}
    for here in queue:
        for there in here.sides():
            across, down = abs(there.x - start.x), abs(there.y - start.y)
            is_onward = across + down > abs(here.x - start.x) + abs(here.y - start.y)
            if not is_onward or max(across, down) > reach or there in found:
                continue
            if there in survey.floor and (here, there) not in survey.parted:
                found.add(there)
                queue.append(there)
    return queue


def _clip_to(painter: QPainter, squares: list[Square]) -> None:
    region = QRegion()
    for x, y in squares:
        region += QRect(x * SQUARE, y * SQUARE, SQUARE, SQUARE)
    painter.setClipRegion(region)


def _paint_shadows(painter: QPainter, survey: Survey) -> None:
    """A doorway casts a wall's shadow, so finding a secret passage leaves the ground as it was."""
    dusk = faint(theme.SHADE, 0.2)
    for edge, fabric in survey.fabrics.items():
        x, y = edge_middle(edge)
        for before, after in ((17, 25), (11, 16)) if fabric else ((12, 16),):
            if is_upright(edge):
                painter.fillRect(QRectF(x - before, y - HALF, before + after - 2, SQUARE), dusk)
            else:
                painter.fillRect(QRectF(x - HALF, y - before, SQUARE, before + after + 3), dusk)
    for top, foot in survey.board.cliffs:
        if survey.board.water.issuperset((top, foot)):
            continue
        with moved(painter, *middle(top)):
            painter.rotate(90 * (foot.y - top.y) + 180 * (foot.x < top.x))
            painter.fillRect(QRectF(-4, -HALF, 24, SQUARE), faint(theme.WHITE, 0.6))
            for depth in (14, 26):
                painter.fillRect(QRectF(HALF + 9, -HALF, depth, SQUARE), dusk)
