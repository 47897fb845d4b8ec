"""What the suite runs on: every registered game, and the toys."""

import pytest

from tabletop.games import GAMES
from tests.support.random_play import setups
from tests.support.toys import TOYS

ALL_GAMES = {**GAMES, **TOYS}
LONG_GAMES = ("dragonstrike", "dragon-hunters", "drachenturm", "fluss-der-drachen")
"""Every setup of these is played out, but only a few are gone over move by move."""


def _closely_checked(game):
    """For a long game: the fewest players, a middling number and the most, on differing options."""
    every = list(setups(game))
    few = [every[0], every[len(every) // 2], every[-1]]
    return few if game.traits.id in LONG_GAMES else every


ALL_SETUPS = [setup for game in ALL_GAMES.values() for setup in setups(game)]
SETUPS = [setup for game in ALL_GAMES.values() for setup in _closely_checked(game)]
ONE_SETUP_EACH = list({setup.game: setup for setup in SETUPS}.values())
"""The one with the most players."""

every_game = pytest.mark.parametrize("game", ALL_GAMES.values(), ids=list(ALL_GAMES))
every_playout = pytest.mark.parametrize("setup", ALL_SETUPS, ids=str)
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=str)
one_setup_each = pytest.mark.parametrize("setup", ONE_SETUP_EACH, ids=str)
