"""The board, and all that lies over it: prompt, notices, viewing tools and the replay mark."""

from collections.abc import Collection

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.engine.players import EDGES, Edge
from tabletop_ui.kit import theme
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.presentation import AnyScene, Choice
from tabletop_ui.shell.table.mount import Mount
from tabletop_ui.shell.table.notice import Notice
from tabletop_ui.shell.table.prompt_bar import THICKNESS, Cue, PromptBar
from tabletop_ui.shell.table.tray import TrayPanel

_OFF_EDGE = 10
_LONGEST_PROMPT = 800


class BoardPane(QWidget):
    def __init__(self, scene: AnyScene, edges: Collection[Edge], banner: QWidget | None) -> None:
        super().__init__()
        self.view = BoardView(scene)
        self.view.setParent(self)
        self._banner, self._edges = banner, {"bottom", *edges}
        if banner is not None:
            banner.setParent(self)
        self._mount = Mount(self, theme.SECRET if scene.frame.is_secret else None)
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
        self._slips: list[QWidget] = []
        self._measure()

    @property
    def is_replay(self) -> bool:
        return self._mount.is_replay

    def set_cue(self, cue: Cue, is_replay: bool) -> None:
        if cue.text != self.prompt.cue.text:
            self.notice.clear()
        self.prompt.set_cue(cue)
        self._place_prompt()
        self._place_tray()
        self._place_notice()
        if is_replay != self._mount.is_replay:
            self._mount.is_replay = is_replay
            self._mount.update()

    def pin_up(self, slip: QWidget) -> None:
        """Lay something small on the board, under the replay mark."""
        slip.setParent(self)
        slip.stackUnder(self.tray)
        self._slips.append(slip)
        self._place_slips()

    def show_tools(self, are_shown: bool) -> None:
        for tool in self._tools:
            tool.setVisible(are_shown)

    def say(self, text: str, is_trouble: bool = False) -> None:
        self.notice.say(text, is_trouble)
        self._place_notice()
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
        # A change in the size of text comes as a resize too.
        self._measure()
        self.view.setGeometry(self.rect())
        self._mount.setGeometry(self.rect())
        if self._banner is not None:
            self._banner.setGeometry(0, 0, self.width(), self._top)
        corner = QPoint(
            self.width() - self._covered.right() - 50, self._top + self._covered.top() + 6
        )
        for index, tool in enumerate(self._tools):
            tool.setGeometry(QRect(corner + QPoint(0, index * 52), tool.sizeHint()))
        self._place_slips()
        self._place_prompt()
        self._place_tray()
        self._place_notice()
        self._place_card()

    def _measure(self) -> None:
        """Room is kept at every edge that anyone sits at, so that the board holds still."""
        self._top = self._mount.top = self._banner.sizeHint().height() if self._banner else 0
        room = dict.fromkeys(self._edges, theme.enlarged(THICKNESS) + _OFF_EDGE + 4)
        self._covered = QMargins(
            *(room.get(edge, 8) for edge in ("left", "top", "right", "bottom"))
        )
        tools = 54 * self.view.board.fills_corners
        self.view.keep_clear(self._covered + QMargins(0, self._top, tools, 0))

    def _place_slips(self) -> None:
        for slip in self._slips:
            slip.move(self._covered.left() + 4, self._top + max(56, self._covered.top()))

    def _place_notice(self) -> None:
        """Beside the prompt, or beyond a tray that lies there, as far as there is room."""
        if not self.notice.text:
            return
        edge, tray = self.prompt.cue.edge, self.tray
        size = self.notice.lay_out(edge, self._length_along(edge))
        inset = self._thickness() + 2 * _OFF_EDGE
        if tray.isVisible() and tray.geometry().intersects(self._along(edge, size, inset)):
            across = self.width() if edge in ("left", "right") else self.height()
            farthest = across - size.height() - self._top * (edge == "top")
            inset = min(inset + tray.reach + _OFF_EDGE, farthest)
        self.notice.setGeometry(self._along(edge, size, inset))

    def _place_tray(self) -> None:
        cue, inset = self.prompt.cue, self._thickness() + 2 * _OFF_EDGE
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
        if self._card is not None:
            self.tray.hide()

    def _place_prompt(self) -> None:
        edge = self.prompt.cue.edge
        size = QSize(self._length_along(edge), self._thickness())
        self.prompt.setGeometry(self._along(edge, size, _OFF_EDGE))

    def _place_card(self) -> None:
        if self._card is not None:
            size = self._card.sizeHint().boundedTo(self.size() - QSize(20, 20))
            box = self._along("bottom", size, _OFF_EDGE)
            if box.intersects(tool := self._tools[-1].geometry()):
                box.moveLeft(max(_OFF_EDGE, tool.left() - 6 - box.width()))
            self._card.setGeometry(box)

    def _thickness(self) -> int:
        return self.prompt.thickness_at(self._length_along(self.prompt.cue.edge))

    def _length_along(self, edge: Edge) -> int:
        side = self.height() if edge in ("left", "right") else self.width()
        return min(theme.enlarged(_LONGEST_PROMPT), side - 2 * _OFF_EDGE)

    def _along(self, edge: Edge, upright: QSize, inset: int) -> QRect:
        """Centred along an edge, and turned to face it."""
        size = upright.transposed() if edge in ("left", "right") else upright
        spare = self.size() - size
        x = {"left": inset, "right": spare.width() - inset}.get(edge, spare.width() // 2)
        y = {"top": self._top + inset, "bottom": spare.height() - inset}.get(
            edge, spare.height() // 2
        )
        return QRect(QPoint(x, y), size)
