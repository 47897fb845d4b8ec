"""Who wins or loses together, and what tells how they stand."""

from collections.abc import Mapping

from tabletop.engine.values import Outcome, Seat, Value

Signs = Mapping[str, float]
"""A few named numbers that bear on one side's chances. One that is left out counts as nil."""


class Side(Value, frozen=True):
    """With no seats it is the game itself, which wins when everyone loses."""

    seats: tuple[Seat, ...]
    name: str = ""
    """If it does not go by the name of its one player."""

    def has_won(self, outcome: Outcome) -> bool:
        return self.seats[0] in outcome.winners if self.seats else not outcome.winners
