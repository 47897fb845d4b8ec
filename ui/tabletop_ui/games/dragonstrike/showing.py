"""Showing what a move would do, before it is made."""

from collections.abc import Collection, Sequence
from math import prod

from msgspec.structs import replace

from tabletop.engine.players import Player
from tabletop.engine.words import listed
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.goals import Assemble, Escort, Hold
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.offers import Offer
from tabletop.games.dragonstrike.plans import Plan
from tabletop.games.dragonstrike.rules.odds import Odds as Chances
from tabletop.games.dragonstrike.state import Known
from tabletop_ui.games.dragonstrike.art.dice import Odds
from tabletop_ui.games.dragonstrike.art.highlights import (
    FIRE,
    HEALTH,
    SIGHT,
    Count,
    Patch,
    Ring,
    SightLine,
    Splash,
    Trail,
)
from tabletop_ui.games.dragonstrike.art.tags import SaveTag
from tabletop_ui.games.dragonstrike.figures import ABOVE_ALL, FIGURES, centre, token
from tabletop_ui.games.dragonstrike.modes import Aim
from tabletop_ui.games.dragonstrike.repertoire import Repertoire
from tabletop_ui.games.dragonstrike.terrain.geometry import SQUARE, edge_middle, floor_rect, middle
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed, Sprites

_ON_THE_FLOOR, _UNDER_FIGURES = 20, FIGURES - 3
_CALLOUT_REACH = 110, 104
"""Across from its tip, and up."""


def point_of(aim: Aim) -> Point:
    return edge_middle(aim) if isinstance(aim, Edge) else middle(aim)


def region(
    name: str,
    squares: Collection[Square],
    colour: str,
    strength: float,
    dotted: Collection[Square] = (),
) -> Sprites:
    """Squares tinted and outlined as one shape."""
    z = _ON_THE_FLOOR + ("goal", "sight", "reach", "area").index(name) - 1
    for square in squares:
        ends = tuple(side not in squares for side in square.sides())
        yield (
            (name, square),
            Placed(Patch(colour, ends, strength, square in dotted), *middle(square), z),
        )


def goal_places(known: Known) -> Sprites:
    """As much as has been seen of each place where something is still to be done."""
    names = {each.place for each in known.unmet if isinstance(each, Escort | Hold | Assemble)}
    names -= {""}
    squares = {square for name in names for square in known.face.board.places[name]}
    yield from region("goal", squares & known.explored, HEALTH, 0.1)


def ring(known: Known, aim: Aim, colour: str) -> Placed:
    figure = None if isinstance(aim, Edge) else known.occupant.get(aim)
    if figure is None:
        return Placed(Ring(colour, 21), *point_of(aim), _UNDER_FIGURES)
    return Placed(Ring(colour, 50 if figure.corner else 25), *centre(figure), _UNDER_FIGURES)


def possibilities(known: Known, can: Repertoire, others: Sequence[Figure]) -> Sprites:
    """Where a figure can go, what it might do there and then, and who else could go instead."""
    reach = set(can.reach)
    # Figures among those squares are taken in too, or the outline would be full of holes.
    among = {at for at in known.occupant if not reach.isdisjoint(at.sides())}
    yield from region("reach", reach | among, theme.LEGAL, 0.1, dotted=reach)
    yield "in hand", ring(known, can.figure.square, theme.WHITE)
    lit = [offer.edge or offer.square for offer in can.inviting]
    for aim in (*lit, *(figure.square for figure in others)):
        if aim is not None:
            yield ("target", aim), ring(known, aim, theme.LEGAL)


def aims(known: Known, offers: Sequence[Offer]) -> Sprites:
    """Everywhere that a spell or a Feat can be aimed."""
    every = {aim for offer in offers if (aim := offer.edge or offer.square)}
    empty = {aim for aim in every if isinstance(aim, Square) and aim not in known.occupant}
    yield from region("reach", empty, theme.LEGAL, 0.14, dotted=empty)
    yield from ((("target", aim), ring(known, aim, theme.LEGAL)) for aim in every - empty)


