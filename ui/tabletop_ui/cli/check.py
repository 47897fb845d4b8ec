"""`check`: an adventure, a board or a volcano that a person wrote. A pass tells no secret."""

import re
from pathlib import Path

from tabletop.engine.errors import BadFile
from tabletop.games.dragonstrike.content.adventure import Face
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.files import check_file, read_file
from tabletop.games.lava_dragon.volcano_file import load_volcano
from tabletop_ui.cli.terminal import say

# No line of a volcano starts as a heading or a title does, and every volcano has a row of levels.
_DRAGONSTRIKE = re.compile(r"\s*(\[|title\s*[:=])", re.IGNORECASE)
_VOLCANO = re.compile(r'[\s",;]*[0-9.][s*o]*([\s",;]|$)', re.IGNORECASE)


def check(path: Path) -> None:
    """Raises `BadFile`, with the line and the cause."""
    say(f"{path}: OK. {_summary(path)}.")


def _summary(path: Path) -> str:
    lines = read_file(path).splitlines()
    if any(map(_DRAGONSTRIKE.match, lines)):
        found = check_file(path)
        return _board(found) if isinstance(found, Board) else _adventure(found.face)
    if any(map(_VOLCANO.match, lines)):
        # The whole path, lest a file called `classic` be taken for the volcano that ships.
        volcano = load_volcano(str(path if path.suffix else path.absolute()))
        columns, rows = volcano.size
        return f"{volcano.name}, a Lava Dragon volcano of {columns} by {rows} spaces"
    raise BadFile(
        str(path),
        "It is not an adventure or a board, which have [headings],"
        " nor a volcano, which has rows of levels.",
    )


def _board(board: Board) -> str:
    return f"{board.name}, a DragonStrike board of {board.width} by {board.height} squares"


def _adventure(face: Face) -> str:
    fewest, most = face.party
    party = "1 hero" if most == 1 else f"{most} heroes"
    if fewest < most:
        party = f"{fewest} to {party}"
    return f"{face.title}, a DragonStrike adventure for {party}, graded {face.grade}"
