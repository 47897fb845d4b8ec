"""What one spell of moves was worth, and whether the computer in the player's place did better.

Both are played out on the same imagined secrets and the same dice, so that neither is credited
with what the player could not have known.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from tabletop.engine.chance import SeededChance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.game import AnyGame
from tabletop.engine.tree import Step
from tabletop.engine.values import Event, Level, Move, Seat, TurnBegan
from tabletop.review.odds import Odds, Oddsmaker
from tabletop.review.witness import Knowledge, Witness

_Plan = tuple[Move, ...]

_LONGEST_SPELL = 60
_SHARE_TO_SETTLE, _CLOSE_ENOUGH = 0.25, 0.003
"""After this share of the trials, the rest are spared if the mean is known this closely."""
_STANDARD_ERRORS = 2.5
"""A smaller difference may be an accident of the trials, and is not held against anyone."""
_WORTH_TELLING = 0.007
"""The least by which another move must be better. A wasted turn in a long game costs no more."""
_DRIFT = 0.025
"""The estimate may creep by this much over a sound move, which is no credit to the mover."""
_TRIALS_OF_A_TURN, _MOVES_OF_A_TURN = 6, 8
_SEEDS_A_SPELL = 10_000


def ends_spell(events: Sequence[Event]) -> bool:
    """A player can plan up to the next thing that they learn, or to the end of their turn."""
    return any(event.reveals or isinstance(event, TurnBegan) for event in events)


def yardstick(game: AnyGame) -> Level:
    """The strongest level that needs no search, which would take a second or two for each move."""
    is_quick = "hard" in game.traits.levels and game.guide is None
    return "hard" if is_quick else game.traits.usual_level


class Advice(NamedTuple):
    gain: float
    agreed: int
    """How many of the moves made were the computer's too."""
    instead: Sequence[tuple[Any, Move]]
    """Its moves from there on, each with the view that it is made on."""


class _Position(NamedTuple):
    state: Any
    known: Knowledge
    ends_spell: bool = False
    ends_turn: bool = False


