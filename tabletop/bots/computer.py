"""A computer's turn at a table. It is given its seat's view and sightings, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop.bots.search import Search
from tabletop.engine.chance import derive
from tabletop.engine.errors import IllegalMove
from tabletop.engine.game import AnyGame
from tabletop.engine.runner import Runner
from tabletop.engine.table import Table
from tabletop.engine.values import Event, Level, Move, Seat


@dataclass(frozen=True)
class Question:
    """All that a computer player knows. It holds no table, so any process can answer it."""

    game: AnyGame
    view: Any
    seen: tuple[Event, ...]
    level: Level
    whim: int
    """Seeds its own random choices. The table's chance cannot be worked out from it."""
    playouts: int | None = None
    """A budget for `hard`, in place of the game's own."""

    @property
    def is_searched(self) -> bool:
        """Whether its answer may take a second or two."""
        return self.level == "hard" and self.game.guide is not None

    def answer(self) -> Move:
        if self.is_searched:
            search = Search(self.game, self.view, self.playouts)
            return search.best_move(self.seen, Random(self.whim))
        move: Move = self.game.choose(self.view, self.seen, self.level, Random(self.whim))
        return move


def ask(table: Table, seat: Seat, level: Level, playouts: int | None = None) -> Question:
    seen = table.timeline(seat).witnessed()

    return Question(
        table.game, table.view(seat), seen, level, whim(table, seat, len(seen)), playouts
    )


def autoplay(
    table: Table, seat: Seat | None = None, level: Level | None = None, playouts: int | None = None
) -> None:
    """Make the next move, or play a whole real-time run.

    The seat is by default the first awaited, and the level that seat's own, or `easy`. In a
    run, the other computers play at their own levels.
    """
    if table.outcome is not None:
        raise IllegalMove("The game is over.")
    seat = table.next_seat if seat is None else seat
    if seat not in (*table.to_act, table.next_seat):
        raise IllegalMove("It is not your move.")
    if not table.head.in_run:
        table.play(seat, ask(table, seat, level or _own_level(table, seat), playouts).answer())
    if table.head.in_run:
        levels = [_own_level(table, other, level) for other in range(len(table.players))]
        levels[seat] = level or levels[seat]
        play_out(start_run(table, levels))


def start_run(table: Table, levels: Sequence[Level | None]) -> Runner:
    """The table's run, with pilots for seats that have a level and for stations with no seat."""
    table.restart_run()
    view = table.view()
    rng = Random(derive(table.ledger.created.seed, "pilots", table.timeline().end))
    pilots = {}
    for number, station in enumerate(table.game.stations(view)):
        if level := station.level if station.seat is None else levels[station.seat]:
            pilots[number] = table.game.pilot(view, number, level, Random(rng.getrandbits(64)))
    return Runner(table, pilots, rng)


def play_out(runner: Runner) -> None:
    """Step to the end of the run, as fast as may be. The rules' deadline sees that there is one."""
    while not runner.is_over:
        runner.step()


def _own_level(table: Table, seat: Seat, otherwise: Level | None = None) -> Level:
    return table.players[seat].computer or otherwise or "easy"


def whim(table: Table, seat: Seat, sightings: int) -> int:
    """It counts only what the seat has seen, so that no secret can sway a choice."""
    return derive(table.ledger.created.seed, f"computer/{seat}", sightings)
