"""The account of a game that the graph shows, as plain values that can pass between processes."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from tabletop.engine.sides import Side
from tabletop.engine.values import Seat, Value
from tabletop.review.odds import Odds

Kind = Literal["pending", "judged", "run", "veiled"]
"""A `run` is down to the players' hands. What is `veiled` cannot be judged until the result."""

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
    words: str
    """Empty if it rests on something that the viewer may not know."""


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
    """Once judged: the part of the change that came of not doing as the computer would have."""
    better: Better | None = None
    story: str = ""

    @property
    def size(self) -> float:
        """How much of the whole chance changed hands."""
        return sum(map(abs, self.change)) / 2

    def chosen(self, side: int) -> float:
        return self.choice[side] if self.kind == "judged" else 0

    def luck(self, side: int) -> float:
        return self.change[side] - self.choice[side] if self.kind == "judged" else 0


class Account(Value, frozen=True):
    """What a side's chance gained over the whole game, from each cause."""

    choice: float
    """Its own."""
    rivals: float
    """The other sides' choices."""
    luck: float
    hands: float


class Analysis(Value, frozen=True):
    sides: tuple[Side, ...]
    rests: tuple[Rest, ...] = ()
    swings: tuple[Swing, ...] = ()
    turning_points: tuple[int, ...] = ()
    """Places among the swings, in the order of play."""
    progress: float = 0
    """From 0 to 1, which it reaches when every swing has been judged."""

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
        return next((s for s in self.swings if s.better and s.better.position == position), None)

    def cost(self, swing: Swing) -> float:
        """What the mover's side lost by its choice."""
        return 0 if swing.seat is None else -swing.chosen(self.side_of(swing.seat))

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
        seats = self.sides[side].seats
        return Account(
            choice=sum(swing.chosen(side) for swing in self.swings if swing.seat in seats),
            rivals=sum(swing.chosen(side) for swing in self.swings if swing.seat not in seats),
            luck=sum(swing.luck(side) for swing in self.swings),
            hands=sum(swing.change[side] for swing in self.swings if swing.kind == "run"),
        )


def turning_points(swings: Sequence[Swing], count: int = 3) -> tuple[int, ...]:
    """The largest swings, of those that moved the chances by a point or more."""
    ranked = sorted(range(len(swings)), key=lambda place: -swings[place].size)
    return tuple(sorted(place for place in ranked[:count] if swings[place].size >= 0.01))


def merged(parts: Sequence[Analysis]) -> Analysis:
    """Analyses of one line, each of which has judged its own share of the swings."""
    progress = sum(part.progress for part in parts) / len(parts)
    drawn = [part for part in parts if part.rests] or parts
    accounts = zip(*(part.swings for part in drawn), strict=True)
    swings = (max(each, key=lambda swing: swing.kind != "pending") for each in accounts)
    return replace(drawn[0], swings=tuple(swings), progress=progress)
