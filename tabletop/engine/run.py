"""What a real-time game supplies: its stations, its physics, and its computer players."""

from collections.abc import Sequence
from typing import Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from tabletop.engine.motion import Channels, Pose
from tabletop.engine.values import Level, Move, Seat, Value

V = TypeVar("V")
V_contra = TypeVar("V_contra", contravariant=True)

Spot = tuple[float, float]
"""A place in a run's own units, with y downwards."""

Button = Literal["act", "call"]

Proposal = tuple[Seat, Move]
"""Something that happened in a run, for the rules to judge, and whose move it is stored as."""


class Hand(Value, frozen=True):
    """One station's controls at one instant. People and computers have the same."""

    at: Spot | None = None
    """Where a finger or the pointer is held down."""
    hover: Spot | None = None
    """Where it is, if it is not down and that is known. A touch screen never knows."""
    push: Spot = (0, 0)
    """The direction of the keys that are held: of length 1, or nothing."""
    pressed: frozenset[Button] = frozenset()
    """The buttons that have just gone down. Each press is given to one step."""
    held: frozenset[Button] = frozenset()
    effort: float = 1
    """How hard its owner is blowing, from 0 to 1. With no microphone it is always 1."""


IDLE = Hand()


class Station(Value, frozen=True):
    """A place at the controls."""

    seat: Seat | None
    """With none, a computer always works it."""
    level: Level = "normal"
    """Of that computer."""


class Run(Protocol[V_contra]):
    """The physics of one run, built afresh from the public view. It is an input device."""

    @property
    def channels(self) -> Channels: ...

    @property
    def stride(self) -> int:
        """The ticks in a step: 1, 2 or 4. It divides the ticks between samples."""

    def pose(self) -> Pose: ...

    def step(self, tick: int, view: V_contra, hands: Sequence[Hand], /) -> Sequence[Proposal]:
        """Move on to `tick`, with a hand for each station, and say what came of it.

        The rules will have had the motion up to `tick` before they judge the proposals, and the
        next step's view shows what they decided.
        """


class Limits(Value, frozen=True):
    """How far a pilot falls short of a machine."""

    lag: int = 0
    """The ticks by which all that it sees is out of date."""
    shake: float = 0
    """How far its finger wanders from where it is meant to be: a standard deviation each way."""
    speed: float = float("inf")
    """How far its finger can travel in a second, down or lifted."""


class Glimpse(Struct, Generic[V], frozen=True):
    """One moment of a run, as anyone at the table could see it."""

    tick: int
    view: V
    pose: Pose


class Pilot(Protocol[V]):
    """A computer at a station."""

    @property
    def limits(self) -> Limits: ...

    def hand(self, seen: Glimpse[V], /) -> Hand:
        """What it means to do, asked 30 times a second. Its limits are applied afterwards."""
