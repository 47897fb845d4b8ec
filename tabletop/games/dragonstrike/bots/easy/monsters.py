"""The `easy` Dragon Master, and allies: close with the nearest enemy and strike at random."""

from random import Random

from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.easy.routes import beside, follow, route
from tabletop.games.dragonstrike.bots.easy.tactics import blows, flee
from tabletop.games.dragonstrike.choices import options
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import economy
from tabletop.games.dragonstrike.state import View


def choose(view: View, rng: Random) -> moves.Move:
    in_hand = view.known.turn and view.known.turn.figure
    for figure in sorted(economy.movable(view.known), key=lambda f: f.name != in_hand):
        if not figure.helpless and (move := _order(view, figure, rng)):
            return move
    return moves.EndTurn()


def _order(view: View, figure: Figure, rng: Random) -> moves.FigureMove | None:
    known, choices = view.known, options(view, figure)
    if figure.seat != MASTER and not figure.has("charmed"):
        return flee(known, figure, choices, rng)
    if strikes := blows(known, figure, choices):
        return rng.choice(strikes)
    if not economy.can_act(known, figure) or not economy.steps_left(known, figure):
        return None
    if figure.hovering:
        return moves.SetHeight(figure.name, hover=False)
    prey = [
        square
        for foe in known.foes_of(figure)
        if not foe.has("invisible")
        for square in foe.squares
    ]
    way = route(known, figure, dict.fromkeys(beside(known, prey, figure) or prey, 0))
    return follow(known, figure, way, choices) if way else None
