"""Positions written out by hand, and moves made on them.

The start tile lies at 0,0, with its city to the north and its road running east and west.
A tile is written `cap 0,-1 2`: its id, its square, and any quarter turns clockwise. A place is
written `1,0 road`, or with one of its ports where the tile has several of a kind: `1,0 field 7`.
Every draw takes the first tile in alphabetical order.
"""

import pytest
from msgspec.structs import replace

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.game import DragonHunters
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.princess.moves import StepDragon
from tabletop.games.dragon_hunters.rules import points_if_ended
from tabletop.games.dragon_hunters.state import Bait, Fairy, Follower, Turn
from tests.support.tables import NAMES

GAME = DragonHunters()
ADA, BEN, CY, DEE = range(4)

MISSES = ("cloister",) * 20
"""A supply with no road, city or forest in it."""
HITS = ("cap-straight",) * 20
"""A supply in which every tile shows a road and a city."""


class FirstTile(Chance):
    def below(self, stream, limit):
        return 0


def square(text):
    return Square(*map(int, text.split(",")))


def squares(text):
    return {square(each) for each in text.split()}


def laying(text):
    tile, at, *turns = text.split()
    return tile, LayTile(square(at), int(turns[0]) if turns else 0)


def step(to):
    return StepDragon(square(to))


class Position:
    """A player is about to lay a tile. It changes as pieces are added and moves are made."""

    def __init__(self, *tiles, seats=2, turn=ADA, supply=MISSES, points=None, **options):
        options = GAME.traits.settle(options)
        self.state = GAME.initial(seats, options, GAME.load(options))
        self.events = []
        land = self.state.land
        for tile, move in map(laying, tiles):
            land = land.with_tile(move.square, tile, move.turns)
        self.set(
            land=land,
            box=replace(self.state.box, tiles=len(land.tiles) + len(supply) + 1),
            supply=tuple(sorted(supply)),
            points=points or self.state.points,
            turn=Turn(turn, 1, "cloister"),
        )

    def set(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def spot(self, place):
        """With no square, it is on the tile just laid. The port `inside` means none."""
        words = place.split()
        at = square(words.pop(0)) if "," in place else self.state.turn.square
        kind, *port = words
        [index] = [
            index
            for index, segment in enumerate(self.state.land.segments(at))
            if segment.kind == kind and set(port) <= (set(map(str, segment.ports)) or {"inside"})
        ]
        return Spot(at, index)

    def put(self, seat, *places):
        added = (Follower(seat, self.spot(place)) for place in places)
        return self.set(followers=(*self.state.followers, *added))

    def put_bait(self, animal, place):
        """It belongs to the first player who has one."""
        spare = list(self.state.spare_bait)
        seat = next(seat for seat, animals in enumerate(spare) if animal in animals)
        spare[seat] = tuple(other for other in spare[seat] if other != animal)
        bait = (*self.state.bait, Bait(seat, animal, self.spot(place)))
        return self.set(bait=bait, spare_bait=tuple(spare))

    def put_dragon(self, at, dragon="red"):
        self.state = self.state.with_dragon(dragon, square(at))
        return self.set(woken=True)

    def put_fairy(self, place):
        spot = self.spot(place)
        return self.set(fairy=Fairy(spot, attached=self.state.follower_on(spot) is not None))

    def hold(self, tile):
        """In place of whatever was drawn."""
        return self.set(turn=replace(self.state.turn, tile=tile))

    def play(self, *moves):
        for move in moves:
            assert move in self.moves()
            for event in GAME.decide(self.state, self.seat, move, FirstTile()):
                self.state = GAME.evolve(self.state, event)
                self.events.append(event)
            assert list(GAME.faults(self.state)) == []
        return self

    def lay(self, text):
        tile, move = laying(text)
        return self.hold(tile).play(move)

    def act(self, kind, place):
        return self.play(kind(self.spot(place)))

    def turn(self, text, follower=None):
        """Lay a tile, and place a follower on it or pass."""
        self.lay(text)
        if follower:
            return self.act(PlaceFollower, follower)
        return self.play(Pass()) if self.moves(Pass) else self

    def take_off(self):
        """Lay a dragon tile north of the start tile, and pass."""
        return self.turn("dragon-cap 0,-1 2")

    def fly(self, path):
        return self.play(*map(step, path.split()))

    def refusal(self, move, seat=None):
        assert seat is not None or move not in self.moves()
        with pytest.raises(IllegalMove) as refused:
            GAME.decide(self.state, self.seat if seat is None else seat, move, FirstTile())
        return str(refused.value)

    @property
    def seat(self):
        [awaited] = GAME.to_act(self.state)
        return awaited

    @property
    def points(self):
        return self.state.points

    @property
    def final_points(self):
        return points_if_ended(self.state)

    def moves(self, kind=object):
        seats = GAME.to_act(self.state)
        listed = GAME.legal_moves(GAME.view(self.state, seats[0])) if seats else ()
        return [move for move in listed if isinstance(move, kind)]

    def offered(self, kind):
        return {move.spot for move in self.moves(kind)}

    def spots(self, *places):
        return set(map(self.spot, places))

    def steps(self):
        return {move.to for move in self.moves(StepDragon)}

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def sentences(self):
        return [GAME.narrate(event, NAMES).text for event in self.events]


_HUNTERS, _THIEVES = "ABCD", "abcd"
_HABITATS = {"sheep": "road", "cow": "field 7", "boar": "forest"}


def country(picture, **details):
    """Tiles with straight roads, from a picture whose top left corner is the start tile.

    `.` is a bare tile and `-` is none. On a tile may stand, joined by `+`: `red`, `white`, `fairy`,
    `sheep`, `cow`, `boar`, a hunter (`A` is Ada's, `B` is Ben's) and a thief (`a`, `b`).
    """
    cells = {
        f"{x},{y}": cell.split("+")
        for y, row in enumerate(picture.strip().splitlines())
        for x, cell in enumerate(row.split())
        if cell != "-"
    }
    tiles = [f"{_tile_under(cells[at])} {at}" for at in _edge_to_edge(cells)]
    position = Position(*tiles, **details)
    for at, pieces in cells.items():
        for piece in pieces:
            if piece in _HUNTERS:
                position.put(_HUNTERS.index(piece), f"{at} machine")
            elif piece in _THIEVES:
                position.put(_THIEVES.index(piece), f"{at} road")
            elif piece in _HABITATS:
                position.put_bait(piece, f"{at} {_HABITATS[piece]}")
            elif piece == "fairy":
                position.put_fairy(f"{at} road")
            elif piece != ".":
                position.put_dragon(at, piece)
    return position


def _tile_under(pieces):
    if "boar" in pieces:
        return "forest-cap-straight"
    return "ballista-straight" if set(pieces) & set(_HUNTERS) else "straight"


def _edge_to_edge(cells):
    """All but the start tile, in an order in which they could be laid."""
    reached = ["0,0"]
    for at in reached:
        x, y = square(at)
        beside = (f"{x + 1},{y}", f"{x},{y + 1}", f"{x - 1},{y}", f"{x},{y - 1}")
        reached += [other for other in beside if other in cells and other not in reached]
    assert len(reached) == len(cells)
    return reached[1:]
