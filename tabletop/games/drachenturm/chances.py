"""The signs of a rescue: where Tarax is likely to end up, and how well the team remembers."""

from collections.abc import Sequence
from math import exp, factorial, log
from statistics import fmean

from tabletop.engine.sides import Side, Signs
from tabletop.games.drachenturm.events import Sighting, TileTurned, TileTurnedBack
from tabletop.games.drachenturm.rescue import SECONDS
from tabletop.games.drachenturm.state import LAST_FIELD, Board, View
from tabletop.games.drachenturm.tiles import DRAGONS, LEVELS, MARKED_LEVELS, Square, Tile

_PIECES = sum(map(len, MARKED_LEVELS)) + LEVELS - 1
# Before any tile is turned, a team counts as having slipped in one turn of ten.
_USUAL_SLIPS, _USUAL_TURNS = 1, 10
# How often Tarax is roused by a dragon that has been met before, with four of them about: in any
# case, for each piece still to be placed, and for each piece besides by the share of slips.
_ANYHOW, _A_PIECE, _A_SLIP = 0.4, 0.08, 1.4
_MEMORIES = (0.3, 1.7)
"""A team may well have a much better memory than has yet shown, or a much worse one."""


def sides(seats: int) -> tuple[Side, Side]:
    return Side(tuple(range(seats)), "The team" if seats > 1 else ""), Side((), "Tarax")


def shown(board: Board, seen: Sequence[Sighting]) -> dict[Square, Tile]:
    """The face-down tiles that have been turned before."""
    turns = (sighting for sighting in seen if isinstance(sighting, TileTurned))
    return {turn.square: turn.tile for turn in turns if turn.square in board.lying}


def prospects(view: View, seen: Sequence[Sighting]) -> tuple[Signs, Signs]:
    board, setting = view.board, view.board.setting
    slips, unmet = _share_of_slips(seen), _dragons_to_meet(board, seen)
    outlooks = [_last_fields(board, unmet + _met_again(board, slips) * by) for by in _MEMORIES]
    fields = {field: fmean(outlook[field] for outlook in outlooks) for field in outlooks[0]}
    time = sum(chance * log(SECONDS[field] / SECONDS[0]) for field, chance in fields.items())
    team = {
        "start": 1,
        "log of the time for the rescue": time,
        "Tarax on his last field": fields[LAST_FIELD],
        "eyes closed against the clock": ("eyes-closed" in setting.obstacles) * time,
    }
    return team, {}


def _share_of_slips(seen: Sequence[Sighting]) -> float:
    """How many turns were spent on a tile that had already been shown, and was of no use."""
    turns = [sighting for sighting in seen if isinstance(sighting, TileTurned)]
    misses = [turn.square for turn in turns if turn.goes_back]
    slips = len(misses) - len(set(misses))
    if faded := sum(isinstance(sighting, TileTurnedBack) for sighting in seen):
        # Nobody may count the repeats, but the misses beyond one for each find are mostly that.
        slips = max(0, faded - len(turns) - 2)
    return (slips + _USUAL_SLIPS) / (len(turns) + faded + _USUAL_TURNS)


def _pieces_wanting(board: Board) -> int:
    return _PIECES - sum(map(len, board.levels)) - (len(board.levels) - 1)


def _dragons_to_meet(board: Board, seen: Sequence[Sighting]) -> float:
    """Each that has not been turned will be, unless all the tiles that are wanted come first."""
    met = list(shown(board, seen).values()).count("dragon") or board.field - board.collapses
    wanting = _pieces_wanting(board)
    return max(0, board.setting.dragons - max(0, met)) * wanting / (wanting + 1)


def _met_again(board: Board, slips: float) -> float:
    if board.is_built or board.setting.beginners:
        return 0
    again = _ANYHOW + (_A_PIECE + _A_SLIP * slips) * _pieces_wanting(board)
    return again * board.setting.dragons / DRAGONS


def _last_fields(board: Board, rousings: float) -> dict[int, float]:
    """The chance of each field as the rescue begins, taking the rousings to fall at random."""
    fields = {
        board.field + more: exp(-rousings) * rousings**more / factorial(more)
        for more in range(LAST_FIELD - board.field)
    }
    return fields | {LAST_FIELD: 1 - sum(fields.values())}
