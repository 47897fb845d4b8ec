"""What a follower or an animal would stand to gain, in a few words."""

from tabletop.engine.words import counted
from tabletop.games.dragon_hunters.base.scoring import worth
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.hunters.odds import SIGNS, are_too_few
from tabletop.games.dragon_hunters.hunters.shots import KILL
from tabletop.games.dragon_hunters.rules import hooks_for
from tabletop.games.dragon_hunters.state import Animal, State


def bait_hint(animal: Animal) -> str:
    return f"It lures the dragon, and hunters near it need a {SIGNS[animal]} to hit."


def claim_hint(board: State, spot: Spot) -> str:
    hooks = hooks_for(board.box)
    if (value := worth(hooks, board.land, board.land.feature(spot))) is None:
        if are_too_few(board.supply):
            return "Too few tiles are left for him to hit a dragon."
        return f"After a step of a flight, he shoots at a dragon nearby, for {KILL} points."
    if value.complete:
        return f"The {value.kind} is complete, and scores {counted(value.points, 'point')}."
    if value.kind == "field":
        return f"At the end he scores {value.each} for each completed city: {value.points} so far."
    if value.kind == "cloister":
        return f"It scores 9 once it is surrounded: {value.count} so far."
    finished = (value.count + value.pennants) * hooks.tariffs[value.kind].complete
    return f"{counted(finished, 'point')} so far, paid once it is complete."
