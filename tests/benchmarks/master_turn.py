"""The computer Dragon Master's whole turn on DragonStrike's fullest board."""

from time import perf_counter

from tabletop.bots.computer import ask
from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tests.benchmarks.figures import Figure
from tests.benchmarks.fullest_board import crowded_table

TURNS = 30


def deciding(table):
    """The milliseconds that he thinks, over all the moves of one turn."""
    spent = 0
    while table.outcome is None and table.to_act == (MASTER,):
        started = perf_counter()
        move = ask(table, MASTER, "normal").answer()
        spent += perf_counter() - started
        table.play(MASTER, move)
    return spent * 1000


def turns(table):
    """The heroes stand still and are healed, so that the board stays full."""
    for _ in range(TURNS):
        while table.to_act != (MASTER,):
            is_talking = table.head.state.known.pending is not None
            table.play(table.next_seat, moves.StopAsking() if is_talking else moves.EndTurn())
        for figure in table.head.state.known.in_play:
            if figure.friendly and figure.hit_points < 99:
                table.play(MASTER, moves.SetHitPoints(figure.name, 99))
        yield deciding(table)


def measure(home):
    spent = list(turns(crowded_table()))
    yield Figure("DragonStrike: the computer Dragon Master's turn", spent, 1000)
