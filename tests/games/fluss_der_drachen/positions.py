"""Positions, and moves made on them with scripted chance and no physics.

Unless a test says otherwise, everyone's dragons stand as in `USUAL`, and the ship card holds two
red gems, two yellow, a green and a blue. A draw of 0 from the chest is its first gem in the order
red, yellow, green, blue.
"""

from functools import reduce

import pytest
from msgspec.structs import replace

from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import SECOND, Motion
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.game import FlussDerDrachen
from tabletop.games.fluss_der_drachen.pieces import FACES, LANDSCAPES, spelled
from tabletop.games.fluss_der_drachen.pose import CHANNELS, Berth, Pose
from tabletop.games.fluss_der_drachen.race import whereabouts
from tabletop.games.fluss_der_drachen.state import Dragons
from tests.games.fluss_der_drachen.sailing import berth_at
from tests.support.chance import ScriptedChance

GAME = FlussDerDrachen()
ADA, BEN, CY, DEE = range(4)
USUAL = {"meadow": "one", "autumn": "two", "mountains": "give", "forest": "steal", "steppe": "one"}
TUMBLE, HANDING_ON, CALL = 240, 96, 192
"""1, 0.4 and 0.8 seconds, at 240 ticks a second."""
OPEN_WATER = Berth(2610, 1600, 120)
"""Half-way from the meadow to the autumn forest."""


def unboxed(seats=2, **options):
    given = {name.replace("_", "-"): value for name, value in options.items()}
    return GAME.initial(seats, GAME.traits.settle(given), None)


def position(seats=2, *, blower=ADA, ship=None, card="RRYYGB", **options):
    """The blower is about to name a mooring. The cave cards are RRY, YYG, GGB and BBR."""
    state = unboxed(seats, **options)
    board = replace(
        state.board,
        clans=tuple(replace(clan, standing=LANDSCAPES) for clan in state.board.clans),
        phase="name",
        seat=blower,
        round=1,
        ship=ship if isinstance(ship, Berth) else berth_at(ship),
        ship_card=spelled(card),
    )
    caves = tuple(map(spelled, ("RRY", "YYG", "GGB", "BBR")))[:seats]
    return replace(state, board=board, caves=caves, dragons=(Dragons((*USUAL.values(),)),) * seats)


def holding(state, seat, gems="", *, filled=None, cave=None, rested=()):
    """The state with one player's things changed. `rested` lists landscapes, in the order used."""
    clans, caves, dragons = list(state.board.clans), list(state.caves), list(state.dragons)
    clans[seat] = replace(
        clans[seat],
        gems=spelled(gems),
        filled=(spelled(filled),) if filled else (),
        standing=tuple(place for place in LANDSCAPES if place not in rested),
        resting=len(rested),
    )
    caves[seat] = spelled(cave) if cave else caves[seat]
    standing = tuple(None if place in rested else USUAL[place] for place in LANDSCAPES)
    dragons[seat] = Dragons(standing, tuple(USUAL[place] for place in rested))
    board = replace(state.board, clans=tuple(clans))
    return replace(state, board=board, caves=tuple(caves), dragons=tuple(dragons))


def caused(state, move, *draws, seat=None):
    """The events of one move, by the first seat awaited unless another is given."""
    seat = GAME.to_act(state)[0] if seat is None else seat
    chance = ScriptedChance(*draws)
    events = tuple(GAME.decide(state, seat, move, chance))
    assert not chance.left, "The move drew fewer numbers than the script has."
    return events


def after(state, move, *draws, seat=None):
    return reduce(GAME.evolve, caused(state, move, *draws, seat=seat), state)


def legal(state, seat=None):
    seat = GAME.to_act(state)[0] if seat is None else seat
    return list(GAME.legal_moves(GAME.view(state, seat)))


def refusal(state, move, seat=None):
    with pytest.raises(IllegalMove) as refused:
        caused(state, move, seat=seat)
    return str(refused.value)


def racing(state, goal):
    return after(after(state, m.NameMooring(goal)), m.Go())


def now(state):
    return state.board.race.tick


def motion(state, ticks, berth=None):
    """The ship lies at `berth`, or where it was, for so many more ticks."""
    pose = Pose.at_rest(berth or whereabouts(state.board))
    return Motion.of(CHANNELS, now(state), now(state) + ticks, [pose, pose])


def waited(state, ticks, berth=None):
    while ticks:
        state = after(state, motion(state, min(ticks, SECOND), berth))
        ticks -= min(ticks, SECOND)
    return state


def timed(state, kind, *draws, seat=None):
    """The state after a run's move of this kind, made now."""
    return after(state, kind(now(state)), *draws, seat=seat)


def rolled(state, face):
    """The next roller throws as soon as they may, and the die has just landed."""
    roller = state.board.race.roller
    state = timed(waited(state, HANDING_ON), m.Throw, seat=roller)
    return timed(waited(state, TUMBLE), m.Land, FACES.index(face), seat=roller)


def calling(state):
    """The ship has reached the goal, and the blower has just begun to call."""
    return timed(waited(state, 8, berth_at(state.board.race.goal)), m.BeginCall)


def acting(state, goal):
    """The blower has moored at `goal`, and holds up the dragon there."""
    return timed(timed(waited(calling(racing(state, goal)), CALL), m.FinishCall), m.Settle)


def stopped(state, goal, berth=OPEN_WATER):
    """The first roll stopped the blower, and the ship has drifted to `berth`."""
    state = rolled(racing(state, goal), goal)
    return waited(timed(state, m.CallStop, seat=state.board.race.rolled_by), 8, berth)


def passed_on(state, berth=OPEN_WATER):
    """The next player's turn, after a race that was lost with the ship at `berth`."""
    return timed(stopped(state, legal(state)[0].landscape, berth), m.Settle)
