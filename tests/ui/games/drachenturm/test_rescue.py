"""The rescue, in the real window, on a clock that the tests turn."""

import math
from itertools import product

import pytest
from PySide6.QtCore import QPointF, QRectF

from tabletop.engine.motion import SECOND
from tabletop.games.drachenturm.pilots.knight import Knight
from tabletop.games.drachenturm.pose import Princess, Slider, opening
from tabletop.games.drachenturm.rescue import SECONDS
from tabletop.games.drachenturm.shapes import heading
from tabletop.games.drachenturm.tower import FLOORS, LEVEL, MARK, PITS, PRINCESS_RADIUS, REACH
from tabletop_ui.games.drachenturm.arrows import arrows
from tabletop_ui.games.drachenturm.art.floors import MM
from tabletop_ui.games.drachenturm.art.people import GRIP, KNOB
from tabletop_ui.games.drachenturm.lens import LENSES
from tabletop_ui.games.drachenturm.lookout import TALL, WIDE
from tabletop_ui.games.drachenturm.prompts import run_hint
from tabletop_ui.games.drachenturm.rescuing import FLOOR, behind, chip_box
from tabletop_ui.kit.keys import SteeringCaps
from tabletop_ui.kit.shapes import box_round
from tabletop_ui.shell.table.result_card import ResultCard
from tests.games.drachenturm.tables import board, rescuing, roll_to
from tests.ui.games.drachenturm.rescuers import (
    LOOK,
    Team,
    WithFingers,
    WithKeys,
    WithMouse,
    in_scene,
    readying,
)
from tests.ui.real_time import LEFT


def result(user):
    user.qtbot.waitUntil(lambda: user.page.findChild(ResultCard) is not None)
    return user.page.findChild(ResultCard).accessibleName()


def floors_shown(user):
    floors = {storey: user.scene.placed(("floor", storey)) for storey in range(5)}
    return [storey for storey, floor in floors.items() if floor and floor.opacity]


def test_one_person_rescues_her_with_the_mouse_and_computer_knights(user):
    user.resume(readying(knights=2))
    assert WithMouse(user).play_out().phase == "saved"
    assert result(user) == "Zaffira is free!"
    assert user.scene.placed("carriage").drawing.name == "drachenturm/carriage-full"


@pytest.mark.parametrize("people", [WithFingers, WithKeys])
def test_four_players_rescue_her_at_once(user, people):
    user.resume(readying(seats=4))
    team = people(user)
    assert team.play_out().phase == "saved"
    assert team.most_at_work == 4
    assert user.table.outcome.winners == (0, 1, 2, 3)


@pytest.mark.parametrize("people", [WithMouse, WithFingers, WithKeys])
def test_those_who_start_too_late_lose_the_race(user, people):
    user.resume(readying(field=7, knights=0))
    team = people(user)
    team.controls.wait(SECONDS[7] - 4, frame=0.1)
    end = team.play_out()
    assert team.most_at_work == 1
    assert (end.phase, end.rescue.tick) == ("lost", SECONDS[7] * SECOND)
    assert result(user) == "Tarax wins this time."
    user.scene.settle()
    assert all(user.scene.placed(("level", level)).turn for level in range(4))


def test_the_floor_on_show_is_hers_and_the_clock_counts_down(user):
    user.resume(readying(field=2, knights=0))
    assert floors_shown(user) == [4]
    assert user.scene.placed("seconds").drawing.text == str(SECONDS[2])
    team = WithMouse(user)
    team.controls.wait(3.5)
    assert user.scene.placed("seconds").drawing.text == str(SECONDS[2] - 3)
    while team.figures.princess.storey == 4:
        team.act()
        team.controls.wait(LOOK, LOOK)
    assert floors_shown(user) == [3]
    her = user.scene.placed("princess")
    assert math.dist((her.x, her.y), in_scene(team.figures.princess.at, 3)) < 1
    assert user.scene.in_run_units((her.x, her.y)) == pytest.approx(team.figures.princess.at)


