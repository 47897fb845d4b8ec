"""Which tiles a game is played with."""

from collections.abc import Collection

from tabletop.engine.chance import Chance
from tabletop.games.dragon_hunters.tiles import START, Tile, TileSet, census


def whole_supply(sets: Collection[TileSet]) -> list[str]:
    """Every tile of the sets but the start tile. Like stands beside like, volcanoes first."""
    tiles = [tile for tile in census().values() if tile.set in sets and tile.id != START]
    return [tile.id for tile in sorted(tiles, key=_family) for _ in range(tile.count)]


def _family(tile: Tile) -> tuple[bool, str, tuple[str, ...]]:
    return "volcano" not in tile.marks, tile.set, tile.marks


def thinned(tiles: list[str], wanted: int, chance: Chance) -> tuple[str, ...]:
    """Tiles at even intervals from a random start, so each kind keeps its share to within one.

    The start is among the volcanoes, if there are any, so that the shortest game has a dragon.
    """
    if wanted == len(tiles):
        return tuple(tiles)
    volcanoes = sum("volcano" in census()[tile].marks for tile in tiles)
    start = chance.below("short game", min(len(tiles), volcanoes * wanted or len(tiles)))
    return tuple(tiles[(start + pick * len(tiles)) // wanted] for pick in range(wanted))
