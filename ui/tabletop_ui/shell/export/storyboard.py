"""Which moments of a game an animation shows, and for how long."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tabletop.engine.motion import SECOND
from tabletop.engine.reel import Reel
from tabletop.engine.timeline import Timeline

MOST_STILLS = 240
MOST_MOVING = 480
"""Frames of runs. If at their own pace they would need more, they are shown faster."""

# In milliseconds. A GIF counts in hundredths of a second.
MOVING = 100
STILL = 600
NOTABLE = 1600
LAST = 4000

_TICKS_A_FRAME = SECOND * MOVING // 1000


class Shot(NamedTuple):
    position: int
    milliseconds: int
    tick: int | None = None
    """Inside a run."""
    speed: int = 1


def storyboard(timeline: Timeline, last: int) -> list[Shot]:
    """From the start to position `last`. However long the game, it has a bounded length."""
    notable = {at for at, _ in (*timeline.key_moments(), *timeline.notes()) if at is not None}
    stills = [
        Shot(position, NOTABLE if position in notable else STILL)
        for position in _stills(timeline, last, notable)
    ]
    moving = _moving([reel for reel in timeline.reels if reel.first < last and reel.length], last)
    shots = sorted([*moving, *stills], key=lambda shot: shot.position)
    return [*shots, Shot(last, LAST)]


def _stills(timeline: Timeline, last: int, notable: set[int]) -> list[int]:
    """Every step if they are few; or else how each turn ended, and what was notable."""

    def eligible(positions: Iterable[int]) -> list[int]:
        return sorted(
            at for at in set(positions) if 0 <= at < last and not _is_moving(timeline, at)
        )

    if len(every := eligible(timeline.told)) <= MOST_STILLS:
        return every
    kept = _thinned(eligible({0, *notable}), MOST_STILLS // 2)
    turns = eligible(position - 1 for position, _ in timeline.turns)
    kept = eligible([*kept, *_thinned(turns, MOST_STILLS - len(kept))])
    return eligible([*kept, *_thinned(every, MOST_STILLS - len(kept))])


def _is_moving(timeline: Timeline, position: int) -> bool:
    reel = timeline.reel_at(position)
    return reel is not None and reel.length > 0


def _moving(reels: Sequence[Reel], last: int) -> Iterator[Shot]:
    lengths = [reel.length if reel.last < last else reel.tick_at(last) for reel in reels]
    frames = sum(math.ceil(length / _TICKS_A_FRAME) for length in lengths)
    speed = max(1, math.ceil(frames / MOST_MOVING))
    for reel, length in zip(reels, lengths, strict=True):
        for tick in range(0, length, speed * _TICKS_A_FRAME):
            yield Shot(reel.position_at(tick), MOVING, tick, speed)


def _thinned(positions: Sequence[int], most: int) -> Sequence[int]:
    if len(positions) <= most:
        return positions
    return [positions[index * len(positions) // most] for index in range(most)]
