"""A table's board as a picture, drawn by the same scene that play uses."""

from typing import Any

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.engine.table import Table
from tabletop.engine.values import Audience, Viewer
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import paint_panel
from tabletop_ui.kit.paint import moved, painting, rounded_rect
from tabletop_ui.kit.presentation import AnyScene, Frame
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.kit.text import Paragraph, Run, fitted, write
from tabletop_ui.shell.table.log_panel import sentence_runs

_SIZE = QSize(1440, 900)


def thumbnail(table: Table, size: QSize) -> QImage:
    """The head, as the whole table may see it."""
    scene = _scene(table, Frame(_public_view(table)))
    image = QImage(size, QImage.Format.Format_RGB32)
    with painting(image) as painter:
        paint_board(painter, scene, QRectF(image.rect()))
    return image


def render_png(table: Table, viewer: Viewer, position: int) -> bytes:
    """One position of the viewer's timeline: the board, the game's panels and a caption."""
    application()
    timeline = table.timeline(viewer)
    scene = _scene(table, Frame(timeline.view(position), moment=timeline.moment(position)))
    image = QImage(_SIZE, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.TABLE))
    margin = theme.MARGIN
    board = QRectF(image.rect()).adjusted(
        margin, margin, -theme.SIDE_COLUMN - margin - theme.GAP, -margin
    )
    looks = PRESENTATIONS[table.game.traits.id]
    with painting(image) as painter:
        with moved(painter):
            painter.setClipPath(rounded_rect(board, theme.RADIUS))
            banner = looks.banner(scene)
            strip = banner.sizeHint().height() if banner else 0
            paint_board(painter, scene, board.adjusted(0, strip, 0, 0))
            if banner is not None:
                banner.resize(round(board.width()), strip)
                painter.drawPixmap(board.topLeft(), banner.grab())
        left, top = board.right() + theme.GAP, board.top()
        for panel in looks.panels(scene):
            panel.resize(theme.SIDE_COLUMN, panel.sizeHint().height())
            painter.drawPixmap(round(left), round(top), panel.grab())
            top += panel.height() + theme.GAP
        runs = sentence_runs(timeline.sentence(position), table.players)
        box = QRectF(left, top, theme.SIDE_COLUMN, board.bottom() - top)
        _paint_caption(painter, box, table.game.traits.title, f"{position} / {timeline.end}", runs)
    return as_png(image)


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


def paint_board(painter: QPainter, scene: AnyScene, onto: QRectF) -> None:
    board = scene.board_rect()
    scale = min(onto.width() / board.width(), onto.height() / board.height())
    scene.set_resolution(scale)
    corner = board.center() * scale - QRectF(0, 0, onto.width(), onto.height()).center()
    # The scene smooths its own edges, and would blend them with whatever was in memory.
    painter.fillRect(onto, scene.backgroundBrush())
    scene.render(painter, onto, QRectF(corner.toPoint().toPointF() / scale, onto.size() / scale))


def _paint_caption(painter: QPainter, box: QRectF, title: str, step: str, runs: list[Run]) -> None:
    paint_panel(painter, box)
    serif, y = theme.font(theme.HEADING, bold=True, serif=True), box.top() + 26
    write(painter, (box.left() + 18, y), fitted(title, serif, box.width() - 120), serif)
    write(painter, (box.right() - 18, y), step, theme.font(14), theme.QUIET, "right")
    Paragraph(runs, theme.BODY, box.width() - 36).paint(painter, (box.left() + 18, y + 22))
