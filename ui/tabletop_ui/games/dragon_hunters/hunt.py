"""A flight on the board: its trail, the bait that lures, and each hunter's range and odds."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from tabletop.engine.players import Colour, Player
from tabletop.games.dragon_hunters.grid import Square, distance
from tabletop.games.dragon_hunters.hunters.bait import nearest
from tabletop.games.dragon_hunters.hunters.odds import are_too_few, chance_to_kill
from tabletop.games.dragon_hunters.hunters.shots import animals_for, hunters
from tabletop.games.dragon_hunters.state import Animal, Flight, State
from tabletop_ui.games.dragon_hunters.hunt_marks import NoChance, Odds, Range, Scent, TrailLeg
from tabletop_ui.games.dragon_hunters.layout import pasture
from tabletop_ui.games.dragon_hunters.places import Layer, middle, put, stand
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.shapes import between, box_round, shifted
from tabletop_ui.kit.signs import Ring
from tabletop_ui.kit.sprite import Placed, Sprites

_BETWEEN_DOTS = 22
_ROUND_A_HUNTER = (0, -60), (0, 58), (-56, -60), (56, -60), (-56, 58), (56, 58), (-102, 0), (102, 0)
_IN_RANGE = [Square(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x) + abs(y) <= 2]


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
        near = any(distance(square, dragon) <= 3 for dragon in board.dragons.values())
        yield ("range", square), replace(reach(board, square, colour), opacity=1 if near else 0.3)
        if with_odds and near and (animals := animals_for(board, square)):
            label = (
                NoChance(colour)
                if are_too_few(board.supply)
                else Odds(odds(board, animals, 1), odds(board, animals, 2), colour)
            )
            at = _clear_of_pieces(board, label, stand(board.land, hunter.spot))
            yield ("odds", square), put(label, at, Layer.WORDS)


def reach(board: State, hunter: Square, colour: Colour) -> Placed:
    tiles = (at for at in _IN_RANGE if Square(hunter.x + at.x, hunter.y + at.y) in board.land.tiles)
    return put(Range(colour, tuple(tiles)), middle(hunter), Layer.LIGHT)


def _clear_of_pieces(board: State, label: Odds | NoChance, hunter: Point) -> Point:
    """On the side of him where it hides the least, and best of all far from the dragons."""
    spots = [each.spot for each in board.followers] + [each.spot for each in board.bait]
    boxes = [box_round(stand(board.land, spot), 44, 48) for spot in spots]
    dragons = [middle(square) for square in board.dragons.values()]
    # The arrows of its next step lie round a dragon.
    boxes += [box_round(at, *size) for at in dragons for size in ((170, 44), (44, 170), (96, 96))]

    def cost(at: Point) -> tuple[int, float]:
        hidden = sum(map(label.bounds().translated(*at).intersects, boxes))
        return hidden, -min(math.dist(at, dragon) for dragon in dragons)

    return min((shifted(hunter, *way) for way in _ROUND_A_HUNTER), key=cost)


def _scents(board: State, dragon: Square) -> Sprites:
    for bait in nearest(board, dragon):
        start, end = middle(dragon), pasture(board, bait)
        yield ("lure", bait.spot), put(Ring(30, 30, 5, theme.WHITE), end, Layer.MARKS)
        dots = round(math.dist(start, end) / _BETWEEN_DOTS)
        for dot in range(2, dots - 1):
            at = between(start, end, dot / dots)
            yield ("scent", bait.spot, dragon, dot), put(Scent(), at, Layer.MARKS)
