"""A lesson's picture: part of a board, in the game's own drawings, and what is drawn over it."""

from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from tabletop_ui.kit.annotations import Caption, Dusk, Ripples, Swoop
from tabletop_ui.kit.drawing import Art, Drawing
from tabletop_ui.kit.paint import Point, painting
from tabletop_ui.kit.sprite import Placed

WIDTH, HEIGHT = 800, 600
"""The page, which is always in sight. In a frame of another shape, more of the board shows."""


class Illustration:
    """Only `lay` takes the board's units. All else is placed on the page, each over the last."""

    def __init__(self, backdrop: QBrush | str, middle: Point, across: float) -> None:
        """The page takes in so much `across` the board, about this `middle`."""
        self._backdrop = QBrush(QColor(backdrop)) if isinstance(backdrop, str) else backdrop
        self._middle, self._zoom = middle, WIDTH / across
        self.layers: list[Placed] = []

    def at(self, on_the_board: Point, across: float = 0, down: float = 0) -> Point:
        """Where that is on the page, or so far from there."""
        x, y = ((a - b) * self._zoom for a, b in zip(on_the_board, self._middle, strict=True))
        return WIDTH / 2 + x + across, HEIGHT / 2 + y + down

    def lay(self, sprites: Iterable[Placed]) -> None:
        for placed in sorted(sprites, key=lambda placed: placed.z):
            x, y = self.at((placed.x, placed.y))
            self.layers.append(replace(placed, x=x, y=y, size=placed.size * self._zoom))

    def put(self, drawing: Drawing, at: Point, size: float = 1, turn: float = 0) -> None:
        self.layers.append(Placed(drawing, *at, turn=turn, size=size))

    def dim(self, depth: float = 0.7) -> None:
        self.put(Dusk(depth), (0, 0))

    def arrow(self, start: Point, end: Point, bend: float = 0.2) -> None:
        self.put(Swoop((end[0] - start[0], end[1] - start[1]), bend), start)

    def finger(self, at: Point, turn: float = -24) -> None:
        self.put(Ripples(), at)
        self.put(Art("hand"), at, 1.45, turn)

    def caption(self, text: str, at: Point) -> None:
        self.put(Caption(text), at)

    def picture(self, size: QSize) -> QImage:
        scale = min(size.width() / WIDTH, size.height() / HEIGHT)
        page = QTransform.fromTranslate(size.width() / 2, size.height() / 2).scale(scale, scale)
        page.translate(-WIDTH / 2, -HEIGHT / 2)
        board = QTransform(page).translate(*self.at((0, 0))).scale(self._zoom, self._zoom)
        backdrop = QBrush(self._backdrop)
        backdrop.setTransform(backdrop.transform() * board)
        image = QImage(size, QImage.Format.Format_RGB32)
        with painting(image) as painter:
            painter.fillRect(image.rect(), backdrop)
            for placed in self.layers:
                _paint(painter, placed, page, image.rect())
        return image


def _paint(painter: QPainter, placed: Placed, page: QTransform, frame: QRect) -> None:
    """On a sheet of its own, as in a scene; but only the part in the frame, and nothing is kept."""
    transform = QTransform(page).translate(placed.x, placed.y).rotate(placed.turn)
    transform.scale(placed.size, placed.size)
    box = transform.mapRect(placed.drawing.bounds()).toAlignedRect() & frame
    if box.isEmpty() or not placed.opacity:
        return
    sheet = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
    sheet.fill(Qt.GlobalColor.transparent)
    with painting(sheet) as own:
        own.setTransform(transform * QTransform.fromTranslate(-box.x(), -box.y()))
        placed.drawing.paint(own)
    modes = QPainter.CompositionMode
    adds = placed.drawing.adds_light
    painter.setCompositionMode(
        modes.CompositionMode_Plus if adds else modes.CompositionMode_SourceOver
    )
    painter.setOpacity(placed.opacity)
    painter.drawImage(box.topLeft(), sheet)
