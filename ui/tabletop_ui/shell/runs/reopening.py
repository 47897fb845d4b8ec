"""Tells the players why a table that was left in a run has gone back to before it."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tabletop.engine.records import HeadMoved, Played
from tabletop.engine.table import Table
from tabletop_ui.shell.table.host import Host

STARTS_AGAIN = "You left while the clock was running, so that part starts again."


def was_left_in_a_run(table: Table) -> bool:
    """Of a table that has just been opened. A run that was undone was not left."""
    for record in reversed(table.ledger.records):
        if isinstance(record, HeadMoved):
            return False
        if isinstance(record, Played):
            return table.ledger.tree.nodes[record.number].in_run
    return False


class Reopening(QObject):
    """Make it after the screens, which clear their notices at each change to the table."""

    def __init__(self, host: Host, say: Callable[[str], None]) -> None:
        super().__init__(host)
        self._host, self._say = host, say

    def explain(self) -> None:
        table = self._host.table
        if table.journal is not None and was_left_in_a_run(table):
            self._say(STARTS_AGAIN)
            self._host.changed.connect(self._repeat)

    def _repeat(self) -> None:
        """A computer begins the run again before anyone could have read why."""
        self._host.changed.disconnect(self._repeat)
        head = self._host.table.head
        if head.in_run and head.seat is not None and self._host.level_of(head.seat):
            self._say(STARTS_AGAIN)
