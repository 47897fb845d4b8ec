"""Undo and redo as people mean them: over computers' moves, and over moves they did not see."""

from collections.abc import Callable, Iterator
from itertools import islice

from tabletop.engine.table import Table
from tabletop.engine.tree import Node, Tree
from tabletop.engine.values import Audience, Viewer


def undo_target(table: Table, viewer: Viewer = Audience.ALL) -> Node | None:
    """The position before the last move that the viewer saw a person make, or before this run."""
    if table.head.in_run:
        return table.head.last_rest()
    last = next(filter(_stops(table, viewer), table.head.upwards()), None)
    return last.rest_before() if last else None


def redo_target(table: Table, viewer: Viewer = Audience.ALL) -> Node | None:
    """The position after the next move that the viewer saw, and the computers' that followed it."""
    is_stop = _stops(table, viewer)
    target = None
    for rest, moves in _onward(table.ledger.tree):
        if target is not None and any(map(is_stop, moves)):
            break
        if target is not None or any(_saw(table, move, viewer) for move in moves):
            target = rest
    return target


def needs_agreement(table: Table, target: Node, viewer: Viewer = Audience.ALL) -> bool:
    """Whether going to `target` takes back a die, a draw, a reveal or a run that the viewer saw."""
    tree = table.ledger.tree
    undone = tree.line[tree.fork(target).depth + 1 :]
    return any(node.reveals and _saw(table, node, viewer) for node in undone)


def _onward(tree: Tree) -> Iterator[tuple[Node, list[Node]]]:
    """Each place to rest along the line last left, with the move or the run that leads to it."""
    node = tree.head
    while further := tree.rest_after(node):
        yield further, list(islice(further.upwards(), further.depth - node.depth))
        node = further


def _stops(table: Table, viewer: Viewer) -> Callable[[Node], bool]:
    """People's moves; or at a table of computers alone, every move."""
    seats = range(len(table.players))
    people = {seat for seat in seats if table.players[seat].computer is None} or set(seats)
    return lambda node: node.seat in people and _saw(table, node, viewer)


def _saw(table: Table, node: Node, viewer: Viewer) -> bool:
    if viewer is Audience.ALL or node.parent is None:
        return True
    return any(table.game.observe(before, event, viewer) for before, event in node.transitions())
