"""Laying, placing, the aids and the explanations, in the window."""

import math
from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from tabletop.games.dragon_hunters import rules
from tabletop.games.dragon_hunters.base.events import FeatureScored
from tabletop.games.dragon_hunters.base.moves import LayTile, PlaceFollower
from tabletop.games.dragon_hunters.game import DragonHunters
from tabletop.games.dragon_hunters.grid import ORIGIN, Spot, Square
from tabletop.games.dragon_hunters.hunters.events import ShotFired
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, StepDragon
from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters import aids, hunt
from tabletop_ui.games.dragon_hunters.modes.acting import CLOSE_UP, FINGER
from tabletop_ui.games.dragon_hunters.places import middle, spread, stand
from tabletop_ui.games.dragon_hunters.tile_art.geometry import spot
from tests.support.tables import new_table, reopened
from tests.ui.games.dragon_hunters.clicker import make, tap

GAME = DragonHunters()
NORTH, EAST, SOUTH = Square(0, -1), Square(1, 0), Square(0, 1)


def holding(user, tile):
    """Ada's first turn of the base game. The start tile has a city north and a road across."""
    tables = (new_table(GAME, options={"dragon": 0, "hunters": 0}, seed=n) for n in range(999))
    user.resume(next(table for table in tables if table.head.state.turn.tile == tile))


def resume_where(user, sample, is_wanted):
    user.resume(reopened(sample, next(filter(is_wanted, sample.ledger.tree.line)).number))


def words_of(placed):
    return "".join(run.text for run in placed.drawing.runs)


def tap_the_log(user, position):
    log = user.page.log
    line = next(line for line in log.lines() if line.position == position)
    user.click(log, QPoint(100, round(line.top + line.height / 2)))


def test_only_the_squares_that_fit_glow(user):
    holding(user, "cloister")
    assert [target.at for target in user.scene.targets()] == [middle(SOUTH)]
    assert user.scene.placed(("opening", SOUTH))
    tap(user, middle(EAST))
    assert user.notice == "This tile does not fit there, however it is turned."


def test_further_taps_turn_the_tile_through_legal_turns_only_and_nothing_is_stored(user):
    holding(user, "bend")
    shown = []
    for _ in range(3):
        tap(user, middle(EAST))
        shown.append(user.scene.placed(("tile", EAST)).drawing.turns)
    # Its road runs from south to west, so a road faces west when unturned, or turned once.
    assert shown == [0, 1, 0]
    assert len(user.scene.board.land.tiles) == 1
    user.press("Lay it")
    assert user.table.head.move == LayTile(EAST, 0)


def test_a_turn_that_looks_the_same_is_not_offered(user):
    holding(user, "straight")
    tap(user, middle(EAST))
    assert "only this way round" in user.prompt


def test_the_view_closes_in_for_a_follower_and_then_goes_back(user):
    holding(user, "cap")
    make(user, LayTile(NORTH, 2))
    user.scene.settle()
    assert user.page.pane.view.scale_now == CLOSE_UP
    make(user, PlaceFollower(Spot(NORTH, 0)))
    user.scene.settle()
    assert user.page.pane.view.scale_now < 1.5
    assert user.scene.board.points == (4, 0)


def test_a_spot_says_what_it_would_score_before_a_second_tap_takes_it(user):
    holding(user, "cap")
    make(user, LayTile(NORTH, 2))
    city = stand(user.scene.board.land, Spot(NORTH, 0))
    tap(user, city)
    assert "a knight here?  The city is complete, and scores 4 points." in user.prompt
    tap(user, city)
    assert user.table.head.move == PlaceFollower(Spot(NORTH, 0))


def test_the_tile_can_be_taken_back_until_a_piece_is_placed(user):
    holding(user, "cap")
    make(user, LayTile(NORTH, 2))
    user.press("Take back")
    assert "lay your tile" in user.prompt


def test_with_every_follower_out_the_prompt_says_so_and_names_what_is_left(user, sample):
    last = [node for node in sample.ledger.tree.line if isinstance(node.move, MoveFairy)][-1]
    user.resume(reopened(sample, last.parent.number))
    assert user.prompt == "Ada: no followers left.  Use the fairy?"


def test_every_tiles_spots_are_a_finger_apart():
    for tile in census().values():
        places = spread([spot(tile.id, 0, n) for n in range(len(tile.segments))], FINGER)
        assert all(math.dist(*pair) * CLOSE_UP >= 44 for pair in combinations(places, 2)), tile.id


def test_a_turn_can_be_played_from_the_keyboard(user):
    holding(user, "cloister")
    user.keys("Return", "Tab", "Return")
    assert user.table.head.move == LayTile(SOUTH, 0)
    user.keys("Right", "Return", "Return")
    assert user.table.head.move == PlaceFollower(Spot(SOUTH, 0))


def test_touching_a_follower_lights_its_feature_and_shows_the_sum(user):
    holding(user, "straight")
    make(user, LayTile(EAST, 0))
    make(user, PlaceFollower(Spot(EAST, 0)))
    tap(user, stand(user.scene.board.land, Spot(EAST, 0)))
    said = words_of(user.scene.placed(("sum", Spot(EAST, 0))))
    assert said == "Unfinished road\n2 tiles × 1 = 2\nHeld by Ada"
    assert user.scene.placed(("lit", ORIGIN)).drawing.segments == (1,)
    assert user.page.panels[0].if_ended == (2, 0)


