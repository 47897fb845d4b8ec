"""An adventure from the headings and settings of its file."""

import re
from collections.abc import Iterator, Sequence

from tabletop.engine.words import quote
from tabletop.games.dragonstrike.content import checks
from tabletop.games.dragonstrike.content.adventure import (
    GRADES,
    LONGEST_TIME,
    MOST_HEROES,
    Adventure,
    Face,
)
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.board_file import BOARD_HEADINGS
from tabletop.games.dragonstrike.content.places import ALTERATIONS, altered, read_squares
from tabletop.games.dragonstrike.content.plot_file import FIGURES, SECRETS, PlotReader
from tabletop.games.dragonstrike.content.sheet import Section, Text, plain

SETTINGS = (
    "title", "board", "grade", "heroes", "time", "story", "aim", "goal", "start", "exits", "notes",
    "gifts", "spells",
)  # fmt: skip
_PLACED = re.compile(r"(.+?) at (.*)", re.IGNORECASE)


def parse_adventure(sections: Sequence[Section], board: Board) -> Adventure:
    """The adventure that `sections` set on `board`, checked to be playable. Raises `BadFile`."""
    top = sections[0]
    top.allow(*SETTINGS)
    placements = list(_placements(sections[1:]))
    for kind, places, section in placements:
        if kind in ALTERATIONS:
            section.allow()
            board = altered(board, kind, places)
    face = _face(top, board)
    reader = PlotReader(face, sections)
    for kind, places, section in placements:
        reader.place(kind, places, section)
    adventure = Adventure(face, reader.plot(top))
    checks.check(adventure, top, reader.cues)
    return adventure


def _placements(sections: Sequence[Section]) -> Iterator[tuple[str, Text, Section]]:
    for section in sections:
        heading = section.heading
        if (
            plain(heading.words) in BOARD_HEADINGS
            or section.titled("item")
            or section.titled("when")
        ):
            continue
        placed = _PLACED.fullmatch(heading.words)
        if placed is None:
            raise heading.fault(f"Say where {quote(heading.words)} is, as in [orc at C4].")
        kind = heading.part(placed[1]).one_of(
            (*FIGURES, *SECRETS, *ALTERATIONS), "monster or thing called"
        )
        yield kind, heading.part(placed[2]), section


def _face(top: Section, board: Board) -> Face:
    heroes = top.need("heroes")
    ends = re.split("to|-|–", heroes.words.lower())
    sizes = [heroes.part(end).number(1, MOST_HEROES) for end in ends]
    start, *others = read_squares(top.need("start"), board)
    if others:
        raise top.need("start").fault("Give one square to start on. The heroes gather round it.")
    return Face(
        title=top.need("title").name(),
        story=top.need("story").words,
        aim=top.need("aim").words,
        grade=top.need("grade").one_of(GRADES, "grade"),
        party=(min(sizes), max(sizes)),
        time=top.need("time").number(1, LONGEST_TIME),
        board=board,
        start=start,
        exits=tuple(read_squares(top.need("exits"), board)),
    )
