"""Finding the way across the whole board, through whatever a figure can open or climb."""

import heapq
from collections.abc import Iterator, Mapping, Sequence

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.grid import Square, between
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.effects import room_behind
from tabletop.games.dragonstrike.rules.walking import reach_now
from tabletop.games.dragonstrike.space.layout import Layout, Step, layout_of
from tabletop.games.dragonstrike.state import Known

# What each hindrance is worth, in steps.
_WATER = 5
_ENEMY = 6
_FRIEND = 1
_FEAT = 10


def route(known: Known, figure: Figure, wishes: Mapping[Square, int]) -> list[Square] | None:
    """The way to the best of `wishes`, each of which counts as that many steps further off.

    It starts with the figure's own square, and is None if none can be reached.
    """
    layout, flying = layout_of(known), figure.has("flying")
    delay = {} if flying else dict.fromkeys(layout.board.water, _WATER)
    for square, other in known.occupant.items():
        delay[square] = _FRIEND if other.friendly == figure.friendly else _ENEMY
    before: dict[Square, Square] = {}
    best: tuple[int, Square] | None = None
    queue = [(0, figure.square, figure.square)]
    while queue and (best is None or queue[0][0] < best[0]):
        cost, here, came_from = heapq.heappop(queue)
        if here in before:
            continue
        before[here] = came_from
        if here in wishes and (best is None or cost + wishes[here] < best[0]):
            best = cost + wishes[here], here
        for there, price in (*layout.steps(here, flying), *_forced(known, layout, figure, here)):
            if there not in before:
                heapq.heappush(queue, (cost + price + delay.get(there, 0), there, here))
    if best is None:
        return None
    way = [best[1]]
    while way[-1] != figure.square:
        way.append(before[way[-1]])
    return way[::-1]


def _forced(known: Known, layout: Layout, figure: Figure, here: Square) -> Iterator[Step]:
    """The steps that need a door opened, or a Feat."""
    is_hero = figure.is_hero
    if not (is_hero or figure.creature.uses_doors):
        return
    for side in here.sides():
        if (here, side) in layout.shut:
            if known.door(between(here, side)) != "locked" or figure.kind == "darkfyre":
                yield side, 1
            elif is_hero:
                yield side, _FEAT
        elif not is_hero or (here, side) in layout.walls:
            continue
        elif side in layout.boulders:
            if layout.adjacent(here, side) and room_behind(known, here, side):
                yield side, _FEAT
        elif (here, side) in layout.barriers:
            yield side, _FEAT


def follow(
    known: Known, figure: Figure, way: Sequence[Square], options: Sequence[moves.FigureMove]
) -> moves.FigureMove | None:
    """Go as far along the way as the turn allows, or else deal with what blocks it."""
    if len(way) < 2:
        return None
    reach = reach_now(known, figure)
    if to := next((square for square in reversed(way) if square in reach), None):
        return moves.Walk(figure.name, to)
    name, ahead = figure.name, way[1]
    forcing: list[moves.FeatKind] = ["kick-door", "pick-lock", "shove", "lift", "climb"]
    if figure.creature.dexterity > figure.creature.strength:
        forcing = ["pick-lock", "kick-door", "shove", "climb", "lift"]
    if known.portcullis(between(figure.square, ahead)) == "raised":
        forcing.remove("lift")
    if ahead in known.occupant:
        forcing.remove("shove")
    remedies: list[moves.FigureMove] = [moves.OpenDoor(name, between(figure.square, ahead))]
    remedies += [moves.Feat(name, kind, ahead) for kind in forcing]
    return next((move for move in remedies if move in options), None)


def beside(known: Known, squares: Sequence[Square], figure: Figure) -> list[Square]:
    """Where the figure could stand to touch one of the squares."""
    layout = layout_of(known)
    return [
        near
        for square in squares
        for near in square.around()
        if (near == figure.square or known.is_free(near)) and layout.adjacent(near, square)
    ]
