"""Each listed move as advice."""

from collections.abc import Sequence

from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.narration import ORDINALS, gems_in_words, spread
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPE_NAMES, PICTURE_NAMES
from tabletop.games.fluss_der_drachen.state import View


def advise(_view: View, move: m.Move, names: Sequence[str]) -> str:
    match move:
        case m.SayAge(adult):
            return f"play as {'an adult' if adult else 'a child'}"
        case m.PlaceDragons(pictures):
            return f"put {spread([PICTURE_NAMES[picture] for picture in pictures])}"
        case m.ReturnDragons(places):
            return f"put {spread([f'the {ORDINALS[place]} dragon' for place in places])}"
        case m.NameMooring(landscape):
            return f"sail for {LANDSCAPE_NAMES[landscape]}"
        case m.Go():
            return "start the race"
        case m.Take(gems):
            return f"take {gems_in_words(gems)}"
        case m.Give(gem, to):
            return f"give {gems_in_words((gem,))} to {names[to]}"
        case m.Steal(gem, victim):
            return f"steal {gems_in_words((gem,))} from {names[victim]}"
        case _:
            return "carry on"
