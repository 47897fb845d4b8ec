"""The floors, from the soil up: earth, tracks, water, paving, carpets and bridges."""

from collections.abc import Set

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tabletop.games.dragonstrike.content.board import Floor
from tabletop.games.dragonstrike.content.grid import Square
from tabletop_ui.games.dragonstrike.terrain.brushwork import chance, cover, sway
from tabletop_ui.games.dragonstrike.terrain.geometry import HALF, SQUARE, floor_rect, middle
from tabletop_ui.games.dragonstrike.terrain.outlines import Patch, flowing, sides_of, squared
from tabletop_ui.games.dragonstrike.terrain.survey import PAVED, Survey, clusters
from tabletop_ui.games.dragonstrike.terrain.swatches import Swatch
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Pigment, draw, faint, mix, moved, polygon, polyline, rounded

_GOLD = "#D9A441"


def paint_floors(painter: QPainter, survey: Survey) -> None:
    bridges = list(clusters(survey.floored("bridge")))
    water = survey.floored("water")
    water = water.union(*(bridge for bridge in bridges if _beside(bridge) & water))
    _paint_earth(painter, survey, water)
    _paint_water(painter, survey, water)
    carpet = survey.floored("carpet")
    for floor in PAVED:
        under = {at for at in carpet if survey.under_carpet.get(at, "flagstone") == floor}
        if squares := (survey.floored(floor) & survey.paved) - carpet | under:
            cover(painter, squared(squares), Swatch(floor))
    _paint_kerbs(painter, survey)
    for place in sorted({survey.board.ground[square].place for square in carpet}):
        _paint_carpet(painter, {at for at in carpet if survey.board.ground[at].place == place})
    for bridge in bridges:
        _paint_bridge(painter, survey, bridge)


def paint_grid(painter: QPainter, survey: Survey) -> None:
    whole = floor_rect(survey.board)
    colour = faint(theme.SHADE, 0.24)
    for column in range(1, survey.board.width):
        painter.fillRect(QRectF(column * SQUARE - 0.6, 0, 1.2, whole.height()), colour)
    for row in range(1, survey.board.height):
        painter.fillRect(QRectF(0, row * SQUARE - 0.6, whole.width(), 1.2), colour)
    # Cobbles are all lines already, so theirs must be stronger.
    for x, y in survey.floored("cobbles"):
        painter.fillRect(QRectF(x * SQUARE - 0.8, y * SQUARE, 1.6, SQUARE), colour)
        painter.fillRect(QRectF(x * SQUARE, y * SQUARE - 0.8, SQUARE, 1.6), colour)


def _beside(squares: Set[Square]) -> set[Square]:
    return {side for square in squares for side in square.sides()} - squares


def _patch(survey: Survey, squares: Set[Square], swell: float, wander: float) -> Patch:
    def is_straight(inside: Square, outside: Square) -> bool:
        is_built = outside in survey.paved or (inside, outside) in survey.parted
        return is_built or outside not in survey.floor

    return flowing(squares, is_straight, swell, wander)


def _stroke(painter: QPainter, patch: Patch, colour: Pigment, width: float) -> None:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    for shore in patch.shores:
        painter.strokePath(shore, pen)


def _lay(painter: QPainter, patch: Patch, floor: Floor, fringe: Pigment, width: float) -> None:
    if not patch.area.isEmpty():
        _stroke(painter, patch, fringe, width)
        cover(painter, patch.area, Swatch(floor))


def _paint_earth(painter: QPainter, survey: Survey, water: set[Square]) -> None:
    earth = survey.floor.keys() - survey.paved
    if cave := earth & survey.underground:
        cover(painter, squared(cave | (_beside(cave) & earth)), Swatch("cave"))
    _lay(painter, _patch(survey, earth - cave, 2, 5), "grass", faint("#4C7840", 0.5), 8)
    draw(painter, _patch(survey, survey.floored("forest"), 2, 3).area, faint("#142C24", 0.5))
    sand, path = survey.floored("sand"), survey.floored("path")
    # Both run on under the water, or a strip of grass would part them from it.
    sand |= _beside(sand) & water
    path |= _beside(path) & (survey.floored("bridge") | sand)
    _lay(painter, _patch(survey, path, -4, 3), "path", faint("#7C7440", 0.6), 7)
    _lay(painter, _patch(survey, sand, 1, 5), "sand", faint("#C8B478", 0.45), 8)
    _lay(painter, _patch(survey, survey.dens, -3, 5), "straw", faint("#A08448", 0.5), 9)


