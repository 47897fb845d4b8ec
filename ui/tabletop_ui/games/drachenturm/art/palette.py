"""The storybook's colours, and the way that everything in it is painted."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.drachenturm.tiles import Colour
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Art
from tabletop_ui.kit.paint import Fill, Pigment, Point, draw, ellipse, mix, moved, polygon
from tabletop_ui.kit.shapes import star

INK = "#38222E"
DUSK = "#3A1858"
CREAM = "#FFF6E4"
GRASS = "#9AD45C"
DEEP_GRASS = "#78BC50"
WOOD = "#E0A868"
DARK_WOOD = "#A86C3C"
STONE = "#F5E6CC"
ROSE = "#F05A80"
GOLD = "#FFD24A"
ALARM = "#EE4B47"

COMPANIONS: dict[Colour, str] = {
    "red": "#EE4B47",
    "yellow": "#FFCB32",
    "green": "#3DB860",
    "blue": "#3C8CF0",
    "purple": "#A262E0",
}


def figure(name: str, scale: float = 1) -> Art:
    return Art(f"drachenturm/{name}", scale)


def paint_figure(painter: QPainter, name: str, at: Point = (0, 0), scale: float = 1) -> None:
    with moved(painter, *at, scale):
        paint_art(painter, f"drachenturm/{name}")


def toned(
    painter: QPainter, path: QPainterPath, colour: Pigment, nudge: Point, outline: float = 2
) -> None:
    """Filled dark, filled again nudged towards the light, and outlined."""
    draw(painter, path, mix(colour, DUSK, 0.24))
    with moved(painter):
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        draw(painter, path.translated(-nudge[0], -nudge[1]), colour)
    draw(painter, path, None, INK, outline)


def paint_emblem(
    painter: QPainter, colour: Colour, at: Point, radius: float, fill: Fill | None = None
) -> None:
    """A companion's own shape, so that colour is never the only sign. It shows on his colour."""
    with moved(painter, *at, radius):
        draw(painter, _emblem(colour), fill or (INK if colour == "yellow" else CREAM))


def _emblem(colour: Colour) -> QPainterPath:
    path = QPainterPath()
    match colour:
        case "red":
            path.moveTo(0, 1)
            path.cubicTo(-1.9, -0.2, -0.7, -1.5, 0, -0.45)
            path.cubicTo(0.7, -1.5, 1.9, -0.2, 0, 1)
        case "yellow":
            path = star(5, 0.5).translated(0, 0.06)
        case "green":
            path = polygon([(0, 0), (0.24, 1), (-0.24, 1)])
            path.setFillRule(Qt.FillRule.WindingFill)
            for x, y in ((0, -0.52), (-0.5, 0.2), (0.5, 0.2), (0, 0)):
                path.addPath(ellipse(x, y, 0.47))
        case "blue":
            path.moveTo(0, -1.1)
            path.cubicTo(0.5, -0.4, 0.74, -0.1, 0.74, 0.3)
            path.cubicTo(0.74, 1.25, -0.74, 1.25, -0.74, 0.3)
            path.cubicTo(-0.74, -0.1, -0.5, -0.4, 0, -1.1)
        case "purple":
            path.moveTo(0.25, -0.97)
            path.cubicTo(-1.35, -0.95, -1.15, 1.1, 0.1, 0.98)
            path.quadTo(0.7, 0.9, 0.95, 0.35)
            path.cubicTo(0, 0.65, -0.45, -0.4, 0.25, -0.97)
    return path
