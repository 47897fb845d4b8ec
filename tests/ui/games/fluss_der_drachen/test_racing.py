"""Races in the real window, by touch, mouse and keys, on a clock that the test moves."""

from functools import partial

import pytest

from tabletop.engine.players import EDGES
from tabletop.games.fluss_der_drachen.events import DieLanded, DieThrown, Moored, Stopped
from tabletop.games.fluss_der_drachen.pose import IN_HARBOUR, Pose
from tabletop_ui.games.fluss_der_drachen.art.signs import Chevron
from tabletop_ui.games.fluss_der_drachen.places import CLEARINGS, MOORINGS, on_island
from tests.games.fluss_der_drachen.sailing import happened
from tests.ui.games.fluss_der_drachen.crew import ADA, BEN, CY, DEE, Crew, board, placed, turns
from tests.ui.real_time import LEFT

LUCKY = 6
"""A seed whose first six rolls are neither the meadow nor the mountains."""
UNLUCKY = 36
"""A seed whose rolls begin with water, and then the steppe."""


def racing(user, goal, seats=2, seed=LUCKY, **set_up):
    user.resume(placed(seats, seed=seed, **set_up))
    crew = Crew(user)
    crew.set_out(goal)
    return crew


def assert_moored(user, goal):
    assert [event.landscape for event in happened(user.table, Moored)] == [goal]
    assert (board(user).phase, board(user).ship.mooring) == ("act", goal)


def assert_stopped_by(user, seat):
    assert [event.seat for event in happened(user.table, Stopped)] == [seat]
    assert not happened(user.table, Moored)
    assert user.prompt.startswith("Ben: where will you blow the ship?")


def throwers(user):
    return [event.seat for event in happened(user.table, DieThrown)]


def test_a_finger_moors_the_ship(user):
    crew = racing(user, "meadow")
    crew.race(crew.blow_by_touch)
    assert_moored(user, "meadow")


def test_the_mouse_moors_the_ship_against_a_computer(user):
    crew = racing(user, "meadow", computers=[BEN])
    crew.race(crew.blow_by_mouse)
    assert_moored(user, "meadow")
    assert BEN in throwers(user)


def test_keys_moor_the_ship(user):
    crew = racing(user, "meadow")
    crew.race(crew.blow_by_keys)
    assert_moored(user, "meadow")


def test_four_race_at_once_by_touch_each_at_their_own_edge(user):
    crew = racing(user, "mountains", 4, edges=EDGES)
    # All four fingers are down together, and only the first roller's pad answers.
    crew.way()
    crew.touch({0: crew.straw(1), **{seat: crew.pad(seat, "left") for seat in (BEN, CY, DEE)}})
    crew.wait(0.2)
    assert Pose(*crew.moment.pose).wind > 0.9
    assert throwers(user) == [BEN]
    crew.race(crew.blow_by_touch, crew.roll_by_touch)
    assert_moored(user, "mountains")
    assert throwers(user)[:3] == [BEN, CY, DEE]


def test_four_race_at_once_by_keys(user):
    crew = racing(user, "mountains", 4)
    crew.hold_keys("Right", "Q", "U", "R")
    crew.wait(0.3)
    assert Pose(*crew.moment.pose).wind > 0.9
    assert throwers(user) == [BEN]
    crew.race(crew.blow_by_keys, crew.roll_by_keys)
    assert_moored(user, "mountains")
    assert throwers(user)[:3] == [BEN, CY, DEE]


@pytest.mark.parametrize("by", ["touch", "keys"])
def test_rolling_the_landscape_and_calling_stop_beats_the_blower(user, by):
    crew = racing(user, "steppe", 4, UNLUCKY)
    crew.race(getattr(crew, f"blow_by_{by}"), getattr(crew, f"roll_by_{by}"))
    assert_stopped_by(user, CY)
    assert board(user).ship != IN_HARBOUR


def test_water_stops_a_super_dragon(user):
    crew = racing(user, "steppe", 3, UNLUCKY, super_dragons="everyone")
    assert user.scene.placed(("right pad", BEN)).drawing.drawing.faces == ("steppe", "water")
    crew.race(crew.roll_by_touch)
    assert_stopped_by(user, BEN)


def test_a_lone_roller_clicks_anywhere_to_roll(user):
    user.resume(turns(placed(computers=[BEN]), "meadow"))
    user.page.viewpoint.host.resume()
    user.wait_for_a_person()
    user.press("Go!")
    crew = Crew(user)
    crew.count_down()
    crew.mouse(CLEARINGS["forest"], LEFT)
    crew.wait(0.1)
    assert throwers(user) == [ADA]


