"""Many games between computers, and what they add up to."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from tabletop.bots.computer import autoplay
from tabletop.bots.processes import in_order
from tabletop.engine.chance import derive
from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger
from tabletop.engine.opening import checked_seed, new_ledger, rematch
from tabletop.engine.players import named_players
from tabletop.engine.table import Table
from tabletop.engine.values import Level, Seat, Value

MOST_MOVES = 10_000
"""A game that is still going after this many moves is given up as endless."""

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Trial:
    """One game of a simulation, finished or given up."""

    index: int
    table: Table
    moves: int
    """A real-time run counts as one."""

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        """None if it was given up."""
        outcome = self.table.outcome
        return None if outcome is None else outcome.winners


class Result(NamedTuple):
    """What is kept of a trial: little enough to send from one process to another."""

    number: int
    """From 0."""
    moves: int
    winners: tuple[Seat, ...] | None
    replay: bytes | None = None


Recorder = Callable[[Ledger], bytes]


class Simulation:
    """Computers at a table, a level for each seat. A bad request is refused before any play."""

    def __init__(
        self,
        game: AnyGame,
        levels: Sequence[Level],
        options: Mapping[str, object],
        seed: int | None = None,
        playouts: int | None = None,
    ) -> None:
        names = [f"{level.title()} {seat}" for seat, level in enumerate(levels, start=1)]
        self.game = game
        self.players = named_players(names, levels)
        self.seed = checked_seed(seed)
        self._playouts = playouts
        # Content is read once, so that every game is the same even if its file is being edited.
        self._pattern = new_ledger(game, self.players, options, self.seed)

    def play(self, index: int, most_moves: int = MOST_MOVES) -> Trial:
        """Game number `index`. It depends on no other, so games can be played in any order."""
        seed = derive(self.seed, "simulation", index) % 2**53
        table = Table(rematch(self._pattern, self.players, seed))
        moves = 0
        while table.outcome is None and moves < most_moves:
            autoplay(table, playouts=self._playouts)
            moves += 1
        return Trial(index, table, moves)

    def trials(self, games: int) -> Iterator[Trial]:
        """The first so many games, each played when it is asked for."""
        return map(self.play, range(games))

    def results(
        self, games: int, jobs: int = 1, record: Recorder | None = None
    ) -> Generator[Result, None, None]:
        """The first so many games in order, from `jobs` processes. Closing it stops them."""
        return in_order(partial(self._result, record), games, jobs)

    def _result(self, record: Recorder | None, index: int) -> Result:
        trial = self.play(index)
        return Result(index, trial.moves, trial.winners, record and record(trial.table.ledger))


class Tally(Value, frozen=True):
    """Unfinished games count towards `games`, and nothing else."""

    games: int
    wins: tuple[int, ...]
    """By seat. A shared win counts for each winner."""
    lengths: tuple[int, ...]
    """Of the finished games, in moves."""

    @property
    def finished(self) -> int:
        return len(self.lengths)


def tally(results: Iterable[Trial | Result], seats: int) -> Tally:
    games, wins, lengths = 0, [0] * seats, []
    for result in results:
        games += 1
        if result.winners is not None:
            lengths.append(result.moves)
            for seat in result.winners:
                wins[seat] += 1
    return Tally(games, tuple(wins), tuple(lengths))


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Wilson's stays honest for few games and for clean sweeps."""
    if games == 0:
        return 0.0, 1.0
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    scale = games + _Z**2
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)
