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
_MOST_OF_THE_WIDTH = 0.5
_TWO_COLUMNS, _LEAST_FOR_TWO = 820, 700
_ROOM_FOR_TWO = 1800
_ROOM_TO_STACK = 600
_ROOM_FOR_PANELS = 790
"""With less width than this left over, the board has it all, unless the panels are asked for."""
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
        self._wants_panels: bool | None = None

    def open(self) -> Inspector:
        if self.inspector is None:
            probe = Probe(self._viewpoint, self._go_to)
            probe.said.connect(self.said)
            self.inspector = Inspector(probe, self.test_asked.emit, self.toggle_asked.emit)
            self.inspector.setParent(self)
            self.inspector.with_panels.clicked.connect(self._show_panels)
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

    def _show_panels(self, are_wanted: bool) -> None:
        self._wants_panels = are_wanted
        self._arrange()

    def _arrange(self) -> None:
        rest, has_panels = self.rect(), True
        if self.is_open and self.inspector is not None:
            place, shape = self._place()
            if place.x():
                rest.setWidth(place.x() - theme.GAP)
            else:
                rest.setHeight(place.y() - theme.GAP)
            has_room = rest.width() >= theme.enlarged(_ROOM_FOR_PANELS)
            has_panels = has_room if self._wants_panels is None else self._wants_panels
            self.inspector.with_panels.setChecked(has_panels)
            self.inspector.take_shape(shape)
            self.inspector.setGeometry(place)
        self._spread.fold(not has_panels)
        self._spread.setGeometry(rest)

    def _place(self) -> tuple[QRect, Shape]:
        width, height = self.width(), self.height()
        if width < height:
            top = round(height * (1 - _SHARE_OF_PORTRAIT)) + theme.GAP
            is_wide = width >= theme.enlarged(_LEAST_FOR_TWO)
            return QRect(0, top, width, height - top), "side by side" if is_wide else "tabbed"
        shape: Shape = "side by side"
        column = theme.enlarged(_TWO_COLUMNS)
        if width < theme.enlarged(_ROOM_FOR_TWO):
            column = max(_COLUMN, min(theme.enlarged(_COLUMN), round(width * _MOST_OF_THE_WIDTH)))
            shape = "stacked" if height >= theme.enlarged(_ROOM_TO_STACK) else "tabbed"
        return QRect(width - column, 0, column, height), shape
