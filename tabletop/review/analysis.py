"""The account of a game that the graph shows, as plain values that can pass between processes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tabletop.engine.sides import Side
from tabletop.engine.values import Move, Seat, Value
from tabletop.review.odds import Odds

Kind = Literal["pending", "judged", "run", "veiled", "slight"]
"""A `run` is down to the players' hands. What is `veiled` cannot be judged until the result, and
what is `slight` is passed over, in a game too long for everything to be judged."""

_ALIKE = 0.75


class Rest(Value, frozen=True):
    """The chances at a place where the head can rest."""

    position: int
    """On the viewer's timeline."""
    odds: Odds


class Better(Value, frozen=True):
    """What the computer would have done instead."""

    position: int
    """Just before the first move that differs."""
    gain: float
    """How much more chance it would have left the mover's side."""
    words: str = ""
    moves: tuple[Move, ...] = ()
    """Like the words, they are left out if they rest on something that the viewer may not know."""

    @property
    def move(self) -> Move | None:
        """The first."""
        return self.moves[0] if self.moves else None


class Swing(Value, frozen=True):
    """How the chances changed over a spell of one player's moves, or over a run."""

    start: int
    end: int
    """Positions on the viewer's timeline."""
    seat: Seat | None
    """None for a run, in which everyone acts."""
    change: Odds
    kind: Kind = "pending"
    choice: Odds = ()
    """Once judged: the part of the change that the mover could have foreseen."""
    better: Better | None = None
    story: str = ""

    @property
    def size(self) -> float:
        """How much of the whole chance changed hands."""
        return sum(map(abs, self.change)) / 2

    @property
    def missed(self) -> float:
        return self.better.gain if self.better else 0

    @property
    def crux(self) -> int:
        """The position to look at: just before the move that mattered."""
        return self.better.position if self.better else self.start

    def chosen(self, side: int) -> float:
        return self.choice[side] if self.kind == "judged" else 0

    def luck(self, side: int) -> float:
        return self.change[side] - self.choice[side] if self.kind == "judged" else 0


class Finding(NamedTuple):
    """A swing once it has been looked into, and its place among the swings."""

    place: int
    swing: Swing


class Account(Value, frozen=True):
    """One side's whole game."""

    luck: float
    hands: float
    """What its chance gained from each."""
    slips: int
    """How often it had a better move."""
    missed: float
    """What those moves would have added."""


class Analysis(Value, frozen=True):
    sides: tuple[Side, ...]
    rests: tuple[Rest, ...] = ()
    swings: tuple[Swing, ...] = ()
    turning_points: tuple[int, ...] = ()
    """Places among the swings, in the order of play."""
    slips: tuple[int, ...] = ()
    """Likewise, of those in which there was a better move."""
    to_judge: int = 0
    judged: int = 0

    @property
    def progress(self) -> float:
        return self.judged / self.to_judge if self.to_judge else bool(self.rests)

    def amended(self, findings: Iterable[Finding]) -> "Analysis":
        found, swings = dict(findings), list(self.swings)
        for place, swing in found.items():
            swings[place] = swing
        slips = sorted((*self.slips, *(place for place in found if swings[place].better)))
        # Only a better move can make a swing weigh more than it did.
        turning = turning_points(swings, {*self.turning_points, *slips})
        return replace(
            self,
            swings=tuple(swings),
            turning_points=turning,
            slips=tuple(slips),
            judged=self.judged + len(found),
        )

    def odds_at(self, position: int) -> Odds:
        """Inside a move or a run, they are those from which it began."""
        passed = bisect_right(self.rests, position, key=lambda rest: rest.position)
        return self.rests[max(0, passed - 1)].odds

    def swing_at(self, position: int) -> Swing | None:
        """The one that `position` is inside, or ends."""
        place = bisect_left(self.swings, position, key=lambda swing: swing.end)
        is_inside = place < len(self.swings) and self.swings[place].start < position
        return self.swings[place] if is_inside else None

    def slip_at(self, position: int) -> Swing | None:
        """The swing in which there was a better move at `position`."""
        swing = self.swing_at(position + 1)
        return swing if swing and swing.better and swing.better.position == position else None

    def side_of(self, seat: Seat) -> int:
        return next(number for number, side in enumerate(self.sides) if seat in side.seats)

    def subject(self, swing: Swing) -> int:
        """Whom a swing is told of: the mover's, unless a sound move did more to another."""
        seated = (number for number, side in enumerate(self.sides) if side.seats)
        most = max(seated, key=lambda side: (round(abs(swing.change[side]), 6), swing.change[side]))
        own = most if swing.seat is None else self.side_of(swing.seat)
        is_alike = abs(swing.change[own]) >= _ALIKE * abs(swing.change[most])
        return own if is_alike or swing.better else most

    def account(self, side: int) -> Account:
        slips = [self.swings[place] for place in self.slips]
        own = [swing.missed for swing in slips if swing.seat in self.sides[side].seats]
        return Account(
            luck=sum(swing.luck(side) for swing in self.swings),
            hands=sum(swing.change[side] for swing in self.swings if swing.kind == "run"),
            slips=len(own),
            missed=sum(own),
        )


def turning_points(swings: Sequence[Swing], among: Iterable[int]) -> tuple[int, ...]:
    """The three that mattered most, by what they moved and what a better move would have."""
    weights = {place: swings[place].size + swings[place].missed for place in sorted(among)}
    heaviest = nlargest(3, weights, key=weights.__getitem__)
    return tuple(sorted(place for place in heaviest if weights[place] >= 0.01))
