"""The board, and all that lies over it: prompt, notices, viewing tools and the replay mark."""

from collections.abc import Collection

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.engine.players import EDGES, Edge
from tabletop_ui.kit import theme
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, painting, rounded, rounded_rect
from tabletop_ui.kit.presentation import AnyScene, Choice
from tabletop_ui.kit.text import write
from tabletop_ui.shell.table.notice import Notice
from tabletop_ui.shell.table.prompt_bar import THICKNESS, Cue, PromptBar
from tabletop_ui.shell.table.tray import TrayPanel

_OFF_EDGE = 10
_LONGEST_PROMPT = 800


class _Mount(QWidget):
    """Rounds the board's corners, and marks it plainly while it shows the past or secrets."""

    def __init__(self, parent: QWidget, top: int, rim: str | None) -> None:
        super().__init__(parent)
        self._top, self._rim = top, rim
        self.is_replay = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Most repaints are of a few pieces, well clear of the rim and its badge.
        if self.rect().adjusted(16, self._top + 50, -16, -16).contains(event.rect()):
            return
        box = QRectF(self.rect())
        corners = QPainterPath()
        corners.addRect(box.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(box, 16, 16)
        with painting(self) as painter:
            draw(painter, corners, theme.TABLE)
            if not self.is_replay:
                rim = rounded_rect(box.adjusted(0.5, 0.5, -0.5, -0.5), 16)
                draw(
                    painter, rim, None, self._rim or faint(theme.WHITE, 0.08), 4 if self._rim else 1
                )
                return
            draw(
                painter, rounded_rect(box.adjusted(1.5, 1.5, -1.5, -1.5), 15), None, theme.EMBER, 3
            )
            painter.translate(0, self._top)
            draw(painter, rounded(14, 14, 108, 34, 17), theme.EMBER)
            paint_icon(painter, "history", (35, 31), 20, theme.ON_EMBER)
            write(painter, (51, 31), "Replay", theme.font(bold=True), theme.ON_EMBER)


class BoardPane(QWidget):
    def __init__(self, scene: AnyScene, edges: Collection[Edge], banner: QWidget | None) -> None:
        super().__init__()
        self.view = BoardView(scene)
        self.view.setParent(self)
        self._banner = banner
        self._top = banner.sizeHint().height() if banner else 0
        if banner is not None:
            banner.setParent(self)
        self._mount = _Mount(self, self._top, theme.SECRET if scene.frame.is_secret else None)
        self.prompt = PromptBar(self, self.view)
        fit = Choice("Fit the board", self.view.fit, icon="fit-to-screen-outline")
        self._tools = [
            Button(tool.label, tool.act, icon=tool.icon, icon_only=True)
            for tool in (*scene.tools(), fit)
        ]
        for tool in self._tools:
            tool.setParent(self)
        self.tray = TrayPanel(self, self.view)
        self.notice = Notice(self)
        self._card: QWidget | None = None
        # Room is kept at every edge that anyone sits at, so that the board holds still.
        room = dict.fromkeys(("bottom", *edges), THICKNESS + _OFF_EDGE + 4)
        self._covered = QMargins(
            *(room.get(edge, 8) for edge in ("left", "top", "right", "bottom"))
        )
        self.view.keep_clear(self._covered + QMargins(0, self._top, 54 * scene.fills_corners, 0))

    @property
    def is_replay(self) -> bool:
        return self._mount.is_replay

    def set_cue(self, cue: Cue, is_replay: bool) -> None:
        if cue.text != self.prompt.cue.text:
            self.notice.clear()
        self.prompt.set_cue(cue)
        self._place_prompt()
        self._place_tray()
        if is_replay != self._mount.is_replay:
            self._mount.is_replay = is_replay
            self._mount.update()

    def pin_up(self, slip: QWidget) -> None:
        """Lay something small on the board, under the replay mark."""
        slip.setParent(self)
        slip.move(self._covered.left() + 4, self._top + max(56, self._covered.top()))
        slip.stackUnder(self.tray)

    def show_tools(self, are_shown: bool) -> None:
        for tool in self._tools:
            tool.setVisible(are_shown)

    def say(self, text: str, is_trouble: bool = False) -> None:
        edge = self.prompt.cue.edge
        size = self.notice.say(text, edge, self._length_along(edge), is_trouble)
        tray = self.tray.reach + _OFF_EDGE if self.tray.isVisible() and self.tray.reach < 200 else 0
        self.notice.setGeometry(self._along(edge, size, THICKNESS + 2 * _OFF_EDGE + tray))
        self.notice.show()
        self.notice.raise_()

    def set_card(self, card: QWidget | None) -> None:
        """Lay a card, such as the result, over the foot of the board in place of the prompt."""
        if self._card is not None:
            self._card.hide()
            self._card.deleteLater()
        self._card = card
        self.prompt.setVisible(card is None)
        self.tray.setVisible(card is None and self.tray.tray is not None)
        if card is not None:
            card.setParent(self)
            self._place_card()
            card.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())
        self._mount.setGeometry(self.rect())
        if self._banner is not None:
            self._banner.setGeometry(0, 0, self.width(), self._top)
        corner = QPoint(
            self.width() - self._covered.right() - 50, self._top + self._covered.top() + 6
        )
        for index, tool in enumerate(self._tools):
            tool.setGeometry(QRect(corner + QPoint(0, index * 52), tool.sizeHint()))
        self.notice.clear()
        self._place_prompt()
        self._place_tray()
        self._place_card()

    def _place_tray(self) -> None:
        cue, inset = self.prompt.cue, THICKNESS + 2 * _OFF_EDGE
        across = self.size().transposed() if cue.edge in ("left", "right") else self.size()
        room = across - QSize(2 * _OFF_EDGE, inset + _OFF_EDGE + self._top * (cue.edge == "top"))
        size = self.tray.fill(cue.tray, cue.edge, room)
        near = self._along(cue.edge, size, inset)
        far = self._along(EDGES[EDGES.index(cue.edge) - 2], size, _OFF_EDGE)
        # It crosses the board if that uncovers the figure in hand.
        focus = self.view.board.focus()
        figure = self.view.mapFromScene(focus.center()) if focus else None
        clear = QMargins(*[theme.TOUCH] * 4)
        crosses = (
            figure is not None
            and (near + clear).contains(figure)
            and not (far + clear).contains(figure)
        )
        self.tray.setGeometry(far if crosses else near)

    def _place_prompt(self) -> None:
        edge = self.prompt.cue.edge
        size = QSize(self._length_along(edge), THICKNESS)
        self.prompt.setGeometry(self._along(edge, size, _OFF_EDGE))

    def _place_card(self) -> None:
        if self._card is not None:
            size = self._card.sizeHint().boundedTo(self.size() - QSize(20, 20))
            self._card.setGeometry(self._along("bottom", size, _OFF_EDGE))

    def _length_along(self, edge: Edge) -> int:
        side = self.height() if edge in ("left", "right") else self.width()
        return min(_LONGEST_PROMPT, side - 2 * _OFF_EDGE)

    def _along(self, edge: Edge, upright: QSize, inset: int) -> QRect:
        """Centred along an edge, and turned to face it."""
        size = upright.transposed() if edge in ("left", "right") else upright
        spare = self.size() - size
        x = {"left": inset, "right": spare.width() - inset}.get(edge, spare.width() // 2)
        y = {"top": self._top + inset, "bottom": spare.height() - inset}.get(
            edge, spare.height() // 2
        )
        return QRect(QPoint(x, y), size)
