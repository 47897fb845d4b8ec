"""Each move as advice."""

from collections.abc import Sequence

from tabletop.games.lava_dragon import moves as m
from tabletop.games.lava_dragon.die import ORANGE_FACES
from tabletop.games.lava_dragon.state import View


def advise(_view: View, move: m.Move, names: Sequence[str]) -> str:
    match move:
        case m.AddSquare(face):
            return f"put a square on the {'left' if face == ORANGE_FACES[0] else 'right'} face"
        case m.Roll():
            return "roll the die"
        case m.LiftLava(space):
            return f"pick up the lava on {space}"
        case m.DropLava(to):
            return f"put the lava on {to}"
        case m.KnockOff(victim):
            return f"knock {names[victim]} off"
        case m.Climb(to):
            return f"climb the rope to {to}"
        case m.Step(to):
            return f"step to {to}"
        case m.Stay():
            return "stay where you are"
