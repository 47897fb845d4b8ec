"""The words that all games share, as immutable values."""

from enum import Enum
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

Seat = Annotated[int, Meta(ge=0)]
"""A player's place in the order of play, from 0."""

MASTER: Seat = 0
"""The seat of the game master, in a game that has one."""

Level = Literal["easy", "normal", "hard"]

Highlight = Literal["kill", "fall", "score", "find", "danger", "climb", "ending"]
"""The kinds of key moment."""


class Audience(Enum):
    """The two viewers that are not a seat."""

    PUBLIC = "public"
    ALL = "all"


Viewer = Seat | Audience


def seat_of(viewer: Viewer) -> Seat | None:
    return None if isinstance(viewer, Audience) else viewer


class Value(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Immutable, compared by value, and strict about what it decodes.

    It can be in no cycle, so the garbage collector is spared it. One with a `dict` needs `gc` back.
    """


class Move(Value, frozen=True):
    """What a seat asks to do. Each kind has a versioned tag, such as `step/1`."""


class Event(Value, frozen=True):
    """What happened, with every result in it. Each kind has a versioned tag."""

    reveals: ClassVar[bool] = False
    """Whether it shows a roll, a draw or a secret, so that taking it back needs agreement."""

    def faded(self) -> "Event":
        """This sighting as the log keeps it while the game is on. A fleeting one is poorer."""
        return self

    def highlight(self) -> Highlight | None:
        """What kind of key moment this sighting is, if it is one."""
        return None


class View(Value, frozen=True):
    """What one viewer may know."""

    def faded(self) -> Self:
        """This view as a past step shows it while the game is on: without what was fleeting."""
        return self

    def revisited(self) -> Self:
        """This view when the head is come back to, as by an undo, and not reached by a move."""
        return self.faded()

    def in_hands_of(self, seat: Seat) -> Self:
        """The same knowledge, as the view of `seat`, which every view has as a field.

        Its legal moves are those that the seat can make in front of whoever this view was for.
        """
        return replace(self, seat=seat)


class TurnBegan(Event, frozen=True, tag="turn-began/1"):
    """Every game says so when a turn begins, which is how the timeline gets its marks."""

    seat: Seat
    round: Annotated[int, Meta(ge=1)]


class Outcome(Value, frozen=True):
    """How a game ended. With no winners, everyone lost."""

    winners: tuple[Seat, ...]


class Sentence(Value, frozen=True):
    """A sighting in words, and the seat it is about."""

    text: str
    seat: Seat | None = None
