"""The `easy` hero, who never reads the goal, and so leaves no stone unturned.

It fights what it meets, searches what it finds, frees captives and talks to anyone with a name,
until it is told that the goal is met. Then it makes for an exit.
"""

from collections.abc import Iterator
from random import Random

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.easy.routes import beside, follow, route
from tabletop.games.dragonstrike.bots.easy.tactics import blows, flee, remedies
from tabletop.games.dragonstrike.choices import options
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.searching import can_be_searched
from tabletop.games.dragonstrike.state import Known, View

_ROUNDS_OF_COURAGE = 8
"""How long after the dragon is due it keeps trying."""

# How much further off each kind of errand seems than it is, in steps.
_BODY = 3
_ROOM = 4
_OPEN_GROUND = 14
_FOREST = 30
_UNVISITED_ROOM = 60
_UNSOUNDED_WALL = 70


def choose(view: View, hero: Figure, rng: Random) -> moves.Move:
    known, choices = view.known, options(view, hero)
    if hero.helpless:
        return choices[0] if choices else moves.EndTurn()
    if cures := remedies(known, choices):
        return rng.choice(cures)
    if not known.goal_met and known.round <= known.face.time + _ROUNDS_OF_COURAGE:
        for wanted in _worth_doing_here(known, hero, choices):
            if wanted:
                return rng.choice(wanted)
        if way := route(known, hero, _errands(known, hero)):
            return _run_errand(known, hero, way, choices) or moves.EndTurn()
    return flee(known, hero, choices, rng) or moves.EndTurn()


def _worth_doing_here(
    known: Known, hero: Figure, choices: list[moves.FigureMove]
) -> Iterator[list[moves.FigureMove]]:
    """The best kind of thing first."""
    yield [m for m in choices if isinstance(m, moves.Question) and _may_talk(known, m.target)]
    yield blows(known, hero, choices)
    yield [m for m in choices if isinstance(m, moves.Feat) and m.kind in ("untie", "break-free")]
    yield [move for move in choices if isinstance(move, moves.SearchForTreasure)]


def _may_talk(known: Known, name: str) -> bool:
    """A monster that has only a number seldom has much to say."""
    return not name[-1].isdigit() and not known.named[name].questioned


def _errands(known: Known, hero: Figure) -> dict[Square, int]:
    board = known.face.board
    floor = board.open_squares.difference(known.boulders)
    wishes = dict.fromkeys(floor - known.sounded, _UNSOUNDED_WALL)
    for room in board.rooms.values():
        if room.isdisjoint(known.safe):
            wishes |= dict.fromkeys(room & floor, _UNVISITED_ROOM)
    for square in floor - known.explored:
        outdoors = _FOREST if square in board.forest else _OPEN_GROUND
        wishes[square] = _ROOM if board.ground[square].room else outdoors
    bodies = [figure.square for figure in known.figures if can_be_searched(figure)]
    wishes |= dict.fromkeys(beside(known, bodies, hero), _BODY)
    urgent = [chest.square for chest in known.chests if not chest.emptied]
    for other in known.in_play:
        is_foe = not (other.friendly or other.hovering or other.has("invisible"))
        if is_foe or (other.captive and other.helpless):
            urgent += other.squares
    return wishes | dict.fromkeys(beside(known, urgent, hero), 0)


def _run_errand(
    known: Known, hero: Figure, way: list[Square], choices: list[moves.FigureMove]
) -> moves.FigureMove | None:
    if len(way) > 1:
        return follow(known, hero, way, choices)
    searches = (move for move in choices if isinstance(move, moves.SearchForPassages))
    return next(searches, None)
