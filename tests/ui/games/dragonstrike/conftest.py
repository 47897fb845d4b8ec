import pytest

from tests.ui.games.dragonstrike.player import Player
from tests.ui.games.dragonstrike.tables import seat_at, small_table


@pytest.fixture
def player(launch, qtbot):
    window = launch((1100, 720)).window
    window.settings.reduced_motion = True
    return Player(qtbot, window)


@pytest.fixture
def start(player):
    """Takes the arguments of `small_table`."""
    player.paint_only_for_pictures()
    return lambda *arguments, **settings: seat_at(player, small_table(*arguments, **settings))
