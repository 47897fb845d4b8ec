"""Undo and redo as people mean them, stepping over the computers' moves."""

from collections.abc import Callable
from itertools import islice

from tabletop.engine.table import Table
from tabletop.engine.tree import Node


def undo_target(table: Table) -> Node | None:
    """The position before the last move that a person made."""
    is_stop = _stops(table)
    last = next((node for node in table.head.upwards() if is_stop(node)), None)
    return last.rest_before() if last else None


def redo_target(table: Table) -> Node | None:
    """The position after the next move, and after the computers' moves that followed it."""
    is_stop = _stops(table)
    target = table.head.rest_after()
    while target and (further := target.rest_after()):
        if any(map(is_stop, islice(further.upwards(), further.depth - target.depth))):
            break
        target = further
    return target


def needs_agreement(table: Table, target: Node) -> bool:
    """Whether going to `target` takes back a die, a draw, a reveal or a run."""
    tree = table.ledger.tree
    return any(node.reveals for node in tree.line[tree.fork(target).depth + 1 :])


def _stops(table: Table) -> Callable[[Node], bool]:
    """People's moves; or at a table of computers alone, every move."""
    seats = range(len(table.players))
    people = {seat for seat in seats if table.players[seat].computer is None} or set(seats)
    return lambda node: node.seat in people