def test_a_ship_on_the_pebbles_is_not_moored_until_ratzfatz_is_called(user):
    crew = racing(user, "meadow")
    for _ in range(4 * 60):
        crew.blow_by_touch(calls=False)
        crew.wait(1 / 60)
    assert crew.is_lit(ADA, "right")
    assert board(user).race.verdict is None
    burst = user.scene.placed("shout")
    crew.tap((burst.x, burst.y))
    crew.race()
    assert_moored(user, "meadow")


def test_arrows_and_a_hand_point_back_to_a_mooring_that_was_overshot(user):
    crew = racing(user, "meadow")
    crew.hold_keys("Right")
    while Pose(*crew.moment.pose).berth.mast[0] < 300:
        crew.wait(1 / 60)
    crew.hold_keys()
    crew.wait(2)
    hull = user.scene.placed("hull")
    assert user.scene.placed("coach").x > hull.x
    arrows = [item.placed for item in user.scene.items() if is_chevron(item.placed)]
    assert arrows
    assert all(MOORINGS["meadow"][0] < arrow.x <= hull.x for arrow in arrows)
    assert all(90 < arrow.drawing.degrees < 270 for arrow in arrows)


def is_chevron(placed):
    return isinstance(getattr(placed.drawing, "drawing", None), Chevron)


def test_automatic_calls_need_no_pad(user):
    crew = racing(user, "meadow", automatic_calls=True)
    crew.race(partial(crew.blow_by_touch, calls=False))
    assert_moored(user, "meadow")


def test_the_pads_light_in_turn_and_show_their_keys(user):
    crew = racing(user, "meadow", 4)

    def lit():
        return [seat for seat in (BEN, CY, DEE) if crew.is_lit(seat, "left")]

    caps = [user.scene.placed(("act key", seat)).drawing.drawing.key for seat in (BEN, CY, DEE)]
    assert caps == ["Q", "U", "R"]
    assert lit() == [BEN]
    crew.hit("Q")
    crew.wait(1)
    assert lit() == []
    crew.wait(0.6)
    assert lit() == [CY]
    (landed,) = happened(user.table, DieLanded)
    assert user.scene.placed(("die", BEN)).drawing.drawing.face == landed.face


def test_an_unlit_pad_says_why_on_its_own_mat_for_a_moment(user):
    crew = racing(user, "meadow", seats=3)
    for seat, side, words in (
        (ADA, "right", "Not there yet"),
        (BEN, "right", "Roll it first"),
        (CY, "left", "Wait for the die"),
    ):
        crew.tap(crew.pad(seat, side))
        crew.wait(0.05)
        assert user.scene.placed(("rebuff", seat)).drawing.drawing.text == words
    crew.wait(1.6, frame=0.1)
    crew.tap(crew.pad(BEN, "left"))
    crew.wait(0.05)
    assert not any(user.scene.placed(("rebuff", seat)) for seat in (ADA, BEN, CY))


def test_a_key_for_an_unlit_pad_says_why_too(user):
    crew = racing(user, "meadow", seats=3)
    for key in ("Return", "E", "U"):
        crew.hit(key)
    crew.wait(0.05)
    said = [user.scene.placed(("rebuff", seat)).drawing.drawing.text for seat in (ADA, BEN, CY)]
    assert said == ["Not there yet", "Roll it first", "Wait for the die"]


def test_reduced_motion_stills_the_ripples_and_the_hands(user):
    crew = racing(user, "meadow")

    def moves():
        keys = ("ripple", 0), "coach", "coach's gust", ("nudge", BEN)
        before = [user.scene.placed(key) for key in keys]
        crew.wait(0.1)
        return {user.scene.placed(key) != was for key, was in zip(keys, before, strict=True)}

    assert moves() == {True}
    user.scene.motion_allowed = False
    crew.wait(0.1)
    assert moves() == {False}


def test_blowing_fills_the_sail_and_uses_up_breath(user):
    crew = racing(user, "steppe")
    assert user.scene.placed("sail").drawing.across == 0
    crew.hold_keys("Right")
    crew.wait(0.5)
    assert user.scene.placed("sail").drawing.across == 4
    assert user.scene.placed("straw").x < user.scene.placed("hull").x
    crew.wait(1.1)
    # A breath lasts 3.2 seconds.
    assert user.scene.placed("meter").drawing.drawing.twentieths == 10


def test_a_replay_draws_the_ship_where_it_was_in_the_race(user):
    crew = racing(user, "meadow")
    crew.hold_keys("Right")
    crew.wait(0.6)
    tick, hull = crew.moment.tick, user.scene.placed("hull")
    assert hull.x > on_island(IN_HARBOUR.mast)[0] + 20
    crew.race(crew.blow_by_keys)
    viewpoint = user.page.viewpoint
    while viewpoint.reel is None:
        viewpoint.seek(viewpoint.position - 1)
    viewpoint.seek_tick(tick)
    again = user.scene.placed("hull")
    assert (again.x, again.y) == pytest.approx((hull.x, hull.y), abs=2)
