"""How large each floor is drawn, and where."""

from typing import NamedTuple

from msgspec.structs import replace

from tabletop.games.drachenturm.tower import FLOORS, TOP
from tabletop_ui.games.drachenturm.art.floors import MM
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.scaled import Scaled
from tabletop_ui.kit.sprite import Placed

_CLOSER = 1.6


class Lens(NamedTuple):
    zoom: float = 1
    axis: Point = (0, 0)
    """Where the tower's axis falls in the scene."""

    def in_scene(self, at: Point) -> Point:
        return self.axis[0] + at[0] * MM * self.zoom, self.axis[1] + at[1] * MM * self.zoom

    def in_millimetres(self, at: Point) -> Point:
        return (at[0] - self.axis[0]) / MM / self.zoom, (at[1] - self.axis[1]) / MM / self.zoom

    def zoomed(self, zoom: float, about: Point) -> "Lens":
        x, y = self.in_scene(about)
        return Lens(zoom, (x - about[0] * MM * zoom, y - about[1] * MM * zoom))

    def magnify(self, drawing: Drawing) -> Drawing:
        return drawing if self.zoom == 1 else Scaled(drawing, self.zoom)

    def show(self, placed: Placed) -> Placed:
        """Of something that is placed as if on the top floor."""
        x, y = self.in_scene((placed.x / MM, placed.y / MM))
        if placed.drawing.adds_light:
            return replace(placed, x=x, y=y, size=placed.size * self.zoom)
        return replace(placed, drawing=self.magnify(placed.drawing), x=x, y=y)


_LEVELS = Lens().zoomed(_CLOSER, FLOORS[TOP].goal.centre)
LENSES = (_LEVELS.zoomed(1, FLOORS[1].goal.centre), _LEVELS, _LEVELS, _LEVELS, Lens())
"""By storey. Each change is about the hole, so she stays put, and so does a finger beside her."""
