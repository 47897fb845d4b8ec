"""The prompt and the board say what is going on, and nothing is hidden or mistaken for a move."""

from itertools import groupby

import pytest

from tabletop.games.dragon_hunters.base.moves import Pass
from tabletop.games.dragon_hunters.grid import ORIGIN
from tabletop_ui.games.dragon_hunters import reader, teacher
from tabletop_ui.games.dragon_hunters.hunt_marks import Fan, NoChance
from tabletop_ui.games.dragon_hunters.marks import Fit, Opening
from tabletop_ui.games.dragon_hunters.places import middle, square_at, stand
from tabletop_ui.kit.shapes import box_round
from tests.games.dragon_hunters.positions import ADA, BEN, HITS, Position, country, square, squares
from tests.games.dragon_hunters.staging import HUNT
from tests.ui.games.dragon_hunters.clicker import make, tap
from tests.ui.user import wind

LAY = "Ada: lay your tile.  Tap a glowing square."


def marked(user, kind):
    shown = user.scene.sprites_wanted().values()
    return {square_at((each.x, each.y)) for each in shown if isinstance(each.drawing, kind)}


def tokens(user):
    return [each.at for each in user.scene.targets() if each.label in ("Sheep", "Cow", "Fairy")]


@pytest.mark.parametrize(("left", "is_said"), [(4, True), (5, False)])
def test_whoever_aims_is_told_if_fewer_than_five_tiles_are_left(user, stage, left, is_said):
    stage(country(HUNT, supply=HITS[:left]).take_off())
    assert "choose the hunter" in user.prompt
    assert ("Too few tiles are left to hit." in user.prompt) == is_said


def test_so_is_whoever_steers_the_dragon_near_a_hunter(user, stage):
    stage(country("red . . B\n. cow", supply=HITS[:4]).take_off())
    assert isinstance(user.scene.placed(("odds", square("3,0"))).drawing, NoChance)


def test_a_fan_of_fewer_than_five_tiles_says_that_they_are_too_few():
    said = [Fan(HITS[:drawn], "cow").verdict() for drawn in (0, 4, 5)]
    assert said == [
        *["Too few tiles are left to hit: it takes 5"] * 2,
        "5 cities, 5 needed: a hit!",
    ]


def test_the_points_are_not_said_to_be_counted_until_the_last_flight_is_over(user, stage):
    stage(country("cow . B . sheep red", supply=()).put(ADA, "5,0 road").lay("dragon-cap 0,-1 2"))
    make(user, Pass())
    said = []
    for time in range(1, user.scene.still_in, 50):
        wind(user.scene, time)
        said.append(user.prompt)
    flying, shot = "The dragon is flying…", "Ben shoots, but too few tiles are left to hit."
    said = [words for words, _ in groupby(said)]
    assert said[:6] == [
        flying,
        shot,
        flying,
        shot,
        flying,
        "That was the last tile. Counting the points…",
    ]


def test_where_another_tile_fits_is_named_and_marked_unlike_a_move(user, stage):
    stage(Position(supply=("straight",) * 9))
    user.scene.show_where_it_fits("straight")
    assert user.prompt == "Ada: this shows where a later road tile would fit."
    assert (marked(user, Fit), marked(user, Opening)) == (squares("1,0 -1,0 0,1"), set())
    user.press("Back")
    assert (user.prompt, marked(user, Fit), marked(user, Opening)) == (LAY, set(), squares("0,1"))


def test_a_tap_on_where_another_tile_fits_only_goes_back(user, stage):
    stage(Position(supply=("straight",) * 9))
    user.scene.show_where_it_fits("straight")
    tap(user, middle(square("0,1")))
    assert user.prompt == LAY


def test_a_citys_worth_is_named_and_the_legal_squares_still_glow(user, stage):
    position = Position()
    stage(position)
    tap(user, stand(position.state.land, position.spot("0,0 city")))
    assert user.prompt == "Ada: this shows what this city is worth."
    assert marked(user, Opening) == squares("0,1")
    user.press("Back")
    assert user.prompt == LAY


def test_a_move_begun_from_the_keyboard_puts_an_explanation_away(user, stage):
    stage(Position())
    tap(user, middle(ORIGIN))
    user.keys("Return")
    assert "lay it here?" in user.prompt


def test_the_tip_and_the_hunter_both_say_when_he_shoots(user, stage):
    position = country(". B")
    stage(position)
    hunter = position.spot("1,0 machine")
    tap(user, stand(position.state.land, hunter))
    said = "".join(run.text for run in user.scene.placed(("sum", hunter)).drawing.runs)
    assert all("only after a step of a flight" in words for words in (said, teacher.HUNTER.text))


def test_tokens_lie_on_bare_table_if_there_is_any(user, stage):
    stage(Position().put(BEN, "0,0 city").put(ADA, "0,0 road").lay("cap-straight 0,-1 2"))
    assert [square_at(at) in user.scene.board.land.tiles for at in tokens(user)] == [False] * 3


def test_tokens_round_a_tile_that_fills_a_hole_hide_no_follower(user, stage):
    position = country(". . .\n. - a\n. b .").lay("straight 1,1")
    stage(position)
    followers = [stand(position.state.land, each.spot) for each in position.state.followers]
    assert len(tokens(user)) == 3
    for at in tokens(user):
        assert user.page.pane.view.in_sight.contains(box_round(at, 30, 30))
        assert not any(box_round(at, 30, 30).intersects(box_round(f, 44, 44)) for f in followers)


def test_the_list_of_moves_does_not_round_a_slim_chance_to_none():
    # All five drawn must be the five roads among twelve tiles: 1 in 792.
    board = Position(supply=("straight",) * 5 + ("cap",) * 7).state
    assert reader._odds(board, ["sheep"], 2) == "From 2 squares away, 0.13% to kill."
