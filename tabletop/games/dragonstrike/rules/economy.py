"""What a turn allows: which figures may go, and one move and one action for each."""

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike.events.acts import in_hand
from tabletop.games.dragonstrike.figures import Figure, Name
from tabletop.games.dragonstrike.state import Known, Turn

DEXTERITY_FEATS = (
    "climb", "leap", "swing", "slip", "sneak", "throw", "pick-lock", "rob", "tie", "untie",
)  # fmt: skip

PLIGHT = {"asleep": "asleep", "bound": "tied up", "webbed": "stuck in a web", "stunned": "stunned"}


def movable(known: Known) -> list[Figure]:
    """The figures that may still do something this turn."""
    turn = known.turn
    if turn is None:
        return []
    if turn.phase != "master":
        return [figure for figure in known.in_play if figure.name == turn.figure]
    return [f for f in known.in_play if not f.friendly and f.name not in turn.finished]


def on_board(known: Known, name: Name) -> Figure:
    figure = known.named.get(name)
    if figure is None or not figure.in_play:
        raise IllegalMove("There is no such figure on the board.")
    return figure


def mover(known: Known, name: Name) -> Figure:
    """The figure, if it may go now."""
    figure, turn = on_board(known, name), _turn(known)
    if turn.phase != "master" and name != turn.figure:
        raise IllegalMove(f"It is not {name}’s turn.")
    if turn.phase == "master" and (figure.seat != MASTER or figure.captive):
        raise IllegalMove(f"{name} is not one of your monsters.")
    if name in turn.finished:
        raise IllegalMove(f"{name} has already had its go this turn.")
    return figure


def budget(known: Known, figure: Figure) -> Turn:
    """What the figure has used so far."""
    return in_hand(_turn(known), figure.name)


def steps_left(known: Known, figure: Figure) -> int:
    used = budget(known, figure)
    if used.halted or figure.helpless:
        return 0
    return max(0, figure.speed(known.round) - used.steps)


def can_act(known: Known, figure: Figure, deed: str = "action") -> bool:
    """A thief's action may be two different Feats of Dexterity, or one and a treasure search.

    The 1993 rules allow nobody more than one.
    """
    used = budget(known, figure)
    if not used.deeds:
        return True
    if known.rules == "1993":
        return False
    first, *more = used.deeds
    if figure.creature.calling != "thief" or more or used.moved_on or deed == first:
        return False
    return all(part in (*DEXTERITY_FEATS, "treasure") for part in (first, deed))


def require_action(known: Known, figure: Figure, deed: str = "action") -> None:
    if not can_act(known, figure, deed):
        raise IllegalMove(f"{figure.name} has already acted this turn.")


def require_able(figure: Figure) -> None:
    if plight := figure.helpless:
        raise IllegalMove(f"{figure.name} is {PLIGHT[plight]}.")


def require_hero(figure: Figure) -> None:
    if not figure.is_hero:
        raise IllegalMove("Only heroes can do that.")


def require_landed(figure: Figure) -> None:
    if figure.hovering:
        raise IllegalMove(f"{figure.name} must land first.")


def _turn(known: Known) -> Turn:
    if known.turn is None:
        raise IllegalMove("The heroes have not set out yet.")
    return known.turn
