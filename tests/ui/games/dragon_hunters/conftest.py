from pathlib import Path

import pytest

from tabletop.engine.table import Table
from tabletop.storage.replay import read_replay


@pytest.fixture(scope="session")
def sample():
    """A whole game of 138 tiles, with every kind of move in it."""
    return Table(read_replay(Path(__file__).parents[4] / "replays" / "dragon-hunters.jsonl"))
