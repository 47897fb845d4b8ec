"""One run as it lies on a timeline, so that any moment of it can be looked up."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field

from tabletop.engine.motion import Moment, Motion


@dataclass
class Reel:
    """The positions from `first` to `last` are inside the run."""

    first: int
    last: int
    motions: list[tuple[int, Motion]] = field(default_factory=list)
    """Each with the position just after it."""

    @property
    def length(self) -> int:
        """In ticks."""
        return self.motions[-1][1].end if self.motions else 0

    def tick_at(self, position: int) -> int:
        passed = bisect_right(self.motions, position, key=lambda placed: placed[0])
        return self.motions[passed - 1][1].end if passed else 0

    def position_at(self, tick: int) -> int:
        """The last position that play had reached by `tick`."""
        passed = self._passed(tick)
        return self.motions[passed][0] - 1 if passed < len(self.motions) else self.last

    def moment(self, tick: int) -> Moment | None:
        """None if nothing has moved yet."""
        if not self.motions:
            return None
        _, motion = self.motions[min(self._passed(tick), len(self.motions) - 1)]
        return Moment(tick, motion.pose_at(tick))

    def cut(self, position: int) -> None:
        """Forget everything from `position` on."""
        self.last = min(self.last, position - 1)
        del self.motions[bisect_left(self.motions, position, key=lambda placed: placed[0]) :]

    def _passed(self, tick: int) -> int:
        return bisect_right(self.motions, tick, key=lambda placed: placed[1].end)