def with_odds(known: Known, offer: Offer) -> str:
    chances = previews.odds(known, offer.move)
    return f"{offer.label} · {percent_of(chances)}%" if chances else offer.label


def preview(known: Known, plan: Plan, players: Sequence[Player]) -> Sprites:
    """The path, the line of sight, the area and the odds."""
    offer, after = plan.offer, plan.known
    if offer.figure is None:
        return
    walk = offer.move if isinstance(offer.move, moves.Walk) else plan.walk
    if walk is not None:
        yield from _path(known, walk, players)
    if offer.move is walk:
        return
    mover, area = after.named[offer.figure], previews.area(after, offer.move)
    if len(area) > 1:
        is_search = offer.group in ("traps", "passages")
        yield from region("area", set(area), SIGHT if is_search else FIRE, 0.42)
    aim = offer.edge or offer.square
    if aim is not None:
        yield "aim", ring(after, aim, theme.EMBER)
    if offer.square is not None and distance(mover.square, offer.square) > 1:
        (x, y), (to_x, to_y) = middle(mover.square), middle(offer.square)
        yield "sight line", Placed(SightLine((to_x - x, to_y - y)), x, y, _UNDER_FIGURES + 0.5)
    yield from _saves(after, offer.move, mover)
    if chances := previews.odds(after, offer.move):
        yield "odds", _callout(after, chances, point_of(aim or mover.square), mover)


def _saves(known: Known, move: moves.Listed, mover: Figure) -> Sprites:
    """Written over a lone figure's head if nobody stands there, and otherwise on each token."""
    saves = previews.saves(known, move)
    for name, save in saves.items():
        figure, percent = known.named[name], percent_of([save])
        colour = theme.TROUBLE if figure.friendly == mover.friendly else theme.TEXT
        overhead = (known.occupant.get(figure.square.shifted(dx, -1)) for dx in (-1, 0, 1))
        x, y = centre(figure)
        if len(saves) == 1 and all(other in (None, figure) for other in overhead):
            label = Placed(Splash(f"{percent}% to save", colour), x, y - 36, ABOVE_ALL)
        else:
            label = Placed(SaveTag(percent, colour), x + 9, y - 14, ABOVE_ALL)
        yield ("save", name), label


def _path(known: Known, walk: moves.Walk, players: Sequence[Player]) -> Sprites:
    figure, strides = known.named[walk.figure], previews.reach(known, walk.figure)[walk.to]
    points = (middle(figure.square), *(middle(stride.square) for stride in strides))
    trail = Trail(points, tuple(stride.cost for stride in strides))
    yield "trail", Placed(trail, z=_UNDER_FIGURES + 0.6)
    ghost = replace(figure, square=walk.to, corner=previews.corner(known, walk))
    yield "ghost", Placed(token(ghost, players), *centre(ghost), FIGURES - 0.5, 0.72)
    x, y = middle(walk.to)
    yield "cost", Placed(Count(strides[-1].cost), x + 16, y + 14, ABOVE_ALL - 1)


def _callout(known: Known, chances: Sequence[Chances], at: Point, mover: Figure) -> Placed:
    first = chances[0]
    headline, detail = "to hit" if first.skill == "attack" else "to succeed", str(first)
    if len(chances) > 1:
        dice = listed([f"d{chance.die}" for chance in chances], "or")
        headline, detail = "to hit at all", f"Needs {first.needs}+ on {dice}"
    x, y = at
    # Over the mover if he is just above his target, and never off the board.
    if 0 < y - middle(mover.square)[1] <= SQUARE and abs(x - middle(mover.square)[0]) <= SQUARE:
        y = middle(mover.square)[1]
    across, up = _CALLOUT_REACH
    x = min(max(x, across - SQUARE), floor_rect(known.face.board).right() - across + SQUARE)
    y = y - 24 if y >= up - SQUARE / 2 else y + up + SQUARE / 2
    return Placed(Odds(first.die, percent_of(chances), headline, detail), x, y, ABOVE_ALL + 1)


def percent_of(chances: Sequence[Chances]) -> int:
    """That at least one of the rolls succeeds."""
    return round(100 * (1 - prod(1 - chance.chance for chance in chances)))
