"""A table's board as a picture, drawn by the same scene that play uses."""

from typing import Any

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit.paint import painting
from tabletop_ui.kit.presentation import AnyScene, Frame


def thumbnail(table: Table, size: QSize) -> QImage:
    """The head, as the whole table may see it."""
    scene = _scene(table, Frame(_public_view(table)))
    image = QImage(size, QImage.Format.Format_RGB32)
    with painting(image) as painter:
        paint_board(painter, scene, QRectF(image.rect()))
    return image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes, which fail.
    return bytes(buffer.data().data())


def _public_view(table: Table) -> Any:
    """A timeline would fade it too, but only after going through the whole game."""
    view = table.view(Audience.PUBLIC)
    return view if table.ledger.result else view.revisited()


def _scene(table: Table, frame: Frame[Any]) -> AnyScene:
    scene = PRESENTATIONS[table.game.traits.id].scene(table.players, frame)
    scene.show(frame)
    return scene


def paint_board(
    painter: QPainter, scene: AnyScene, onto: QRectF, shown: QRectF | None = None
) -> None:
    """As large as will hold the part that is to be `shown`, by default the board."""
    board = scene.board_rect() if shown is None else shown
    scale = min(onto.width() / board.width(), onto.height() / board.height())
    scene.set_resolution(scale)
    corner = board.center() * scale - QRectF(0, 0, onto.width(), onto.height()).center()
    # The scene smooths its own edges, and would blend them with whatever was in memory.
    painter.fillRect(onto, scene.backgroundBrush())
    scene.render(painter, onto, QRectF(corner.toPoint().toPointF() / scale, onto.size() / scale))