def _paint_water(painter: QPainter, survey: Survey, water: set[Square]) -> None:
    patch = _patch(survey, water, -1, 3.5)
    _stroke(painter, patch, faint("#3C3424", 0.25), 13)
    _lay(painter, patch, "water", "#A08C64", 8)
    with moved(painter):
        painter.setClipPath(patch.area)
        for width in (22, 11):
            _stroke(painter, patch, faint("#88D0D4", 0.2), width)
    _stroke(painter, patch, faint("#D8F0E8", 0.7), 1.2)


def _paint_kerbs(painter: QPainter, survey: Survey) -> None:
    """Where paving ends without a wall."""
    for side in sides_of(survey.paved):
        beyond = survey.floor.get(side.outside, "bridge")
        if beyond in ("bridge", "path") or (side.inside, side.outside) in survey.parted:
            continue
        shadow = QRectF(QPointF(*side.point(-1)), QPointF(*side.point(1, 4)))
        painter.fillRect(shadow.normalized(), faint(theme.SHADE, 0.3))
        for along in (-1, -1 / 3, 1 / 3):
            (x, y), (to_x, to_y) = side.point(along, -5), side.point(along + 2 / 3, 1)
            stone = rounded(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y), 1.5)
            draw(painter, stone, mix("#B4AEAC", "#8C8690", chance(x, y)), "#463C4C", 0.8)


def _paint_carpet(painter: QPainter, squares: set[Square]) -> None:
    rug = squared(squares, 4)
    draw(painter, rug.translated(0.8, 1.5), faint(theme.SHADOW, 0.4))
    draw(painter, rug, "#86222E")
    draw(painter, squared(squares, 8), "#AC3038", _GOLD, 1.5)
    for x, y in map(middle, sorted(squares)):
        lozenge = polygon([(x, y - 9), (x + 7, y), (x, y + 9), (x - 7, y)])
        draw(painter, lozenge, "#86222E", faint(_GOLD, 0.75), 1)


def _paint_bridge(painter: QPainter, survey: Survey, squares: set[Square]) -> None:
    landings = [
        side
        for side in sides_of(squares)
        if survey.floor.get(side.outside) not in (None, "water", "solid")
    ]
    runs_south = sum(1 if side.dy else -1 for side in landings) > 0
    across = (1, 0) if runs_south else (0, 1)
    for square in sorted(squares):
        rails = [
            way for way in (-1, 1) if square.shifted(*(way * a for a in across)) not in squares
        ]
        with moved(painter, *middle(square)):
            if runs_south:
                painter.rotate(90)
                rails = [-way for way in rails]
            _paint_span(painter, square, rails)


def _paint_span(painter: QPainter, square: Square, rails: list[int]) -> None:
    """Running from west to east, with a rail on the north (-1), the south (1) or both."""
    top, bottom = (way * (HALF - 3 * (way in rails)) for way in (-1, 1))
    painter.fillRect(QRectF(-HALF, top - 3, SQUARE, bottom - top + 6), faint(theme.SHADOW, 0.25))
    for plank in range(6):
        slip = sway(*square, plank)
        board = rounded(plank * 8 - HALF, top + slip, 8, bottom - top, 1)
        draw(painter, board, mix("#C49058", "#8C5A34", chance(*square, plank + 9)), "#402818", 0.8)
    for y in (way * (HALF - 6) for way in rails):
        rail = polyline([(-HALF, y), (HALF, y)])
        draw(painter, rail, None, theme.OUTLINE, 4.6)
        draw(painter, rail, None, "#80522C", 3)
        for x in (-HALF, HALF):
            draw(painter, rounded(x - 3, y - 3, 6, 6, 1.5), "#B07C48", theme.OUTLINE, 1)
