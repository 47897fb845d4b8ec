"""Undo and redo as people mean them, stepping over the computers' moves."""

from collections.abc import Callable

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
    while target and (further := target.rest_after()) and not is_stop(further):
        target = further
    return target


def needs_agreement(table: Table, target: Node) -> bool:
    """Whether going back along the line to `target` passes a die, a draw, a reveal or a run."""
    return any(node.reveals for node in table.ledger.tree.line[target.depth + 1 :])


def _stops(table: Table) -> Callable[[Node], bool]:
    """People's moves; or at a table of computers alone, every move."""
    seats = range(len(table.players))
    people = {seat for seat in seats if table.players[seat].computer is None} or set(seats)
    return lambda node: node.seat in people
