"""Each listed move as advice."""

from collections.abc import Sequence

from tabletop.games.drachenturm import moves as m
from tabletop.games.drachenturm.state import View


def advise(_view: View, move: m.Move, _names: Sequence[str]) -> str:
    match move:
        case m.Turn(square):
            return f"turn over tile {square + 1}"
        case m.Place("level"):
            return "put on the next level"
        case m.Place(colour):
            return f"set up the {colour} companion"
        case m.TakePrince():
            return "take the prince"
        case m.TakeKnight():
            return "take a knight"
        case m.DealBlind():
            return "deal the sliders blind"
        case m.Ready():
            return "say that you are ready"
        case _:
            return "carry on with the rescue"
