"""The rules of a race: rolling in turn, the two calls, and what a record may claim."""

import pytest
from msgspec.structs import replace

from tabletop.engine.motion import Channels, Motion
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pose import Berth
from tests.games.fluss_der_drachen.positions import (
    ADA,
    BEN,
    CALL,
    CY,
    DEE,
    HANDING_ON,
    OPEN_WATER,
    TUMBLE,
    calling,
    caused,
    legal,
    motion,
    now,
    position,
    racing,
    refusal,
    rolled,
    stopped,
    timed,
    waited,
)
from tests.games.fluss_der_drachen.sailing import berth_at


def race(seats=3, **details):
    return racing(position(seats, **details), "autumn")


def why_not(state, kind, seat=None):
    return refusal(state, kind(now(state)), seat)


def verdict(state, kind, seat=None):
    return timed(state, kind, seat=seat).board.race.verdict


def test_no_move_is_listed_in_a_race():
    assert [legal(race(), seat) for seat in (ADA, BEN, CY)] == [[], [], []]


@pytest.mark.parametrize(
    ("seats", "blower", "order"), [(4, CY, [DEE, ADA, BEN, DEE]), (2, BEN, [ADA] * 4)]
)
def test_the_others_roll_in_turn_from_the_blowers_left(seats, blower, order):
    state, rollers = race(seats, blower=blower), []
    for _ in order:
        state = rolled(state, "meadow")
        rollers.append(state.board.race.rolled_by)
    assert rollers == order


@pytest.mark.parametrize("seat", [ADA, CY])
def test_nobody_rolls_out_of_turn(seat):
    assert why_not(race(), m.Throw, seat) == "It is not your turn to roll."


def test_the_die_tumbles_before_it_shows_a_face():
    state = waited(timed(race(), m.Throw, seat=BEN), TUMBLE - 1)
    assert why_not(state, m.Land, BEN) == "The die is still tumbling."
    assert "not ready" in why_not(state, m.Throw, BEN)
    assert caused(waited(state, 1), m.Land(240), 2, seat=BEN) == (
        e.DieLanded(BEN, 240, "mountains", passed_to=CY),
    )


def test_only_a_thrown_die_lands():
    assert "not thrown" in why_not(waited(race(), TUMBLE), m.Land, BEN)


def test_the_die_takes_a_moment_to_be_handed_on():
    state = waited(rolled(race(), "meadow"), HANDING_ON - 1)
    assert "not ready" in why_not(state, m.Throw, CY)
    assert timed(waited(state, 1), m.Throw, seat=CY).board.race.face is None


def test_rolling_the_named_landscape_does_nothing_until_stop_is_called():
    state = waited(rolled(race(), "autumn"), 1000)
    assert state.board.race.verdict is None
    assert verdict(state, m.CallStop, BEN) == "stopped"


@pytest.mark.parametrize("face", ["meadow", "water"])
def test_stop_needs_the_named_landscape(face):
    assert "does not show" in why_not(rolled(race(), face), m.CallStop, BEN)


@pytest.mark.parametrize("seat", [ADA, CY])
def test_stop_is_called_by_whoever_rolled_it(seat):
    assert "Whoever rolled" in why_not(rolled(race(), "autumn"), m.CallStop, seat)


def test_rolling_on_past_a_stopping_face_loses_it():
    state = timed(waited(rolled(race(), "autumn"), HANDING_ON), m.Throw, seat=CY)
    assert "does not show" in why_not(state, m.CallStop, BEN)


def test_with_automatic_calls_nobody_can_roll_on_past_one():
    state = waited(rolled(race(automatic_calls=True), "autumn"), HANDING_ON)
    assert "not ready" in why_not(state, m.Throw, CY)


@pytest.mark.parametrize("face", ["autumn", "water"])
def test_water_stops_a_super_dragon_too(face):
    assert verdict(rolled(race(super_dragons="everyone"), face), m.CallStop, BEN) == "stopped"


