"""Building the scaffold and sharing out the sliders, by taps, drags and keys."""

import pytest

from tabletop.games.drachenturm.moves import Turn
from tabletop.games.drachenturm.tiles import SQUARES
from tabletop_ui.games.drachenturm import building, side
from tabletop_ui.games.drachenturm.rescuing import GO
from tabletop_ui.games.drachenturm.steady_hands import HELD_AT, UNITS_PER_MM
from tabletop_ui.kit import theme
from tabletop_ui.shell.runs.conductor import Phase
from tests.games.drachenturm.tables import board, build, built, new_game, play, square_of, turn
from tests.ui.real_time import LEFT, Controls


def tap_tile(user, tile):
    square = square_of(user.table, tile)
    user.tap(building.square_at(square))
    return square


def faces_up(user):
    tiles = (user.scene.placed(("tile", square)) for square in range(SQUARES))
    return [tile.drawing.face for tile in tiles if tile and tile.drawing.face]


def wind_to(user, milliseconds):
    """Show that moment of whatever the scene is animating."""
    user.scene._clock.setCurrentTime(milliseconds)


def test_a_family_builds_the_scaffold_and_starts_the_rescue_by_taps(user):
    user.resume(new_game(2))
    while not board(user.table).is_built:
        tap_tile(user, (*board(user.table).free_markings, "level")[0])
    assert user.prompt.startswith("Ada: choose your slider.")
    user.tap(building.slider_spots()[1].at)
    assert board(user.table).holders == (1, 0)
    assert user.prompt.startswith("Ada: you are a knight.")
    user.tap(GO.at)
    assert user.prompt.startswith("Ben: you are the prince.")
    user.press("Ready")
    assert Controls(user).phase is Phase.COUNTING


