"""Giving out the sliders, and what the rules make of a rescue's reports. There is no physics."""

import pytest

from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import SECOND
from tabletop.engine.run import Station
from tabletop.engine.values import Outcome
from tabletop.games.drachenturm.events import (
    Dropped,
    Fell,
    GotReady,
    RescueBegan,
    Rescued,
    RockPulled,
    SlidersDealt,
    SlidersPassed,
    Stuck,
)
from tabletop.games.drachenturm.moves import (
    Arrive,
    DealBlind,
    Drop,
    Fall,
    Ready,
    RunOut,
    Stick,
    TakeKnight,
    TakePrince,
)
from tabletop.games.drachenturm.options import PROMPTS
from tabletop.games.drachenturm.pose import spot
from tabletop.games.drachenturm.tower import CARRIAGE, FLOORS, MARK, PITS
from tests.games.drachenturm.tables import GAME, board, built, new_game, play, rescuing, roll_to
from tests.support.chance import ScriptedChance


def drop(table):
    return play(table, Drop(roll_to(table, FLOORS[board(table).rescue.storey].goal.centre)))


def on_the_ground(table):
    for _ in range(4):
        drop(table)
    return table


def wait_until(table, tick):
    while left := tick - board(table).rescue.tick:
        roll_to(table, CARRIAGE.centre, min(left, SECOND))
    return tick


def test_whoever_takes_the_prince_leaves_knights_for_the_rest():
    table = built(4)
    play(table, TakeKnight(), seat=0)
    play(table, TakePrince(), seat=1)
    assert board(table).holders == (1, 2, 3, 0)


def test_if_nobody_else_wants_the_prince_the_last_seat_has_him():
    table = built(3)
    play(table, TakeKnight(), seat=0)
    play(table, TakeKnight(), seat=1)
    assert (board(table).phase, board(table).holders) == ("readying", (2, 0, 1))


def test_sliders_can_be_dealt_blind():
    events = GAME.decide(built(3).head.state, 0, DealBlind(), ScriptedChance(1))
    assert events == [SlidersDealt((1, 2, 0))]


def test_someone_alone_has_the_prince_and_computer_knights_with_no_seat():
    table = built(1, knights=3)
    assert board(table).holders == (0, 1, 2, 3)
    assert GAME.stations(table.view()) == [Station(0), *[Station(None)] * 3]


def test_players_together_get_no_computer_knights():
    assert GAME.stations(built(2, knights=3).view()) == [Station(0), Station(1)]


def test_the_clock_starts_when_all_are_ready():
    table = built(3)
    play(table, TakePrince())
    assert play(table, Ready(), seat=2) == [GotReady(2)]
    with pytest.raises(IllegalMove, match="You are ready"):
        play(table, Ready(), seat=2)
    assert play(table, Ready(), seat=0) == [GotReady(0)]
    assert play(table, Ready(), seat=1) == [GotReady(1), RescueBegan(180 * SECOND)]


def test_every_field_shortens_the_clock():
    seconds = [board(rescuing(field=field)).rescue.deadline / SECOND for field in range(8)]
    assert seconds == [180, 165, 150, 135, 120, 85, 55, 26]


def test_she_goes_down_through_each_of_four_holes_and_no_further():
    table = rescuing()
    assert [drop(table) for _ in range(4)] == [[Dropped(n, 4 - n)] for n in (1, 2, 3, 4)]
    with pytest.raises(IllegalMove, match="not over a hole"):
        drop(table)


def test_no_hole_is_above_the_next():
    for above, below in zip(FLOORS[1:], FLOORS, strict=False):
        assert below.goal.depth(above.goal.centre) < -above.goal.radius


def test_a_motion_cannot_take_her_to_another_floor():
    with pytest.raises(IllegalMove, match="through a hole"):
        roll_to(rescuing(), CARRIAGE.centre, storey=0)


@pytest.mark.parametrize(
    ("report", "reason"),
    [
        (Drop(1), "not over a hole"),
        (Stick(1), "not in a pit"),
        (Fall(1, spot(MARK)), "not gone over an edge"),
        (Arrive(1), "not in her carriage"),
        (RunOut(1), "still time"),
        (Drop(2), "not what the clock says"),
    ],
)
def test_a_report_must_fit_the_motion(report, reason):
    table = rescuing()
    roll_to(table, MARK)
    with pytest.raises(IllegalMove, match=reason):
        play(table, report)


def test_sticking_in_a_pit_is_told_once():
    table = rescuing()
    assert play(table, Stick(roll_to(table, PITS[0].centre))) == [Stuck(1)]
    with pytest.raises(IllegalMove, match="not moved since"):
        play(table, Stick(1))


def test_after_a_fall_she_is_put_back_somewhere_safe_on_the_same_floor():
    table = rescuing()
    tick = roll_to(table, (-120, 0))
    with pytest.raises(IllegalMove, match="somewhere safe"):
        play(table, Fall(tick, spot((-100, 0))))
    assert play(table, Fall(tick, spot((-90, 0)))) == [Fell(1, (-360, 0))]
    rescue = board(table).rescue
    assert (rescue.storey, rescue.falls, rescue.deadline) == (4, 1, 180 * SECOND)


def test_going_over_the_edge_above_the_carriage_is_no_short_cut():
    table = rescuing()
    with pytest.raises(IllegalMove, match="not in her carriage"):
        play(table, Arrive(roll_to(table, CARRIAGE.centre)))


def test_everyone_wins_if_she_arrives_with_a_tick_to_spare():
    table = on_the_ground(rescuing(3, field=7))
    assert play(table, Arrive(wait_until(table, 6239))) == [Rescued(6239, spare=1)]
    assert table.outcome == Outcome((0, 1, 2))


def test_everyone_loses_if_she_arrives_as_time_runs_out():
    table = on_the_ground(rescuing(3, field=7))
    with pytest.raises(IllegalMove, match="Time is up"):
        play(table, Arrive(wait_until(table, 6240)))
    with pytest.raises(IllegalMove, match="Time is up"):
        roll_to(table, CARRIAGE.centre)
    assert play(table, RunOut(6240)) == [RockPulled(6240)]
    assert table.outcome == Outcome(())


def test_undo_takes_back_the_whole_rescue():
    table = on_the_ground(rescuing())
    play(table, Arrive(wait_until(table, 10)))
    table.undo()
    assert (board(table).phase, board(table).rescue) == ("readying", None)


def test_pros_pass_their_sliders_clockwise_at_each_new_level():
    table = rescuing(3, pass_sliders=True)
    passes = [drop(table)[1] for _ in range(3)]
    assert passes == [SlidersPassed((1, 2, 0)), SlidersPassed((2, 0, 1)), SlidersPassed((0, 1, 2))]


def test_someone_alone_never_passes_the_prince_to_a_computer_knight():
    assert drop(rescuing(1, pass_sliders=True)) == [Dropped(1, 3)]


@pytest.mark.parametrize("name", ["one-hand", "other-hand", "pass-sliders", "shoulder", "silence"])
def test_an_obstacle_can_be_taken_by_itself(name):
    assert board(new_game(**{name: True})).setting.obstacles == (name,)


@pytest.mark.parametrize(("eyes", "blackout"), [("guided", False), ("blackout", True)])
def test_all_six_obstacles_can_be_taken_together(eyes, blackout):
    setting = board(new_game(**dict.fromkeys(PROMPTS, True) | {"eyes-closed": eyes})).setting
    assert (len(setting.obstacles), setting.blackout) == (6, blackout)
