from pathlib import Path

import pytest

from tabletop.engine.table import Table
from tabletop.storage.replay import read_replay
from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene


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
def launch(launch, one_resolution):
    return launch
