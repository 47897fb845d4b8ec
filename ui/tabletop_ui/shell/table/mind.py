"""Where a computer thinks, so that the window never waits for it."""

from concurrent.futures import Future, ThreadPoolExecutor

from tabletop.bots.computer import Question
from tabletop.bots.processes import WorkerLost, Workers
from tabletop.engine.values import Move

LOOK_AGAIN = 15
"""Milliseconds between looks for an answer."""


class Mind:
    """One question at a time. It is given plain values and is polled, so Qt stays on its thread.

    A search goes to a worker process, where it can be stopped and does not slow the painting.
    Any other answer comes sooner than a process would start, and is worked out on a thread.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="computer")
        self._process = Workers()
        self._thinking: tuple[Question, Future[Move]] | None = None

    def ask(self, question: Question) -> None:
        self.forget()
        thinker = self._process if question.is_searched else self._thread
        self._thinking = question, thinker.submit(question.answer)

    def answer(self) -> Move | None:
        """None until there is one. It raises whatever the thinking did."""
        if self._thinking is None or not self._thinking[1].done():
            return None
        question, answer = self._thinking
        try:
            return answer.result()
        except WorkerLost:
            # The answer is the same anywhere, so play goes on even where no process can start.
            self._thinking = question, self._thread.submit(question.answer)
            return None

    def forget(self) -> None:
        if self._thinking is not None:
            self._thinking[1].cancel()
            self._process.cancel()
            self._thinking = None

    def close(self) -> None:
        self.forget()
        self._process.close()
        self._thread.shutdown(wait=False)
