"""Volcanoes as text files: the three that ship, and a player's own."""

import math
import re
from dataclasses import dataclass
from string import ascii_lowercase

import tabletop_resources
from tabletop.engine.errors import BadFile, BadRequest
from tabletop.engine.players import LONGEST_TITLE, clean_title
from tabletop.engine.textfile import as_path, read_typed_text
from tabletop.engine.words import counted, printable, quote
from tabletop.games.lava_dragon.volcano import (
    STARTS,
    WIDEST,
    Space,
    Volcano,
    place_of,
    space_at,
)
from tabletop.games.lava_dragon.volcano_checks import flaws

SHIPPED = ("classic", "twin-peaks", "spiral")

_LARGEST_FILE = 64 * 1024
_NAME = re.compile(r"name\s*[:=](.*)", re.IGNORECASE)
_CELL = re.compile(r"\.|[1-9][s*o]{0,3}")
_BETWEEN_CELLS = re.compile(r"[\s,;]+")


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]


def load_volcano(choice: str) -> Volcano:
    """A shipped volcano by its name, or any other by its path."""
    if choice in SHIPPED:
        return parse_volcano(tabletop_resources.read_text(f"volcanoes/{choice}.txt"), choice)
    path = as_path(choice)
    text = read_typed_text(path, _LARGEST_FILE, "64 KB")
    return parse_volcano(text, str(path), printable(path.stem).strip()[:LONGEST_TITLE])


def parse_volcano(text: str, file: str, name: str = "Volcano") -> Volcano:
    """The volcano that `text` draws, checked to be playable. Raises `BadFile`."""
    name, rows = _read_lines(text, file, name)
    _check_shape(rows, file)
    cells = {
        space_at(column, len(rows) - 1 - down): cell
        for down, row in enumerate(rows)
        for column, cell in enumerate(row.cells)
    }
    starts, lava, holes = ([space for space in cells if mark in cells[space]] for mark in "s*o")
    if len(starts) != STARTS:
        raise BadFile(file, f"A volcano needs {STARTS} starts, marked S, not {len(starts)}.")
    levels = tuple(tuple(0 if c == "." else int(c[0]) for c in row.cells) for row in rows)
    try:
        volcano = Volcano(name, levels, _clockwise(starts), tuple(lava), tuple(holes))
    except BadRequest as error:
        raise BadFile(file, f"The volcano's name will not do. {error}") from error
    for space, cause in flaws(volcano):
        raise BadFile(file, cause, rows[-1 - place_of(space)[1]].line if space else None)
    return volcano


def _read_lines(text: str, file: str, name: str) -> tuple[str, list[_Row]]:
    rows: list[_Row] = []
    lettered = False
    for number, line in enumerate(text.splitlines(), start=1):
        if named := _NAME.fullmatch(line.strip()):
            try:
                name = clean_title(named[1])
            except BadRequest as error:
                raise BadFile(file, f"The volcano's name will not do. {error}", number) from error
            continue
        words = [word for word in _BETWEEN_CELLS.split(line.partition("#")[0].lower()) if word]
        if words and not rows and words == list(ascii_lowercase[: len(words)]):
            lettered = True
        elif words:
            rows.append(_Row(number, words))
    return name, _without_row_numbers(rows) if lettered else rows


def _without_row_numbers(rows: list[_Row]) -> list[_Row]:
    """A map with letters above its columns may count its rows down the left."""
    if all(row.cells[0] == str(len(rows) - down) for down, row in enumerate(rows)):
        return [_Row(row.line, row.cells[1:]) for row in rows]
    return rows


def _check_shape(rows: list[_Row], file: str) -> None:
    if not rows:
        raise BadFile(file, "It holds no map. Draw one with a row of levels on each line.")
    for down, row in enumerate(rows):
        for cell in row.cells:
            if not _CELL.fullmatch(cell):
                raise BadFile(
                    file,
                    f"{quote(cell)} is not a space. Write a level from 1 to 9, then S for a start,"
                    " * for lava or o for a hole; or a full stop for a gap.",
                    row.line,
                )
        if down >= WIDEST or len(row.cells) > WIDEST:
            raise BadFile(file, f"A volcano is at most {WIDEST} spaces each way.", row.line)
        if len(row.cells) != len(rows[0].cells):
            width, first = counted(len(row.cells), "space"), len(rows[0].cells)
            raise BadFile(file, f"This row has {width}, but the first has {first}.", row.line)


def _clockwise(starts: list[Space]) -> tuple[Space, ...]:
    """The starts in order round their own middle, from the first in reading order."""
    places = [place_of(space) for space in starts]
    middle_x, middle_y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
    bearing = {
        space: math.atan2(x - middle_x, y - middle_y)
        for space, (x, y) in zip(starts, places, strict=True)
    }
    return tuple(sorted(starts, key=lambda s: (bearing[s] - bearing[starts[0]]) % math.tau))