def test_the_keyboard_turns_tiles_spends_a_joker_and_deals_the_sliders(user):
    user.resume(new_game(2))
    joker = square_of(user.table, "joker")
    user.keys("Right", *["Right"] * (joker % 11), *["Down"] * (joker // 11), "Return")
    assert board(user.table).phase == "placing"
    user.keys("Right", "Right", "Return")
    assert board(user.table).levels == (("yellow",),)
    user.resume(built(2))
    user.keys("Right", "Right", "Right", "Return")
    assert "SlidersDealt" in {type(step.event).__name__ for step in user.table.head.steps}
    user.keys("Return", "Return")
    assert board(user.table).phase == "rescuing"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_tile_that_goes_back_stays_up_for_two_seconds(user, reduced_motion):
    user.window.settings.reduced_motion = reduced_motion
    user.resume(new_game(2))
    tap_tile(user, "purple")
    for moment in (300, 2300):
        wind_to(user, moment)
        assert faces_up(user) == ["purple"]
    wind_to(user, 3000)
    assert faces_up(user) == []


def test_a_second_tap_on_a_tile_that_is_up_spends_no_turn(user):
    user.resume(new_game(2))
    user.tap(building.square_at(tap_tile(user, "dragon")))
    assert (board(user.table).field, board(user.table).builder) == (1, 1)
    assert "just been turned" in user.notice


def everything_on_show(user):
    """The whole screen, with its log, at every step, back to the start and forward again."""
    viewpoint, end = user.page.viewpoint, user.page.viewpoint.timeline.end
    for position in (*range(end - 1, -1, -1), *range(1, end + 1)):
        viewpoint.seek(position)
        wind_to(user, 600)
        yield faces_up(user), user.prompt, user.page.grab().toImage()


def test_neither_the_log_nor_the_timeline_gives_a_tile_back(launch):
    seen = []
    for tile in ("purple", "level"):
        user = launch((800, 640))
        user.resume(new_game(2))
        tap_tile(user, tile)
        seen.append(list(everything_on_show(user)))
    assert seen[0] == seen[1]
    assert not any(faces for faces, *_ in seen[0])


def test_reopening_a_table_does_not_give_a_tile_back(user):
    table = new_game(2)
    play(table, Turn(square_of(table, "purple")))
    user.resume(table)
    wind_to(user, 600)
    assert faces_up(user) == []


def test_someone_alone_sees_the_last_level_go_on_before_the_rescue(user):
    table = build(new_game(1), levels=3)
    turn(table, *board(table).free_markings)
    user.resume(table)
    tap_tile(user, "level")
    assert user.scene.placed(("level", 3))
    assert user.scene.placed("princess") is None
    user.scene.settle()
    assert user.scene.placed("princess")
    user.tap(GO.at)
    assert board(user.table).phase == "rescuing"


def test_a_joker_offers_each_free_marking(user):
    user.resume(new_game(2))
    tap_tile(user, "red")
    tap_tile(user, "joker")
    assert [target.label for target in user.scene.targets()] == [
        "The yellow companion",
        "The green companion",
        "The blue companion",
    ]
    user.tap(side.marking_at(0, "blue"))
    assert board(user.table).levels == (("red", "blue"),)


def test_taps_that_cannot_work_say_why(user):
    user.resume(new_game(2))
    user.tap(building.square_at(tap_tile(user, "red")))
    assert user.notice == "There is no tile there."
    user.tap(side.level_at(1))
    assert user.notice.startswith("Find the right tile first")
    user.tap(side.WINDOW)
    assert user.notice.startswith("Zaffira must wait")
    tap_tile(user, "joker")
    tap_tile(user, "green")
    assert user.notice == "You found a joker! Choose a companion first."


def carry(user, miss=0, rest=0.3):
    """Drag the red companion to so many millimetres beside his marking, rest, and let go."""
    user.resume(new_game(2, steady_hands=True))
    tap_tile(user, "red")
    controls, (x, y) = Controls(user), side.marking_at(0, "red")
    end = x + miss * UNITS_PER_MM, y - HELD_AT
    controls.mouse(building.piece_spots(board(user.table))[0].at, LEFT)
    controls.wait(0.5)
    controls.mouse(end, LEFT)
    controls.wait(rest)
    controls.mouse(end)
    return board(user.table)


@pytest.mark.parametrize(
    ("miss", "rest", "collapses"),
    [(0, 0.3, 0), (9, 0.3, 0), (25, 0.3, 1), (0, 0, 1)],
    ids=["exact", "near enough", "off its marking", "still moving"],
)
def test_a_clumsy_piece_brings_the_scaffold_down_and_moves_tarax(user, miss, rest, collapses):
    after = carry(user, miss, rest)
    assert (after.levels, after.collapses, after.field) == ((("red",),), collapses, collapses)
    wind_to(user, 1200)
    assert bool(user.scene.placed(("level", 0)).turn) == bool(collapses)
    user.scene.settle()
    assert user.scene.placed(("level", 0)).turn == 0


def test_a_piece_let_go_far_from_the_scaffold_goes_back_to_its_card(user):
    assert carry(user, miss=300).phase == "placing"
    assert user.notice.startswith("Drag it all the way")
    assert (
        user.scene.placed(("in hand", "red")).x == building.piece_spots(board(user.table))[0].at[0]
    )


@pytest.mark.parametrize("size", [(1024, 640), (800, 1280)], ids=str)
def test_every_target_is_in_reach_and_large_enough_for_a_finger(launch, size):
    user, joker = launch(size), new_game(4)
    play(joker, Turn(square_of(joker, "joker")))
    for table, spots in (
        (new_game(4), building.tile_spots()),
        (joker, building.piece_spots(board(joker))),
        (built(4), building.slider_spots()),
        (built(1), [GO]),
    ):
        user.resume(table)
        pane = user.page.pane
        for spot in spots:
            assert min(spot.box.width(), spot.box.height()) * pane.view.scale_now >= theme.TOUCH
            assert pane.childAt(pane.view.mapFromScene(*spot.at)) is pane.view.viewport()
        assert pane.view.rect().contains(
            pane.view.mapFromScene(user.scene.board_rect()).boundingRect()
        )
