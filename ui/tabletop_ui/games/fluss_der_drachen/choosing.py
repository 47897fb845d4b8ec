"""A choice that takes several taps, and what each tap would do to it.

Nothing here is game state: a draft is thrown away when the view changes.
"""

from math import dist
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, PICTURES, Landscape
from tabletop.games.fluss_der_drachen.state import Board
from tabletop_ui.kit.paint import Point

DRAGONS = range(len(PICTURES))


class Draft(Struct, frozen=True):
    sent: tuple[int | None, ...] = (None,) * len(LANDSCAPES)
    """By landscape, the dragon that is to stand there, by its place in the row."""
    in_hand: int | None = 0
    """The dragon that the next landscape gets."""
    picked: int | None = None
    """The place on the ship card of a gift, or of the first of two gems."""

    @property
    def waiting(self) -> list[int]:
        return [dragon for dragon in DRAGONS if dragon not in self.sent]

    def sending(self, landscape: Landscape) -> "Draft":
        """The dragon in hand goes there, and one that was there comes back into the hand."""
        sent = list(self.sent)
        index = LANDSCAPES.index(landscape)
        back, sent[index] = sent[index], self.in_hand
        draft = replace(self, sent=tuple(sent))
        return replace(draft, in_hand=next(iter(draft.waiting), None) if back is None else back)

    def shuffled(self, rng: Random) -> "Draft":
        """With the waiting dragons sent anywhere; or if none is waiting, all five."""
        draft = self if self.waiting else Draft()
        rest = rng.sample(draft.waiting, len(draft.waiting))
        return Draft(tuple(rest.pop() if d is None else d for d in draft.sent), None)

    def move(self, board: Board) -> m.Move:
        """Once every dragon has been sent."""
        order = tuple(dragon for dragon in self.sent if dragon is not None)
        if board.phase == "return":
            return m.ReturnDragons(order)
        return m.PlaceDragons(tuple(PICTURES[dragon] for dragon in order))


class Privacy(Struct, frozen=True):
    """The curtain is to lift for the actor."""


Result = m.Move | Draft | Privacy


class Offer(Struct, frozen=True):
    """Something to tap, and what comes of it."""

    label: str
    at: Point
    outcome: Result
    reach: float = 80
    landscape: Landscape | None = None
    """If a tap anywhere on this landscape will do."""
    urge: Literal["ring", "own", "none"] = "ring"
    """How it asks to be tapped: with a ring, by its own looks, or not at all."""

    def holds(self, at: Point) -> bool:
        return self.landscape is None and dist(at, self.at) <= self.reach
