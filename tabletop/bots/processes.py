"""Work in other processes, which can be stopped at any moment and never outlive this one.

They are spawned, not forked: that works on every platform and in a frozen bundle, and they inherit
neither Qt nor an open library. `ProcessPoolExecutor` cannot stop a task that has begun.
"""

import os
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.process import BaseProcess
from threading import Lock, Thread
from typing import Any, NamedTuple, TypeVar

from tabletop.engine.errors import TabletopError

_T = TypeVar("_T")
_Task = Callable[[], Any]
_Listener = Callable[[Any], None]

_NICENESS = 5
_AHEAD = 16
"""Tasks begun for each process, beyond the one whose result is next. Some take far longer."""


class WorkerLost(TabletopError):
    """A process could not be started, or ended before it had answered."""


class _Worker(NamedTuple):
    process: BaseProcess
    pipe: Any
    """A connection, whose type differs by platform."""


class _Answer(NamedTuple):
    """The last that is heard of a task."""

    result: Any
    error: Exception | None = None


class Workers:
    """Each process is started when it is first needed. Tasks and their results must pickle."""

    def __init__(self, count: int = 1) -> None:
        # A thread waits on each process, so that the caller waits on nothing.
        self._threads = ThreadPoolExecutor(count, thread_name_prefix="worker")
        self._lock = Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._cancellations = 0

    def submit(self, task: Callable[[], _T]) -> Future[_T]:
        return self._threads.submit(self._run, task, None, self._cancellations)

    def stream(self, task: Callable[[], Iterable[_T]], hear: Callable[[_T], None]) -> Future[None]:
        """`hear` is called, on another thread, with each item as soon as it is made."""
        return self._threads.submit(self._run, task, hear, self._cancellations)

    def cancel(self) -> None:
        """Give up every task that is not done. A process that is at work on one is killed."""
        with self._lock:
            self._cancellations += 1
            for worker in self._busy:
                worker.process.kill()
            self._busy.clear()

    def close(self) -> None:
        """It returns when every process has gone."""
        self.cancel()
        self._threads.shutdown()
        while self._idle:
            _dismiss(self._idle.pop())

    def _run(self, task: _Task, hear: _Listener | None, cancellations: int) -> Any:
        with self._lock:
            if cancellations != self._cancellations:
                raise CancelledError
            worker = self._idle.pop() if self._idle else _start()
            self._busy.add(worker)
        answer: _Answer | None = None
        try:
            answer = _exchange(worker, task, hear)
        finally:
            with self._lock:
                is_wanted = worker in self._busy
                self._busy.discard(worker)
                if is_wanted and answer is not None:
                    self._idle.append(worker)
                else:
                    _dismiss(worker)
        if not is_wanted:
            raise CancelledError
        if answer is None:
            raise WorkerLost("A worker process ended before it had answered.")
        if answer.error is not None:
            raise answer.error
        return answer.result


def cores() -> int:
    """How many this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def give_way() -> None:
    """For a worker whose task can wait: let the window have the processor first."""
    if sys.platform != "win32":
        os.nice(_NICENESS)


def in_order(task: Callable[[int], _T], count: int, jobs: int) -> Generator[_T, None, None]:
    """`task(0)`, `task(1)` and so on, `jobs` at a time. Closing it stops those under way."""
    if min(count, jobs) <= 1:
        yield from map(task, range(count))
        return
    with closing(Workers(min(count, jobs))) as workers:
        waiting = (workers.submit(partial(task, index)) for index in range(count))
        begun = deque(islice(waiting, _AHEAD * jobs))
        while begun:
            yield _awaited(begun.popleft())
            begun.extend(islice(waiting, 1))


def _awaited(future: Future[_T]) -> _T:
    """On Windows, Ctrl-C cannot interrupt a wait that has no end."""
    while not wait([future], timeout=0.2).done:
        pass
    return future.result()


def _start() -> _Worker:
    context = get_context("spawn")
    try:
        ours, theirs = context.Pipe()
        with theirs, _interrupts_held():
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
    except OSError as error:
        raise WorkerLost(f"A worker process could not be started: {error}.") from error
    return _Worker(process, ours)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C goes to children too. One that inherits this mask is deaf to it from the start."""
    if sys.platform == "win32":
        yield
        return
    # The first spawn would start this, and starting it clears the mask.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _exchange(worker: _Worker, task: _Task, hear: _Listener | None) -> _Answer | None:
    """None if the process has gone."""
    try:
        worker.pipe.send((task, hear is not None))
        while not isinstance(message := worker.pipe.recv(), _Answer):
            assert hear is not None
            hear(message)
    except (EOFError, OSError):
        return None
    return message


def _dismiss(worker: _Worker) -> None:
    worker.process.kill()
    worker.process.join()
    worker.pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            task, is_streamed = pipe.recv()
            pipe.send(_attempt(partial(_send_each, pipe, task) if is_streamed else task))


def _send_each(pipe: Any, task: _Task) -> None:
    for item in task():
        pipe.send(item)


def _attempt(task: _Task) -> _Answer:
    try:
        return _Answer(task())
    except Exception as error:  # noqa: BLE001  (it is raised again in the caller)
        # A traceback does not pickle, and a bug report needs it.
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return _Answer(None, error)


def _die_with_parent() -> None:
    """Even one that was killed, and so had no chance to stop its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(0)
