"""How a game of Lava Dragon stands, and the view of it."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.engine import values
from tabletop.engine.values import Seat, Value
from tabletop.games.lava_dragon.die import Die, FaceNumber
from tabletop.games.lava_dragon.volcano import Space, Volcano

DutyKind = Literal["square", "roll", "lava", "rope", "steps"]


class Duty(Value, frozen=True, omit_defaults=True):
    """Something that a seat has yet to do, or may do, before the turn passes."""

    seat: Seat
    kind: DutyKind
    steps: Annotated[int, Meta(ge=0, le=4)] = 0


class State(Value, frozen=True):
    volcano: Volcano
    explosion: bool
    die: Die
    knights: tuple[Space, ...]
    """By seat."""
    lava: tuple[Space, ...]
    """By block: each keeps its place in this tuple wherever it is moved."""
    squares_left: tuple[int, ...]
    duties: tuple[Duty, ...]
    """In order. The first is being awaited."""
    roller: Seat | None = None
    """Whose turn it is, or None during set-up."""
    round: int = 0
    rolled: FaceNumber | None = None
    lifted: Space | None = None
    """Where the block in the roller's hand was lifted from. It counts as there until dropped."""
    winner: Seat | None = None

    @property
    def duty(self) -> Duty | None:
        return self.duties[0] if self.duties else None

    def is_empty(self, space: Space) -> bool:
        return space not in self.lava and space not in self.knights

    def empty_among(self, spaces: Iterable[Space]) -> list[Space]:
        return [*filterfalse({*self.lava, *self.knights}.__contains__, spaces)]

    def start_of(self, seat: Seat) -> Space:
        return self.volcano.starts_for(len(self.knights))[seat]

    def level_of(self, seat: Seat) -> int:
        return self.volcano.level[self.knights[seat]]


class View(values.View, frozen=True):
    """Nothing in Lava Dragon is secret, so every viewer has the whole board."""

    board: State
    seat: Seat | None
