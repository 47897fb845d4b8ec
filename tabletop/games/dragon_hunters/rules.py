"""The base game and its expansions, put together as one set of rules."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, get_args

from tabletop.engine import values
from tabletop.engine.chance import Chance, SeededChance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.memo import remembering_last
from tabletop.engine.values import Seat, Sentence
from tabletop.games.dragon_hunters import dual_dragon, forests
from tabletop.games.dragon_hunters.base import events as base_events
from tabletop.games.dragon_hunters.base import moves as base_moves
from tabletop.games.dragon_hunters.base import narration as base_narration
from tabletop.games.dragon_hunters.base import scoring, supply
from tabletop.games.dragon_hunters.base import setup as base
from tabletop.games.dragon_hunters.hooks import Hooks, Phase, Play
from tabletop.games.dragon_hunters.hunters import events as hunters_events
from tabletop.games.dragon_hunters.hunters import moves as hunters_moves
from tabletop.games.dragon_hunters.hunters import narration as hunters_narration
from tabletop.games.dragon_hunters.hunters import setup as hunters
from tabletop.games.dragon_hunters.landscape import start_landscape
from tabletop.games.dragon_hunters.princess import events as princess_events
from tabletop.games.dragon_hunters.princess import moves as princess_moves
from tabletop.games.dragon_hunters.princess import narration as princess_narration
from tabletop.games.dragon_hunters.princess import setup as princess
from tabletop.games.dragon_hunters.state import Box, Perch, State, View

Move = base_moves.Move | princess_moves.Move | hunters_moves.Move
Event = base_events.Event | princess_events.Event | hunters_events.Event

_EVOLVERS: dict[type, Callable[[State, Any], State]] = {
    kind: events.evolve
    for events in (base_events, princess_events, hunters_events)
    for kind in get_args(events.Event)
}
_NARRATORS: dict[type, Callable[[Any, Sequence[str]], Sentence]] = {
    kind: narration.narrate
    for events, narration in (
        (base_events, base_narration),
        (princess_events, princess_narration),
        (hunters_events, hunters_narration),
    )
    for kind in get_args(events.Event)
}


class _Rules(NamedTuple):
    hooks: Hooks
    turn: tuple[Phase, ...]


@cache
def _rules(box: Box) -> _Rules:
    hooks = Hooks()
    for wanted, install in (
        (True, base.install),
        (box.forests, forests.install),
        (box.dragon, princess.install),
        (box.dual_dragon, dual_dragon.install),
        (box.hunters, hunters.install),
    ):
        if wanted:
            install(hooks)
    return _Rules(hooks, base.turn(hooks))


def hooks_for(box: Box) -> Hooks:
    return _rules(box).hooks


def initial(seats: int, box: Box) -> State:
    hooks = hooks_for(box)
    perches = tuple(map(Perch, hooks.dragons))
    return State(box, start_landscape(), (0,) * seats, perches, (tuple(hooks.animals),) * seats)


def start(state: State, chance: Chance) -> Sequence[Event]:
    hooks, play = hooks_for(state.box), Play(state, chance, evolve)
    tiles = supply.thinned(supply.whole_supply(hooks.tile_sets), state.box.tiles - 1, chance)
    play.emit(base_events.SupplyFilled(tiles))
    scoring.begin_turn(hooks, play, 0, 1)
    return _carry_on(play).events


@remembering_last
def due(state: State) -> Phase | None:
    """The phase that the turn has reached, until the game ends."""
    if not state.ending:
        for phase in _rules(state.box).turn:
            if phase.is_due(state):
                return phase
    return None


def to_act(state: State) -> tuple[Seat, ...]:
    phase = due(state)
    return () if phase is None else (phase.seat(state),)


def legal_moves(view: View) -> Sequence[Any]:
    phase = due(view.board)
    return phase.moves(view.board) if phase and phase.seat(view.board) == view.seat else ()


def decide(state: State, seat: Seat, move: values.Move, chance: Chance) -> Sequence[Event]:
    return _made(state, seat, move, chance).events


def advance(state: State, seat: Seat, move: values.Move, chance: Chance) -> State:
    """Deciding a move folds its events as it goes, so they need not be folded again."""
    return _made(state, seat, move, chance).state


def _made(state: State, seat: Seat, move: values.Move, chance: Chance) -> Play:
    phase, play = due(state), Play(state, chance, evolve)
    if phase is None or phase.seat(state) != seat:
        raise IllegalMove("It is not your move.")
    if not phase.decide(play, move):
        raise IllegalMove(phase.task)
    return _carry_on(play)


def _carry_on(play: Play) -> Play:
    """Until someone has a choice to make."""
    while (phase := due(play.state)) and phase.play_unasked(play):
        pass
    return play


def evolve(state: State, event: Event) -> State:
    return _EVOLVERS[type(event)](state, event)


def narrate(event: Event, names: Sequence[str]) -> Sentence:
    return _NARRATORS[type(event)](event, names)


def points_if_ended(state: State) -> tuple[int, ...]:
    """Everyone's score, were the final scoring to be held now."""
    if state.ending:
        return state.points
    # The final scoring draws nothing.
    play = Play(state, SeededChance(0, {}), evolve)
    scoring.end_the_game(hooks_for(state.box), play)
    return play.state.points
