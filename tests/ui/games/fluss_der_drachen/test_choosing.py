"""The moves between races, by taps and by keys."""

from itertools import combinations
from math import dist, inf

import pytest

from tabletop.engine.players import EDGES
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, PICTURES, by_colour
from tabletop_ui.games.fluss_der_drachen import scene
from tabletop_ui.games.fluss_der_drachen.places import CLEARINGS, ISLAND, SIGNS
from tabletop_ui.games.fluss_der_drachen.stage import SHOWN
from tabletop_ui.kit import theme
from tests.ui.games.fluss_der_drachen.crew import (
    ADA,
    BEN,
    CY,
    GAME,
    board,
    labels,
    moored,
    placed,
    tap,
    turns,
)

ALL_FIVE_USED = (
    *("meadow", "autumn", "mountains", "forest", "steppe"),
    *("meadow", "autumn", "mountains", "forest", "steppe"),
)
"""Two players' turns. Ada's dragons rest in the order meadow, mountains, steppe, autumn, forest."""


def test_each_player_says_whether_they_are_an_adult(user):
    user.sit_down(game=GAME.traits.id, **{"super-dragons": "adults"})
    tap(user, "Adult")
    tap(user, "Child")
    assert [clan.is_super for clan in board(user).clans] == [True, False]


def test_dragons_go_where_they_are_put_behind_the_curtain(user):
    user.sit_down(game=GAME.traits.id)
    tap(user, "Only I am looking")
    assert user.scene.frame.is_secret
    tap(user, "Pick up the thief")
    for place in LANDSCAPES:
        user.tap(CLEARINGS[place])
    assert user.prompt == "Ada: remember where they are."
    tap(user, "Done")
    assert user.table.head.state.dragons[ADA].standing == ("steal", "one", "one", "two", "give")
    assert not user.scene.frame.is_secret
    assert user.prompt.startswith("Ben: hide your five dragons.")


def test_a_dragon_can_be_fetched_back_and_the_rest_mixed(user):
    user.sit_down(game=GAME.traits.id)
    user.press("Only I am looking")
    tap(user, "Pick up the gift")
    user.tap(CLEARINGS["meadow"])
    tap(user, "Fetch it from the flower meadow")
    user.tap(CLEARINGS["steppe"])
    user.press("Mix them")
    user.press("Done")
    standing = user.table.head.state.dragons[ADA].standing
    assert (standing[0], standing[4]) == ("one", "give")
    assert sorted(standing) == sorted(PICTURES)


def test_only_the_moorings_that_may_be_named_glow(user):
    user.resume(turns(placed(), "meadow", "autumn"))
    assert labels(user) == [
        "Blow to the mountains",
        "Blow to the dark forest",
        "Blow to the steppe",
    ]
    user.tap(SIGNS["forest"])
    assert board(user).race.goal == "forest"


@pytest.mark.parametrize(
    ("place", "why"),
    [("meadow", "You have no dragon there."), ("autumn", "The ship is there already.")],
)
def test_a_tap_on_another_landscape_says_why_not(user, place, why):
    user.resume(turns(placed(), "meadow", "autumn"))
    user.tap(CLEARINGS[place])
    assert user.notice.startswith(why)
    assert board(user).phase == "name"


def test_only_a_tap_on_a_gem_takes_it_and_a_double_tap_names_no_mooring(user, monkeypatch):
    monkeypatch.setattr(scene, "SECOND_TAP", inf)
    user.resume(moored(placed(), "meadow"))
    user.tap(CLEARINGS["steppe"])
    assert user.notice.startswith("First do what your dragon’s picture says.")
    gem, spot = board(user).ship_card[4], user.scene.targets()[4].at
    user.tap(spot)
    user.tap(spot)
    assert board(user).phase == "name"
    assert board(user).clans[ADA].gems == (gem,)
    assert user.scene.placed(("dragon", ADA, "meadow")) is None
    assert user.scene.placed(("resting", ADA, 0)) is not None
    monkeypatch.setattr(scene, "SECOND_TAP", 0)
    user.tap(spot)
    assert board(user).phase == "go"


