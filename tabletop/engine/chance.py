"""Recorded chance: a draw depends on the seed, its stream and that stream's count, and no more."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import TypeVar

_T = TypeVar("_T")

Draws = tuple[tuple[str, int], ...]
"""How many draws a move made from each stream, in the order of the streams' names."""


class Chance(ABC):
    """Where a game's luck comes from. A stream is one source of it: a deck, a seat's dice."""

    @abstractmethod
    def below(self, stream: str, limit: int) -> int:
        """One of 0 to `limit` - 1, each as likely as the others."""

    def picked(self, stream: str, items: Sequence[_T], count: int) -> tuple[_T, ...]:
        """So many of `items`, none put back; or all of them, if there are too few."""
        pile = list(items)
        return tuple(pile.pop(self.below(stream, len(pile))) for _ in range(min(count, len(pile))))

    def shuffled(self, stream: str, items: Sequence[_T]) -> tuple[_T, ...]:
        """`items` in a random order, by Fisher and Yates."""
        pile = list(items)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(stream, top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return tuple(pile)


class SeededChance(Chance):
    """The chance of one move, given the draws already made along its line of play."""

    def __init__(self, seed: int, drawn_before: Mapping[str, int]) -> None:
        self._seed = seed
        self._before = drawn_before
        self._now: dict[str, int] = {}

    def below(self, stream: str, limit: int) -> int:
        now = self._now.get(stream, 0)
        self._now[stream] = now + 1
        return derive(self._seed, stream, self._before.get(stream, 0) + now) % limit

    @property
    def draws(self) -> Draws:
        """What this move has drawn."""
        return tuple(sorted(self._now.items()))


def derive(seed: int, stream: str, count: int) -> int:
    """A 256-bit number that gives nothing of the seed away. Stored games rely on this formula."""
    return int.from_bytes(sha256(f"{seed}:{stream}:{count}".encode()).digest(), "big")
