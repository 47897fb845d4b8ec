"""The inspector's place on a table screen: beside the board, or in portrait beneath it."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.shell.inspector.panel import Inspector, Shape
from tabletop_ui.shell.inspector.probe import Probe
from tabletop_ui.shell.table.spread import Spread
from tabletop_ui.shell.table.viewpoint import Viewpoint

_COLUMN = 424
_TWO_COLUMNS = 820
_ROOM_FOR_TWO = 1800
_ROOM_TO_STACK = 600
_ROOM_FOR_PANELS = 900
"""With less width than this left over, the board has it all."""
_SHARE_OF_PORTRAIT = 0.44


class Dock(QWidget):
    """Its inspector is built when first opened, and goes with its screen when the curtain falls."""

    toggle_asked = Signal()
    test_asked = Signal()
    said = Signal(str)

    def __init__(
        self, spread: Spread, viewpoint: Viewpoint, go_to: Callable[[int], object]
    ) -> None:
        super().__init__()
        spread.setParent(self)
        self._spread, self._viewpoint, self._go_to = spread, viewpoint, go_to
        self.inspector: Inspector | None = None
        self.is_open = False

    def open(self) -> Inspector:
        if self.inspector is None:
            probe = Probe(self._viewpoint, self._go_to)
            probe.said.connect(self.said)
            self.inspector = Inspector(probe, self.test_asked.emit, self.toggle_asked.emit)
            self.inspector.setParent(self)
        if not self.is_open:
            self.is_open = True
            for signal in (self._viewpoint.changed, self._viewpoint.moved):
                signal.connect(self.inspector.probe.follow)
            self.inspector.probe.follow()
            self._arrange()
            self.inspector.show()
        return self.inspector

    def shut(self) -> None:
        """It keeps its breakpoints, and costs nothing until it is opened again."""
        if self.is_open and self.inspector is not None:
            self.is_open = False
            for signal in (self._viewpoint.changed, self._viewpoint.moved):
                signal.disconnect(self.inspector.probe.follow)
            self.inspector.hide()
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height = self.width(), self.height()
        rest = self.rect()
        if self.is_open and self.inspector is not None:
            shape: Shape = "side by side"
            if width < height:
                rest.setHeight(round(height * (1 - _SHARE_OF_PORTRAIT)))
                place = QRect(
                    0, rest.height() + theme.GAP, width, height - rest.height() - theme.GAP
                )
            else:
                column = _TWO_COLUMNS if width >= _ROOM_FOR_TWO else _COLUMN
                if column == _COLUMN:
                    shape = "stacked" if height >= _ROOM_TO_STACK else "tabbed"
                rest.setWidth(width - column - theme.GAP)
                place = QRect(width - column, 0, column, height)
            self.inspector.take_shape(shape)
            self.inspector.setGeometry(place)
        self._spread.fold(self.is_open and rest.width() < _ROOM_FOR_PANELS)
        self._spread.setGeometry(rest)
