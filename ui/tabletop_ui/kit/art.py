"""The SVG art, parsed once and recoloured for each player."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

import tabletop_resources
from tabletop.engine.players import Colour
from tabletop_ui.kit.paint import lit, moved, shaded
from tabletop_ui.kit.theme import LIVERIES


@cache
def _renderer(name: str, colour: Colour | None) -> QSvgRenderer:
    source = tabletop_resources.read_text(f"art/{name}.svg")
    if colour is not None:
        # A player's piece is drawn in these four blues.
        main = LIVERIES[colour].colour
        for blue, own in (
            ("#4DA8FF", main),
            ("#3D77BA", shaded(main, 0.32).name()),
            ("#2F4C7E", shaded(main, 0.6).name()),
            ("#94C5EC", lit(main, 0.4).name()),
        ):
            source = source.replace(blue, own)
    return QSvgRenderer(source.encode())


def art_bounds(name: str) -> QRectF:
    """A figure's extent round its origin, which is where it stands."""
    return _renderer(name, None).viewBoxF()


def paint_art(painter: QPainter, name: str, colour: Colour | None = None) -> None:
    """A figure, at its own size, standing on the painter's origin."""
    _renderer(name, colour).render(painter, art_bounds(name))


def paint_cover(painter: QPainter, name: str, rect: QRectF) -> None:
    """A picture, filling `rect` and cropped to it. The caller clips."""
    bounds = art_bounds(name)
    scale = max(rect.width() / bounds.width(), rect.height() / bounds.height())
    # Heads are near the top, so a wide crop takes more from the foot.
    lowered = (bounds.height() * scale - rect.height()) * 0.35
    with moved(painter, rect.center().x(), rect.center().y() + lowered, scale):
        painter.translate(-bounds.center())
        paint_art(painter, name)