def test_among_children_and_adults_water_stops_only_an_adult():
    def water_rolled_against(blower):
        state = position(blower=blower, super_dragons="adults")
        child, adult = state.board.clans[ADA], replace(state.board.clans[BEN], is_super=True)
        state = replace(state, board=replace(state.board, clans=(child, adult)))
        return rolled(racing(state, "autumn"), "water")

    assert "does not show" in why_not(water_rolled_against(ADA), m.CallStop, BEN)
    assert verdict(water_rolled_against(BEN), m.CallStop, ADA) == "stopped"


@pytest.mark.parametrize("berth", [OPEN_WATER, berth_at("meadow")])
def test_ratzfatz_needs_the_mast_over_the_named_pebbles(berth):
    assert "not over the pebbles" in why_not(waited(race(), 8, berth), m.BeginCall)


def test_only_the_blower_calls_ratzfatz():
    state = waited(race(), 8, berth_at("autumn"))
    assert "Only the blower" in why_not(state, m.BeginCall, BEN)


def test_ratzfatz_takes_four_fifths_of_a_second():
    state = waited(calling(race()), CALL - 1)
    assert "takes longer" in why_not(state, m.FinishCall)
    assert "already" in why_not(state, m.BeginCall)
    assert caused(waited(state, 1), m.FinishCall(200)) == (e.Moored(ADA, 200, "autumn"),)


def test_lying_over_the_pebbles_is_not_enough_without_the_call():
    assert "not begun" in why_not(waited(race(), 999, berth_at("autumn")), m.FinishCall)


def test_the_mast_must_stay_over_the_pebbles_through_the_call():
    state = calling(race())
    assert "must stay" in refusal(state, motion(state, 8, OPEN_WATER))


def test_a_broken_call_is_made_again_from_its_beginning():
    state = timed(waited(calling(race()), CALL - 1), m.BreakCall)
    state = waited(calling(waited(state, 8, OPEN_WATER)), CALL - 1)
    assert "takes longer" in why_not(state, m.FinishCall)
    assert verdict(waited(state, 1), m.FinishCall) == "moored"


def test_stop_beats_a_ratzfatz_that_is_not_quite_finished():
    state = timed(waited(calling(rolled(race(), "autumn")), CALL - 1), m.CallStop, seat=BEN)
    assert why_not(waited(state, 1), m.FinishCall) == "The race has been decided."


def test_a_tie_goes_to_the_blower():
    state = waited(calling(rolled(race(), "autumn")), CALL)
    assert why_not(state, m.CallStop, BEN) == "Ratzfatz came first."
    assert verdict(state, m.FinishCall) == "moored"


def test_a_race_lasts_45_seconds_at_most():
    state = waited(race(), 45 * 240 - 1)
    assert why_not(state, m.RunOut) == "There is still time."
    state = waited(state, 1)
    assert refusal(state, motion(state, 1)) == "The time is up."
    assert verdict(state, m.RunOut) == "late"


def test_the_ship_settles_only_once_the_race_is_decided():
    assert why_not(race(), m.Settle) == "The race is still on."


def test_the_ship_drifts_for_three_seconds_at_most():
    state = waited(stopped(position(), "autumn"), 3 * 240 - 8)
    assert refusal(state, motion(state, 1)) == "The time is up."


def test_the_ship_cannot_be_lifted_out_of_the_water():
    assert "lifted out" in refusal(race(), motion(race(), 8, Berth(-1, 2000, 0)))
    assert "lifted out" in why_not(stopped(position(), "autumn", Berth(3170, 400, 0)), m.Settle)


def test_a_race_is_recorded_in_order_and_without_gaps():
    state = waited(race(), 100)
    assert "does not follow on" in refusal(state, motion(race(), 8))
    assert "not the moment" in refusal(state, m.Throw(99), BEN)
    assert "not the moment" in refusal(state, m.Throw(101), BEN)


def test_another_games_motion_is_refused():
    assert "something else" in refusal(race(), Motion.of(Channels(2), 0, 8, [(1, 1), (2, 2)]))
