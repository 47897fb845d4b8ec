"""The inspector's panel: controls for stepping, the events, and the chosen one's details."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tabletop.review.outline import Sieve
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, icon_button
from tabletop_ui.kit.paint import painting
from tabletop_ui.kit.panel import Panel
from tabletop_ui.kit.text import fitted, write
from tabletop_ui.shell.inspector.details import Details
from tabletop_ui.shell.inspector.events_page import EventsPage
from tabletop_ui.shell.inspector.probe import Probe

Shape = Literal["stacked", "side by side", "tabbed"]
"""How the events stand to the details."""


_ROOM_FOR_WORDS = 400


class _Place(QWidget):
    """Which event is chosen. A label would lay the whole panel out again at every step."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = "", ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def set_lines(self, first: str, second: str) -> None:
        self.lines = first, second
        self.setAccessibleName(f"{first}, {second}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, reach = self.height() / 2, theme.enlarged(9)
        styles = (
            (middle - reach, theme.reading(14, bold=True), theme.TEXT),
            (middle + reach, theme.reading(12), theme.QUIET),
        )
        with painting(self) as painter:
            for text, (y, font, colour) in zip(self.lines, styles, strict=True):
                write(painter, (8, y), fitted(text, font, self.width() - 8), font, colour)


class Inspector(Panel):
    def __init__(
        self, probe: Probe, copy_as_test: Callable[[], object], close: Callable[[], object]
    ) -> None:
        super().__init__()
        self.probe = probe
        self.events, self.details, self.place = EventsPage(probe), Details(probe), _Place()
        self.setAccessibleName("Inspector")
        self._shape: Shape | None = None
        self._back = [
            icon_button("Run backwards", partial(probe.run, -1), "rewind"),
            icon_button("Previous move", partial(probe.step_move, -1), "chevron-double-left"),
            icon_button("Previous event", partial(probe.step_event, -1), "chevron-left"),
        ]
        self._on = [
            icon_button("Run forwards", partial(probe.run, 1), "fast-forward"),
            icon_button("Next move", partial(probe.step_move, 1), "chevron-double-right"),
            icon_button("Next event", partial(probe.step_event, 1), "chevron-right"),
        ]
        self._title = Label("Inspector", theme.HEADING, title=True)
        self._title.setContentsMargins(8, 0, theme.GAP, 0)
        self.with_panels = Button(
            "The game’s panels", icon="dock-right", kind="flat", icon_only=True
        )
        self.with_panels.setCheckable(True)
        self._copy = Button("Copy as test", copy_as_test, icon="test-tube", kind="flat")
        shut = icon_button("Close the inspector", close, "close")
        self._tools = _in_a_row(self._copy, self.with_panels, shut)
        self._stepping = _in_a_row(self.place, *self._back, *reversed(self._on))
        self._top = QGridLayout()
        self._top.setColumnStretch(1, 1)
        self._top.addWidget(self._title, 0, 0)
        self._top.addWidget(self._tools, 0, 2)
        self._body = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._body.addWidget(self.details, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 8)
        column.setSpacing(0)
        column.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        column.addLayout(self._top)
        column.addSpacing(4)
        column.addLayout(self._body, 1)
        probe.moved.connect(self._refresh)
        probe.listed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._copy.shorten(self.width() < theme.enlarged(_ROOM_FOR_WORDS))

    def take_shape(self, shape: Shape) -> None:
        if shape == self._shape:
            return
        focus = self.window().focusWidget()
        is_in_events = focus is not None and self.events.isAncestorOf(focus)
        leads_with_events = is_in_events or self._shape is None
        self._shape, is_wide = shape, shape == "side by side"
        self._body.removeWidget(self.events)
        self.details.hold_events(self.events if shape == "tabbed" else None)
        if shape != "tabbed":
            self._body.insertWidget(0, self.events, 1)
            self.events.show()
        elif leads_with_events:
            self.details.choose("Events")
        if focus is not None and is_in_events:
            # It is lost when the page changes parent.
            focus.setFocus()
        down, across = QBoxLayout.Direction.TopToBottom, QBoxLayout.Direction.LeftToRight
        self._body.setDirection(across if is_wide else down)
        self._body.setSpacing(theme.GAP if is_wide else 0)
        self._top.addWidget(self._stepping, *((0, 1, 1, 1) if is_wide else (1, 0, 1, 3)))
        self._top.setHorizontalSpacing(theme.GAP * is_wide)

    def find_event(self) -> None:
        if self._shape == "tabbed":
            self.details.choose("Events")
        self.events.search.setFocus()
        self.events.search.selectAll()

    def _refresh(self) -> None:
        probe, outline, position = self.probe, self.probe.outline, self.probe.position
        kind = outline.kind(position)
        second = kind if probe.sieve == Sieve() else f"{len(probe.found):,} found · {kind}"
        self.place.set_lines(f"{position} of {outline.end}", second)
        for buttons, way, limit in ((self._back, -1, 0), (self._on, 1, outline.end)):
            run, move, event = buttons
            run.setEnabled(position != limit)
            move.setEnabled(position != limit)
            event.setEnabled(probe.next_event(1 if way > 0 else -1) is not None)


def _in_a_row(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(0)
    for widget in widgets:
        row.addWidget(widget)
    return holder
