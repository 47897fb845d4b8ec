"""A shipped adventure, won on one device by clicks alone."""

from tabletop.engine.values import Audience
from tests.ui.games.dragonstrike.player import win
from tests.ui.games.dragonstrike.tables import LUCKY


def test_the_heroes_win_on_one_device_without_the_curtain_ever_lifting(player, qtbot):
    player.sit_down("Ada", "Ben", "Cy", **LUCKY)
    with qtbot.assertNotEmitted(player.room.curtain.moved):
        win(player, player)
    assert (player.table.outcome.winners, player.viewer) == ((1, 2), Audience.PUBLIC)
    qtbot.waitUntil(lambda: "Rematch" in player.buttons())