@pytest.mark.parametrize("storey", [1, 2, 3])
def test_a_level_is_drawn_large_with_room_to_get_behind_her(storey):
    corners = (LEVEL.left, LEVEL.top), (LEVEL.right, LEVEL.bottom)
    level = QRectF(*(QPointF(*in_scene(corner, storey)) for corner in corners))
    assert FLOOR.contains(level)
    assert level.width() > 0.55 * FLOOR.width()
    behind_her = LEVEL.right + 2 * PRINCESS_RADIUS, 0
    assert FLOOR.contains(*in_scene(behind_her, storey))


@pytest.mark.parametrize("storey", [1, 2, 3, 4])
def test_a_drop_leaves_the_hole_where_it_was_on_the_screen(storey):
    hole = FLOORS[storey].goal.centre
    assert in_scene(hole, storey - 1) == pytest.approx(in_scene(hole, storey))


@pytest.mark.parametrize("storey", range(5))
@pytest.mark.parametrize(
    ("card", "x", "y", "facing"), [(TALL, REACH.left, 0, 0), (WIDE, 0, REACH.top, math.pi / 2)]
)
def test_a_slider_at_the_end_of_its_reach_is_clear_of_the_side_card(storey, card, x, y, facing):
    slider = opening(1).sliders[0]._replace(x=x, y=y, facing=facing)
    assert not QRectF(*card.box).contains(*behind(slider, GRIP, LENSES[storey]))


def test_the_timeline_shows_her_where_she_was_in_the_middle_of_the_rescue(user):
    user.resume(readying(knights=0))
    team = WithMouse(user)
    while team.controls.moment.tick < 2.5 * SECOND:
        team.act()
        team.controls.wait(LOOK, LOOK)
    tick, live = team.controls.moment.tick, user.scene.placed("princess")
    team.controls.wait(1)
    user.press("Step back")
    user.page.viewpoint.seek_tick(tick)
    replayed = user.scene.placed("princess")
    assert math.dist((live.x, live.y), in_scene(MARK)) > 100
    assert math.dist((live.x, live.y), (replayed.x, replayed.y)) < 2


def test_pushed_straight_out_of_the_door_she_falls_and_is_put_back(user):
    user.resume(readying(knights=0))
    team = Team(user)
    team.controls.mouse(in_scene(team.slider(0).at), LEFT)
    team.controls.wait(0.2)
    for x in range(45, -125, -3):
        team.controls.mouse(in_scene((x, 0)), LEFT)
        team.controls.wait(LOOK, LOOK)
    team.controls.mouse(in_scene((-125, 0)))
    team.controls.wait(2)
    assert team.board.rescue.falls == 1
    assert user.scene.placed("princess").opacity == 1


def test_while_she_lies_in_a_pit_the_prompt_says_to_push_her_out():
    table = rescuing()
    roll_to(table, PITS[0].centre)
    assert run_hint(board(table)) == "She is stuck in a pit. Push her out!"
    roll_to(table, MARK)
    assert run_hint(board(table)).startswith("Out of the door")


def test_a_finger_takes_the_slider_that_it_lands_on_and_no_second_one(user):
    user.resume(readying(seats=2, one_hand=True))
    team, (prince, knight) = Team(user), opening(2).sliders
    team.controls.touch({1: in_scene(knight.at)})
    team.controls.touch({1: in_scene((0, -84))})
    team.controls.wait(1)
    assert math.dist(team.slider(1).at, (0, -84)) < 2
    assert team.slider(0).at == prince.at
    team.controls.touch({1: in_scene((0, -84)), 2: in_scene(prince.at)})
    team.controls.touch({1: in_scene((0, -84)), 2: in_scene(prince.at), 3: in_scene((150, 0))})
    team.controls.wait(1)
    assert math.dist(team.slider(0).at, prince.at) < 2
    assert math.dist(team.slider(1).at, (0, -84)) < 2


def test_each_player_sees_their_keys_and_a_stray_finger_is_told_where_to_go(user):
    user.resume(readying(seats=2))
    team = Team(user)
    caps = [user.scene.placed(("keys", seat)).drawing for seat in range(2)]
    assert all(isinstance(each, SteeringCaps) for each in caps)
    assert [each.keys.up for each in caps] == ["Up", "W"]
    team.controls.touch({1: in_scene((220, 50))})
    assert user.notice == "Put your finger on your own slider, and drag it."


