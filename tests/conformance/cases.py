"""What the suite runs on: every registered game, and the toys."""

import pytest

from tabletop.games import GAMES
from tests.support.random_play import setups
from tests.support.toys import TOYS

ALL_GAMES = {**GAMES, **TOYS}
SETUPS = [setup for game in ALL_GAMES.values() for setup in setups(game)]
ONE_SETUP_EACH = list({setup.game: setup for setup in SETUPS}.values())
"""The one with the most players."""

every_game = pytest.mark.parametrize("game", ALL_GAMES.values(), ids=list(ALL_GAMES))
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=str)
one_setup_each = pytest.mark.parametrize("setup", ONE_SETUP_EACH, ids=str)
