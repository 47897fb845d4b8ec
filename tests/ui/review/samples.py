from pathlib import Path

from tabletop.engine.table import Table
from tabletop.storage.replay import read_replay

REPLAYS = Path(__file__).parents[3] / "replays"


def sample(game):
    return Table(read_replay(REPLAYS / f"{game}.jsonl"))
