"""Each player's shape, so that colour is never the only sign."""

from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.players import Colour
from tabletop_ui.kit.paint import Fill, Point, draw, ellipse, moved, polygon, rounded
from tabletop_ui.kit.shapes import star
from tabletop_ui.kit.theme import LIVERIES, Shape


def paint_mark(
    painter: QPainter,
    colour: Colour,
    centre: Point,
    radius: float,
    fill: Fill | None = None,
    outline: Fill | None = None,
) -> None:
    """The player's shape, in their own colour unless `fill` gives another."""
    livery = LIVERIES[colour]
    with moved(painter, *centre):
        path = _outline_of(livery.shape, radius)
        draw(painter, path, None, outline, 3)
        draw(painter, path, livery.colour if fill is None else fill)


def _outline_of(shape: Shape, r: float) -> QPainterPath:
    match shape:
        case "circle":
            return ellipse(0, 0, r * 0.92)
        case "triangle":
            return polygon([(0, -r * 1.05), (r * 1.05, r * 0.8), (-r * 1.05, r * 0.8)])
        case "square":
            return rounded(-r * 0.82, -r * 0.82, r * 1.64, r * 1.64, r * 0.15)
        case "diamond":
            return polygon([(0, -r * 1.15), (r, 0), (0, r * 1.15), (-r, 0)])
        case "star":
            return star(5, 0.44, r * 1.25)
        case "cross":
            bar = rounded(-r, -r * 0.4, r * 2, r * 0.8)
            return bar.united(rounded(-r * 0.4, -r, r * 0.8, r * 2))
