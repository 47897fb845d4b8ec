"""The sprites of the volcano itself, which change only with the camera."""

from collections.abc import Hashable, Mapping
from functools import lru_cache

from tabletop.engine.players import Colour
from tabletop.games.lava_dragon.volcano import Space
from tabletop_ui.games.lava_dragon.backdrop import Backdrop
from tabletop_ui.games.lava_dragon.base_plate import BasePlate
from tabletop_ui.games.lava_dragon.bricks import Column, TurningColumn
from tabletop_ui.games.lava_dragon.camera import Camera
from tabletop_ui.games.lava_dragon.map_tiles import MapTile
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.sprite import Placed

_UNDER_EVERYTHING = -100


@lru_cache(maxsize=8)
def mountain(camera: Camera, colours: tuple[Colour, ...], holes: bool) -> Mapping[Hashable, Placed]:
    """Each space is under its own name."""
    volcano = camera.volcano
    starts = dict(zip(volcano.starts_for(len(colours)), colours, strict=True))
    plate = BasePlate(volcano.size, camera.quarters, camera.above)
    sprites: dict[Hashable, Placed] = {
        "backdrop": Placed(Backdrop(plain=not camera.above), z=_UNDER_EVERYTHING - 1),
        "plate": Placed(plate, z=_UNDER_EVERYTHING),
    }
    for space in volcano.level:
        drawing = _space(camera, space, starts.get(space), holes and space in volcano.holes)
        sprites[space] = Placed(drawing, *camera.top(space), camera.depth(space))
    return sprites


def _space(camera: Camera, space: Space, start: Colour | None, hole: bool) -> Drawing:
    level, top, beside = camera.volcano.level[space], camera.volcano.top, camera.level_beside
    if camera.above:
        around = tuple(beside(space, *way) for way in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        return MapTile(space, level, top, around, start, hole)
    if camera.is_turning:
        return TurningColumn(level, top, camera.quarters)
    in_front = beside(space, 1, 0), beside(space, 0, 1)
    behind = beside(space, 0, -1), beside(space, -1, 0)
    return Column(space, level, top, in_front, behind, start, hole)
