"""The playing pieces fit their bounds, and no two look alike."""

import pytest

from tabletop_ui.games.dragon_hunters.figures import (
    Animal,
    Bolt,
    Dragon,
    Fairy,
    Meeple,
    Portrait,
    Princess,
)
from tabletop_ui.kit.drawing import rasterise
from tabletop_ui.kit.theme import LIVERIES


def pieces(colours):
    return [
        *(Meeple(c, pose) for c in colours for pose in ("standing", "lying", "hunter")),
        *(Animal(kind, c) for c in (*colours, None) for kind in ("sheep", "cow", "boar")),
        *(Portrait(c) for c in colours),
        *(
            Dragon(colour, wings, facing_left)
            for colour in ("red", "white")
            for wings in ("up", "down")
            for facing_left in (False, True)
        ),
        *(Bolt(angle) for angle in (0, 15, 90, 180, 270)),
        Fairy(),
        Princess(),
    ]


@pytest.mark.parametrize("resolution", [0.45, 3])
@pytest.mark.parametrize("piece", pieces(["blue"]), ids=repr)
def test_a_piece_is_not_cut_off_by_its_bounds(piece, resolution):
    image = rasterise(piece, resolution).pixmap.toImage()
    width, height = image.width(), image.height()
    border = [(x, y) for x in range(width) for y in (0, height - 1)]
    border += [(x, y) for x in (0, width - 1) for y in range(height)]
    assert max(image.pixelColor(width // 2, y).alpha() for y in range(height)) > 200
    assert max(image.pixelColor(x, y).alpha() for x, y in border) == 0


def test_no_two_pieces_are_painted_alike_on_the_smallest_tiles():
    images = [rasterise(piece, 0.45).pixmap.toImage() for piece in pieces(LIVERIES)]
    assert len({bytes(image.constBits()) for image in images}) == len(images)
