"""The breakpoints: a list to switch and remove them, and a field to add one by name."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tabletop.engine.errors import BadRequest
from tabletop.review.breakpoints import OnKind, read_breakpoint
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.inspector.probe import Probe
from tabletop_ui.shell.inspector.row import Row
from tabletop_ui.shell.inspector.rows import Rows

_LONGEST_PATH = 200


class BreakpointList(Rows):
    def __init__(self, probe: Probe) -> None:
        super().__init__("Breakpoints")
        self._probe = probe
        self.if_empty = (
            "Choose an event or a field and press Break on this, or type a kind of event or a"
            " path below. In a path, [*] stands for any item."
        )
        probe.breakpoints_changed.connect(self._refresh)

    def count(self) -> int:
        return len(self._probe.breakpoints)

    def row(self, index: int) -> Row:
        point, is_on = list(self._probe.breakpoints.items())[index]
        runs = (
            Run("Event  " if isinstance(point, OnKind) else "Change to  ", theme.QUIET),
            Run(str(point), theme.TEXT if is_on else theme.QUIET, bold=is_on),
            Run("" if is_on else "  (off)", theme.QUIET),
        )
        icon = ("record-circle", theme.STOP) if is_on else ("circle-outline", theme.QUIET)
        return Row(runs, 30, icon=icon, end_icon="close")

    def work(self, index: int, x: float) -> None:
        point, is_on = list(self._probe.breakpoints.items())[index]
        is_on_the_cross = x > self.width() - theme.TOUCH - theme.GAP
        self._probe.set_breakpoint(point, None if is_on_the_cross else not is_on)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.current is not None:
            self.work(self.current, self.width())
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        is_still_there = self.current is not None and self.current < self.count()
        self.show_row(self.current if is_still_there else None)


class BreakpointsPage(QWidget):
    def __init__(self, probe: Probe) -> None:
        super().__init__()
        self._probe = probe
        self.list = BreakpointList(probe)
        self.setFocusProxy(self.list)
        self.field = QLineEdit(placeholderText="A kind of event, or a path")
        self.field.setMaxLength(_LONGEST_PATH)
        self.field.setAccessibleName("A kind of event, or a path")
        self.trouble = Label(size=14, tone="trouble", wrap=True)
        self.trouble.hide()
        self.field.returnPressed.connect(self._add)
        self.field.textChanged.connect(self.trouble.hide)
        entry = QHBoxLayout()
        entry.addWidget(self.field)
        entry.addWidget(Button("Add", self._add))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addWidget(self.list)
        column.addWidget(self.trouble)
        column.addLayout(entry)

    def _add(self) -> None:
        if not self.field.text().strip():
            self.field.setFocus()
            return
        try:
            point = read_breakpoint(self._probe.outline, self.field.text())
        except BadRequest as error:
            self.trouble.setText(str(error))
            self.trouble.show()
        else:
            self._probe.set_breakpoint(point, True)
            self.field.clear()
