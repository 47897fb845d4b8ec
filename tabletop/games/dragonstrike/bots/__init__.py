"""Computer players, who choose from their own view and sightings alone."""

from collections.abc import Sequence
from random import Random

from tabletop.engine.values import Level
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots import easy, normal
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.state import View


def choose(view: View, seen: Sequence[Event], level: Level, rng: Random) -> moves.Move:
    return easy.choose(view, rng) if level == "easy" else normal.choose(view, seen, rng)
