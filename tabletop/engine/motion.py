"""What moved during a run, sampled so that a replay can show it with no physics."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Annotated

from msgspec import Meta

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Event, Move, Value

SECOND = 240
"""In ticks, which are all the time that rules know."""

_LARGEST = 2**31

Tick = Annotated[int, Meta(ge=0, le=_LARGEST)]
"""A moment, counted from the start of its run."""

Pose = tuple[int, ...]
"""Where everything is at one moment: a number for each of the game's channels."""

_Column = Annotated[tuple[Annotated[int, Meta(ge=-_LARGEST, le=_LARGEST)], ...], Meta(min_length=1)]


def ticks(seconds: float) -> int:
    return round(seconds * SECOND)


class Moment(Value, frozen=True):
    """One instant of a run."""

    tick: int
    pose: Pose


class Channels(Value, frozen=True):
    """The form of a game's poses."""

    smooth: int
    """How many come first and change gradually: places, or angles that do not wrap round."""
    switches: int = 0
    """How many follow and change at a stroke. Nothing glides while one of these changes."""
    every: int = 8
    """Ticks between samples."""


class Motion(Move, Event, frozen=True, tag="motion/1"):
    """Up to a second of poses: at `start`, at every so many ticks after it, and at `end`.

    It is both a move and the event that the move causes. Each column is a channel's first value
    and then its changes, without the noughts at the end.
    """

    start: Tick
    end: Tick
    every: Annotated[int, Meta(ge=1, le=SECOND)]
    smooth: Annotated[int, Meta(ge=0)]
    columns: tuple[_Column, ...]

    def __post_init__(self) -> None:
        if not 0 < self.end - self.start <= SECOND:
            raise ValueError("A motion lasts from one tick to one second")
        if self.smooth > len(self.columns):
            raise ValueError("A motion lacks some of its columns")
        if max(map(len, self.columns), default=0) > self._gaps + 1:
            raise ValueError("A motion has more samples than its time allows")

    @classmethod
    def of(cls, channels: Channels, start: int, end: int, poses: Sequence[Pose]) -> "Motion":
        columns = tuple(map(_column, zip(*poses, strict=True)))
        return cls(start, end, channels.every, channels.smooth, columns)

    @property
    def last(self) -> Pose:
        return tuple(map(sum, self.columns))

    def poses(self) -> list[Pose]:
        """Every sample."""
        count = self._gaps + 1
        padded = (column + (0,) * (count - len(column)) for column in self.columns)
        return list(zip(*map(accumulate, padded), strict=True))

    def pose_at(self, tick: float) -> Pose:
        """The pose at any moment, or at the nearer end for one outside this motion."""
        if tick >= self.end:
            return self.last
        gap, past = divmod(max(0, tick - self.start), self.every)
        before, after = self._sample(int(gap)), self._sample(int(gap) + 1)
        if before[self.smooth :] != after[self.smooth :]:
            return before
        share = past / min(self.every, self.end - self.start - gap * self.every)
        return tuple(round(a + (b - a) * share) for a, b in zip(before, after, strict=True))

    def check(self, channels: Channels, clock: int) -> None:
        """Refuse it unless it has the game's channels, and begins where the run has got to."""
        if (self.smooth, len(self.columns) - self.smooth) != (channels.smooth, channels.switches):
            raise IllegalMove("That motion belongs to something else.")
        if self.start != clock:
            raise IllegalMove("That motion does not follow on from the last.")

    @property
    def _gaps(self) -> int:
        return -((self.start - self.end) // self.every)

    def _sample(self, index: int) -> Pose:
        return tuple(sum(column[: index + 1]) for column in self.columns)


def _column(values: Sequence[int]) -> tuple[int, ...]:
    changes = [after - before for before, after in pairwise(values)]
    while changes and not changes[-1]:
        changes.pop()
    return (values[0], *changes)


class Recorder:
    """Turns the pose after each step into motions."""

    def __init__(self, channels: Channels, first: Pose) -> None:
        self._channels = channels
        self._start = 0
        self._samples = [first]
        self._latest = first

    def record(self, tick: int, pose: Pose, *, cut: bool = False) -> Motion | None:
        """The motion that ends at `tick`, if a second is full or it is cut there.

        A cut motion closes on the pose of the step before, since `pose` may lie beyond a jump.
        """
        closing, self._latest = self._latest if cut else pose, pose
        if not cut and tick - self._start < SECOND:
            if (tick - self._start) % self._channels.every == 0:
                self._samples.append(pose)
            return None
        motion = Motion.of(self._channels, self._start, tick, [*self._samples, closing])
        self._start, self._samples = tick, [pose]
        return motion
