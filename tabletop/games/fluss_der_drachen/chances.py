"""The signs of who will win: chiefly a forecast of who will first have all their gems."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log
from statistics import fmean

from tabletop.engine.motion import SECOND
from tabletop.engine.sides import Signs
from tabletop.engine.tuples import without
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.forecast import (
    Dragon,
    Finish,
    blend,
    finish,
    first_to_finish,
    gains,
)
from tabletop.games.fluss_der_drachen.known_dragons import KnownDragons, known_dragons
from tabletop.games.fluss_der_drachen.pieces import (
    CAVE_CARDS,
    LANDSCAPES,
    Gems,
    Landscape,
    lacking,
)
from tabletop.games.fluss_der_drachen.pose import IN_HARBOUR, way_to
from tabletop.games.fluss_der_drachen.state import Board, Clan, View

_ROLLS_TO_MOOR, _MILLIMETRES_A_ROLL, _USUAL_VOYAGE = 0.5, 180, 220
# With the loose gems veiled, each dragon reached is taken to have brought this much of a card.
_GEMS_A_MOORING = 0.8
_SECONDS_TO_MOOR, _MILLIMETRES_A_SECOND = 1.6, 105
_MOST_DELAY = 0.2
"""No computer is slower than this, so the fit says nothing of anyone who is."""
_NO_CHANCE = 0.01

_Needs = tuple[tuple[Gems, int], ...]
"""Each way that the cave cards may be: what this half lacks, and how many the next will."""


def prospects(view: View, seen: Sequence[e.Sighting]) -> list[Signs]:
    board, dragons = view.board, known_dragons(view, seen)
    moored = Counter(sighting.seat for sighting in seen if isinstance(sighting, e.Moored))
    if board.phase == "act":
        moored[board.seat] -= 1
    order = (board.seat, *board.rollers) if board.round else range(len(board.clans))
    finishes = [_finish(view, seat, dragons[seat], moored[seat]) for seat in order]
    forecast = dict(zip(order, first_to_finish(finishes), strict=True))
    slowness = _slowness(board, seen)
    left = min(sum(1 - chance for chance in done) for done in finishes) / 10
    name = "veiled forecast" if board.is_veiled else "forecast"
    return [
        {
            name: log(_NO_CHANCE + forecast[seat]),
            "halves filled": len(clan.filled),
            "super dragon": clan.is_super * left,
            "slowness": slowness[seat] * left,
        }
        for seat, clan in enumerate(board.clans)
    ]


def _slowness(board: Board, seen: Sequence[e.Sighting]) -> list[float]:
    """By seat, how much longer than usual their moorings have taken: the one measure of skill."""
    delays: list[list[float]] = [[0] for _ in board.clans]
    ship = IN_HARBOUR
    for sighting in seen:
        match sighting:
            case e.ShipRested(berth=berth):
                ship = berth
            case e.ShipHarboured():
                ship = IN_HARBOUR
            case e.Moored(seat, tick, to):
                usual = _SECONDS_TO_MOOR + way_to(ship, to) / _MILLIMETRES_A_SECOND
                delay = tick / SECOND / usual - 1
                delays[seat].append(max(-_MOST_DELAY, min(_MOST_DELAY, delay)))
            case _:
                pass
    return [fmean(each) for each in delays]


def _finish(view: View, seat: Seat, known: KnownDragons, moorings: int) -> Finish:
    board, clan = view.board, view.board.clans[seat]
    mooring = _reach(clan, _USUAL_VOYAGE)
    needs = Counter(_needs(view, seat, moorings))
    dragons = {
        place: (picture,) if picture else tuple(sorted(known.unseen))
        for place, picture in known.standing.items()
    }
    goal = _goal(board, dragons) if seat == board.seat else None
    others = (dragon for place, dragon in dragons.items() if place != goal)
    later = tuple(sorted(others, key=_worth, reverse=True))
    if goal is None:
        return blend((count, finish(len(n) + m, later, mooring)) for (n, m), count in needs.items())
    reach = 1.0 if board.phase == "act" else _reach(clan, way_to(board.ship, goal))
    ways = []
    for (missing, more), count in needs.items():
        wanting = len(missing) + more
        ways.append((count * (1 - reach), finish(wanting, (dragons[goal], *later), mooring)))
        for gems, chance in _gains_now(board, dragons[goal], missing, wanting):
            ways.append((count * reach * chance, finish(wanting - gems, later, mooring)))
    # This turn has been allowed for, and it comes before anyone else's.
    return (0.0, *blend(ways)[:-1])


def _needs(view: View, seat: Seat, moorings: int) -> _Needs:
    board, clan, size = view.board, view.board.clans[seat], view.board.cave_size
    if board.is_veiled:
        loose = min(size - 1, max(0, round(_GEMS_A_MOORING * moorings) - size * len(clan.filled)))
        return (((), size * (2 - len(clan.filled)) - loose),)
    card = view.caves[seat]
    later = () if clan.filled else CAVE_CARDS[size, "right"]
    return _lacking((card,) if card else CAVE_CARDS[size, clan.half], later, clan.gems)


@lru_cache(maxsize=1024)
def _lacking(cards: tuple[Gems, ...], later: tuple[Gems, ...], held: Gems) -> _Needs:
    """A gift may have completed a card, which is turned up only after its owner's next dragon."""
    needs = []
    for card in cards:
        missing = lacking(card, held)
        spare = without((*held, *missing), card)
        needs += [(missing, len(lacking(other, spare))) for other in later] or [(missing, 0)]
    return tuple([need for need in needs if need[0]] or [((), max(1, n)) for _, n in needs])


def _gains_now(
    board: Board, dragon: Dragon, missing: Gems, wanting: int
) -> list[tuple[int, float]]:
    """For the last half, it can be seen whether the gems that it lacks are on offer."""
    if not missing or not board.clan.filled:
        return list(gains(dragon, wanting))
    loose = tuple(gem for seat in board.rollers for gem in board.clans[seat].gems)
    on_card, to_steal = (wanting - len(lacking(missing, gems)) for gems in (board.ship_card, loose))
    taken = {"two": min(2, on_card), "one": min(1, on_card), "steal": min(1, to_steal), "give": 0}
    return [(taken[picture], 1 / len(dragon)) for picture in dragon]


def _goal(board: Board, dragons: dict[Landscape, Dragon]) -> Landscape | None:
    """The mooring that the blower has named, or else the one that promises most."""
    if board.race is not None and board.phase in ("go", "act"):
        return board.race.goal
    if board.phase != "name":
        return None
    trips = (to for to in LANDSCAPES if to in dragons and not board.ship.is_over(to))
    return max(
        trips, key=lambda to: _worth(dragons[to]) * _reach(board.clan, way_to(board.ship, to))
    )


def _worth(dragon: Dragon) -> float:
    """Even the gift is worth reaching, since no dragon goes out again until all have rested."""
    return fmean({"two": 2, "one": 1, "steal": 0.8, "give": 0.2}[picture] for picture in dragon)


def _reach(clan: Clan, voyage: float) -> float:
    """The chance of mooring before the die says stop."""
    misses = 4 / 6 if clan.is_super else 5 / 6
    return float(misses ** (_ROLLS_TO_MOOR + voyage / _MILLIMETRES_A_ROLL))
