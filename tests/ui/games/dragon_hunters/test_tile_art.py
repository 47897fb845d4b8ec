from itertools import combinations, product
from math import dist

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from tabletop.games.dragon_hunters.tiles import census, face
from tabletop_ui.games.dragon_hunters.tile_art.geometry import segment_at, shape, spot
from tabletop_ui.games.dragon_hunters.tile_art.scenery import scenery
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt, TileBack
from tabletop_ui.kit.drawing import rasterise

FACES = list(product(census(), range(4)))
PORTS = [
    *((along, -49) for along in (-30, 0, 30)),
    *((49, along) for along in (-30, 0, 30)),
    *((along, 49) for along in (30, 0, -30)),
    *((-49, along) for along in (30, 0, -30)),
]


def segments(tile):
    return range(len(census()[tile].segments))


def index_of(tile, kind):
    return [segment.kind for segment in census()[tile].segments].index(kind)


def looks_like(image, x, y):
    """The terrain that the pixels round a point suggest."""
    pixels = [image.pixelColor(x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2)]
    channels = zip(*(pixel.getRgb() for pixel in pixels), strict=True)
    colour = QColor(*(sum(channel) // len(pixels) for channel in channels))
    if colour.green() > colour.red():
        return "field" if colour.red() > 95 else "forest"
    return "road" if colour.lightness() > 185 else "city"


def test_a_follower_stands_in_its_own_segment_and_no_other():
    for tile, turns in FACES:
        for segment in segments(tile):
            at = spot(tile, turns, segment)
            holders = [i for i in segments(tile) if shape(tile, turns, i).contains(QPointF(*at))]
            assert holders == [segment], (tile, turns)
            assert segment_at(tile, turns, at) == segment


def test_the_spots_of_a_tile_are_half_a_follower_apart():
    for tile, turns in FACES:
        spots = [spot(tile, turns, segment) for segment in segments(tile)]
        assert all(dist(*pair) >= 15 for pair in combinations(spots, 2)), (tile, turns)


def test_each_port_lies_in_the_shape_of_its_segment():
    for tile, turns in FACES:
        for at, segment in zip(PORTS, face(tile, turns).segment_at, strict=True):
            assert shape(tile, turns, segment).contains(QPointF(*at)), (tile, turns, at)


def test_each_port_is_painted_as_its_kind():
    for tile, turns in FACES:
        raster, lying = rasterise(TileArt(tile, turns, turns % 3), 1), face(tile, turns)
        image = raster.pixmap.toImage()
        painted = [looks_like(image, x - raster.left, y - raster.top) for x, y in PORTS]
        assert painted == [lying.segments[index].kind for index in lying.segment_at], (tile, turns)


def test_every_mark_and_pennant_is_shown_once():
    for tile in census().values():
        shown = [prop.name for prop in scenery(tile.id, 0, 0)]
        assert all(shown.count(mark) == 1 for mark in tile.marks if mark != "start")
        assert shown.count("pennant") == sum(segment.pennants for segment in tile.segments)
        assert shown.count("cloister") == tile.shows("cloister")


@pytest.mark.parametrize("turns", range(4))
def test_the_princess_and_the_pennant_keep_to_their_own_cities(turns):
    tile = "princess-two-cities"
    places = {name: (place.real, place.imag) for name, place in scenery(tile, turns, 0)}
    assert segment_at(tile, turns, places["princess"]) == 0
    assert segment_at(tile, turns, places["pennant"]) == 1


def test_the_tunnel_runs_under_its_city():
    tile = "dragon-tunnel"
    down_the_middle = [segment_at(tile, 0, (0, y)) for y in (-40, 0, 40)]
    assert down_the_middle == [index_of(tile, kind) for kind in ("road", "city", "road")]


@pytest.mark.parametrize(
    ("west", "east"), [("band", "gate"), ("forest-band", "forest-three-sided")]
)
def test_neighbours_draw_the_same_things_astride_their_edge(west, east):
    def astride(tile, variety, edge):
        props = scenery(tile, 0, variety)
        return {(name, place - edge) for name, place in props if abs(place.real - edge) <= 2}

    assert astride(west, 0, 50) == astride(east, 1, -50) != set()


@pytest.mark.parametrize("resolution", [0.337, 0.45, 0.973, 1.61])
def test_a_tile_is_opaque_to_its_last_pixel_at_any_zoom(resolution):
    image = rasterise(TileArt("corner-bend", 1), resolution).pixmap.toImage()
    last = image.width() - 1
    rim = [at for i in range(last + 1) for at in ((i, 0), (i, last), (0, i), (last, i))]
    assert image.width() > 100 * resolution
    assert {image.pixelColor(*at).alpha() for at in rim} == {255}


def test_variety_changes_the_picture_and_the_back_is_another():
    drawings = [*(TileArt("cap", 0, variety) for variety in range(3)), TileBack()]
    images = [rasterise(drawing, 1).pixmap.toImage() for drawing in drawings]
    assert all(one != other for one, other in combinations(images, 2))
    assert images[-1].pixelColor(50, 50).alpha() == 255
