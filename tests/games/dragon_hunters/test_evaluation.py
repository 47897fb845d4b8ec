"""What the computer expects each player to finish with."""

import pytest

from tabletop.games.dragon_hunters.base.moves import Pass
from tabletop.games.dragon_hunters.bots.evaluation import expected_points
from tabletop.games.dragon_hunters.bots.normal import after
from tabletop.games.dragon_hunters.hunters.moves import TakeAim
from tests.games.dragon_hunters.games import played
from tests.games.dragon_hunters.positions import (
    ADA,
    BEN,
    HITS,
    MISSES,
    Position,
    country,
    square,
)

FLIGHTS = ("dragon-straight",) * 4 + ("cap-straight",) * 16


def bens(position):
    return expected_points(position.state)[BEN]


def test_with_no_tile_left_it_is_the_final_score():
    position = Position("cloister 0,1", "straight 1,0", supply=(), points=(10, 20))
    position.put(ADA, "0,0 city", "0,0 field 3", "0,0 road", "0,1 cloister")
    position.put(BEN, "1,0 field 1", "1,0 road", "1,0 field 7").put_fairy("1,0 field 7")
    last = after(position.lay("cap 0,-1 2").state, Pass())
    assert expected_points(last) == pytest.approx((10 + 4 + 3 + 2 + 3, 20 + 3 + 2 + 3))


def test_it_has_an_answer_at_every_step_and_never_less_than_the_points_in_hand():
    table = played("easy easy easy", seed=2, tiles=60, dual_dragon=True)
    for step in table.history:
        state, expected = step.state, expected_points(step.state)
        assert all(then > now - 1e-9 for then, now in zip(expected, state.points, strict=True))
    assert expected == state.points


def test_a_city_is_worth_more_while_a_tile_that_closes_it_is_left():
    def with_last(tile):
        return bens(Position(supply=(*MISSES, tile)).put(BEN, "0,0 city"))

    assert with_last("cap") > with_last("band") > with_last("straight")


def test_a_city_that_faces_a_square_which_nothing_fits_is_worth_less():
    def beside(tile):
        return bens(Position("straight 1,0", tile, supply=("cap",) * 20).put(BEN, "0,0 city"))

    assert beside("bend 1,-1 2") > beside("bend 1,-1 1")


def test_a_field_is_worth_more_beside_a_city_that_can_be_completed_and_most_once_it_is():
    def field(*tiles, supply):
        return bens(Position(*tiles, supply=supply).put(BEN, "0,0 field 3"))

    caps = ("cap",) * 20
    assert field("cap 0,-1 2", supply=caps) > field(supply=caps) > field(supply=MISSES)


def test_the_last_spare_follower_is_dearer_than_the_first():
    def with_farmers(count):
        position = country(". . . . . . .")
        return bens(position.put(BEN, *(f"{x},0 field 7" for x in range(count))))

    assert with_farmers(6) - with_farmers(7) > with_farmers(1) - with_farmers(2) > 0


def test_the_fairy_is_worth_having():
    assert bens(country(". b+fairy")) > bens(country("fairy b"))


def test_a_follower_is_worth_less_near_the_dragon_and_least_on_its_way_to_bait():
    far = bens(country("red . . . . . . . b", supply=FLIGHTS, hunters=False))
    near = bens(country("red b . . . . . . .", supply=FLIGHTS, hunters=False))
    assert far > near > bens(country("red b sheep . . . . . .", supply=FLIGHTS))


def test_a_knight_is_worth_less_while_a_princess_is_left():
    def with_last(tile):
        return bens(Position(supply=(*MISSES, tile)).put(BEN, "0,0 city"))

    assert with_last("corner") > with_last("princess-corner")


def test_a_hunter_is_worth_more_near_the_dragon_and_with_bait_that_the_supply_favours():
    def hunter(picture):
        return bens(country(picture, supply=("dragon-straight",) * 4 + ("bend",) * 16))

    assert hunter("red . B sheep . . . . . .") > hunter("red . . sheep . . . . . B") + 5
    assert hunter("red . B sheep") > hunter("red . B cow") + 5


def test_shots_about_to_be_fired_count_by_their_exact_odds():
    # Five of the six tiles show a road. From 1 square Ada cannot miss; from 2 it is one in six.
    # The fairy and the trail leave the dragon no further step.
    supply = ("bend",) * 5 + ("cloister",)
    position = country(". sheep A A . red", supply=supply).put_fairy("3,0 machine")
    position.take_off()
    near, far = (after(position.state, TakeAim(square(at), "red")) for at in ("3,0", "2,0"))
    assert expected_points(near)[ADA] - expected_points(far)[ADA] == pytest.approx(25 - 25 / 6)


def test_a_kill_that_the_flight_cannot_avoid_is_counted_before_it_begins():
    def about_to_fly(supply):
        return bens(country("sheep B . . . . red", supply=supply).lay("dragon-cap 0,-1 2"))

    assert about_to_fly(HITS) > about_to_fly(MISSES) + 20
