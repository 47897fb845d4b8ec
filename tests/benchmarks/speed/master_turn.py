"""The computer Dragon Master's whole turn on DragonStrike's fullest board."""

from tabletop.bots.computer import ask
from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tests.benchmarks.speed.rows import latency
from tests.benchmarks.speed.stopwatch import timed
from tests.benchmarks.speed.tables import fullest_board

TURNS = 30


def take_turn(table):
    while table.outcome is None and table.to_act == (MASTER,):
        table.play(MASTER, ask(table, MASTER, "normal").answer())


def turns(table):
    """The heroes stand still and are healed, so that the board stays full."""
    for _ in range(TURNS):
        while table.to_act != (MASTER,):
            is_talking = table.head.state.known.pending is not None
            table.play(table.next_seat, moves.StopAsking() if is_talking else moves.EndTurn())
        for figure in table.head.state.known.in_play:
            if figure.friendly and figure.hit_points < 99:
                table.play(MASTER, moves.SetHitPoints(figure.name, 99))
        yield timed(take_turn, table)


def measure():
    yield latency("The computer Dragon Master's turn", list(turns(fullest_board())), 1000)
