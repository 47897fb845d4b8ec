"""The sky that the island floats in."""

from PySide6.QtGui import QBrush

from tabletop_ui.games.fluss_der_drachen.art.palette import FOLDER
from tabletop_ui.games.fluss_der_drachen.places import Z
from tabletop_ui.kit.drawing import Art
from tabletop_ui.kit.paint import linear
from tabletop_ui.kit.sprite import Placed, Sprites

_CLOUDS = (
    (90, -40, 1.1, 0.9),
    (640, -50, 0.8, 0.7),
    (1130, -70, 1.2, 0.85),
    (1540, 120, 1.0, 0.7),
    (-90, 420, 1.2, 0.6),
    (60, 800, 2.0, 0.3),
    (1420, 840, 2.2, 0.3),
    (380, -260, 1.6, 0.6),
    (1330, -330, 1.3, 0.5),
    (760, 1120, 2.4, 0.14),
)
"""Where each is, how large, and how solid."""


def backdrop() -> QBrush:
    return QBrush(
        linear((0, -500), (0, 1200), "#3A9CD4", "#8ADCEC", "#58B0DC", "#34549C", "#241E48")
    )


def sky() -> Sprites:
    for index, (x, y, scale, opacity) in enumerate(_CLOUDS):
        yield ("cloud", index), Placed(Art(f"{FOLDER}/cloud", scale), x, y, Z.SKY, opacity)
