"""Lines of sight and clear shots, from the centre of one square to the centre of another."""

from collections.abc import Container
from functools import lru_cache

from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.space.layout import Crossings, Layout, Place, layout_of
from tabletop.games.dragonstrike.state import Known

Squares = frozenset[Square]


def sees(layout: Layout, here: Square, there: Square) -> bool:
    """The same whichever way round it is asked."""
    return _is_clear(layout, here, there, layout.walls, ())


@lru_cache(maxsize=64)
def seen_from(layout: Layout, here: Square, besides: Squares = frozenset()) -> Squares:
    """Every square in sight. Leaving out those already explored makes this nearly free."""
    cleared = layout.cleared
    doubtful = layout.region(here) - besides
    # What is hidden even on the cleared board is never looked for again, whatever doors may do.
    if cleared is not layout:
        doubtful = _in_sight(cleared, here, doubtful)
    return _in_sight(layout, here, doubtful)


def _in_sight(layout: Layout, here: Square, squares: Squares) -> Squares:
    unseen = layout.unseen_from.get(here, frozenset())
    doubtful = squares - unseen
    seen = frozenset([there for there in doubtful if sees(layout, here, there)])
    if seen != doubtful:
        layout.unseen_from[here] = unseen | (doubtful - seen)
    return seen


def sees_square(known: Known, watcher: Figure, at: Square) -> bool:
    """As `sees`, but minding who is in the air."""
    layout, feet = layout_of(known), _feet(known, watcher, at)
    return _is_clear(layout, watcher.square, at, layout.walls, (), feet)


def seen_by(known: Known, watcher: Figure, besides: Squares = frozenset()) -> Squares:
    """As `seen_from`, but minding who is in the air."""
    layout, here = layout_of(known), watcher.square
    seen = seen_from(layout, here, besides)
    if known.rules != "1993":
        return seen
    aloft = frozenset(at for at, figure in known.occupant.items() if figure.hovering)
    doubtful = (layout.region(here) if watcher.hovering else aloft).difference(besides, seen)
    return seen.union(at for at in doubtful if sees_square(known, watcher, at))


def sees_figure(known: Known, watcher: Figure, other: Figure) -> bool:
    return any(sees_square(known, watcher, square) for square in other.squares)


def clear_shot(known: Known, shooter: Figure, at: Square, *, magic: bool) -> bool:
    """Whether nothing stands in the way. Magic passes a portcullis, and weapons do not."""
    layout, target = layout_of(known), known.occupant.get(at)
    in_the_air = shooter.hovering or (target is not None and target.hovering)
    blockers = {
        square
        for square, figure in known.occupant.items()
        if figure is not shooter and figure is not target and (in_the_air or not figure.hovering)
    }
    barriers = layout.walls if magic or not layout.bars else layout.walls | layout.bars
    return _is_clear(layout, shooter.square, at, barriers, blockers, _feet(known, shooter, at))


def _feet(known: Known, watcher: Figure, at: Square) -> tuple[Square, ...] | None:
    """If the line is one that passes over the terrain, whichever of its ends are on the ground."""
    if known.rules != "1993":
        return None
    target = known.occupant.get(at)
    ends = (watcher.square, watcher.hovering), (at, target is not None and target.hovering)
    feet = tuple(square for square, is_aloft in ends if not is_aloft)
    return feet if len(feet) < len(ends) else None


def _is_clear(
    layout: Layout,
    start: Square,
    end: Square,
    barriers: Crossings,
    blockers: Container[Place],
    feet: tuple[Square, ...] | None = None,
) -> bool:
    line = _line(end.x - start.x, end.y - start.y)
    veiled, boulders, opaque, cliff_top = (
        layout.veiled,
        layout.boulders,
        layout.opaque,
        layout.cliff_top,
    )
    if feet is not None:
        # From the air, only the trees round someone on the ground are in the way.
        trees = layout.board.forest.intersection(at for foot in feet for at in foot.around())
        veiled = layout.dark | layout.board.forest.intersection(feet)
        boulders, opaque, cliff_top = frozenset(), veiled | trees, {}
    if len(line) <= 1:
        opaque = boulders
    elif start in veiled or end in veiled:
        return False
    # Only from the very edge of a cliff does one see, and get seen from, the ground below.
    ends = (start, end)

    def crosses(way: tuple[Place, Place]) -> bool:
        return way not in barriers and cliff_top.get(way, start) in ends

    def rounds(here: Place, corner: Place, there: Place) -> bool:
        open_corner = corner not in opaque and corner not in blockers
        return open_corner and crosses((here, corner)) and crosses((corner, there))

    x, y = start
    for dx, dy in line:
        here, there = (x, y), (x + dx, y + dy)
        if not (dx and dy):
            if not crosses((here, there)):
                return False
        elif not (rounds(here, (x + dx, y), there) or rounds(here, (x, y + dy), there)):
            return False
        if (there in opaque or there in blockers) and there != end:
            return False
        x, y = there
    return True


@lru_cache(maxsize=4096)
def _line(across: int, down: int) -> tuple[Place, ...]:
    """The steps through each square that the line enters. A diagonal one is an exact corner."""
    dx, dy = (across > 0) - (across < 0), (down > 0) - (down < 0)
    width, height = abs(across), abs(down)
    steps, x, y = [], 0, 0
    while x < width or y < height:
        # Which of the next upright and the next level grid line is met first, in whole numbers.
        lead = (2 * x + 1) * height - (2 * y + 1) * width
        steps.append((dx * (lead <= 0), dy * (lead >= 0)))
        x, y = x + (lead <= 0), y + (lead >= 0)
    return tuple(steps)
