from pathlib import Path

import pytest

from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.storage.replay import read_replay
from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene
from tests.games.dragon_hunters.staging import Staged
from tests.support.tables import new_table


@pytest.fixture(scope="session")
def sample():
    """A whole game of 138 tiles, with every kind of move in it."""
    return Table(read_replay(Path(__file__).parents[4] / "replays" / "dragon-hunters.jsonl"))


@pytest.fixture
def one_resolution(monkeypatch):
    """Painting every tile anew at each zoom would be most of these tests' time."""
    paint_at = DragonHuntersScene.set_resolution
    monkeypatch.setattr(DragonHuntersScene, "set_resolution", lambda scene, _: paint_at(scene, 0.3))


@pytest.fixture
def stage(user, monkeypatch):
    """Opens a table at a position that was written out by hand."""

    def stage(position):
        game = Staged(position.state)
        monkeypatch.setitem(GAMES, "dragon-hunters", game)
        user.resume(new_table(game))
        user.scene.settle()

    return stage


@pytest.fixture
def launch(launch, one_resolution):
    return launch
