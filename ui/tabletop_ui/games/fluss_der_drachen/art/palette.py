"""The colours of the five landscapes, and the way to this game's figures."""

from typing import NamedTuple

from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour
from tabletop.games.fluss_der_drachen.pieces import Face
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.paint import moved

FOLDER = "fluss-der-drachen"
LINE = "#38222E"
CREAM = "#FFF8E8"
WOOD = "#B8693A"
DARK_WOOD = "#7A4428"
GOLD = "#FFD058"
RED = "#F0504C"
SAND = "#F6E3B0"
FOAM = "#E4FAFF"
SHALLOWS = "#5AD2E6"
DEEPS = "#2394D6"
RING = 9
"""The width of a golden ring, which must show on so busy an island."""


class Tones(NamedTuple):
    ground: str
    light: str
    dark: str


TONES: dict[Face, Tones] = {
    "meadow": Tones("#92D655", "#BCEA74", "#5CB048"),
    "autumn": Tones("#DE8440", "#F4AC58", "#B4552E"),
    "mountains": Tones("#9C9AB2", "#C2C0D2", "#74708F"),
    "forest": Tones("#2C7354", "#43946A", "#1A4C42"),
    "steppe": Tones("#F2D06A", "#FCE9A0", "#D6A444"),
    "water": Tones("#5AC8F0", "#B4ECFF", "#2394D6"),
}


def figure(
    painter: QPainter,
    name: str,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    colour: Colour | None = None,
) -> None:
    with moved(painter, x, y, scale):
        paint_art(painter, f"{FOLDER}/{name}", colour)
