"""The widgets of a review."""

from typing import Protocol

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop_ui.kit.controls import Button, icon_button
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.graph import Graph
from tabletop_ui.shell.review.chances.legend import Legend
from tabletop_ui.shell.review.chances.points import Points
from tabletop_ui.shell.review.rows import ReviewPage, RowsPage
from tabletop_ui.shell.review.tabs import Tab, Tabs
from tabletop_ui.shell.scrolling import scrolling
from tabletop_ui.shell.table.timeline_bar import ReviewParts


class Orders(Protocol):
    """What their buttons ask for."""

    def go_earlier(self) -> None: ...
    def go_later(self) -> None: ...
    def toggle_bookmark(self) -> None: ...
    def edit_note(self) -> None: ...
    def export(self) -> None: ...
    def turn_to(self, tab: Tab) -> None: ...


class Furniture:
    """It is made only when a review is first opened."""

    def __init__(self, desk: Orders, analyst: Analyst) -> None:
        self.earlier = icon_button("Earlier key moment", desk.go_earlier, "chevron-double-left")
        self.later = icon_button("Later key moment", desk.go_later, "chevron-double-right")
        self.bookmark = icon_button("Bookmark", desk.toggle_bookmark, "bookmark-outline")
        note = icon_button("Note on this step", desk.edit_note, "comment-plus-outline")
        add = Button("Add", desk.edit_note, icon="plus", kind="flat")
        export = Button("Export", desk.export, icon="tray-arrow-up", kind="flat")
        self.tabs = Tabs(desk.turn_to)
        self.moments = RowsPage("Key moments", self.earlier, self.later)
        self.lines, self.notes = RowsPage("Lines"), RowsPage("Notes", add)
        self.graph, self.points = Graph(analyst), Points(analyst)
        points = ReviewPage("Winning chances")
        inside = QVBoxLayout()
        inside.addWidget(self.points)
        points.column.addWidget(area := scrolling(inside))
        self.points.visited.connect(area.ensureWidgetVisible)
        self.pages: dict[Tab, QWidget] = {
            "Moments": self.moments,
            "Chances": points,
            "Lines": self.lines,
            "Notes": self.notes,
        }
        tools, pair = QWidget(), QHBoxLayout()
        pair.addWidget(self.bookmark)
        pair.addWidget(note)
        column = QVBoxLayout(tools)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(pair)
        column.addWidget(export)
        self.parts = ReviewParts(Legend(analyst), self.graph, tools)
