"""Moving: walks, flight and leaving the board."""

from itertools import pairwise

from msgspec.structs import replace

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import MASTER
from tabletop.engine.words import counted
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.goals import Escort
from tabletop.games.dragonstrike.content.grid import Square, between
from tabletop.games.dragonstrike.events import acts
from tabletop.games.dragonstrike.figures import Condition, Figure
from tabletop.games.dragonstrike.rules import discovery, doors, harm, traps
from tabletop.games.dragonstrike.rules.economy import budget, steps_left
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.space.reach import Reach, Stride, free_corners
from tabletop.games.dragonstrike.space.sight import seen_from
from tabletop.games.dragonstrike.state import Door, Known, Portcullis


def reach_now(known: Known, figure: Figure) -> Reach:
    return Reach(known, figure, steps_left(known, figure))


def check_walk(known: Known, figure: Figure, move: moves.Walk) -> Reach:
    reach, steps = reach_now(known, figure), steps_left(known, figure)
    if not steps:
        raise IllegalMove(f"{figure.name} cannot move any further this turn.")
    if move.to not in reach:
        raise IllegalMove(_why_not(known, figure, move.to, steps))
    corners = free_corners(known, move.to, figure) if figure.corner else ()
    if move.corner is not None and move.corner not in corners:
        raise IllegalMove(room_needed(known))
    return reach


def room_needed(known: Known) -> str:
    if known.rules == "1993":
        return "Darkfyre needs a clear square for his head, and one beside it for his tail."
    return "Darkfyre needs two by two clear squares round his head."


def _why_not(known: Known, figure: Figure, to: Square, steps: int) -> str:
    if to not in known.face.board.open_squares:
        return "Nobody can stand there."
    if to == figure.square:
        return f"{figure.name} is already there."
    if to in known.boulders:
        return "There is a boulder on that square."
    if known.occupant.get(to, figure) is not figure:
        return f"{known.occupant[to].name} is on that square."
    if figure.corner and not any(free_corners(known, to, figure)):
        return room_needed(known)
    if barrier := _barrier(known, figure, to, steps):
        return f"{barrier} in the way."
    return f"{figure.name} cannot get there in {counted(steps, 'step')}."


def _barrier(known: Known, figure: Figure, to: Square, steps: int) -> str | None:
    """What would have to be opened to get there this turn, or to get there at all."""
    opened = tuple(Door(door.edge, "open") for door in known.doors)
    raised = tuple(Portcullis(bars.edge, "raised") for bars in known.portcullises)
    cleared = {
        "A lowered portcullis is": replace(known, portcullises=raised),
        "A shut door is": replace(known, doors=opened),
        "A lowered portcullis and a shut door are": replace(
            known, doors=opened, portcullises=raised
        ),
    }
    endless = len(known.face.board.open_squares)
    for limit in (steps, endless):
        if to in Reach(known, figure, limit):
            return None
        for barrier, without in cleared.items():
            if to in Reach(without, figure, limit):
                return barrier
    return None


def walk(play: Play, figure: Figure, move: moves.Walk) -> None:
    reach = check_walk(play.known, figure, move)
    path = reach.path(move.to)
    if figure.seat != MASTER:
        _venture(play, figure, path)
        return
    squares = [stride.square for stride in path]
    for way in pairwise((figure.square, *squares)):
        if way in layout_of(play.known).shut:
            doors.open_door(play, figure, between(*way))
    corner, halted = move.corner or reach.corner(move.to), _bogged(play.known, figure, move.to)
    play.emit(acts.Walked(MASTER, figure.name, tuple(squares), path[-1].cost, corner, halted))


def _venture(play: Play, figure: Figure, path: list[Stride]) -> None:
    """A square at a time, stopping as soon as a trap springs or a monster comes into sight."""
    known, secrets, layout = play.known, play.secrets, layout_of(play.known)
    treads = figure.is_hero and not figure.has("flying")
    lairs = {lurker.square for lurker in secrets.lurkers}
    seen: set[Square] = set()
    taken: list[Stride] = []
    trap = None
    for stride in path:
        taken.append(stride)
        sighted = seen_from(layout, stride.square, known.explored) - seen
        seen |= discovery.with_their_rooms(known, sighted) - known.explored
        trap = stride.square if treads and stride.square in secrets.traps else None
        if trap or not lairs.isdisjoint(seen):
            break
    untried = [at for at, _ in taken if treads and at not in known.safe]
    # Stopped while passing a friend, the figure falls back to the last square that had room.
    while taken and not known.is_free(taken[-1].square):
        taken.pop()
    squares, cost = tuple(at for at, _ in taken), taken[-1].cost if taken else 0
    halted = bool(squares) and _bogged(known, figure, squares[-1])
    if seen or untried:
        tested = tuple(square for square in untried if square != trap)
        play.emit(acts.Ventured(figure.seat, figure.name, squares, cost, None, halted, tested))
    else:
        play.emit(acts.Walked(figure.seat, figure.name, squares, cost, None, halted))
    discovery.explore(play, seen)
    if not figure.has("sneaking"):
        _wake_sleepers(play, squares)
    if trap:
        traps.spring(play, figure.name, trap)


def _bogged(known: Known, figure: Figure, square: Square) -> bool:
    return square in known.face.board.water and not figure.has("flying")


def _wake_sleepers(play: Play, footsteps: tuple[Square, ...]) -> None:
    """Footsteps end an ordinary sleep, though not a magical one."""
    nap, layout = Condition("asleep"), layout_of(play.known)
    for sleeper in play.known.in_play:
        napping = nap in sleeper.conditions and not sleeper.friendly
        if napping and any(layout.adjacent(step, sleeper.square) for step in footsteps):
            harm.end_condition(play, sleeper.name, nap)


def check_height(known: Known, figure: Figure, hover: bool) -> None:
    if not figure.has("flying"):
        raise IllegalMove(f"{figure.name} cannot fly.")
    if figure.kind == "darkfyre" and known.rules != "1993":
        raise IllegalMove("Darkfyre is too heavy to hover. He lands after every move.")
    if hover == figure.hovering:
        raise IllegalMove(f"{figure.name} is already {'hovering' if hover else 'on the ground'}.")
    if budget(known, figure).halted:
        raise IllegalMove("A flier hovers or lands only as its move ends, and this one is over.")


def check_leave(known: Known, figure: Figure) -> None:
    if figure.seat == MASTER or figure.has("charmed"):
        raise IllegalMove("Only heroes, and those they rescue, can leave.")
    if figure.square not in known.exits:
        or_edge = ", or an open edge of the map" if known.rules == "1993" else ""
        raise IllegalMove(f"You can leave only from an exit{or_edge}.")
    if not figure.is_hero:
        for goal in known.unmet:
            if isinstance(goal, Escort) and figure.name in (goal.name, f"{goal.name} 1"):
                raise IllegalMove(f"{figure.name} must first be brought to the {goal.place}.")
