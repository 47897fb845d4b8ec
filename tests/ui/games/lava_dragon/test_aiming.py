"""A finger gets what it sees, and what it needs is large enough and in sight."""

import pytest
from msgspec.structs import replace

from tabletop.engine.players import COLOURS, Player
from tabletop.games import GAMES
from tabletop.games.lava_dragon.state import View
from tabletop_ui.games.lava_dragon.camera import HALF_DEPTH, still_camera
from tabletop_ui.games.lava_dragon.framing import best_turn
from tabletop_ui.games.lava_dragon.scene import LavaDragonScene
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Frame
from tests.support.tables import new_table
from tests.ui.games.lava_dragon.climber import about_to_roll_a_step, tap_space


def watching(**changes):
    """Four knights at their starts, seen from the corner h8, which puts a1 behind the summit."""
    board = replace(new_table(GAMES["lava-dragon"], 4).head.state, **changes)
    players = [Player(colour, colour) for colour in COLOURS[:4]]
    scene = LavaDragonScene(players, Frame(View(board, None)))
    scene.present()
    return scene


def from_top_of(scene, space, across, up):
    x, y = scene.camera.top(space)
    return x + across, y - up


def test_a_knight_who_is_out_of_sight_takes_no_tap():
    scene = watching()
    assert "a1" in scene.board.knights
    over_him = from_top_of(scene, "a1", 0, 30)
    assert scene.space_at(over_him) == scene.camera.space_under(over_him) != "a1"


def test_a_cone_takes_a_tap_on_itself_but_not_beside_its_tip():
    scene = watching(lava=("h6",))
    assert scene.space_at(from_top_of(scene, "h6", 0, 36)) == "h6"
    beside = from_top_of(scene, "h6", 20, 40)
    assert scene.space_at(beside) == scene.camera.space_under(beside) != "h6"


def test_of_two_pieces_in_a_line_the_nearer_takes_the_tap():
    scene = watching(lava=("g7",))
    assert scene.space_at(from_top_of(scene, "h8", 0, 50)) == "h8"
    assert scene.space_at(from_top_of(scene, "g7", 0, 30)) == "g7"


def test_the_volcano_turns_for_spaces_that_are_only_half_hidden():
    volcano = watching().board.volcano
    places = ["b8", "a8", "c8", "b7"]

    def camera_after(turn):
        return still_camera(volcano, turn % 4, False)

    assert any(map(camera_after(0).share_hidden, places))
    assert not any(map(camera_after(best_turn(camera_after, places)).share_hidden, places))
    assert best_turn(camera_after, ["h8", "g8", "h7"]) == 0


@pytest.mark.parametrize("size", [(1024, 640), (800, 1280)])
def test_a_small_view_closes_in_until_a_step_is_a_finger_deep_and_then_draws_back(launch, size):
    user = launch(size)
    user.resume(about_to_roll_a_step())
    view, fitted = user.page.pane.view, user.page.pane.view.scale_now
    user.press("Roll")
    user.scene.settle()
    assert user.table.head.state.duty.kind == "steps"
    assert view.scale_now * 2 * HALF_DEPTH == pytest.approx(theme.TOUCH)
    assert all(view.in_sight.contains(*target.at) for target in user.scene.targets())
    tap_space(user, user.scene.targets()[0].label.split()[-1])
    user.scene.settle()
    assert view.scale_now == pytest.approx(fitted)