def test_touching_a_score_in_the_log_does_too(user):
    holding(user, "cap")
    make(user, LayTile(NORTH, 2))
    make(user, PlaceFollower(Spot(NORTH, 0)))
    seen = user.table.timeline().witnessed()
    tap_the_log(user, [type(each) for each in seen].index(FeatureScored) + 1)
    said = words_of(user.scene.placed(("sum", Spot(NORTH, 0))))
    assert said == "Completed city\n2 tiles × 2 = 4\nTo Ada"
    assert user.scene.placed(("lit", ORIGIN)).drawing.segments == (0,)


def test_touching_a_shot_in_the_log_fans_its_tiles_out_again(user, sample):
    seen = sample.timeline().witnessed()
    position = [type(each) for each in seen].index(ShotFired) + 1
    user.resume(reopened(sample))
    user.page.viewpoint.seek(position)
    tap_the_log(user, position)
    assert user.scene.placed("fan").drawing.drawn == seen[position - 1].drawn


def test_a_square_that_no_remaining_tile_fits_is_marked():
    state = new_table(GAME).head.state
    only_cloisters = replace(
        state, supply=("cloister",), aside=(), turn=replace(state.turn, tile=None)
    )
    marked = {key[1] for key, _ in aids.dead_ends(only_cloisters)}
    assert marked == {NORTH, EAST, Square(-1, 0)}


@pytest.mark.parametrize(
    ("forests", "animal", "at_two", "at_one"),
    [
        (False, "sheep", "8.62%", "87.53%"),
        (False, "cow", "8.01%", "86.19%"),
        (True, "sheep", "5.29%", "77.17%"),
        (True, "cow", "3.49%", "67.31%"),
        (True, "boar", "0.01%", "1.51%"),
    ],
)
def test_the_odds_shown_for_a_full_supply(forests, animal, at_two, at_one):
    filled = new_table(GAME, options={"forests": forests}).history[1].state
    assert [hunt.odds(filled, [animal], away) for away in (2, 1)] == [at_two, at_one]


def is_a_chase(node):
    state = node.state
    is_flying = any(isinstance(m, StepDragon) for m in moves_at(state))
    return is_flying and state.turn.flight.steps and state.turn.shots and state.bait


def moves_at(state):
    return [
        move for seat in rules.to_act(state) for move in GAME.legal_moves(GAME.view(state, seat))
    ]


def kinds_shown(user):
    return {key[0] for key in user.scene.sprites_wanted() if isinstance(key, tuple)}


def test_a_flight_shows_its_steps_trail_lure_and_ranges(user, sample):
    resume_where(user, sample, is_a_chase)
    left = 6 - user.scene.board.turn.flight.steps
    assert user.prompt.startswith(f"{user.table.names[user.table.next_seat]}: fly the dragon")
    assert f"{left} step" in user.prompt
    assert kinds_shown(user) >= {"trail", "lure", "range", "odds", "arrow"}
    assert user.page.pane.view.scale_now >= 0.85


def test_a_tile_that_fits_nowhere_says_so(user):
    holding(user, "cap")
    make(user, LayTile(NORTH, 2))
    # With the only city closed, no edge is left for a tile that is all city.
    user.scene.show_where_it_fits(next(t.id for t in census().values() if len(t.segments) == 1))
    assert user.notice == "That tile fits nowhere at the moment."


def test_aids_can_be_switched_off_and_stay_off(launch, sample):
    user = launch()
    is_busy = lambda node: is_a_chase(node) and len(node.state.land.tiles) > 60  # noqa: E731
    resume_where(user, sample, is_busy)
    assert kinds_shown(user) >= {"held", "odds"}
    assert "dead end" not in kinds_shown(user)
    user.press("Aids")
    user.press("Look at the tiles remaining")
    assert user.page.pane.tray.tray.title == f"{len(user.scene.board.supply)} tiles remaining"
    user.press("Close")
    user.press("Aids")
    for label in aids.AIDS.values():
        user.press(f"{label}: on")
    user.window.close()
    user = launch()
    resume_where(user, sample, is_busy)
    assert not kinds_shown(user) & {"held", "odds"}
    assert user.page.panels[0].if_ended is None
    resume_where(
        user, sample, lambda node: node.state.turn.round > 30 and not node.state.turn.square
    )
    assert "dead end" not in kinds_shown(user)
    user.scene.switch("dead-ends")
    assert "dead end" in kinds_shown(user)
    user.press("Aids")
    assert "Look at the tiles remaining" not in user.buttons()


def test_a_flight_played_out_on_screen_ends_as_a_fresh_screen_would_show_it(user, sample):
    kill = next(
        node
        for node in sample.ledger.tree.line
        if any(s.kills for s in node.state.latest_turn.shots)
    )
    user.resume(reopened(sample, kill.parent.number))
    make(user, kill.move)
    assert user.scene.is_moving
    user.scene.settle()
    wanted = user.scene.sprites_wanted()
    assert {key: user.scene.placed(key) for key in wanted} == wanted
    assert len(user.scene.items()) == len(wanted)
