"""Taking a time, and with it a profile of just what was timed."""

import gc
import tracemalloc
from cProfile import Profile
from io import StringIO
from pstats import Stats
from time import perf_counter, process_time
from typing import NamedTuple

in_processor_time = False
is_profiling = False

_LINES = 30


class Lap(NamedTuple):
    milliseconds: float
    result: object = None
    profile: Profile | str | None = None
    """Or the file that holds one."""


def timed(action, *arguments, clock=None):
    clock = clock or (process_time if in_processor_time else perf_counter)
    profile = Profile(clock) if is_profiling else None
    started = clock()
    result = profile.runcall(action, *arguments) if profile else action(*arguments)
    return Lap((clock() - started) * 1000, result, profile)


def profile_of(laps):
    if not is_profiling:
        return ""
    text = StringIO()
    stats = Stats(*(lap.profile for lap in laps), stream=text).strip_dirs()
    stats.files = []
    stats.sort_stats("cumulative").print_stats(2 * _LINES)
    stats.sort_stats("tottime").print_stats(_LINES)
    return text.getvalue()


def weighed(make):
    """The bytes that Python holds for what `make` returns, and the lines that allocated them."""
    gc.collect()
    tracemalloc.start()
    made = make()
    gc.collect()
    held, profile = tracemalloc.get_traced_memory()[0], allocations()
    tracemalloc.stop()
    del made
    return held, profile


def trace_if_profiling():
    if is_profiling:
        tracemalloc.start()


def allocations():
    """What is still held of all that Python has allocated since tracing began."""
    if not is_profiling:
        return ""
    return "\n".join(map(str, tracemalloc.take_snapshot().statistics("lineno")[:_LINES]))
