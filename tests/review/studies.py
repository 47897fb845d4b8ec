"""Analyses worked out on the spot, and the samples to make them of."""

from functools import cache
from pathlib import Path

from tabletop.bots.computer import autoplay
from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.review.chances import Study
from tabletop.storage.replay import read_replay
from tests.support.tables import reopened

REPLAYS = Path(__file__).parents[2] / "replays"


def analysed(table, viewer=Audience.PUBLIC):
    study = Study(table, viewer)
    return study.sketch.amended(study.findings())


@cache
def sample(game):
    return Table(read_replay(REPLAYS / f"{game}.jsonl"))


def just_before(game, is_wanted):
    """A sample as a game that is still on, and the first wanted move, which was to come next."""
    node = next(filter(is_wanted, sample(game).ledger.tree.line[1:]))
    return reopened(sample(game), node.parent.number), node


def played_out(table, level="easy"):
    while table.outcome is None:
        autoplay(table, level=level)
    return table
