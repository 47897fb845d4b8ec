"""The text of a volcano as rows of cells, however an editor or a spreadsheet laid it out."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

from tabletop.engine.errors import BadFile, BadRequest
from tabletop.engine.players import clean_title
from tabletop.engine.words import counted, fold, quote
from tabletop.games.lava_dragon.volcano import WIDEST

_LINE_END = re.compile(r"\r\n?|\n")
_NAME = re.compile(r'("?)name\s*[:=](?P<name>.*)\1', re.IGNORECASE)
_CELL = re.compile(r"\.|[1-9][s*o]{0,3}")
_BETWEEN_CELLS = re.compile(r" ?[,;] ?| ")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def read_map(text: str, file: str) -> tuple[str | None, list[Row]]:
    """The name, if there is one, and a rectangle of well-formed cells. Raises `BadFile`."""
    name, letters = None, 0
    rows: list[Row] = []
    for number, line in enumerate(_LINE_END.split(text), start=1):
        if named := _NAME.fullmatch(line.replace('""', "").strip().rstrip(",;")):
            name = _checked_name(named["name"], file, number)
        elif cells := _cells(line):
            heading = list(filter(None, cells))
            if not rows and heading == list(ascii_lowercase[: len(heading)]):
                letters = len(heading)
            else:
                rows.append(Row(number, cells))
    if not rows:
        raise BadFile(file, "It holds no map. Draw one with a row of levels on each line.")
    # Only the letters can tell a column of row numbers from a column of levels.
    if letters and 2 * sum(len(row.cells) > letters for row in rows) > len(rows):
        rows = _without_row_numbers(rows, file)
    for down, row in enumerate(rows):
        if cause := _fault(row.cells, down, len(rows[0].cells), letters):
            raise BadFile(file, cause, row.line)
    return name, rows


def _checked_name(name: str, file: str, line: int) -> str:
    try:
        return clean_title(name)
    except BadRequest as error:
        raise BadFile(file, f"The volcano's name will not do. {error}", line) from error


def _cells(line: str) -> list[str]:
    """An empty cell between commas is kept, since dropping it would shift those after it."""
    typed = fold(line.replace('"', " ").partition("#")[0]).rstrip(",; ")
    return _BETWEEN_CELLS.split(typed) if typed else []


def _without_row_numbers(rows: list[Row], file: str) -> list[Row]:
    for down, row in enumerate(rows):
        due = str(len(rows) - down)
        if row.cells[0] != due:
            cause = f"This row should be numbered {due}, not {quote(row.cells[0])}."
            raise BadFile(file, f"{cause} Rows count down to 1, left of the letters.", row.line)
    return [Row(row.line, row.cells[1:]) for row in rows]


def _fault(cells: list[str], down: int, width: int, letters: int) -> str | None:
    for cell in cells:
        if not _CELL.fullmatch(cell):
            what = f"{quote(cell)} is not a space" if cell else "A cell is empty"
            return (
                f"{what}. Write a level from 1 to 9, then S for a start, * for lava or o for a"
                " hole; or a full stop for a gap."
            )
    if down >= WIDEST or len(cells) > WIDEST:
        return f"A volcano is at most {WIDEST} spaces each way."
    if len(cells) != width:
        return f"This row has {counted(len(cells), 'space')}, but the first has {width}."
    if letters and width != letters:
        return f"This row has {counted(width, 'space')}, but the letters above name {letters}."
    return None
