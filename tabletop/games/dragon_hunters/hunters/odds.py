"""What a shot needs, and its exact chance."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from tabletop.games.dragon_hunters.state import Animal
from tabletop.games.dragon_hunters.tiles import Kind, census

SIGNS: dict[Animal, Kind] = {"sheep": "road", "cow": "city", "boar": "forest"}
"""What a drawn tile must show, by the bait nearest the hunter."""
TILES_DRAWN = {1: 10, 2: 5}
"""By the hunter's distance from the dragon."""
HITS_NEEDED = 5


def is_hit(tile: str, animal: Animal) -> bool:
    return census()[tile].shows(SIGNS[animal])


def are_too_few(tiles: Sequence[str]) -> bool:
    """Whether a shot with this supply, or this draw, must miss whatever the tiles show."""
    return len(tiles) < HITS_NEEDED


def chance_to_kill(supply: Sequence[str], animal: Animal, distance: int) -> Fraction:
    """Hypergeometric, since the tiles are drawn without being put back."""
    good = sum(is_hit(tile, animal) for tile in supply)
    drawn = min(TILES_DRAWN[distance], len(supply))
    ways = sum(
        comb(good, hits) * comb(len(supply) - good, drawn - hits)
        for hits in range(HITS_NEEDED, drawn + 1)
    )
    return Fraction(ways, comb(len(supply), drawn))
