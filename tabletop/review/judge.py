"""How much of a swing was chosen: the moves made, against those of the computer in their place.

Both are played out on the same imagined secrets and the same dice, so that neither is credited
with what the player could not have known.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from tabletop.engine.chance import SeededChance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.game import AnyGame
from tabletop.engine.tree import Step
from tabletop.engine.values import Event, Level, Move, Seat, TurnBegan
from tabletop.review.odds import Odds, Oddsmaker
from tabletop.review.witness import Knowledge, Witness

_LONGEST_SPELL = 60
_SHARE_TO_SETTLE, _CLOSE_ENOUGH = 0.25, 0.003
"""After this share of the trials, the rest are spared if the mean is known this closely."""
_STANDARD_ERRORS = 2.5
"""A smaller difference may be an accident of the trials, and is not held against anyone."""


def ends_spell(events: Sequence[Event]) -> bool:
    """A player can plan up to the next thing that they learn, or to the end of their turn."""
    return any(event.reveals or isinstance(event, TurnBegan) for event in events)


def yardstick(game: AnyGame) -> Level:
    """The strongest level that needs no search, which would take a second or two for each move."""
    is_quick = "hard" in game.traits.levels and getattr(game, "guide", None) is None
    return "hard" if is_quick else game.traits.usual_level


class Verdict(NamedTuple):
    choice: Odds
    """By side, what the moves made were worth beyond the computer's."""
    instead: Sequence[tuple[Any, Move]] = ()
    """The computer's moves from the first that differs, each with the view that it is made on."""
    agreed: int = 0
    """How many moves came before that."""


class _Position(NamedTuple):
    state: Any
    known: Knowledge
    is_last: bool = False


class Judge:
    """For one spell of a seat's moves. It is given what `witness` knew, and never the state."""

    def __init__(self, oddsmaker: Oddsmaker, witness: Witness, seat: Seat, known: Knowledge):
        self._oddsmaker, self._game = oddsmaker, oddsmaker.game
        self._witness, self._seat, self._known = witness, seat, known

    def verdict(self, made: Sequence[Move], trials: int) -> Verdict:
        nothing = Verdict((0.0,) * len(self._oddsmaker.sides))
        advice = list(self._advice())
        advised = [move for _, move in advice]
        pairs = enumerate(zip(made, advised, strict=False))
        agreed = next((count for count, (one, other) in pairs if one != other), None)
        if agreed is None:
            return nothing
        gaps: list[Odds] = []
        for trial in range(trials):
            gaps.append(self._gap(made, advised, trial))
            if len(gaps) >= trials * _SHARE_TO_SETTLE and all(
                map(_is_settled, zip(*gaps, strict=True))
            ):
                break
        if not any(map(_is_clear, zip(*gaps, strict=True))):
            return nothing
        return Verdict(tuple(map(fmean, zip(*gaps, strict=True))), advice[agreed:], agreed)

    def _advice(self) -> Iterator[tuple[Any, Move]]:
        game, position, rng = self._game, self._imagined(0), Random(len(self._known.seen))
        for _ in range(_LONGEST_SPELL):
            view = position.known.view.in_hands_of(self._seat)
            move = game.choose(view, position.known.seen, yardstick(game), rng)
            yield view, move
            position = self._after(position, move, 0)
            if position.is_last:
                return

    def _gap(self, made: Sequence[Move], advised: Sequence[Move], trial: int) -> Odds:
        ends = self._end_of(made, trial), self._end_of(advised, trial)
        ours, theirs = (
            self._oddsmaker.odds(*end.known, self._game.outcome(end.state)) for end in ends
        )
        return tuple(one - other for one, other in zip(ours, theirs, strict=True))

    def _end_of(self, plan: Sequence[Move], trial: int) -> _Position:
        position = self._imagined(trial)
        for move in plan:
            try:
                position = self._after(position, move, trial)
            except IllegalMove:
                # A secret of this trial's own, such as a trap on the way, has cut the plan short.
                break
        return position

    def _imagined(self, trial: int) -> _Position:
        return _Position(self._game.recollect(*self._known, Random(trial)), self._known)

    def _after(self, position: _Position, move: Move, trial: int) -> _Position:
        game, state, steps = self._game, position.state, []
        events = game.decide(state, self._seat, move, SeededChance(trial, {}))
        for event in events:
            state = game.evolve(state, event)
            steps.append(Step(event, state))
        is_last = ends_spell(events) or game.in_run(state) or self._seat not in game.to_act(state)
        return _Position(state, self._witness.after(position.known, position.state, steps), is_last)


def _error(gaps: Sequence[float]) -> float:
    return stdev(gaps) / sqrt(len(gaps))


def _is_settled(gaps: Sequence[float]) -> bool:
    return _error(gaps) < _CLOSE_ENOUGH


def _is_clear(gaps: Sequence[float]) -> bool:
    return abs(fmean(gaps)) > _STANDARD_ERRORS * _error(gaps)
