"""The signs of who will win: the points to be expected, and how well each player has been doing."""

from collections.abc import Sequence
from math import log, sqrt

from tabletop.engine.sides import Signs
from tabletop.games.dragon_hunters.bots.evaluation import expected_points
from tabletop.games.dragon_hunters.rules import Event, points_if_ended
from tabletop.games.dragon_hunters.state import View

_TURNS_OF_DOUBT = 6
"""After this many turns of their own, half of a player's form is put down to skill."""


def prospects(view: View, _seen: Sequence[Event]) -> list[Signs]:
    state = view.board
    expected, in_hand = expected_points(state), points_if_ended(state)
    tiles_left = len(state.supply) + len(state.aside) + (state.turn.square is None)
    to_play, played = tiles_left / state.seats, len(state.land.tiles) / state.seats
    # What is still to be scored scatters as the root of the turns that are left.
    doubt = sqrt(0.3 + to_play)
    # The expected points suppose `normal` play from here on. Whoever has fallen behind is likely
    # to be weaker than that, and to go on falling behind at the same rate.
    form = to_play / (played + _TURNS_OF_DOUBT) / doubt
    return [
        {
            "expected points": expected[seat] / doubt,
            "expected points in a crowd": expected[seat] / doubt * log(state.seats / 2),
            "points if it ended now": in_hand[seat] / doubt,
            "points scored": state.points[seat] / doubt,
            "form in expected points": expected[seat] * form,
            "form in points scored": state.points[seat] * form,
            "tile in hand": (seat == state.turn.seat and state.turn.square is None) / doubt,
        }
        for seat in range(state.seats)
    ]
