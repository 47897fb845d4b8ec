"""How the princess and the sliders behave, by outcome and within tolerances."""

from math import dist, hypot, pi, radians

import pytest

from tabletop.engine.run import IDLE, Hand
from tabletop.games.drachenturm.moves import Arrive, Drop, Fall, Stick
from tabletop.games.drachenturm.physics.run import RescueRun
from tabletop.games.drachenturm.pose import Figures, Princess, Slider, opening, unpack
from tabletop.games.drachenturm.shapes import along, arc, heading, polar
from tabletop.games.drachenturm.tower import FLOORS, GROUND, TOP
from tests.games.drachenturm.tables import rescuing

RIGHT = Hand(push=(1, 0))


class Bench:
    """A run set up by hand, with one slider worked by the test and one held where it is."""

    def __init__(self, her, storey, mine, facing=0, other=None, worked=0, **options):
        self.view = rescuing(2, **options).view()
        sliders = [Slider(*mine, facing), Slider(*(other or (-120, -120)), pi)]
        start = Figures(Princess(*her, storey), tuple(sliders[::-1] if worked else sliders))
        self.run = RescueRun(self.view.board.setting, start)
        self.worked, self.other = worked, Hand(at=other)
        self.tick, self.reports, self.finger = 0, [], mine

    @property
    def her(self):
        return unpack(self.run.pose()).princess

    @property
    def mine(self):
        return unpack(self.run.pose()).sliders[self.worked]

    def hold(self, hand, seconds):
        hands = [self.other, hand] if self.worked else [hand, self.other]
        for _ in range(round(seconds * 60)):
            self.tick += self.run.stride
            self.reports += [move for _, move in self.run.step(self.tick, self.view, hands)]
        return self

    def drag(self, *points, speed=60, wait=0.2):
        self.hold(Hand(at=self.finger), wait)
        for point in points:
            while dist(self.finger, point) > speed / 60:
                self.finger = along(self.finger, heading(self.finger, point), speed / 60)
                self.hold(Hand(at=self.finger), 1 / 60)
        return self

    def kinds(self):
        return [type(report) for report in self.reports]


def test_she_waits_on_her_mark_in_the_room_until_she_is_pushed():
    bench = Bench((24, 0), TOP, (45, 0), pi).hold(Hand(at=(45, 0)), 1)
    assert bench.her == opening(1).princess == Princess(24, 0, TOP)


@pytest.mark.parametrize("slider", [0, 1], ids=["prince", "knight"])
def test_any_slider_can_push_her_and_she_rolls_on(slider):
    bench = Bench((-60, -90), GROUND, (-85, -90), worked=slider).drag((15, -90), speed=100)
    pushed_to = bench.her.x
    assert bench.her.y == pytest.approx(-90, abs=1)
    # At 100 mm/s, against a drag of 2.5 a second.
    assert bench.hold(IDLE, 3).her.x - pushed_to == pytest.approx(40, abs=5)


def test_a_lifted_slider_passes_over_her():
    bench = Bench((0, -90), GROUND, (-40, -90)).hold(Hand(hover=(40, -90)), 1)
    assert (bench.her.at, bench.mine.at, bench.mine.lifted) == ((0, -90), (40, -90), 1)


def test_a_finger_on_the_princess_herself_does_not_move_her():
    bench = Bench((0, -90), GROUND, (-40, -90)).hold(Hand(at=(0, -90)), 1)
    assert (bench.her.at, bench.mine.lifted) == ((0, -90), 1)


def test_a_slider_has_to_travel_and_sets_down_only_under_the_finger():
    bench = Bench((0, -90), GROUND, (-100, -90)).hold(Hand(at=(200, -90)), 0.1)
    assert bench.mine.x <= -100 + 2000 * 0.1 + 1
    assert bench.mine.lifted > 0
    bench.hold(Hand(at=(200, -90)), 1)
    assert (bench.her.at, bench.mine.at, bench.mine.lifted) == ((0, -90), (200, -90), 0)


@pytest.mark.parametrize(("speed", "kept"), [(30, True), (100, True), (260, False)])
def test_a_finger_that_traces_the_balcony_carries_her_round_unless_it_hurries(speed, kept):
    bench = Bench(polar(80, -172), TOP, polar(82, -190), -pi / 2)
    bench.drag(*arc(82, -190, -40, 30), speed=speed)
    assert (dist(bench.her.at, bench.mine.at) < 22 and not bench.her.sunk) == kept


def test_the_wall_stops_her_and_a_slider_that_presses_her_against_it():
    bench = Bench((30, 0), TOP, (5, 0)).drag((90, 0))
    # The wall's inner face is 56 from the middle, and she is 11 in radius.
    assert hypot(*bench.her.at) < 46
    assert bench.mine.x < 45


def test_she_leaves_the_room_by_the_rear_door():
    assert Bench((-40, 0), TOP, (-18, 0), pi).drag((-58, 0), speed=30).her.x < -66


@pytest.mark.parametrize("distance", [6, 10, 14, 18, 24, 30])
@pytest.mark.parametrize("start", range(0, 360, 45))
def test_a_still_press_behind_her_leaves_her_where_she_is(start, distance):
    her, away = (150, 0), polar(1, start)
    bench = Bench(her, GROUND, along(her, away, 30), radians(start + 180))
    bench.hold(Hand(at=(150 + distance, 0)), 1)
    assert (bench.her.at, bench.mine.lifted) == (her, 0)


