"""What a scene is told: one step of a table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from tabletop.engine.motion import Moment
from tabletop.engine.values import Event, Move, Seat, View
from tabletop_ui.kit.keys import Keys

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Frame(Generic[V]):
    """One step of a table, as its viewer may see it."""

    view: V
    awaited: tuple[Seat, ...] = ()
    """At the head, the seats that play is waiting for."""
    actor: Seat | None = None
    """The person who may move now. Nobody may in the past, or in a computer's turn."""
    moves: Sequence[Move] = ()
    """The actor's listed moves."""
    news: Sequence[Event] = ()
    """The sightings since the last frame, if this one follows on from it."""
    animated: bool = False
    is_secret: bool = False
    """Whether it shows more than the whole table may see."""
    may_overrule: bool = False
    """Whether this is the game master's own screen, at the head."""
    seconds_since: Callable[[type[Event]], float] = lambda kind: 0
    """By the clock on the wall: since such an event last happened, or play was last taken up."""
    moment: Moment | None = None
    """Inside a run, how far it has got and where everything is."""
    keys: Mapping[int, Keys] = field(default_factory=dict)
    """By station, the keys to show on the board. None in the past, or while fingers are in use."""
