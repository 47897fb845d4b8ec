"""The winning chances on a table screen: the graph, its legend, and the turning points."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.graph import Graph
from tabletop_ui.shell.review.chances.legend import Legend
from tabletop_ui.shell.review.chances.points import Points
from tabletop_ui.shell.table.viewpoint import Viewpoint


class Chances(QObject):
    """Three widgets to be placed, which keep themselves up to date from `start` until `stop`."""

    def __init__(
        self, viewpoint: Viewpoint, parent: QObject, seek: Callable[[int], None] | None = None
    ) -> None:
        super().__init__(parent)
        self.analyst = Analyst(viewpoint, seek or viewpoint.seek, self)
        self.graph = Graph(self.analyst)
        self.legend = Legend(self.analyst)
        self.points = Points(self.analyst)

    def start(self) -> None:
        self.analyst.start()

    def stop(self) -> None:
        self.analyst.stop()
