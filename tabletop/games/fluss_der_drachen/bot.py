"""A computer's choices between races. It knows its dragons only as well as it remembers them."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import TypeVar

from tabletop.engine.values import Level, Seat
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.choices import actions, legal_moves, open_moorings
from tabletop.games.fluss_der_drachen.memory import Memory, recall
from tabletop.games.fluss_der_drachen.pieces import (
    LANDSCAPES,
    PICTURES,
    Gems,
    Landscape,
    Picture,
    lacking,
)
from tabletop.games.fluss_der_drachen.pose import way_to
from tabletop.games.fluss_der_drachen.state import Board, View

_T = TypeVar("_T")

_USUAL_WORTH: dict[Picture, float] = {"two": 2, "one": 1, "steal": 0.9, "give": -0.3}
_ROLLS_TO_MOOR, _MILLIMETRES_A_ROLL = 1, 130


def choose(view: View, seen: Sequence[e.Sighting], level: Level, rng: Random) -> m.Move:
    board = view.board
    wanted = lacking(view.caves[board.seat] or (), board.clan.gems)
    is_easy = level == "easy"
    match board.phase:
        case "age":
            return m.SayAge(adult=not is_easy)
        case "place" if not is_easy:
            places = _best_nearest(board, [_USUAL_WORTH[picture] for picture in PICTURES], rng)
            return m.PlaceDragons(tuple(PICTURES[place] for place in places))
        case "return":
            memory = recall(seen, board.seat, level, rng)
            worths = [
                fmean(map(_USUAL_WORTH.__getitem__, memory.may_be(p))) for p in memory.resting
            ]
            return m.ReturnDragons(_best_nearest(board, worths, rng))
        case "name":
            memory = recall(seen, board.seat, level, rng)
            moorings = _shuffled(open_moorings(board), rng)
            return m.NameMooring(max(moorings, key=lambda to: _promise(board, memory, wanted, to)))
        case "act":
            ways = _shuffled(actions(board), rng)
            if is_easy:
                return max(ways, key=lambda way: _gain(wanted, way))
            return max(ways, key=lambda way: (_gain(wanted, way), _foresight(board, wanted, way)))
        case _:
            return rng.choice(legal_moves(view))


def _shuffled(items: Sequence[_T], rng: Random) -> list[_T]:
    return rng.sample(items, len(items))


def _best_nearest(board: Board, worths: Sequence[float], rng: Random) -> tuple[int, ...]:
    """For each landscape, one of the dragons with these worths. The nearer, the better."""
    dragons = sorted(_shuffled(range(len(worths)), rng), key=lambda dragon: -worths[dragon])
    places = sorted(LANDSCAPES, key=lambda to: (board.ship.is_over(to), way_to(board.ship, to)))
    return tuple(dragons[places.index(landscape)] for landscape in LANDSCAPES)


def _promise(board: Board, memory: Memory, wanted: Gems, to: Landscape) -> float:
    """What the dragon there should bring, times the chance of reaching it."""
    pictures = memory.may_be(memory.standing.get(to))
    rolls = _ROLLS_TO_MOOR + way_to(board.ship, to) / _MILLIMETRES_A_ROLL
    survival: float = (4 / 6 if board.clan.is_super else 5 / 6) ** rolls
    return survival * fmean(_worth(board, wanted, picture) for picture in pictures)


def _worth(board: Board, wanted: Gems, picture: Picture) -> float:
    """Even a useless dragon is worth a little, since none goes out again until all have rested."""
    loose = tuple(gem for seat in board.rollers for gem in board.clans[seat].gems)
    match picture:
        case "one" | "two":
            count = 2 if picture == "two" else 1
            return 0.4 * count + min(count, _among(wanted, board.ship_card))
        case "steal":
            return (0.6 if loose else 0.2) + min(1, _among(wanted, loose))
        case "give":
            return 0.1


def _among(wanted: Gems, gems: Gems) -> int:
    return len(wanted) - len(lacking(wanted, gems))


def _gain(wanted: Gems, action: m.Action) -> int:
    match action:
        case m.Take(gems):
            return _among(wanted, gems)
        case m.Steal(gem):
            return _among(wanted, (gem,))
        case m.Give() | m.Shrug():
            return 0


def _foresight(board: Board, wanted: Gems, action: m.Action) -> float:
    """Spare gems of many colours, theft from the leader, and gifts that are of least use."""
    held = (*board.clan.gems, *wanted)
    match action:
        case m.Take(gems):
            return len(set(gems)) - sum(map(held.count, gems))
        case m.Steal(gem, victim):
            return _progress(board, victim) - board.clans[victim].gems.count(gem)
        case m.Give(gem, to):
            return 2 * board.clans[to].gems.count(gem) - _progress(board, to) - (gem in wanted)
        case m.Shrug():
            return 0


def _progress(board: Board, seat: Seat) -> int:
    clan = board.clans[seat]
    return board.cave_size * len(clan.filled) + len(clan.gems)