@pytest.mark.parametrize("speed", [40, 150])
@pytest.mark.parametrize("wait", [0, 0.5])
@pytest.mark.parametrize("distance", [12, 24])
@pytest.mark.parametrize("start", range(0, 360, 60))
def test_a_straight_drag_pushes_her_straight(start, distance, wait, speed):
    her = (150, -80)
    bench = Bench(her, GROUND, along(her, polar(1, start), 60), radians(start + 180))
    bench.finger = (150 + distance, -80)
    bench.drag((90, -80), speed=speed, wait=wait)
    assert bench.her.x < 105
    assert bench.her.y == pytest.approx(-80, abs=1)


@pytest.mark.parametrize(
    ("her", "behind"),
    [((72, 13), 14), ((72, 13), 24), ((72, 13), 40), ((117, 33), 20), ((117, 33), 38)],
    ids=["on the wall", "in the tower", "deep in the tower", "on a pillar", "beyond a pillar"],
)
def test_she_is_pushed_away_from_a_wall_or_a_pillar_into_the_hole(her, behind):
    hole = FLOORS[2].goal.centre
    bench, direction = Bench(her, 2, hole, pi), heading(her, hole)
    bench.finger = along(her, direction, -behind)
    assert bench.drag(along(hole, direction, -14)).hold(IDLE, 0.6).kinds() == [Drop]


def test_a_slider_rides_over_a_wall():
    bench = Bench((-40, 0), TOP, (30, 0)).drag((90, 0)).hold(Hand(at=(90, 0)), 1)
    assert (bench.mine.at, bench.mine.lifted) == ((90, 0), 0)


def test_she_sticks_in_a_pit_until_she_is_pushed_out():
    bench = Bench((-10, 2), TOP, (12, 2), pi).hold(IDLE, 2)
    assert bench.kinds() == [Stick]
    assert bench.her.at == pytest.approx((-16, 2), abs=0.5)
    assert bench.drag((-22, 2), speed=30).her.x < -30


def test_a_companion_is_a_pillar_in_her_way():
    bench = Bench((170, 44), 3, (148, 44)).drag((180, 44), speed=100).hold(IDLE, 2)
    assert bench.her.x <= 214 - 9 - 11


@pytest.mark.parametrize(
    ("storey", "her", "mine", "to"),
    [(TOP, (0, 80), (0, 68), (0, 110)), (2, (150, 30), (150, 8), (150, 70))],
    ids=["balcony", "level"],
)
def test_she_falls_off_an_edge_and_is_put_back_at_rest(storey, her, mine, to):
    bench = Bench((her[0], her[1] + 4), storey, mine, pi / 2).drag(to).hold(IDLE, 2)
    assert bench.kinds() == [Fall]
    assert (bench.her.storey, bench.her.sunk) == (storey, 0)
    assert 14 <= FLOORS[storey].depth(bench.her.at) < 18
    assert bench.her.at == (bench.reports[0].back_to[0] / 4, bench.reports[0].back_to[1] / 4)


@pytest.mark.parametrize(("guard", "reports"), [(None, [Fall]), ((249, 22), [])])
def test_a_knight_at_the_edge_stops_her(guard, reports):
    bench = Bench((180, 22), 3, (158, 22), other=guard).drag((205, 22), speed=120)
    assert bench.hold(IDLE, 3).kinds() == reports


def test_she_drops_through_a_hole_and_lands_rolling():
    bench = Bench((150, 14), 2, (128, 14)).drag((162, 14), speed=40).hold(IDLE, 3)
    assert (bench.kinds(), bench.her.storey) == ([Drop], 1)
    # From the hole at 186, at 80 mm/s and half of about 40, against a drag of 2.5 a second.
    assert bench.her.x == pytest.approx(226, abs=5)


def test_too_fast_she_skips_over_the_hole():
    bench = Bench((130, 14), 2, (108, 14)).drag((205, 14), speed=280)
    assert (bench.her.x > 200, bench.her.storey, bench.her.sunk) == (True, 2, 0)


def test_she_is_pushed_into_her_carriage():
    assert Bench((150, 40), GROUND, (150, 18), pi / 2).drag((150, 60)).kinds()[0] is Arrive


def test_a_tap_on_a_key_is_a_nudge_and_the_slider_stays_down():
    bench = Bench((0, 90), GROUND, (-80, -90)).hold(RIGHT, 0.1).hold(IDLE, 1)
    assert 1 < bench.mine.x + 80 < 4
    assert bench.mine.lifted == 0


def test_a_held_key_pushes_her_gently():
    bench = Bench((0, -90), GROUND, (-100, -90)).hold(RIGHT, 1.5)
    before = bench.her.x
    assert bench.hold(RIGHT, 1).her.x - before == pytest.approx(75, abs=3)


def test_the_lift_key_carries_a_slider_over_her():
    bench = Bench((0, -90), GROUND, (-40, -90)).hold(Hand(push=(1, 0), held={"act"}), 1.2)
    assert (bench.her.at, bench.mine.x > 30) == ((0, -90), True)


@pytest.mark.parametrize(("passing", "lifted"), [(False, 0), (True, 1)])
def test_a_slider_that_was_passed_on_must_be_taken_hold_of_again(passing, lifted):
    bench, held = Bench((186, 14), 2, (140, 0), pass_sliders=passing), Hand(at=(140, 0))
    assert bench.hold(held, 1).mine.lifted == lifted
    assert bench.hold(IDLE, 0.1).hold(held, 0.2).mine.lifted == 0
