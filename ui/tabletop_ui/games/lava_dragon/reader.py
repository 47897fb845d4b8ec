"""Lava Dragon in words."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.words import counted, listed
from tabletop.games.lava_dragon import moves as m
from tabletop.games.lava_dragon.choices import walks
from tabletop.games.lava_dragon.state import State, View
from tabletop.games.lava_dragon.volcano import Space
from tabletop_ui.kit.presentation import GameScene
from tabletop_ui.kit.reader import Reader


class LavaDragonReader(Reader[View]):
    def moves(self, scene: GameScene[View]) -> list[values.Move]:
        """Lava beside a knight comes first, and then the rest from the top down."""
        board = scene.frame.view.board

        def rank(move: values.Move) -> tuple[bool, int]:
            if (space := _lava_space(move)) is None:
                return True, 0
            is_aloof = set(board.knights).isdisjoint(board.volcano.neighbours[space])
            return is_aloof, -board.volcano.level[space]

        return sorted(scene.frame.moves, key=rank)

    def headings(self, view: View, move: m.Move, names: Sequence[str]) -> Sequence[str]:
        if (space := _lava_space(move)) is None:
            return ()
        if knights := _knights_beside(view.board, space, names):
            return (f"Beside {knights}",)
        return (f"Level {view.board.volcano.level[space]}",)

    def detail(self, view: View, move: m.Move, names: Sequence[str]) -> str:
        board = view.board
        match move:
            case m.Step(to) | m.Climb(to):
                return _standing_on(board, to)
            case m.Stay():
                here = board.knights[board.duties[0].seat]
                return f"On {here}. {_standing_on(board, here)}"
            case m.LiftLava(space) | m.DropLava(space):
                knights = _knights_beside(board, space, names)
                return f"Level {board.volcano.level[space]}{f', beside {knights}' * bool(knights)}."
            case m.KnockOff(victim):
                return f"He is on {board.knights[victim]}, at level {board.level_of(victim)}."
            case m.AddSquare(face):
                others = [f"{names[seat]}’s square" for seat in board.die[face].squares]
                return f"Beside {listed(['the orange tile', *others])}."
            case m.Roll():
                return ""

    def survey(self, view: View, names: Sequence[str]) -> Iterator[str]:
        board, volcano = view.board, view.board.volcano
        columns, rows = volcano.size
        yield f"The volcano is {columns} spaces by {rows}, with a1 at a corner."
        yield f"The summit is {listed(volcano.summit)}, at level {volcano.top}."
        for level in range(volcano.top, 0, -1):
            if lava := sorted(space for space in board.lava if volcano.level[space] == level):
                yield f"On level {level}, lava lies on {listed(lava)}."
        if board.lifted:
            yield f"The lava from {board.lifted} is in hand."
        if board.explosion:
            yield f"The lava stick reaches {listed(volcano.holes)}."


def _lava_space(move: values.Move) -> Space | None:
    match move:
        case m.LiftLava(space) | m.DropLava(space):
            return space
        case _:
            return None


def _knights_beside(board: State, space: Space, names: Sequence[str]) -> str:
    beside = board.volcano.neighbours[space]
    return listed([names[seat] for seat, at in enumerate(board.knights) if at in beside])


def _standing_on(board: State, space: Space) -> str:
    """For the awaited knight, as the others and the lava now stand."""
    seat, volcano = board.duties[0].seat, board.volcano
    if space in volcano.summit:
        return "The summit!"
    knights = (*board.knights[:seat], space, *board.knights[seat + 1 :])
    ways = walks(replace(board, knights=knights), seat, len(volcano.level))
    steps = min((len(ways[top]) for top in volcano.summit if top in ways), default=None)
    onward = f"The summit is {counted(steps, 'step')} on." if steps else "The way up is blocked."
    return f"Level {volcano.level[space]}. {onward}"
