"""A new game's form begins as the last one was started."""

import pytest

from tabletop.games import GAMES
from tabletop_ui.shell.lobby.last_time import last_options
from tabletop_ui.shell.settings import Settings

LAVA = GAMES["lava-dragon"]


def switch(user, name):
    return next(row.control for row in user.page.options if row.option.name == name)


def test_options_are_remembered_once_a_game_is_started_with_them(launch):
    user = launch()
    user.press("Lava Dragon")
    user.click(switch(user, "rope"))
    assert Settings.load().options == {}
    user.press("Start the game")
    user = launch()
    user.press("Lava Dragon")
    assert switch(user, "rope").isChecked()


@pytest.mark.parametrize(
    "spoilt", [{"volcano": "no/such/file.txt"}, {"explosion": "perhaps"}, {"withdrawn": True}]
)
def test_one_that_can_no_longer_be_started_is_forgotten_and_the_rest_are_kept(spoilt):
    settings = Settings(options={"lava-dragon": {"rope": True} | spoilt})
    assert last_options(LAVA, settings) == LAVA.traits.settle({"rope": True})


def test_each_game_has_its_own_and_a_first_drachenturm_is_for_beginners():
    settings = Settings(options={"lava-dragon": {"rope": True}})
    assert last_options(GAMES["drachenturm"], settings)["beginners"] is True
