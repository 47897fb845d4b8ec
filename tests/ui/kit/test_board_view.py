import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.engine.values import View
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.drawing import Shadow
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import CloseUp, Episode, Frame, GameScene
from tabletop_ui.kit.sprite import Placed
from tests.ui.glass import Glass
from tests.ui.pixels import assert_same, on_screen
from tests.ui.user import wind


class Pad(GameScene):
    """A board of 200 by 100 about the origin, with empty table all round."""

    def __init__(self):
        super().__init__((), Frame(View()))
        self.taps = []

    def board_rect(self):
        return QRectF(-100, -50, 200, 100)

    def tap(self, at):
        self.taps.append(at)
        return self.board_rect().contains(*at)


@pytest.fixture
def view(qtbot):
    view = BoardView(Pad())
    qtbot.addWidget(view)
    view.resize(400, 400)
    with qtbot.waitExposed(view):
        view.show()
    return view


def touch(view, *frames):
    """Each frame is a list of (verb, finger, x, y)."""
    glass = Glass(view)
    for frame in frames:
        down = (each for each in frame if each[0] != "release")
        glass.set({finger: view.viewport().mapToGlobal(QPoint(x, y)) for _, finger, x, y in down})


def test_the_board_is_fitted_and_a_click_lands_in_its_units(view):
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(300, 240))
    assert view.scale_now == 2
    assert view.board.taps == [(50, 20)]


def test_a_finger_that_slips_a_little_still_taps_once(view):
    touch(view, [("press", 0, 200, 200)], [("move", 0, 204, 200)], [("release", 0, 204, 200)])
    assert view.board.taps == [(2, 0)]


def test_a_drag_pans_and_does_not_tap(view):
    touch(view, [("press", 0, 200, 200)], [("move", 0, 260, 200)], [("release", 0, 260, 200)])
    assert view.mapFromScene(0, 0) == QPoint(260, 200)
    assert view.board.taps == []


def test_a_pinch_zooms_by_the_spread_of_the_fingers_and_does_not_tap(view):
    spread = [("move", 0, 100, 200), ("move", 1, 300, 200)]
    lift = [("release", 0, 100, 200), ("release", 1, 300, 200)]
    touch(view, [("press", 0, 150, 200), ("press", 1, 250, 200)], spread, lift)
    assert view.scale_now == pytest.approx(4)
    assert view.board.taps == []


def test_the_wheel_zooms_about_the_pointer(view):
    at, no_keys = QPointF(300, 200), Qt.KeyboardModifier.NoModifier
    phase, no_button = Qt.ScrollPhase.NoScrollPhase, Qt.MouseButton.NoButton
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 240), no_button, no_keys, phase, False)
    QApplication.sendEvent(view.viewport(), wheel)
    assert view.scale_now > 2
    assert (view.mapFromScene(50, 0) - QPoint(300, 200)).manhattanLength() <= 2


def test_a_double_tap_on_empty_table_fits_the_board(view):
    view.zoom(1.5)
    for _ in range(2):
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(200, 5))
    assert view.scale_now == 2


def ask(view, glide=False, **wishes):
    for name, wish in wishes.items():
        setattr(view.board, name, lambda wish=wish: wish)
    view.follow(glide)


def test_a_pan_in_a_close_up_does_not_stop_the_view_fitting_a_board_that_grows(view):
    ask(view, close_up=CloseUp((0, 0), 4))
    touch(view, [("press", 0, 200, 200)], [("move", 0, 260, 200)], [("release", 0, 260, 200)])
    ask(view, close_up=None, board_rect=QRectF(-200, -50, 400, 100))
    assert view.scale_now == 1


def test_the_view_draws_back_for_an_overview_and_then_returns(view):
    view.zoom(4)
    ask(view, overview=QRectF(-50, -10, 100, 20))
    assert view.in_sight == QRectF(-50, -50, 100, 100)
    ask(view, overview=None)
    assert view.scale_now == 8


def test_the_view_watches_each_episode_and_only_then_goes_to_the_focus(view):
    view.zoom(4)
    west, east, focus = (QRectF(x, -5, 10, 10) for x in (-65, 55, -5))
    ask(view, True, episodes=[Episode(west, 0, 1000), Episode(east, 1000, 3000)], focus=focus)
    middles = []
    for time in (0, 999, 1000, 2999, 3000, 3400):
        wind(view.board, time)
        middles.append(view.in_sight.center().x())
    assert middles[1::2] == [-60, 60, 0]


def test_the_pictures_are_sharp_before_a_close_up_arrives(view):
    resolutions = []
    view.board.set_resolution = resolutions.append
    ask(view, True, close_up=CloseUp((0, 0), 8))
    wind(view.board, 20)
    assert view.scale_now < 3
    assert resolutions == [8]


def test_qt_keeps_its_references_to_none(view):
    """PySide6 6.12.0 dropped one on every call, until Python 3.11 aborted."""
    before = sys.getrefcount(None)
    for _ in range(1000):
        view.setAcceptDrops(False)
    assert sys.getrefcount(None) > before - 100


def test_a_hint_that_points_out_of_sight_brings_its_place_into_view(view):
    view.zoom(4)
    assert not view.in_sight.contains(90, 40)
    view.show_pointer(Pointer((90, 40)))
    assert view.in_sight.contains(90, 40)


def test_a_view_that_is_resized_as_it_travels_fits_the_new_size(view):
    ask(view, True, board_rect=QRectF(-200, -50, 400, 100))
    wind(view.board, 100)
    view.resize(200, 800)
    view.board.settle()
    assert view.scale_now == 0.5


def test_a_view_that_has_followed_play_is_as_it_was_when_turned_back(view):
    view.board.least_scale = 8
    ask(view, focus=QRectF(-5, -5, 10, 10))
    ask(view, focus=QRectF(10, -5, 10, 10))
    for size, middle in (((300, 500), 15), ((400, 400), 0)):
        view.resize(*size)
        assert view.in_sight.center().x() == middle


class Label(Shadow):
    keeps_its_size = True


@pytest.mark.parametrize("drawing", [Shadow(30), Label(30)])
@pytest.mark.parametrize("zoom", [0.25, 1])
def test_a_piece_that_moves_just_before_a_painting_leaves_no_trail(view, drawing, zoom):
    view.scale(zoom, zoom)
    view.centerOn(0, 0)
    view.board.arrange({"piece": Placed(drawing, -60, 0)})
    QApplication.processEvents()
    view.board.arrange({"piece": Placed(drawing, 60, 0)})
    view.viewport().repaint(QRect(view.mapFromScene(60, 0), QSize(4, 4)))
    QApplication.processEvents()
    assert_same(on_screen(view), view.grab().toImage(), "It left a trail.")
