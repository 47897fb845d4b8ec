"""Faces, and the colours behind them."""

from typing import Literal

from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour
from tabletop.games.dragonstrike.content.creatures import MONSTERS, Kind
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.paint import Pigment, draw, ellipse, lit, moved, radial, shaded

Face = Kind | Literal["dragon-master"]

MONSTER_RED = "#D8443A"
_UNCLAIMED = "#C8A868"
_LAIR = "#8A3028"
# These two are red themselves, and would be lost against the other monsters' red.
_OWN_BACKDROPS: dict[Face, str] = {"darkfyre": "#2C5C88", "fire-elemental": "#5A2038"}
_FACE_RADIUS = 46


def ring_colour(kind: Face, colour: Colour | None) -> str:
    if colour is not None:
        return theme.LIVERIES[colour].colour
    if kind == "dragon-master":
        return theme.SECRET
    return MONSTER_RED if kind in MONSTERS else _UNCLAIMED


def backdrop(kind: Face, colour: Colour | None) -> str:
    if colour is None and kind in MONSTERS:
        return _OWN_BACKDROPS.get(kind, _LAIR)
    return ring_colour(kind, colour)


def paint_face(painter: QPainter, kind: Face) -> None:
    paint_art(painter, f"dragonstrike/faces/{kind}")


def paint_cameo(painter: QPainter, kind: Face, radius: float, behind: Pigment) -> None:
    """A face in a disc. The caller's rim hides the clipped edge."""
    disc = ellipse(0, 0, radius)
    light = radial((0, -radius * 0.2), radius * 1.2, lit(behind, 0.15), shaded(behind, 0.6))
    draw(painter, disc, light)
    with moved(painter):
        painter.setClipPath(disc)
        with moved(painter, 0, radius * 0.05, radius / _FACE_RADIUS):
            paint_face(painter, kind)
