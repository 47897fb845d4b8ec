"""Both sides of an interview, by the written topics."""

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.state import Interview, Known


def ask(known: Known, talk: Interview) -> moves.Reply:
    """What the goal hangs on comes first, since there are only four questions."""
    wanted = Quest(known).subjects
    fresh = sorted(known.untold(talk), key=lambda subject: subject not in wanted)
    return moves.Ask(fresh[0]) if fresh else moves.StopAsking()


def answer(known: Known, talk: Interview) -> moves.Reply:
    """He cannot hear what was asked aloud, so the monster tells what it has not yet told."""
    return moves.Answer(next(iter(known.untold(talk)), None))
