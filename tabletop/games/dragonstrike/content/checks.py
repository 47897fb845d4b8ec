"""Whether an adventure can be played and won."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from tabletop.engine.words import quote
from tabletop.games.dragonstrike.content.adventure import (
    MOST_HEROES,
    Adventure,
    Enter,
    Face,
    Goal,
    Hoard,
    Learn,
    Monster,
    QuestItem,
    Recover,
    Rescue,
    Slay,
    Treasure,
)
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.grid import Edge, Square, between, block_at
from tabletop.games.dragonstrike.content.sheet import Section, plain

_FRIENDLY = ("captive", "ally")


def check(adventure: Adventure, top: Section) -> None:
    """Raises `BadFile`, naming the line of the file's top section that cannot be honoured."""
    face, plot = adventure.face, adventure.plot
    if len(camp(face)) < MOST_HEROES:
        raise top.need("start").fault(f"There is no room for {MOST_HEROES} heroes at {face.start}.")
    # Locks, bars, boulders, water and cliffs all give way to a Feat, so only walls keep heroes out.
    walls = {*face.board.walls} - {*plot.passages}
    reached = set(_spread(face.board, face.start, walls, face.board.stairs))
    if reached.isdisjoint(face.exits):
        raise top.need("exits").fault(f"No exit can be reached from the start on {face.start}.")
    if not _fits_a_dragon(face.board, reached):
        raise top.need("start").fault("Darkfyre needs two by two clear squares, and has none here.")
    for goal, text in zip(plot.goals, top.every("goal"), strict=True):
        if cause := _hindrance(goal, adventure, reached):
            raise text.fault(f"This goal cannot be reached: {cause}.")


def camp(face: Face) -> list[Square]:
    """Where the heroes stand at first, in seat order."""
    board = face.board
    cliffs = (between(*cliff) for cliff in board.cliffs)
    barriers = {*board.walls, *board.doors, *board.portcullises, *cliffs}
    barriers |= {between(rock, side) for rock in board.boulders for side in rock.sides()}
    dry = (square for square in _spread(board, face.start, barriers) if square not in board.water)
    return list(islice(dry, MOST_HEROES))


def clash(monster: Monster, others: Sequence[Monster]) -> str | None:
    """Why the monster cannot join those already placed."""
    one_of_a_kind = monster.kind in ("teraptus", "darkfyre")
    if one_of_a_kind and monster.stance in _FRIENDLY:
        return f"{monster.called} never takes the heroes’ side."
    if monster.kind == "villager" and monster.stance not in _FRIENDLY:
        return 'A villager needs "state: captive" or "state: ally".'
    for other in others:
        if one_of_a_kind and other.kind == monster.kind:
            return f"There is only one {CREATURES[monster.kind].name}."
        if other.square == monster.square and "darkfyre" not in (monster.kind, other.kind):
            return f"Two monsters stand on {monster.square}."
        if monster.name and plain(other.called) == plain(monster.name):
            return f"Two monsters are called {quote(monster.name)}."
        if monster.stance == other.stance == "ally":
            return "Only one ally can set out with the heroes."
    return None


def _hindrance(goal: Goal, adventure: Adventure, reached: set[Square]) -> str | None:
    face, plot = adventure.face, adventure.plot
    # A goal must not hang on a monster that a small party never meets.
    present = [monster for monster in (*plot.monsters, plot.dragon) if monster.fewest_heroes == 1]
    match goal:
        case Recover(item):
            if any(m.stance in _FRIENDLY and _holds(m.carries.named, item) for m in present):
                return f"a captive or an ally carries {quote(item)}, and a friend is never searched"
            hoards = [(monster.square, monster.carries) for monster in present]
            hoards += [(stash.square, stash.holds) for stash in (*plot.chests, *plot.caches)]
            hoards.append((face.start, Hoard(plot.gifts)))
            what, squares = item, [at for at, hoard in hoards if _holds(hoard.named, item)]
        case Slay(name) | Rescue(name):
            named = [monster for monster in present if monster.called == name]
            if named and (cause := _unfit(goal, named[0], adventure)):
                return cause
            what, squares = name, [monster.square for monster in named]
        case Enter(room):
            what, squares = room, list(face.board.rooms[room])
        case Learn(subject):
            what, squares = subject, [m.square for m in present if m.knows(subject)]
    if not squares:
        return f"{quote(what)} is not on the map for every size of party"
    if reached.isdisjoint(squares):
        return f"walls shut {quote(what)} off from the start"
    return None


def _unfit(goal: Slay | Rescue, monster: Monster, adventure: Adventure) -> str | None:
    face, board = adventure.face, adventure.face.board
    friendly = monster.stance in _FRIENDLY
    if isinstance(goal, Rescue):
        if not friendly:
            return f"{quote(goal.name)} is neither a captive nor an ally"
        barriers = {*board.walls} - {*adventure.plot.passages}
        if "flying" not in CREATURES[monster.kind].always:
            barriers |= {between(*cliff) for cliff in board.cliffs}
        if {*face.exits}.isdisjoint(_spread(board, monster.square, barriers, board.stairs)):
            return f"{quote(goal.name)} cannot climb cliffs or pass walls, and so has no way out"
        return None
    if friendly:
        return f"{quote(goal.name)} is on the heroes’ side"
    if CREATURES[monster.kind].regrows and face.party[0] == 1:
        return "a troll heals as fast as a lone hero can wound it"
    return None


def _holds(treasures: Iterable[Treasure], item: str) -> bool:
    return any(isinstance(treasure, QuestItem) and treasure.name == item for treasure in treasures)


def _fits_a_dragon(board: Board, reached: set[Square]) -> bool:
    barriers = {*board.walls, *board.doors, *board.portcullises}
    barriers |= {between(*cliff) for cliff in board.cliffs}
    clear = reached - {*board.boulders}
    return any(
        clear.issuperset((a, b, c, d)) and barriers.isdisjoint(((a, b), (a, c), (b, d), (c, d)))
        for a, b, c, d in map(block_at, clear)
    )


def _spread(
    board: Board, start: Square, barriers: set[Edge], stairs: Iterable[tuple[Square, Square]] = ()
) -> Iterator[Square]:
    """The squares that can be reached from `start`, nearest first."""
    flights = [*stairs]
    flights += [(top, foot) for foot, top in flights]
    queue, seen = [start], {start}
    for here in queue:
        yield here
        sides = [side for side in here.sides() if between(here, side) not in barriers]
        for there in (*sides, *(end for begin, end in flights if begin == here)):
            if there in board.open_squares and there not in seen:
                seen.add(there)
                queue.append(there)
