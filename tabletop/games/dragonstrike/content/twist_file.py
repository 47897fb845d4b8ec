"""A twist, from a `[when …]` heading and its lines."""

from collections.abc import Collection

from tabletop.games.dragonstrike.content.adventure import LONGEST_TIME, Twist
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Edge
from tabletop.games.dragonstrike.content.phrases import Glossary
from tabletop.games.dragonstrike.content.places import read_edges
from tabletop.games.dragonstrike.content.sheet import Section, Text
from tabletop.games.dragonstrike.content.treasury import Treasury

_MINUS = ("-", "\N{MINUS SIGN}", "\N{EN DASH}")


def read_twist(
    cue: Text, section: Section, glossary: Glossary, treasury: Treasury, passages: Collection[Edge]
) -> Twist:
    section.allow("read", "advice", "open", "shut", "time", "gifts")
    time = section.get("time")
    twist = Twist(
        glossary.cue(cue),
        read=section.words("read"),
        advice=section.words("advice"),
        opens=_ways(section.get("open"), glossary.board, passages),
        shuts=_ways(section.get("shut"), glossary.board, ()),
        time=_turns(time) if time else 0,
        gifts=treasury.gifts(section),
    )
    if twist == Twist(twist.cue):
        raise cue.fault('Say what happens then, with a line such as "read: …".')
    return twist


def _ways(text: Text | None, board: Board, passages: Collection[Edge]) -> tuple[Edge, ...]:
    if text is None:
        return ()
    edges = read_edges(text, board)
    for edge in edges:
        if edge not in (*board.doors, *board.portcullises, *passages):
            raise text.fault(f"There is no door or portcullis {edge}.")
    return tuple(edges)


def _turns(text: Text) -> int:
    if not text.words.startswith(("+", *_MINUS)):
        raise text.fault('Write "time: +2" to delay the dragon, or "time: -2" to hasten him.')
    turns = text.part(text.words[1:]).number(1, LONGEST_TIME)
    return -turns if text.words.startswith(_MINUS) else turns
