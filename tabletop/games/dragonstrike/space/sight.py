"""Lines of sight and clear shots, from the centre of one square to the centre of another."""

from collections.abc import Container, Iterable
from functools import lru_cache

from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.space.layout import Crossings, Layout, Place, layout_of
from tabletop.games.dragonstrike.state import Known


def sees(layout: Layout, here: Square, there: Square) -> bool:
    """The same whichever way round it is asked."""
    return _is_clear(layout, here, there, layout.walls, ())


def seen_from(layout: Layout, here: Square, besides: Iterable[Square] = ()) -> frozenset[Square]:
    """Every square in sight. Leaving out those already explored makes this nearly free."""
    unseen = layout.unseen_from.get(here, frozenset())
    doubtful = layout.region(here).difference(besides, unseen)
    seen = frozenset(there for there in doubtful if sees(layout, here, there))
    layout.unseen_from[here] = unseen | (doubtful - seen)
    return seen


def sees_figure(known: Known, watcher: Figure, other: Figure) -> bool:
    layout = layout_of(known)
    return any(sees(layout, watcher.square, square) for square in other.squares)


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
    return _is_clear(layout, shooter.square, at, barriers, blockers)


def _is_clear(
    layout: Layout, start: Square, end: Square, barriers: Crossings, blockers: Container[Place]
) -> bool:
    line = _line(end.x - start.x, end.y - start.y)
    if len(line) > 1 and (start in layout.veiled or end in layout.veiled):
        return False
    opaque, cliff_top = layout.opaque if len(line) > 1 else layout.boulders, layout.cliff_top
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