class Judge:
    """For one spell of a seat's moves. It is given what `witness` knew, and never the state."""

    def __init__(
        self,
        oddsmaker: Oddsmaker,
        witness: Witness,
        seat: Seat,
        known: Knowledge,
        made: Sequence[Move],
        trials: int,
    ) -> None:
        self._oddsmaker, self._game = oddsmaker, oddsmaker.game
        self._witness, self._seat, self._known, self._trials = witness, seat, known, trials
        self._side = next(n for n, side in enumerate(oddsmaker.sides) if seat in side.seats)
        # Each spell has dice of its own, or the same accidents would add up over a game.
        self._first_seed = len(known.seen) * _SEEDS_A_SPELL
        self._nothing = (0.0,) * len(oddsmaker.sides)
        self._end_of, self._odds_after = cache(self._play), cache(self._rate)
        self._advice = list(self._advise())
        self._made, self._advised = tuple(made), tuple(move for _, move in self._advice)
        pairs = enumerate(zip(self._made, self._advised, strict=False))
        self._agreed = next((count for count, (one, other) in pairs if one != other), None)
        if self._agreed is None:
            self._advised = self._made
        self._gap = self._nothing if self._agreed is None else self._mean(self._gap_in)

    @property
    def was_forced(self) -> bool:
        views = (view for view, _ in self._advice)
        return self._agreed is None and all(len(self._game.legal_moves(v)) < 2 for v in views)

    def foreseeable(self, change: Odds) -> Odds:
        """By side, the part of the change that the moves could be expected to bring."""
        if _size(_less(change, self._gap)) < _DRIFT:
            return self._gap
        # The gap is known far more closely than either of its ends, since luck cancels out of it.
        before = self._oddsmaker.odds(*self._known)
        usual = self._mean(lambda trial: _less(self._odds_after(self._advised, trial), before))
        if _size(usual) < _DRIFT:
            return self._gap
        return tuple(map(sum, zip(usual, self._gap, strict=True)))

    def better(self) -> Advice | None:
        gain = -self._gap[self._side]
        if self._agreed is None or gain < _WORTH_TELLING or self._can_be_made_up():
            return None
        return Advice(gain, self._agreed, self._advice[self._agreed :])

    def _can_be_made_up(self) -> bool:
        """Whether the rest of the turn leaves time for it, as when a hero walks before a spell."""
        if all(self._end_of(plan, 0).ends_turn for plan in (self._made, self._advised)):
            return False
        losses = (
            self._chance_after_turn(self._advised, trial)
            - self._chance_after_turn(self._made, trial)
            for trial in range(_TRIALS_OF_A_TURN)
        )
        return fmean(losses) < _WORTH_TELLING / 2

    def _chance_after_turn(self, plan: _Plan, trial: int) -> float:
        position, rng = self._end_of(plan, trial), Random(trial)
        for count in range(1, _MOVES_OF_A_TURN):
            if position.ends_turn:
                break
            # Dice of its own for each move, or every roll of the turn would come up the same.
            position = self._after(position, self._choice(position, rng)[1], trial + 1000 * count)
        return self._odds_at(position)[self._side]

    def _mean(self, sample: Callable[[int], Odds]) -> Odds:
        """Over the trials, or nothing if it might be an accident of them."""
        samples: list[Odds] = []
        for trial in range(self._trials):
            samples.append(sample(trial))
            is_enough = len(samples) >= self._trials * _SHARE_TO_SETTLE
            if is_enough and all(map(_is_settled, zip(*samples, strict=True))):
                break
        sides = list(zip(*samples, strict=True))
        return tuple(map(fmean, sides)) if any(map(_is_clear, sides)) else self._nothing

    def _gap_in(self, trial: int) -> Odds:
        return _less(self._odds_after(self._made, trial), self._odds_after(self._advised, trial))

    def _advise(self) -> Iterator[tuple[Any, Move]]:
        position, rng = self._end_of((), 0), Random(len(self._known.seen))
        for _ in range(_LONGEST_SPELL):
            view, move = self._choice(position, rng)
            yield view, move
            position = self._after(position, move, 0)
            if position.ends_spell:
                return

    def _choice(self, position: _Position, rng: Random) -> tuple[Any, Move]:
        view = position.known.view.in_hands_of(self._seat)
        return view, self._game.choose(view, position.known.seen, yardstick(self._game), rng)

    def _rate(self, plan: _Plan, trial: int) -> Odds:
        return self._odds_at(self._end_of(plan, trial))

    def _odds_at(self, position: _Position) -> Odds:
        return self._oddsmaker.odds(*position.known, self._game.outcome(position.state))

    def _play(self, plan: _Plan, trial: int) -> _Position:
        if not plan:
            return _Position(
                self._game.recollect(*self._known, Random(self._first_seed + trial)), self._known
            )
        position = self._end_of((), trial)
        for move in plan:
            try:
                position = self._after(position, move, trial)
            except IllegalMove:
                # A secret of this trial's own, such as a trap on the way, has cut the plan short.
                break
        return position

    def _after(self, position: _Position, move: Move, dice: int) -> _Position:
        game, state, steps = self._game, position.state, []
        events = game.decide(state, self._seat, move, SeededChance(self._first_seed + dice, {}))
        for event in events:
            state = game.evolve(state, event)
            steps.append(Step(event, state))
        is_away = game.in_run(state) or self._seat not in game.to_act(state)
        ends_turn = is_away or any(isinstance(event, TurnBegan) for event in events)
        known = self._witness.after(position.known, position.state, steps)
        return _Position(state, known, ends_turn or ends_spell(events), ends_turn)


def _less(one: Odds, other: Odds) -> Odds:
    return tuple(ours - theirs for ours, theirs in zip(one, other, strict=True))


def _size(change: Odds) -> float:
    return max(map(abs, change))


def _error(samples: Sequence[float]) -> float:
    """`statistics.stdev` works in fractions, which would take longer than the trials."""
    mean, count = fmean(samples), len(samples)
    return sqrt(sum((each - mean) ** 2 for each in samples) / (count - 1) / count)


def _is_settled(samples: Sequence[float]) -> bool:
    return _error(samples) < _CLOSE_ENOUGH


def _is_clear(samples: Sequence[float]) -> bool:
    return abs(fmean(samples)) > _STANDARD_ERRORS * _error(samples)
