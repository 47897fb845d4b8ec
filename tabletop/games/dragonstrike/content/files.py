"""Finding and loading boards and adventures: those that ship, and a player's own."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import tabletop_resources
from tabletop.engine.errors import BadFile
from tabletop.engine.textfile import as_path, read_typed_text
from tabletop.games.dragonstrike.content.adventure import Adventure
from tabletop.games.dragonstrike.content.adventure_file import SETTINGS, parse_adventure
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.board_file import BOARD_HEADINGS, parse_board
from tabletop.games.dragonstrike.content.sheet import Section, plain, read_sections
from tabletop.games.dragonstrike.content.shipped import shipped

_LARGEST_FILE = 256 * 1024


def load_adventure(choice: str) -> Adventure:
    """A shipped adventure by its name, or any other by its path. Raises `BadFile`."""
    if choice in shipped("adventures"):
        return _shipped_adventure(choice)
    path = as_path(choice)
    return _adventure(_read(path), path.parent)


def check_file(file: str | Path) -> Adventure | Board:
    """The adventure or the bare board in a file, fully checked. Raises `BadFile`."""
    path = as_path(file)
    sections = _read(path)
    return _board(sections) if _is_board(sections) else _adventure(sections, path.parent)


def holds_a_board(path: Path) -> bool:
    """Whether the file is a bare board, for adventures beside it to name."""
    try:
        return _is_board(_read(path))
    except BadFile:
        return False


def read_file(path: Path) -> str:
    """The text of a player's own file, however it was saved. Raises `BadFile`."""
    return read_typed_text(path, _LARGEST_FILE, "256 KB")


def adventure_from(text: str, file: str = "adventure") -> Adventure:
    """The adventure that `text` holds. A board file that it names is looked for beside `file`."""
    return _adventure(read_sections(text, file), Path(file).parent)


@cache
def shipped_board(name: str) -> Board:
    return _board(_resource(f"boards/{name}.txt"))


@cache
def _shipped_adventure(name: str) -> Adventure:
    return _adventure(_resource(f"adventures/{name}.txt"), Path())


def _adventure(sections: Sequence[Section], folder: Path) -> Adventure:
    top = sections[0]
    own = [section for section in sections if plain(section.heading.words) in BOARD_HEADINGS]
    if own and top.get("board"):
        raise own[0].heading.fault("An adventure names a board or draws its own, but not both.")
    if own:
        return parse_adventure(sections, parse_board(top.need("title").name(), sections))
    top.allow(*SETTINGS)
    named = top.need("board")
    if "." not in named.words:
        return parse_adventure(sections, shipped_board(named.one_of(shipped("boards"), "board")))
    if Path(named.words).name != named.words or not _is_file(folder / named.words):
        raise named.fault("There is no such board file in the same folder as this adventure.")
    return parse_adventure(sections, _board(_read(folder / named.words)))


def _board(sections: Sequence[Section]) -> Board:
    top, *rest = sections
    top.allow("name")
    for section in rest:
        section.heading.one_of(BOARD_HEADINGS, "heading in a board called")
    return parse_board(top.need("name").name(), sections)


def _is_board(sections: Sequence[Section]) -> bool:
    top, *rest = sections
    return bool(top.get("name")) and all(plain(s.heading.words) in BOARD_HEADINGS for s in rest)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _read(path: Path) -> list[Section]:
    return read_sections(read_file(path), str(path))


def _resource(path: str) -> list[Section]:
    return read_sections(tabletop_resources.read_text(f"dragonstrike/{path}"), path)
