"""The rows of the table: a figure, its target, and whether that is met."""

import math
from statistics import median
from typing import NamedTuple

from tests.benchmarks.speed.stopwatch import profile_of


class Row(NamedTuple):
    name: str
    ours: str
    target: str = ""
    is_met: bool | None = None
    profile: str = ""
    peer: str = ""


def number(value):
    return f"{value:,.0f}" if abs(value) >= 99.5 else f"{value:.3g}"


def median_time(laps):
    return median(lap.milliseconds for lap in laps)


def latency(name, laps, limit=None):
    """A time meets its limit if the 95th percentile does."""
    ranked = sorted(lap.milliseconds for lap in laps)
    slow = ranked[math.ceil(0.95 * len(ranked)) - 1]
    ours = f"{number(slow)} ms"
    if len(ranked) > 1:
        ours += f" at p95; median {number(median(ranked))}"
    if limit is None:
        return Row(name, ours, profile=profile_of(laps))
    return Row(name, ours, f"{limit:,} ms", slow <= limit, profile_of(laps))


def under(name, value, limit, unit, profile):
    return Row(name, f"{number(value)}{unit}", f"under {limit}{unit}", value < limit, profile)


def race(name, rounds, peer, factor):
    """From pairs of laps, ours and then the peer's, each with how much it got done."""
    our_laps, their_laps = zip(*rounds, strict=True)
    ours, theirs = _rate(our_laps), _rate(their_laps)
    return Row(
        name,
        f"{number(ours)}: {number(ours / theirs)}×",
        f"at least {factor}×",
        ours >= factor * theirs,
        profile_of(our_laps),
        f"{number(theirs)}: {peer}",
    )


def _rate(laps):
    return 1000 * sum(lap.result for lap in laps) / sum(lap.milliseconds for lap in laps)