def test_passed_sliders_change_colour_at_the_first_hole(user):
    user.resume(readying(seats=2, pass_sliders=True))
    team = WithFingers(user)
    assert user.scene.placed(("slider", 0)).drawing.colour == "blue"
    while team.figures.princess.storey == 4:
        team.act()
        team.controls.wait(LOOK, LOOK)
    assert user.scene.placed(("slider", 0)).drawing.colour == "green"
    assert user.scene.placed(("holder", 1)).drawing.role == "prince"


def test_the_obstacles_are_spelt_out_and_then_stay_as_pictures(user):
    user.resume(readying(seats=2, other_hand=True, shoulder=True))
    assert user.scene.placed("briefing").drawing.obstacles == ("other-hand", "shoulder")
    user.press("Ready")
    assert user.scene.placed("briefing") is None
    sign = user.scene.placed(("obstacle", "shoulder"))
    user.tap((sign.x, sign.y))
    assert "shoulder" in user.notice


@pytest.mark.parametrize("silence", [False, True])
def test_silence_takes_the_arrows_away(user, silence):
    user.resume(readying(silence=silence))
    assert (user.scene.placed(("arrow", 0)) is None) == silence


@pytest.mark.parametrize("storey", range(5))
def test_the_arrows_lead_from_wherever_she_is_to_her_goal_and_keep_to_the_floor(storey):
    floor = FLOORS[storey]
    for at in product(range(-110, 250, 17), range(-110, 110, 17)):
        is_in_a_wall = any(solid.depth(at) > -PRINCESS_RADIUS for solid in floor.solids) or any(
            math.dist(corner, at) < PRINCESS_RADIUS + 2 for corner in floor.wall
        )
        if floor.depth(at) < 2 or is_in_a_wall or floor.goal.depth(at) > -25:
            continue
        way = [(arrow.x / MM, arrow.y / MM) for arrow in arrows(Princess(*at, storey))]
        assert floor.goal.depth(way[0]) > -10
        assert math.dist(way[-1], at) < 30
        assert all(floor.depth(point) > 0 for point in way), at


def test_the_arrows_on_the_board_follow_her(user):
    user.resume(readying(knights=0))
    team = WithMouse(user)
    while team.figures.princess.x < 100:
        team.act()
        team.controls.wait(LOOK, LOOK)
    shown = list(filter(None, (user.scene.placed(("arrow", n)) for n in range(40))))
    assert shown
    assert all(arrow.x > user.scene.placed("princess").x for arrow in shown)


@pytest.mark.parametrize("storey", range(5))
def test_a_slider_is_drawn_whole_on_the_board_and_clear_of_the_players_cards(storey):
    lens, corners = (
        LENSES[storey],
        product((REACH.left, 150, REACH.right), (REACH.top, REACH.bottom)),
    )
    for (x, y), eighth in product(corners, range(8)):
        end = behind(Slider(x, y, eighth * math.pi / 4), GRIP, lens)
        knob = box_round(end, 2 * KNOB * MM - 1, 2 * KNOB * MM - 1)
        assert FLOOR.contains(knob)
        assert not any(knob.intersects(chip_box(station, 4)) for station in range(4))


@pytest.mark.parametrize("storey", [1, 2, 3, 4])
def test_a_knight_on_guard_has_room_to_be_drawn_where_he_is(storey):
    floor, lens = FLOORS[storey], LENSES[storey]
    for her in (point for part in floor.boards for point in part.outline(-12, 20)):
        post = Knight().hand(0, Princess(*her, storey), (0, 0)).hover
        x, y = heading(post, her)
        drawn = behind(Slider(*post, math.atan2(y, x)), 0, lens)
        assert drawn == pytest.approx(lens.in_scene(post))


def test_a_blackout_hides_the_floor_once_the_clock_starts(user):
    user.resume(readying(eyes_closed="blackout"))
    assert floors_shown(user) == [4]
    Team(user)
    assert floors_shown(user) == []
    assert user.scene.placed("princess") is None
