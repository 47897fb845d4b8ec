"""A flight on the board: its trail, the bait that lures, and each hunter's range and odds."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from tabletop.engine.players import Player
from tabletop.games.dragon_hunters.grid import Square, distance
from tabletop.games.dragon_hunters.hunters.bait import nearest
from tabletop.games.dragon_hunters.hunters.odds import chance_to_kill
from tabletop.games.dragon_hunters.hunters.shots import animals_for, hunters
from tabletop.games.dragon_hunters.state import Animal, Flight, State
from tabletop_ui.games.dragon_hunters.hunt_marks import Range, Scent, TrailLeg
from tabletop_ui.games.dragon_hunters.layout import Sprites, pasture
from tabletop_ui.games.dragon_hunters.marks import Callout
from tabletop_ui.games.dragon_hunters.places import Layer, middle, put, stand
from tabletop_ui.kit import theme
from tabletop_ui.kit.shapes import between, shifted
from tabletop_ui.kit.signs import Ring
from tabletop_ui.kit.text import Run

_BETWEEN_DOTS = 22


def flight_under_way(board: State) -> Flight | None:
    flight = board.turn.flight
    return flight if flight is not None and (not flight.ended or board.turn.aims) else None


def odds(board: State, animals: Sequence[Animal], away: int) -> str:
    """The best chance among the animals, such as `87.53%`."""
    chance = max(chance_to_kill(board.supply, each, away) for each in animals)
    shown = f"{float(chance):.2%}"
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    return {"0.00%": "under 0.01%", "100.00%": "over 99.99%"}.get(shown, shown)


def trail(board: State, players: Sequence[Player]) -> Sprites:
    """It stays until the next tile is laid."""
    turn = board.latest_turn
    if turn.flight is None or board.ending:
        return
    for step, (start, end) in enumerate(pairwise(turn.flight.trail)):
        colour = players[(turn.seat + step) % board.seats].colour
        leg = TrailLeg(end.x - start.x, end.y - start.y, step + 1, colour)
        yield (
            ("trail", step),
            put(leg, middle(start), Layer.MARKS, 1 if turn is board.turn else 0.7),
        )


def chase(board: State, players: Sequence[Player], with_odds: bool) -> Sprites:
    if (flight := flight_under_way(board)) is None:
        return
    if not flight.ended:
        yield from _scents(board, flight.trail[-1])
    for hunter in hunters(board):
        square, colour = hunter.spot.square, players[hunter.seat].colour
        # Those who may shoot after the next step stand out from the rest.
        near = [dragon for dragon in board.dragons.values() if distance(square, dragon) <= 3]
        yield (
            ("range", square),
            put(Range(colour), middle(square), Layer.LIGHT, 1 if near else 0.3),
        )
        animals = animals_for(board, square)
        if with_odds and near and animals:
            words = (
                *(Run("1 away: ", theme.QUIET), Run(odds(board, animals, 1), bold=True)),
                *(Run("\n2 away: ", theme.QUIET), Run(odds(board, animals, 2), bold=True)),
            )
            # On the far side from the dragon, so as to hide neither it nor its arrows.
            is_below = min(near, key=partial(distance, square)).y < square.y
            label = Callout(words, theme.LIVERIES[colour].colour, theme.SMALL, is_below)
            at = shifted(stand(board.land, hunter.spot), 0, 26 if is_below else -26)
            yield ("odds", square), put(label, at, Layer.WORDS, 0.88)


def _scents(board: State, dragon: Square) -> Sprites:
    for bait in nearest(board, dragon):
        start, end = middle(dragon), pasture(board, bait)
        yield ("lure", bait.spot), put(Ring(30, 30, 5, theme.WHITE), end, Layer.MARKS)
        dots = round(math.dist(start, end) / _BETWEEN_DOTS)
        for dot in range(2, dots - 1):
            at = between(start, end, dot / dots)
            yield ("scent", bait.spot, dragon, dot), put(Scent(), at, Layer.MARKS)
