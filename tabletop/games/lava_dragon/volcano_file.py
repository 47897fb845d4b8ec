"""Volcanoes as text files: the three that ship, and a player's own."""

import math

import tabletop_resources
from tabletop.engine.errors import BadFile
from tabletop.engine.players import LONGEST_TITLE
from tabletop.engine.textfile import as_path, read_typed_text
from tabletop.engine.words import fold, printable
from tabletop.games.lava_dragon.traits import SHIPPED
from tabletop.games.lava_dragon.volcano import STARTS, Space, Volcano, place_of, space_at
from tabletop.games.lava_dragon.volcano_checks import flaws
from tabletop.games.lava_dragon.volcano_map import read_map

_LARGEST_FILE = 64 * 1024
_UNNAMED = "Volcano"


def load_volcano(choice: str) -> Volcano:
    """A shipped volcano by its name, or any other by its path."""
    if choice in SHIPPED:
        return parse_volcano(tabletop_resources.read_text(f"volcanoes/{choice}.txt"), choice)
    path = as_path(choice)
    text = read_typed_text(path, _LARGEST_FILE, "64 KB")
    stem = printable(path.stem).strip()[:LONGEST_TITLE]
    return parse_volcano(text, str(path), stem if fold(stem) else _UNNAMED)


def parse_volcano(text: str, file: str, name: str = _UNNAMED) -> Volcano:
    """The volcano that `text` draws, checked to be playable. Raises `BadFile`."""
    own_name, rows = read_map(text, file)
    cells = {
        space_at(column, len(rows) - 1 - down): cell
        for down, row in enumerate(rows)
        for column, cell in enumerate(row.cells)
    }
    starts, lava, holes = ([space for space in cells if mark in cells[space]] for mark in "s*o")
    if len(starts) != STARTS:
        raise BadFile(file, f"A volcano needs {STARTS} starts, marked S, not {len(starts)}.")
    levels = tuple(tuple(0 if c == "." else int(c[0]) for c in row.cells) for row in rows)
    volcano = Volcano(own_name or name, levels, _clockwise(starts), tuple(lava), tuple(holes))
    for space, cause in flaws(volcano):
        raise BadFile(file, cause, rows[-1 - place_of(space)[1]].line if space else None)
    return volcano


def _clockwise(starts: list[Space]) -> tuple[Space, ...]:
    """The starts in order round their own middle, from the first in reading order."""
    places = [place_of(space) for space in starts]
    middle_x, middle_y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
    bearing = {
        space: math.atan2(x - middle_x, y - middle_y)
        for space, (x, y) in zip(starts, places, strict=True)
    }
    return tuple(sorted(starts, key=lambda s: (bearing[s] - bearing[starts[0]]) % math.tau))
