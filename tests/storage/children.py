"""Child processes, for the faults that would harm the test run itself."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

import pytest

from tabletop.games import GAMES

NOBODY = 65534

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")

# A fork server imports once for all children, and passes on none of our threads or connections.
if sys.platform == "win32":
    processes = multiprocessing.get_context("spawn")
else:
    import resource

    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["eventsourcing.sqlite", "pytest", "tabletop"])


def in_child(function, *arguments):
    """What `function` returns or raises in a process of its own."""
    with ProcessPoolExecutor(1, processes) as pool:
        return pool.submit(function, *arguments).result(timeout=60)


@contextmanager
def full_disk(room=0):
    """No file can be written past `room` bytes. For a child only."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def give_up_root(folder):
    """Root may write anywhere, so become someone who owns only `folder`. For a child only."""
    if os.getuid() == 0:
        # A game is imported when first asked for, and by then the checkout may be out of reach.
        list(GAMES.values())
        for path in (folder, *folder.iterdir()):
            os.chown(path, NOBODY, NOBODY)
        os.setgid(NOBODY)
        os.setuid(NOBODY)


@contextmanager
def read_only(*paths):
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
