import os
import subprocess
import sys
from concurrent.futures import CancelledError
from contextlib import closing
from functools import partial
from multiprocessing import Pipe, active_children

import pytest

from tabletop.bots.processes import WorkerLost, Workers, in_order

LONG_ENOUGH = 60
"""Seconds after which a test that would hang fails instead."""

ORPHANING = """
import os
from functools import partial
from multiprocessing import Pipe
from tabletop.bots.processes import Workers

ours, theirs = Pipe()
Workers().submit(partial(exec, "pipe.send(0)\\nwhile True: pass", {"pipe": theirs}))
ours.recv()
os._exit(0)
"""


@pytest.fixture
def workers():
    with closing(Workers()) as workers:
        yield workers
    assert active_children() == []


def answer(workers, *call):
    return workers.submit(partial(*call)).result(LONG_ENOUGH)


def test_one_other_process_answers_task_after_task_and_passes_errors_on(workers):
    first = answer(workers, os.getpid)
    with pytest.raises(ZeroDivisionError) as raised:
        answer(workers, divmod, 1, 0)
    assert "In a worker process" in raised.value.__notes__[0]
    assert answer(workers, os.getpid) == first != os.getpid()


def test_cancelling_stops_a_task_that_has_begun_and_one_that_waits(workers):
    ours, theirs = Pipe()
    with ours, theirs:
        endless = partial(exec, "pipe.send(0)\nwhile True: pass", {"pipe": theirs})
        futures = workers.submit(endless), workers.submit(os.getpid)
        assert ours.poll(LONG_ENOUGH)
        workers.cancel()
    for future in futures:
        with pytest.raises(CancelledError):
            future.result(LONG_ENOUGH)
    assert active_children() == []


def test_a_process_that_dies_is_reported_and_replaced(workers):
    with pytest.raises(WorkerLost):
        answer(workers, os._exit, 1)
    assert answer(workers, abs, -3) == 3


def test_a_busy_worker_dies_with_a_parent_that_never_stopped_it():
    # The worker holds the parent's output open, so this returns only when both have gone.
    ran = subprocess.run([sys.executable, "-c", ORPHANING], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_results_come_in_order_and_closing_stops_the_rest():
    with closing(in_order(partial(pow, 2), 10**9, jobs=2)) as powers:
        assert [next(powers) for _ in range(40)] == [2**n for n in range(40)]
    assert active_children() == []
