"""The moment at which a game master's device is about to change hands."""

from tabletop.engine.values import MASTER, Seat
from tabletop_ui.shell.table.host import Host


class Handover:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._awaited = self._other_person()

    def follow(self) -> Seat | None:
        """The person to whom play has just passed from the game master or a computer, if any."""
        was, self._awaited = self._awaited, self._other_person()
        return self._awaited if was is None else None

    def _other_person(self) -> Seat | None:
        table = self._host.table
        if not table.game.traits.master or table.players[MASTER].computer:
            return None
        others = (seat for seat in self._host.awaited if seat != MASTER)
        return next((seat for seat in others if not table.players[seat].computer), None)
