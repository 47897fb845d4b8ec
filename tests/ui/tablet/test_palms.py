"""A hand that rests on the screen does nothing, wherever it lies, and fingers work beside it."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.engine.values import MASTER, Audience
from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop_ui.games.drachenturm import building, side
from tabletop_ui.games.drachenturm.steady_hands import HELD_AT
from tabletop_ui.shell.lobby.lobby import Lobby
from tabletop_ui.shell.table.holding import Secret
from tests.games.drachenturm import tables as drachenturm
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.games.fluss_der_drachen.crew import Crew, placed
from tests.ui.games.lava_dragon.climber import awaiting, table_where
from tests.ui.glass import PALM, middle

BESIDE = QPoint(0, -70), QPoint(-60, -40)


def broad(glass, at):
    glass.press(1, at, PALM)
    glass.lift(1)


def spreading(glass, at):
    glass.press(1, at)
    glass.spread(1)
    glass.spread(1, 30)
    glass.lift(1)


def lingering(glass, at):
    """On a screen that reports no sizes, as are the next three."""
    glass.press(1, at, 0)
    glass.lift(1, after=2000)


def lingering_and_sliding(glass, at):
    glass.press(1, at, 0)
    glass.move(1, at + QPoint(-40, 0), after=2000)
    glass.lift(1)


def in_two_parts(glass, at):
    glass.press(1, at, 0)
    glass.press(2, at + BESIDE[0], 0, after=30)
    glass.lift(2)
    glass.lift(1)


def in_three_parts_and_sliding(glass, at):
    glass.set({1: at, 2: at + BESIDE[0], 3: at + BESIDE[1]}, 0)
    glass.set({number: place + QPoint(-40, 0) for number, place in glass.down.items()})
    glass.set({})


def a_knuckle_with_the_palm(glass, at):
    glass.press(1, at)
    glass.press(2, at + BESIDE[1], PALM, after=40)
    glass.lift(1)
    glass.lift(2)


def cancelled(glass, at):
    glass.press(1, at)
    glass.cancel()


HANDS = (
    broad,
    spreading,
    lingering,
    lingering_and_sliding,
    in_two_parts,
    in_three_parts_and_sliding,
    a_knuckle_with_the_palm,
    cancelled,
)


def on_board(user, at):
    view = user.page.pane.view
    return middle(view.viewport(), view.mapFromScene(*at))


def all_that_shows(user):
    view = user.page.pane.view
    down = [label for label, button in user.buttons().items() if button.isDown()]
    stored = len(user.table.ledger.records)
    return stored, user.page.viewpoint.position, view.in_sight, user.dialog, user.notice, down


@pytest.fixture
def climber(toucher):
    toucher.resume(table_where(lambda state: state.round > 1 and awaiting("roll")(state)))
    return toucher


@pytest.mark.parametrize("place", ["board", "Roll", "Undo", "timeline", "Menu"])
def test_no_hand_does_what_a_finger_does(climber, place):
    user = climber
    if place == "board":
        at = on_board(user, user.scene.targets()[0].at)
    else:
        at = middle(user.page.bar.track if place == "timeline" else user.buttons()[place])
    before = all_that_shows(user), None
    for hand in HANDS:
        hand(user.glass, at)
        user.settle()
        assert (all_that_shows(user), QApplication.activePopupWidget()) == before, hand.__name__
    user.glass.tap(at)
    assert (all_that_shows(user), QApplication.activePopupWidget()) != before


def test_no_hand_opens_a_box_or_picks_from_a_menu(toucher):
    for hand in HANDS:
        hand(toucher.glass, middle(toucher.buttons()["Lava Dragon"]))
    assert isinstance(toucher.page, Lobby)
    toucher.press("Menu")
    toucher.pick_from_menu("Help")
    toucher.qtbot.waitUntil(lambda: QApplication.activePopupWidget().title() == "&Help")
    menu = QApplication.activePopupWidget()
    about = middle(menu, menu.actionGeometry(toucher.window.menus.about).center())
    for hand in (broad, spreading, lingering, cancelled):
        hand(toucher.glass, about)
    assert (toucher.dialog, menu.isVisible()) == (None, True)
    toucher.glass.tap(about)
    assert toucher.dialog.windowTitle().startswith("Dragon Table")


@pytest.mark.parametrize("breadth", [PALM, 0])
@pytest.mark.parametrize("lying_on", ["board", "Undo"])
def test_a_finger_works_while_a_hand_rests(climber, lying_on, breadth):
    user, view = climber, climber.page.pane.view
    rest = middle(view, QPoint(90, 200)) if lying_on == "board" else middle(user.buttons()["Undo"])
    user.glass.press(1, rest, breadth)
    head = user.table.head
    user.press("Roll")
    assert user.table.head.parent is head

    user.glass.wait(2000)
    corner, scale = view.mapFromScene(0, 0), view.scale_now
    user.glass.drag(middle(view), middle(view) + QPoint(60, 0))
    assert (view.mapFromScene(0, 0) - corner, view.scale_now) == (QPoint(60, 0), scale)

    user.press("Menu")
    user.pick_from_menu("Timeline", "Go to the start")
    assert user.page.viewpoint.position == 0
    user.glass.lift(1)
    assert (user.table.head.parent, user.dialog) == (head, None)


def test_a_pinch_may_keep_one_finger_still(climber):
    view, glass = climber.page.pane.view, climber.glass
    scale = view.scale_now
    glass.press(1, middle(view))
    glass.press(2, middle(view) + QPoint(100, 0), after=400)
    glass.move(2, middle(view) + QPoint(150, 0))
    glass.move(2, middle(view) + QPoint(200, 0), after=2000)
    assert view.scale_now == pytest.approx(2 * scale)


def test_the_click_that_a_system_makes_of_a_touch_is_not_a_second_tap(climber):
    head, window = climber.table.head, climber.window
    at = QPointF(middle(climber.buttons()["Roll"]))
    left, plain, device = (
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier(0),
        QTest.createTouchDevice(),
    )
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, None),
    ):
        held = held or Qt.MouseButton.NoButton
        event = QMouseEvent(kind, window.mapFromGlobal(at), at, left, held, plain, device)
        QApplication.sendEvent(window.windowHandle(), event)
    assert climber.table.head is head


def test_a_finger_that_a_sheet_has_covered_meanwhile_makes_no_move(climber):
    head = climber.table.head
    climber.glass.press(1, on_board(climber, climber.scene.targets()[0].at))
    climber.glass.press(2, middle(climber.buttons()["Roll"]), after=200)
    climber.window.menus.about.trigger()
    climber.glass.set({})
    assert climber.table.head is head


def test_the_master_peeks_with_a_finger_and_never_with_a_palm(toucher, qtbot):
    toucher.resume(small_table())
    curtain, glass = toucher.window.page.curtain, toucher.glass
    at = middle(toucher.buttons()["Hold to peek"])
    with qtbot.assertNotEmitted(curtain.moved, wait=150):
        for hand in (broad, spreading, in_two_parts, a_knuckle_with_the_palm, cancelled):
            hand(glass, at)
    for end in (glass.cancel, lambda: glass.lift(1)):
        glass.press(1, at)
        qtbot.waitUntil(lambda: curtain.viewer == MASTER)
        view = toucher.page.pane.view
        corner = view.mapFromScene(0, 0)
        glass.wait(5000)
        glass.drag(middle(view), middle(view) + QPoint(0, 30))
        assert (curtain.viewer, view.mapFromScene(0, 0) - corner) == (MASTER, QPoint(0, 30))
        end()
        assert curtain.viewer is Audience.PUBLIC


def test_a_small_secret_shows_under_a_shielding_hand_but_not_for_the_hand_alone(toucher):
    toucher.resume(placed())
    at = on_board(toucher, toucher.scene.peek_spots()[0].at)

    def secrets():
        return sum(secret.isVisible() for secret in toucher.page.findChildren(Secret))

    toucher.glass.press(1, at, PALM)
    assert secrets() == 0
    toucher.glass.press(2, at, after=20)
    toucher.glass.move(1, at + QPoint(3, 3), after=4000)
    assert secrets() == 1
    toucher.glass.spread(2)
    assert secrets() == 0


def test_a_palm_does_not_blow_the_ship_and_a_finger_beside_it_does(toucher):
    toucher.resume(placed(seed=6))
    crew = Crew(toucher)
    crew.set_out("meadow")
    crew.way()
    straw = crew.straw(1)
    toucher.glass.press(7, on_board(toucher, straw), PALM)
    crew.wait(0.5)
    assert Pose(*crew.moment.pose).wind == 0
    crew.touch({0: straw})
    crew.wait(0.5)
    assert Pose(*crew.moment.pose).wind > 0.9


def test_a_hand_that_rests_on_a_piece_and_slides_does_not_place_it(toucher):
    table = drachenturm.new_game(steady_hands=True)
    piece = drachenturm.board(table).free_markings[0]
    drachenturm.turn(table, piece)
    toucher.resume(table)
    board, glass = drachenturm.board(table), toucher.glass
    x, y = side.place_for(board, piece)
    for rest, phase in ((2000, "placing"), (100, "turning")):
        glass.press(1, on_board(toucher, building.piece_spots(board)[0].at), 0)
        glass.move(1, on_board(toucher, (x, y - HELD_AT)), after=rest)
        glass.lift(1)
        assert drachenturm.board(toucher.table).phase == phase