def test_the_first_of_two_gems_can_be_put_back(user):
    user.resume(moored(placed(), "mountains"))
    card, spots = board(user).ship_card, [target.at for target in user.scene.targets()]
    user.tap(spots[0])
    assert user.prompt == "Ada: take one more gem."
    tap(user, "Put it back")
    user.tap(spots[1])
    user.tap(spots[5])
    assert board(user).clans[ADA].gems == by_colour((card[1], card[5]))


def test_a_gift_faces_the_giver_and_goes_to_the_portrait_that_is_tapped(user):
    user.resume(moored(placed(3, edges=("top", "left", "bottom")), "forest"))
    dragon = user.scene.placed(SHOWN)
    assert dragon.turn == 180
    assert dragon.x > ISLAND.center().x() > user.scene.targets()[2].at[0]
    gem = board(user).ship_card[2]
    user.tap(user.scene.targets()[2].at)
    assert labels(user) == ["Give it to Ben", "Give it to Cy", "Put it back"]
    tap(user, "Give it to Cy")
    assert [clan.gems for clan in board(user).clans] == [(), (), (gem,)]


def test_the_thief_is_offered_the_others_loose_gems(user):
    user.resume(
        moored(turns(placed(3, edges=("top", "top", "left")), "meadow", "autumn"), "steppe")
    )
    assert user.scene.placed(SHOWN).turn == 90
    assert user.scene.placed("stage").turn == 0
    (adas,), (bens,) = (board(user).clans[seat].gems for seat in (ADA, BEN))
    assert labels(user) == [f"Ada’s {adas} gem", f"Ben’s {bens} gem"]
    tap(user, f"Ben’s {bens} gem")
    assert [board(user).clans[seat].gems for seat in (BEN, CY)] == [(), (bens,)]


def test_a_thief_with_nothing_to_steal_carries_on(user):
    user.resume(moored(placed(), "steppe"))
    assert user.prompt == "Ada: nobody has a gem to steal."
    tap(user, "Carry on")
    assert (board(user).seat, board(user).clans[ADA].resting) == (BEN, 1)


def test_rested_dragons_go_out_again_unseen(user):
    user.resume(turns(placed(gems=4), *ALL_FIVE_USED))
    assert all(user.scene.placed(("sent", n)).drawing.picture is None for n in range(5))
    for place in LANDSCAPES:
        user.tap(CLEARINGS[place])
    tap(user, "Done")
    assert user.table.head.state.dragons[ADA].standing == ("one", "two", "steal", "one", "give")


def test_a_whole_game_is_played_with_the_arrows_and_enter(user):
    user.sit_down(game=GAME.traits.id, seed=3, **{"super-dragons": "adults"})
    for _ in range(400):
        if user.table.outcome is not None:
            break
        if board(user).phase == "go":
            moored(user.table)
            user.page.viewpoint.host.changed.emit(True)
        user.keys("Right", "Return")
    assert len(board(user).clans[board(user).winner].filled) == 2
    assert user.scene.placed("king") is not None
    assert user.prompt == f"{user.table.names[board(user).winner]} rules the dragons!"
    user.page.show_result()
    assert "Rematch" in user.buttons()


def test_a_tall_window_has_two_rows_of_large_mats(user):
    user.resume(placed(4))
    assert len({place.y for place in user.scene.places}) == 1
    user.window.resize(800, 1280)
    user.settle()
    mats = [user.scene.placed(("mat", seat)) for seat in range(4)]
    assert mats[0].y == mats[1].y < mats[2].y == mats[3].y


@pytest.mark.parametrize("size", [(1024, 640), (800, 1280)])
@pytest.mark.parametrize("edges", [None, EDGES], ids=["laptop", "tablet"])
def test_targets_are_a_finger_apart_and_mats_in_sight(launch, size, edges):
    user = launch(size)
    user.resume(moored(placed(4, edges=edges), "meadow"))
    view = user.page.pane.view
    spots = [target.at for target in user.scene.targets()]
    assert min(dist(*pair) for pair in combinations(spots, 2)) * view.scale_now >= theme.TOUCH
    for place in user.scene.places:
        # A pad answers over its half of the mat.
        assert dist(place.point(0, 0), place.point(158, 0)) * view.scale_now >= theme.TOUCH
        for corner in (place.point(-158, -84), place.point(158, 84)):
            assert user.page.pane.childAt(view.mapFromScene(*corner)) is view.viewport()
