"""How a game is taught to someone who has never played it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from tabletop_ui.kit.frame import Frame
from tabletop_ui.kit.illustration import Illustration


class Lesson(NamedTuple):
    """One page of "how to play"."""

    title: str
    text: str
    shows: str
    """The picture in words, for someone who cannot see it."""
    draw: Callable[[], Illustration]


class Tip(NamedTuple):
    title: str
    """It is remembered by this."""
    text: str

    @property
    def aloud(self) -> str:
        return f"Tip: {self.title}. {self.text}"


class Teacher:
    """By default a game has only its rules page."""

    lessons: Sequence[Lesson] = ()

    def tips(self, frame: Frame[Any]) -> Iterable[Tip]:
        """All that bear on the actor's choice, the most needed first.

        Whether one has been shown is remembered for everyone, so it may depend only on what the
        whole table knows for good.
        """
        return ()
