"""Where an expansion joins the base turn.

A turn is a chain of phases. The first that is due either plays itself or waits for a move.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from tabletop.engine import play
from tabletop.engine.values import Move, Seat, Value
from tabletop.games.dragon_hunters.grid import Square
from tabletop.games.dragon_hunters.landscape import Feature
from tabletop.games.dragon_hunters.state import Animal, Dragon, State
from tabletop.games.dragon_hunters.tiles import Kind, Tile, TileSet

_M = TypeVar("_M", bound=Move)


class Play(play.Play[State, Any]):
    """Its events are those of any expansion."""


class Phase(Protocol):
    task: ClassVar[str] = ""
    """What to tell someone who tries a move of another phase."""

    def is_due(self, state: State) -> bool: ...

    def seat(self, state: State) -> Seat:
        return state.turn.seat

    def moves(self, state: State) -> Sequence[Move]:
        return ()

    def has_a_move(self, state: State) -> bool:
        return bool(self.moves(state))

    def decide(self, play: Play, move: Any) -> bool:
        """Carry the move out, or raise `IllegalMove`. False if it is of another phase."""
        return False

    def play_unasked(self, play: Play) -> bool:
        """Go on if there is nothing to choose, and say whether that was so."""
        moves = self.moves(play.state)
        return len(moves) == 1 and self.decide(play, moves[0])


@dataclass(frozen=True)
class Action(Generic[_M]):
    """One of the things that a player may do after laying a tile."""

    offers: Callable[[State], Sequence[_M]]
    take: Callable[[Play, _M], None]


class Tariff(Value, frozen=True):
    """Points for each tile, pennant or bordering city that a kind of feature counts."""

    complete: int
    at_the_end: int


@dataclass
class Hooks:
    """What the expansions on the table have added, in the order that it applies."""

    tile_sets: list[TileSet] = field(default_factory=list)
    tariffs: dict[Kind, Tariff] = field(default_factory=dict)
    dragons: list[Dragon] = field(default_factory=list)
    animals: list[Animal] = field(default_factory=list)

    turn_begun: list[Callable[[Play], None]] = field(default_factory=list)
    puts_aside: list[Callable[[State, Tile], bool]] = field(default_factory=list)
    after_laying: list[Phase] = field(default_factory=list)
    actions: dict[type[Move], Action[Any]] = field(default_factory=dict)
    bars: list[Callable[[State, Square], str | None]] = field(default_factory=list)
    """Each says why no piece may go on a square, if none may."""
    before_scoring: list[Phase] = field(default_factory=list)
    scoring: list[Callable[[Play, Feature], None]] = field(default_factory=list)
    """Called as a feature is about to be scored, with its followers still in it."""

    lures: list[Callable[[State, Square, list[Square]], list[Square]]] = field(default_factory=list)
    """Each narrows the steps that a dragon may take from a square."""
    dragon_stepped: list[Callable[[Play, Square], None]] = field(default_factory=list)
    between_steps: list[Phase] = field(default_factory=list)

    def barred(self, state: State, square: Square) -> str | None:
        for bar in self.bars:
            if reason := bar(state, square):
                return reason
        return None
