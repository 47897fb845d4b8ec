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


def test_three_taps_lead_from_launch_to_a_heros_first_move(user):
    user.press("DragonStrike")
    user.press("Start the game")
    user.press("Suggested: Warrior")
    assert user.table.players[0].computer == "normal"
    assert user.table.head.state.known.heroes[0].kind == "warrior"
    assert "story" not in user.prompt
