"""The shelf of saved tables, a card each."""

from datetime import datetime

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tabletop.storage.catalogue import Entry
from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, faint, moved, painting, rounded_rect
from tabletop_ui.kit.panel import paint_panel
from tabletop_ui.kit.text import Paragraph, Run, fitted, write
from tabletop_ui.shell.lobby.saved_tables import (
    THUMBNAIL,
    Glimpse,
    Index,
    SavedTables,
    game_of,
    name_of,
)

_NARROWEST = 345
_HEIGHT = THUMBNAIL.height() + 16


def _card(cell: QRect) -> QRect:
    return cell.adjusted(0, 0, -theme.GAP, -theme.GAP)


def _more_button(cell: QRect) -> QRect:
    corner = _card(cell).bottomRight()
    return QRect(corner - QPoint(theme.TOUCH + 2, theme.TOUCH + 2), corner)


class _Cards(QStyledItemDelegate):
    def __init__(self, shelf: "Shelf") -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tables, card = self._shelf.tables, QRectF(_card(option.rect))
        glimpse = tables.glimpse(index.row(), self._shelf.devicePixelRatioF() * theme.magnification)
        with moved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            hovered = option.state & QStyle.StateFlag.State_MouseOver
            paint_panel(painter, card, theme.RAISED if hovered else theme.PANEL)
            if option.state & QStyle.StateFlag.State_HasFocus:
                ring = rounded_rect(card.adjusted(1, 1, -1, -1), theme.RADIUS)
                draw(painter, ring, None, theme.LEGAL, 2)
            # The whole card grows with the text size.
            painter.translate(card.topLeft())
            painter.scale(theme.magnification, theme.magnification)
            card = QRectF(QPointF(), card.size() / theme.magnification)
            picture = QRectF(8, 8, THUMBNAIL.width(), THUMBNAIL.height())
            self._paint_picture(painter, picture, glimpse)
            words = card.adjusted(THUMBNAIL.width() + 22, 0, -14, 0)
            self._paint_words(painter, words, tables.entries[index.row()], glimpse)
        more = _more_button(option.rect).center()
        paint_icon(painter, "dots-horizontal", (more.x(), more.y()), 22, theme.QUIET)

    def _paint_picture(self, painter: QPainter, box: QRectF, glimpse: Glimpse | None) -> None:
        frame = rounded_rect(box, 8)
        draw(painter, frame, theme.TABLE)
        if glimpse and glimpse.picture:
            with moved(painter):
                painter.setClipPath(frame)
                painter.drawImage(box, glimpse.picture)
        elif glimpse:
            middle = box.center().x(), box.center().y()
            paint_icon(painter, "alert-outline", middle, 40, theme.TROUBLE)
        draw(painter, frame, None, faint(theme.RAISED, 1), 1.5)

    def _paint_words(
        self, painter: QPainter, box: QRectF, entry: Entry, glimpse: Glimpse | None
    ) -> None:
        left, top, bold = box.left(), box.top(), theme.font(17, bold=True)
        write(painter, (left, top + 24), fitted(name_of(entry), bold, box.width()), bold)
        small, about = theme.font(13), f"{game_of(entry)} · {_when(entry.created_at)}"
        write(painter, (left, top + 48), fitted(about, small, box.width()), small, theme.QUIET)
        if glimpse:
            status = fitted(glimpse.status, theme.font(14), box.width())
            colour = theme.LEGAL if glimpse.picture else theme.TROUBLE
            write(painter, (left, top + 72), status, theme.font(14), colour)
        for seat, player in enumerate(entry.players):
            paint_mark(painter, player.colour, (left + 7 + seat * 21, top + 100), 7)


def _when(timestamp: int) -> str:
    try:
        moment = datetime.fromtimestamp(timestamp)
    except (OverflowError, OSError, ValueError):
        return "some time ago"
    if moment.date() == datetime.now().date():
        return f"today, {moment:%H:%M}"
    return f"{moment.day} {moment:%b %Y}"


class Shelf(QListView):
    opened = Signal(object)
    rename_asked = Signal(object)
    delete_asked = Signal(object)
    """Each with an `Entry`."""

    def __init__(self, tables: SavedTables) -> None:
        super().__init__()
        self.tables = tables
        self.when_empty = ""
        self._pressed_at = QPoint()
        self.setAccessibleName("Saved games")
        self.setModel(tables)
        self.setItemDelegate(_Cards(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The view keeps room for its scroll bar whether or not that shows.
        room = self.width() - self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent) - 2
        columns = max(1, room // theme.enlarged(_NARROWEST))
        self.setGridSize(QSize(room // columns, theme.enlarged(_HEIGHT) + theme.GAP))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.tables.entries:
            box = QRectF(1, 1, self.width() - 2, min(self.height(), theme.enlarged(_HEIGHT)) - 2)
            words = Paragraph([Run(self.when_empty, theme.QUIET)], theme.enlarged(16), box.width())
            corner = box.center() - QPointF(words.width, words.height) / 2
            with painting(self.viewport()) as painter:
                draw(painter, rounded_rect(box, theme.RADIUS), None, theme.RAISED, 1.5)
                words.paint(painter, (corner.x(), corner.y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        was_tap = (at - self._pressed_at).manhattanLength() < theme.TOUCH / 2
        if event.button() != Qt.MouseButton.LeftButton or not was_tap or not index.isValid():
            return
        if _more_button(self.visualRect(index)).contains(at):
            self._show_menu(index)
        else:
            self.opened.emit(self.tables.entries[index.row()])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self._show_menu(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        signals = {
            Qt.Key.Key_Return: self.opened,
            Qt.Key.Key_Enter: self.opened,
            Qt.Key.Key_Space: self.opened,
            Qt.Key.Key_F2: self.rename_asked,
            Qt.Key.Key_Delete: self.delete_asked,
            Qt.Key.Key_Backspace: self.delete_asked,
        }
        key = event.keyCombination().key()
        if key in signals and self.currentIndex().isValid():
            signals[key].emit(self.tables.entries[self.currentIndex().row()])
        else:
            super().keyPressEvent(event)

    def _show_menu(self, index: Index) -> None:
        entry = self.tables.entries[index.row()]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Open", lambda: self.opened.emit(entry))
        menu.addAction("Rename…", lambda: self.rename_asked.emit(entry))
        menu.addAction("Delete…", lambda: self.delete_asked.emit(entry))
        menu.popup(self.viewport().mapToGlobal(_more_button(self.visualRect(index)).topLeft()))
