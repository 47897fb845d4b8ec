"""The features that are kept up to date as tiles are laid, against a flood fill from nothing."""

from random import Random

import pytest

from tabletop.games.dragon_hunters.landscape import start_landscape
from tabletop.games.dragon_hunters.tiles import census

OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))
MEETS = (8, 7, 6, 11, 10, 9, 2, 1, 0, 5, 4, 3)


def beyond(square, port):
    dx, dy = OFFSETS[port // 3]
    return (square[0] + dx, square[1] + dy), MEETS[port]


def flood_fill(tiles):
    """Each feature as its kind, its segments, its open ports and its pennants."""
    segments, ports = {}, {}
    for square, laid in tiles.items():
        for index, segment in enumerate(census()[laid.tile].segments):
            segments[square, index] = segment
            ports[square, index] = [(port + 3 * laid.turns) % 12 for port in segment.ports]
    owner = {(spot[0], port): spot for spot, own in ports.items() for port in own}
    unvisited, features = set(segments), set()
    while unvisited:
        reached, gaps = [unvisited.pop()], 0
        for spot in reached:
            for port in ports[spot]:
                met = owner.get(beyond(spot[0], port))
                gaps += met is None
                if met in unvisited:
                    unvisited.remove(met)
                    reached.append(met)
        [kind] = {segments[spot].kind for spot in reached}
        features.add((kind, frozenset(reached), gaps, sum(segments[s].pennants for s in reached)))
    return features


def as_kept(land):
    return {(f.kind, frozenset(f.spots), f.gaps, f.pennants) for f in land.features.values()}


@pytest.mark.parametrize("seed", range(4))
def test_the_features_kept_are_those_that_a_flood_fill_finds(seed):
    rng, land = Random(seed), start_landscape()
    tiles = [tile.id for tile in census().values() for _ in range(tile.count)]
    rng.shuffle(tiles)
    history = []
    for tile in tiles:
        # Keeping near the middle closes loops and fills holes, where the joining is hardest.
        places = sorted(land.placements(tile), key=lambda place: sum(map(abs, place[0])))
        if places:
            square, turns = rng.choice(places[: 1 + 5 * seed])
            land = land.with_tile(square, tile, turns)
            history.append(land)
    # Only now, so that a later tile which disturbed an earlier landscape would be caught.
    for land in history[::-12]:
        assert as_kept(land) == flood_fill(land.tiles)
        assert land.names == {spot: name for name, f in land.features.items() for spot in f.spots}
        around = {beyond(square, port)[0] for square in land.tiles for port in (1, 4, 7, 10)}
        assert land.frontier.keys() == around - land.tiles.keys()
