"""What a game tells the search: which moves to try, how to play on, and how to judge the end."""

from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from tabletop.engine.values import Event, Move, Seat, View

_S = TypeVar("_S", contravariant=True)
_M = TypeVar("_M", bound=Move, covariant=True)
_V = TypeVar("_V", bound=View, contravariant=True)
_G = TypeVar("_G", bound=Event, contravariant=True)


class Plan(NamedTuple, Generic[_M]):
    """A move, with any that the same seat means to follow it with before anything is left to luck.

    Only the first is made. Naming the rest saves every playout from working them out again.
    """

    moves: tuple[_M, ...]
    behind: float = 0.0
    """How much worse than the first plan it looks, in the unit of `Guide.worth`."""


class Guide(Protocol[_S, _M, _V, _G]):
    """A game's part of `hard`. The search itself is the same for all, in `tabletop.bots`."""

    playouts: int
    """For one move, in all. The slowest position must take under two seconds."""
    trust: float
    """How many playouts a plan's first impression counts for."""

    def plans(self, view: _V, seen: Sequence[_G], rng: Random, /) -> Sequence[Plan[_M]]:
        """A few, the best first. If there is only one, nothing is searched."""

    def follow(self, state: _S, seat: Seat, rng: Random, /) -> _M:
        """A seat's move in a playout: as `normal` would play, or a cheaper likeness of it."""

    def is_far_enough(self, start: _S, state: _S, /) -> bool:
        """Whether a playout from `start` stops here. It stops anyway when the game does."""

    def worth(self, state: _S, seat: Seat, /) -> float:
        """How well the seat stands where a playout stopped. Higher is better."""
