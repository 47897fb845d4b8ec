"""The launch is quick because of what it leaves unloaded. The benchmark gives its time."""

import os
import subprocess
import sys

import pytest

from tabletop.games import GAMES, traits_of

# The real command, which lists its modules once the lobby has been painted.
LAUNCH = """
import os, sys
from tabletop_ui.cli.main import main
from PySide6.QtCore import QTimer
from tabletop_ui.shell.lobby.shelf import Shelf

def report():
    print(*sys.modules, flush=True)
    os._exit(0)

Shelf.paintEvent = lambda shelf, event: QTimer.singleShot(0, report)
main()
"""
NOT_YET = {
    *("typer", "rich", "multiprocessing", "qtawesome", "qtpy", "PIL", "pymunk"),
    *("PySide6.QtMultimedia", "PySide6.QtNetwork", "tabletop_ui.shell.table.screen"),
    *(f"tabletop.games.{game.replace('-', '_')}.game" for game in GAMES),
    *(f"tabletop_ui.games.{game.replace('-', '_')}.scene" for game in GAMES),
}


def test_the_lobby_is_painted_before_any_game_or_heavy_library_is_loaded(tmp_path):
    environment = os.environ | {"DRAGON_TABLE_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    output = subprocess.check_output([sys.executable, "-c", LAUNCH], env=environment, timeout=120)
    loaded = set(output.decode().split())
    assert "tabletop_ui.shell.lobby.boxes" in loaded
    assert not loaded & NOT_YET


@pytest.mark.parametrize("game", GAMES)
def test_the_lobby_has_the_same_traits_as_the_rules(game):
    assert traits_of(game) is GAMES[game].traits
