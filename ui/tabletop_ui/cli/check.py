"""`check`: an adventure, a board or a volcano that a person wrote. A pass tells no secret."""

import re
from pathlib import Path

from tabletop.engine.errors import BadFile
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop.games.dragonstrike.content.adventure import Face
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.files import check_file, read_file
from tabletop.games.lava_dragon.volcano_file import load_volcano
from tabletop_ui.cli import drawing
from tabletop_ui.cli.terminal import say

# No line of a volcano starts as a heading or a title does, and every volcano has a row of levels.
_DRAGONSTRIKE = re.compile(r"\s*(\[|title\s*[:=])", re.IGNORECASE)
_VOLCANO = re.compile(r'[\s",;]*[0-9.][s*o]*([\s",;]|$)', re.IGNORECASE)


def check(path: Path, output: Path | None) -> None:
    """Raises `BadFile`, with the line and the cause. `output` is for a picture of the file."""
    if output is not None:
        drawing.require_png(output)
    lines = read_file(path).splitlines()
    if any(map(_DRAGONSTRIKE.match, lines)):
        found = check_file(path)
        summary = _board(found) if isinstance(found, Board) else _adventure(found.face)
        if output is not None:
            drawing.draw_map(found, output)
    elif any(map(_VOLCANO.match, lines)):
        summary = _check_volcano(path, output)
    else:
        raise BadFile(
            str(path),
            "It is not an adventure or a board, which have [headings],"
            " nor a volcano, which has rows of levels.",
        )
    say(f"{path}: OK. {summary}.")


def _check_volcano(path: Path, output: Path | None) -> str:
    # The whole path, lest a file called `classic` be taken for the volcano that ships.
    name = str(path if path.suffix else path.absolute())
    volcano = load_volcano(name)
    if output is not None:
        players = named_players(("Player 1", "Player 2"), (None, None))
        table = Table(new_ledger(GAMES["lava-dragon"], players, {"volcano": name}, 0))
        drawing.draw_table(table, Audience.PUBLIC, 0, output)
    columns, rows = volcano.size
    return f"{volcano.name}, a Lava Dragon volcano of {columns} by {rows} spaces"


def _board(board: Board) -> str:
    return f"{board.name}, a DragonStrike board of {board.width} by {board.height} squares"


def _adventure(face: Face) -> str:
    return f"{face.title}, a DragonStrike adventure for {face.party_in_words}, graded {face.grade}"
