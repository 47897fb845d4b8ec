"""What the tiles that are still to come can do."""

from collections import Counter
from functools import cache, lru_cache

from tabletop.games.dragon_hunters.hunters.odds import chance_to_kill
from tabletop.games.dragon_hunters.landscape import Needs, fitting_turns
from tabletop.games.dragon_hunters.state import Animal, State
from tabletop.games.dragon_hunters.tiles import census, face


class Stock:
    """Each answer is worked out once, since a search asks the same of many positions."""

    def __init__(self, supply: tuple[str, ...], others: tuple[str, ...]) -> None:
        self._supply = supply
        self._counts = Counter(supply + others)
        self.size = self._counts.total()
        self.marked = Counter(mark for tile in supply + others for mark in census()[tile].marks)
        self._fitting: dict[Needs, int] = {}
        self._closing: dict[tuple[Needs, int], int] = {}
        self._among: dict[frozenset[str], int] = {}
        self._odds: dict[tuple[Animal, int], float] = {}

    def fitting(self, needs: Needs) -> int:
        """How many fit a square."""
        if needs not in self._fitting:
            self._fitting[needs] = sum(self._counts[tile] for tile in _fitting(needs))
        return self._fitting[needs]

    def closing(self, needs: Needs, side: int) -> int:
        """How many fit a square, and carry what comes in at one side no further."""
        if (needs, side) not in self._closing:
            self._closing[needs, side] = sum(self._counts[tile] for tile in _closing(needs, side))
        return self._closing[needs, side]

    def among(self, tiles: frozenset[str]) -> int:
        """How many are of these kinds."""
        if tiles not in self._among:
            self._among[tiles] = sum(self._counts[tile] for tile in tiles)
        return self._among[tiles]

    def odds(self, animal: Animal, distance: int) -> float:
        """That a shot kills."""
        if (animal, distance) not in self._odds:
            self._odds[animal, distance] = float(chance_to_kill(self._supply, animal, distance))
        return self._odds[animal, distance]


def stock_of(state: State) -> Stock:
    """The supply, the tile in hand, and those put aside if a volcano may yet bring them back."""
    turn = state.turn
    in_hand = (turn.tile,) if turn.tile is not None and turn.square is None else ()
    stock = _stock(state.supply, in_hand)
    if state.aside and (stock.marked["volcano"] or turn.tile_has("volcano")):
        return _stock(state.supply, in_hand + state.aside)
    return stock


_stock = lru_cache(maxsize=256)(Stock)


@cache
def _fitting(needs: Needs) -> tuple[str, ...]:
    return tuple(tile for tile in census() if fitting_turns(tile, needs))


@cache
def _closing(needs: Needs, side: int) -> tuple[str, ...]:
    def closes(tile: str, turns: int) -> bool:
        shown = face(tile, turns)
        segment = shown.segments[shown.segment_at[3 * side + 1]]
        return all(needs[port // 3] is not None for port in segment.ports)

    return tuple(
        tile
        for tile in _fitting(needs)
        if any(closes(tile, turns) for turns in fitting_turns(tile, needs))
    )
