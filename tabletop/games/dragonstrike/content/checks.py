"""Whether an adventure can be played and won."""

from collections.abc import Sequence
from itertools import islice

from tabletop.engine.words import quote
from tabletop.games.dragonstrike.content.adventure import (
    FRIENDLY,
    MOST_HEROES,
    Adventure,
    Face,
    Monster,
)
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.grid import Square, between, block_at
from tabletop.games.dragonstrike.content.sheet import Section, Text, plain
from tabletop.games.dragonstrike.content.walkthrough import Walkthrough, spread


def check(adventure: Adventure, top: Section, cues: Sequence[Text]) -> None:
    """Raises `BadFile`, naming the line of the file that cannot be honoured."""
    face, plot = adventure.face, adventure.plot
    if len(camp(face)) < MOST_HEROES:
        raise top.need("start").fault(f"There is no room for {MOST_HEROES} heroes at {face.start}.")
    walkthrough = Walkthrough(adventure, heroes=1)
    reached = walkthrough.reached
    if reached.isdisjoint(face.exits):
        raise top.need("exits").fault(f"No exit can be reached from the start on {face.start}.")
    if not _fits_a_dragon(face.board, reached):
        raise top.need("start").fault("Darkfyre needs two by two clear squares, and has none here.")
    # A goal must not hang on a monster that a small party never meets, though a twist may.
    for goal, text in zip(plot.goals, top.every("goal"), strict=True):
        if cause := walkthrough.hindrance(goal):
            raise text.fault(f"This goal cannot be reached: {cause}.")
    if plot.twists:
        walkthrough = Walkthrough(adventure, MOST_HEROES)
    for twist, text in zip(plot.twists, cues, strict=True):
        if cause := walkthrough.hindrance(twist.cue):
            raise text.fault(f"This can never happen: {cause}.")


def camp(face: Face) -> list[Square]:
    """Where the heroes stand at first, in seat order."""
    board = face.board
    cliffs = (between(*cliff) for cliff in board.cliffs)
    barriers = {*board.walls, *board.doors, *board.portcullises, *cliffs}
    barriers |= {between(rock, side) for rock in board.boulders for side in rock.sides()}
    dry = (square for square in spread(board, face.start, barriers) if square not in board.water)
    return list(islice(dry, MOST_HEROES))


def clash(monster: Monster, others: Sequence[Monster]) -> str | None:
    """Why the monster cannot join those already placed."""
    one_of_a_kind = monster.kind in ("teraptus", "darkfyre")
    if one_of_a_kind and monster.stance in FRIENDLY:
        return f"{monster.called} never takes the heroes’ side."
    if monster.kind == "villager" and monster.stance not in FRIENDLY:
        return 'A villager needs "state: captive" or "state: ally".'
    for other in others:
        if one_of_a_kind and other.kind == monster.kind:
            return f"There is only one {CREATURES[monster.kind].name}."
        if monster.name and plain(other.called) == plain(monster.name):
            return f"Two monsters are called {quote(monster.name)}."
    return None


def crowding(monster: Monster, others: Sequence[Monster]) -> str | None:
    """Why the monster cannot be on the map from the start, as the others are."""
    for other in others:
        if other.square == monster.square and "darkfyre" not in (monster.kind, other.kind):
            return f"Two monsters stand on {monster.square}."
        if monster.stance == other.stance == "ally":
            return "Only one ally can set out with the heroes."
    return None


def _fits_a_dragon(board: Board, reached: set[Square]) -> bool:
    barriers = {*board.walls, *board.doors, *board.portcullises}
    barriers |= {between(*cliff) for cliff in board.cliffs}
    clear = reached - {*board.boulders}
    return any(
        clear.issuperset((a, b, c, d)) and barriers.isdisjoint(((a, b), (a, c), (b, d), (c, d)))
        for a, b, c, d in map(block_at, clear)
    )
