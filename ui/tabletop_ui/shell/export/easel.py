"""Steps of one viewer's timeline as pictures: the board, the game's panels and a caption."""

from typing import Any

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from tabletop.engine.table import Table
from tabletop.engine.timeline import Timeline
from tabletop.engine.values import Viewer
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, ellipse, moved, painting, rounded, rounded_rect
from tabletop_ui.kit.panel import paint_panel
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.run_scene import RunScene
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.kit.text import Paragraph, Run, fitted, squeezed, write
from tabletop_ui.shell.picture import as_png, paint_board
from tabletop_ui.shell.review.badges import KEY_MOMENTS
from tabletop_ui.shell.review.note_card import gist
from tabletop_ui.shell.table.log_panel import sentence_runs

_SIZE = QSize(1440, 900)
_CAPTION = QRectF(theme.MARGIN, 808, _SIZE.width() - 2 * theme.MARGIN, 76)
_SIDE = _CAPTION.right() - theme.SIDE_COLUMN
_BOARD = QRectF(theme.MARGIN, theme.MARGIN, _SIDE - theme.GAP - theme.MARGIN, 780)


def render_png(table: Table, viewer: Viewer, position: int, tick: int | None = None) -> bytes:
    return as_png(Easel(table, viewer).draw(position, tick))


class Easel:
    """It has a timeline of its own, which does not follow the table's head."""

    def __init__(self, table: Table, viewer: Viewer, scale: float = 1) -> None:
        application()
        self.size, self._scale = _SIZE * scale, scale
        self.timeline = Timeline(table.ledger, viewer)
        self.timeline.follow()
        self._players, self._title = table.players, table.game.traits.title
        self._notes, self._key_moments = self.timeline.notes(), self.timeline.key_moments()
        self._looks = PRESENTATIONS[table.game.traits.id]
        self._scene = self._looks.scene(table.players, Frame(self.timeline.view(0)))
        self._panels = self._looks.panels(self._scene)
        self._banner = self._looks.banner(self._scene)
        self._camera = QRectF()
        self._position: int | None = None

    def hold_camera(self, position: int) -> None:
        """Frame a board that grows as it is at `position`, so that it does not jump about."""
        self._show(position, None)
        self._camera = self._scene.board_rect()

    def draw(self, position: int, tick: int | None = None, speed: int = 1) -> QImage:
        self._show(position, tick)
        image = QImage(self.size, QImage.Format.Format_RGB32)
        image.fill(QColor(theme.TABLE))
        with painting(image) as painter:
            self._paint_board(painter)
            painter.scale(self._scale, self._scale)
            top = _BOARD.top()
            for panel in self._panels:
                height = panel.sizeHint().height()
                if top + height <= _BOARD.bottom():
                    _paint_widget(painter, panel, QRectF(_SIDE, top, theme.SIDE_COLUMN, height))
                    top += height + theme.GAP
            rest = QRectF(_SIDE, top, theme.SIDE_COLUMN, _BOARD.bottom() - top)
            self._paint_title(painter, rest, position)
            self._paint_caption(painter, position, speed)
        return image

    def _show(self, position: int, tick: int | None) -> None:
        timeline, scene = self.timeline, self._scene
        reel = timeline.reel_at(position)
        moment = reel.moment(tick) if reel and tick is not None else timeline.moment(position)
        if position == self._position and moment and isinstance(scene, RunScene):
            scene.show_moment(moment)
        else:
            frame: Frame[Any] = Frame(timeline.view(position), moment=moment)
            scene.show(frame)
        self._position = position
        for panel in filter(None, (*self._panels, self._banner)):
            panel.refresh()

    def _paint_board(self, painter: QPainter) -> None:
        strip = self._banner.sizeHint().height() if self._banner else 0
        shown = self._scene.board_rect()
        shown = self._camera if self._camera.contains(shown) else shown
        with moved(painter):
            painter.setClipPath(rounded_rect(self._scaled(_BOARD), theme.RADIUS * self._scale))
            onto = self._scaled(_BOARD.adjusted(0, strip, 0, 0))
            paint_board(painter, self._scene, onto, shown)
            if self._banner is not None:
                painter.scale(self._scale, self._scale)
                box = QRectF(_BOARD.x(), _BOARD.y(), _BOARD.width(), strip)
                _paint_widget(painter, self._banner, box)

    def _scaled(self, box: QRectF) -> QRectF:
        return QRectF(QRectF(box.topLeft() * self._scale, box.size() * self._scale).toRect())

    def _paint_title(self, painter: QPainter, box: QRectF, position: int) -> None:
        """In whatever room the game's panels leave: the step's note, and the story so far."""
        if box.height() < 52:
            return
        paint_panel(painter, box)
        serif = theme.font(theme.HEADING, bold=True, serif=True)
        title = fitted(self._title, serif, box.width() - 36)
        write(painter, (box.left() + 18, box.top() + 26), title, serif)
        top = self._paint_note(painter, box, position)
        for at, kind in reversed(self._key_moments):
            if at > position:
                continue
            runs = sentence_runs(self.timeline.sentence(at), self._players, theme.QUIET)
            words = Paragraph(runs, theme.BODY, box.width() - 68)
            height = max(36, words.height + 10)
            if top + height > box.bottom() - 6:
                return
            KEY_MOMENTS[kind].stamp(painter, (box.left() + 31, top + height / 2), 13)
            words.paint(painter, (box.left() + 54, top + (height - words.height) / 2))
            top += height

    def _paint_note(self, painter: QPainter, box: QRectF, position: int) -> float:
        """As much of it as fits. Returns where it ends."""
        notes = [note for at, note in self._notes if at == position]
        for longest in (600, 300, 120, 60):
            words = Paragraph([Run(gist(notes, longest), theme.INK)], 17, box.width() - 52)
            slip = QRectF(box.left() + 12, box.top() + 50, box.width() - 24, words.height + 20)
            if words.width and slip.bottom() <= box.bottom() - 8:
                draw(painter, rounded_rect(slip, 10), theme.PARCHMENT)
                words.paint(painter, (slip.left() + 14, slip.top() + 10))
                return slip.bottom() + 6
        return box.top() + 46

    def _paint_caption(self, painter: QPainter, position: int, speed: int) -> None:
        timeline, middle = self.timeline, _CAPTION.center().y()
        paint_panel(painter, _CAPTION)
        runs = sentence_runs(timeline.sentence(position), self._players)
        words = squeezed(tuple(runs), 23, _BOARD.width() - 48, _CAPTION.height() - 8)
        words.paint(painter, (_CAPTION.left() + 24, middle - words.height / 2))
        this_round, font = timeline.round_at(position), theme.font(17)
        place = f"Round {this_round}" if this_round else "Setting up"
        place += f" · {speed}× speed" * (speed > 1)
        left, right = _SIDE + 18, _CAPTION.right() - 24
        write(painter, (left, middle - 12), place, font, theme.QUIET)
        write(painter, (right, middle - 12), f"{position} / {timeline.end}", font, align="right")
        done = (right - left) * position / max(1, timeline.end)
        draw(painter, rounded(left, middle + 12, right - left, 6, 3), theme.HOVER)
        draw(painter, rounded(left, middle + 12, done, 6, 3), theme.EMBER)
        draw(painter, ellipse(left + done, middle + 15, 6), theme.TEXT, theme.EMBER, 2.5)


def _paint_widget(painter: QPainter, widget: QWidget, box: QRectF) -> None:
    widget.resize(box.size().toSize())
    with moved(painter, box.x(), box.y()):
        widget.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
