"""The tabs about the chosen event: what it changed, its fields, and the state after it."""

from functools import partial
from typing import Literal, get_args

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tabletop.review.breakpoints import Breakpoint, OnChange, OnKind
from tabletop.review.parts import parts
from tabletop.review.paths import Path
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.paint import draw, rounded
from tabletop_ui.kit.text import width_of, write
from tabletop_ui.shell.inspector.breakpoints_page import BreakpointsPage
from tabletop_ui.shell.inspector.probe import Probe
from tabletop_ui.shell.inspector.values import ChangeList, ValueTree

Tab = Literal["Events", "Changes", "Fields", "State", "Breakpoints"]


class _TabButton(Button):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab, kind="bare")
        self._count = ""
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_count(self, count: int) -> None:
        if (text := str(count or "")) != self._count:
            self._count = text
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(width_of(self.label, theme.reading(14))) + 22, theme.TOUCH)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        is_on, font, small = self.isChecked(), theme.reading(14), theme.reading(11, bold=True)
        width = width_of(self.label, font) + (width_of(self._count, small) + 4) * bool(self._count)
        left, y = box.center().x() - width / 2, box.center().y()
        end = write(painter, (left, y), self.label, font, theme.TEXT if is_on else theme.QUIET)
        write(painter, (end + 4, y), self._count, small, theme.EMBER_LIGHT)
        if is_on:
            draw(painter, rounded(left - 4, box.bottom() - 7, width + 8, 3, 1.5), theme.EMBER)


class Details(QWidget):
    """Only the tab in sight is kept up to date."""

    def __init__(self, probe: Probe) -> None:
        super().__init__()
        self._probe = probe
        self.tab: Tab = "Changes"
        self.changes, self.breakpoints = ChangeList(), BreakpointsPage(probe)
        self.fields, self.state = ValueTree("The event's fields"), ValueTree("The state after it")
        self.fields.if_empty = "Nothing has happened yet."
        self._pages: dict[Tab, QWidget] = {
            "Changes": self.changes,
            "Fields": self.fields,
            "State": self.state,
            "Breakpoints": self.breakpoints,
        }
        self._tabs: dict[Tab, _TabButton] = {tab: _TabButton(tab) for tab in get_args(Tab)}
        self._trace = Button("What last changed this?", self._ask, icon="history", kind="flat")
        self._break = Button("", self._toggle_breakpoint, kind="flat")
        self._column = QVBoxLayout(self)
        self._lay_out()
        probe.moved.connect(self._refresh)
        probe.pointed.connect(self._point_at)
        probe.breakpoints_changed.connect(self._offer)
        self.changes.picked.connect(self._offer)
        self.state.picked.connect(self._offer)
        self.choose(self.tab)

    def hold_events(self, page: QWidget | None) -> None:
        """Take the events in as one more tab, where there is no room for them beside the others."""
        self._tabs["Events"].setVisible(page is not None)
        if page is not None:
            self._pages["Events"] = page
            self._column.insertWidget(1, page)
            page.hide()
        elif self._pages.pop("Events", None) is not None and self.tab == "Events":
            self.choose("Changes")

    def choose(self, chosen: Tab) -> None:
        change = self.changes.sought if self.tab == "Changes" else None
        if change is None and not self.state.is_pointed:
            change = next(iter(self._probe.changes), None)
        if chosen == "State" and change is not None:
            self.state.point_at(change.path)
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.tab = chosen
        self._pages[chosen].show()
        if had_focus and not self._tabs[chosen].hasFocus():
            self._pages[chosen].setFocus()
        for tab, button in self._tabs.items():
            button.setChecked(tab == chosen)
        for tab, page in self._pages.items():
            page.setVisible(tab == chosen)
        self._trace.setVisible(chosen in ("Changes", "State"))
        self._break.setVisible(chosen in ("Changes", "State", "Fields"))
        self._refresh()

    def _lay_out(self) -> None:
        tabs, actions = QHBoxLayout(), QHBoxLayout()
        for tab, button in self._tabs.items():
            button.clicked.connect(partial(self._press, tab))
            tabs.addWidget(button)
        actions.addWidget(self._trace)
        actions.addStretch()
        actions.addWidget(self._break)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)
        self._column.addLayout(tabs)
        for page in self._pages.values():
            self._column.addWidget(page)
        self._column.addLayout(actions)

    def _press(self, tab: Tab, _is_checked: bool = False) -> None:
        self.choose(tab)

    def _refresh(self) -> None:
        probe, outline, position = self._probe, self._probe.outline, self._probe.position
        self._tabs["Changes"].set_count(len(probe.changes))
        if self.tab == "Changes":
            self.changes.fill(probe.changes)
        elif self.tab == "State":
            self.state.fill(dict(parts(outline.view(position))), probe.changes)
        elif self.tab == "Fields":
            roots = {"event": outline.event(position), "move": outline.move(position)}
            self.fields.fill({name: value for name, value in roots.items() if value is not None})
        self._offer()

    def _point_at(self, path: Path) -> None:
        self.changes.point_at(path)
        self.state.point_at(path)

    def _subject(self) -> Breakpoint | None:
        """A breakpoint on whatever is marked."""
        if self.tab == "Fields" and self._probe.position:
            return OnKind(self._probe.outline.kind(self._probe.position))
        if self.tab == "Changes" and (change := self.changes.change):
            return OnChange(change.path)
        if self.tab == "State" and (path := self.state.path):
            return OnChange(path)
        return None

    def _offer(self) -> None:
        subject, points = self._subject(), self._probe.breakpoints
        self._tabs["Breakpoints"].set_count(sum(points.values()))
        self._trace.setEnabled(subject is not None)
        self._break.setEnabled(subject is not None)
        label = "Break on this kind" if self.tab == "Fields" else "Break on this"
        icon = "record-circle-outline"
        if subject is not None and points.get(subject):
            label, icon = "Stop breaking", "close-circle-outline"
        if label != self._break.label:
            self._break.relabel(label, icon)

    def _toggle_breakpoint(self) -> None:
        if (subject := self._subject()) is not None:
            is_on = self._probe.breakpoints.get(subject)
            self._probe.set_breakpoint(subject, None if is_on else True)

    def _ask(self) -> None:
        if self.tab == "Changes" and (change := self.changes.change):
            self._probe.trace_change(change)
        elif path := self.state.path:
            self._probe.trace(path)
