"""What the awaited player can do, worked out from the view alone."""

from collections.abc import Sequence

from tabletop.engine.values import Seat
from tabletop.games.lava_dragon.die import ORANGE_FACES
from tabletop.games.lava_dragon.moves import (
    AddSquare,
    Climb,
    DropLava,
    KnockOff,
    LiftLava,
    Move,
    Roll,
    Stay,
    Step,
)
from tabletop.games.lava_dragon.state import State, View
from tabletop.games.lava_dragon.volcano import Space


def legal_moves(view: View) -> Sequence[Move]:
    board, duty = view.board, view.board.duty
    if duty is None or duty.seat != view.seat:
        return ()
    match duty.kind:
        case "steps":
            return [*map(Step, open_steps(board, board.knights[duty.seat])), Stay()]
        case "roll":
            return [Roll()]
        case "lava":
            if board.lifted:
                return [*map(DropLava, board.empty_among(board.volcano.level))]
            return [*map(LiftLava, board.lava), *map(KnockOff, stick_targets(board, duty.seat))]
        case "rope":
            return [*map(Climb, open_climbs(board, board.knights[duty.seat])), Stay()]
        case "square":
            return [AddSquare(face) for face in ORANGE_FACES if board.die[face].room]


def open_steps(board: State, here: Space) -> list[Space]:
    return board.empty_among(board.volcano.steps[here])


def can_step(board: State, here: Space) -> bool:
    return any(map(board.is_empty, board.volcano.steps[here]))


def open_climbs(board: State, here: Space) -> list[Space]:
    return board.empty_among(board.volcano.climbs[here])


def stick_targets(board: State, pusher: Seat) -> list[Seat]:
    """The other knights that stand over a hole, if the lava stick is in play."""
    holes = board.volcano.holes if board.explosion else ()
    return [seat for seat, space in enumerate(board.knights) if seat != pusher and space in holes]


def walks(board: State, seat: Seat, steps: int) -> dict[Space, tuple[Space, ...]]:
    """Each space that the knight can reach within `steps`, with a shortest way there."""
    found: dict[Space, tuple[Space, ...]] = {}
    frontier: dict[Space, tuple[Space, ...]] = {board.knights[seat]: ()}
    for _ in range(steps):
        frontier = {
            to: (*way, to)
            for here, way in frontier.items()
            for to in open_steps(board, here)
            if to not in found
        }
        found |= frontier
    return found
