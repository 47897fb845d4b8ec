"""Where the tokens lie round the new tile: on the side where they hide the least."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.engine.players import Player
from tabletop.games.dragon_hunters.grid import Square
from tabletop.games.dragon_hunters.state import State
from tabletop_ui.games.dragon_hunters.layout import pieces
from tabletop_ui.games.dragon_hunters.places import middle, square_at
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.shapes import box_round, shifted

_OFF = 74
"""From the middle of the tile."""
_ACROSS, _DOWN = 40, 43
_TALLEST = 4
"""A longer column would not fit the close-up in a low window."""


class Row(NamedTuple):
    side: Point
    """A unit step from the tile towards it."""
    places: Sequence[Point]


def token_row(board: State, players: Sequence[Player], square: Square, count: int) -> Row:
    """Clear of pieces above all, and then of tiles. Other things being equal, underneath."""
    boxes = [each.drawing.bounds().translated(each.x, each.y) for _, each in pieces(board, players)]

    def hidden(row: Row) -> tuple[float, int]:
        covered = (box & box_round(at, 32, 42) for at in row.places for box in boxes)
        on_tiles = sum(square_at(at) in board.land.tiles for at in row.places)
        return sum(part.width() * part.height() for part in covered), on_tiles

    return min(_rows(middle(square), count), key=hidden)


def _rows(tile: Point, count: int) -> Iterator[Row]:
    steps = [place - (count - 1) / 2 for place in range(count)]
    for slid in (0, 1, -1):
        for down in (1, -1):
            places = [shifted(tile, (step + slid) * _ACROSS, down * _OFF) for step in steps]
            yield Row((0, down), places)
        if count + 2 * abs(slid) <= _TALLEST:
            for right in (1, -1):
                places = [shifted(tile, right * _OFF, (step + slid) * _DOWN) for step in steps]
                yield Row((right, 0), places)
