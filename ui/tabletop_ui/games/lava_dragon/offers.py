"""The actor's listed moves, sorted by what on the board makes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tabletop.engine.words import counted
from tabletop.games.lava_dragon.choices import walks
from tabletop.games.lava_dragon.moves import (
    AddSquare,
    Climb,
    DropLava,
    KnockOff,
    LiftLava,
    Move,
    Roll,
    Step,
)
from tabletop.games.lava_dragon.state import View
from tabletop.games.lava_dragon.volcano import Space
from tabletop_ui.games.lava_dragon.pieces import ROPE
from tabletop_ui.kit.presentation import Frame


@dataclass(frozen=True)
class Offer:
    """What a tap on a space does."""

    label: str
    moves: tuple[Move, ...]
    badge: str = ""
    """Shown on a space that the knight can go to."""


@dataclass(frozen=True)
class Offers:
    spaces: Mapping[Space, Offer] = field(default_factory=dict)
    faces: tuple[int, ...] = ()
    roll: bool = False

    @property
    def has_ways(self) -> bool:
        """Whether there is anywhere for the actor's knight to go."""
        return any(offer.badge for offer in self.spaces.values())


def offers_in(frame: Frame[View]) -> Offers:
    board = frame.view.board
    spaces: dict[Space, Offer] = {}
    for move in frame.moves:
        match move:
            case LiftLava(space):
                spaces[space] = Offer(f"Pick up the lava on {space}", (move,))
            case DropLava(to):
                spaces[to] = Offer(f"Put the lava on {to}", (move,))
            case KnockOff(victim):
                space = board.knights[victim]
                spaces[space] = Offer(f"Knock the knight off {space}", (move,))
            case Climb(to):
                spaces[to] = Offer(f"Climb to {to}", (move,), ROPE)
            case _:
                pass
    if frame.actor is not None and board.duty and board.duty.kind == "steps":
        for to, way in walks(board, frame.actor, board.duty.steps).items():
            label = f"{counted(len(way), 'step')} to {to}"
            spaces[to] = Offer(label, tuple(map(Step, way)), str(len(way)))
    faces = tuple(move.face for move in frame.moves if isinstance(move, AddSquare))
    return Offers(spaces, faces, Roll() in frame.moves)
