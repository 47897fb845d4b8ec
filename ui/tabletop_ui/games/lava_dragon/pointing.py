"""A hint's mark on a space, which says so if the mountain is in the way."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.lava_dragon.volcano import Space
from tabletop_ui.games.lava_dragon.bricks import diamond
from tabletop_ui.games.lava_dragon.camera import Camera
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import dashed, draw, faint, rounded_rect
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.text import write


class FarSpace(Drawing, frozen=True):
    """A space seen through the mountain. It blots out what is in front, which is not meant."""

    space: Space

    def bounds(self) -> QRectF:
        return QRectF(-66, -32, 132, 86)

    def paint(self, painter: QPainter) -> None:
        draw(painter, rounded_rect(self.bounds(), 6), faint(theme.TABLE, 0.88))
        dashed(painter, diamond(0.05), theme.TEXT, 2.2)
        font = theme.font(17, bold=True)
        write(painter, (0, 0), self.space, font, align="centre")
        write(painter, (0, 38), "far side", font, align="centre")


def pointer_at(camera: Camera, space: Space) -> Pointer:
    return Pointer(camera.top(space), FarSpace(space) if space in camera.hidden else None, space)
