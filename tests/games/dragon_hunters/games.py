"""Whole seeded games between computer players, shared between tests."""

from functools import cache

from tabletop.bots.computer import autoplay
from tests.games.dragon_hunters.positions import GAME
from tests.support.tables import new_table


@cache
def played(levels, seed, **options):
    """`levels` has a word for each seat."""
    computers = dict(enumerate(levels.split()))
    table = new_table(GAME, len(computers), options=options, seed=seed, computers=computers)
    while table.outcome is None:
        autoplay(table)
    return table
