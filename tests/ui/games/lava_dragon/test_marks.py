"""A pointer means what it rings, and every name can be read."""

from itertools import combinations

import pytest

from tabletop.games import GAMES
from tabletop.games.lava_dragon.game import LavaDragon
from tabletop.games.lava_dragon.moves import LiftLava
from tabletop_ui.games.lava_dragon.name_tags import plate
from tabletop_ui.games.lava_dragon.pointing import FarSpace
from tests.games.lava_dragon.positions import ORANGE, position, rolled
from tests.support.tables import new_table

LAVA = "e8 b7 g7 e6 a5 c5 f4 h4 d3 b2 g2 d1"


@pytest.fixture
def stage(monkeypatch):
    def stage(user, state):
        game = LavaDragon()
        monkeypatch.setattr(game, "initial", lambda *_: state)
        monkeypatch.setitem(GAMES, "lava-dragon", game)
        user.resume(new_table(game, len(state.knights)))
        user.scene.settle()
        return user.page.pane.view

    return stage


def orange(knights):
    return rolled(position(knights, lava=LAVA, squares={ORANGE: [0, 1]}), ORANGE)


def plates(user):
    tags = (user.scene.placed(("tag", seat)) for seat in range(len(user.scene.players)))
    return [plate(tag.drawing, (tag.x, tag.y)) for tag in tags]


def test_the_volcano_turns_to_show_whatever_lava_is_pointed_at(user, stage):
    view, scene = stage(user, orange("a8 h1")), user.scene
    assert "b2" in scene.camera.hidden
    for space in LAVA.split():
        view.show_pointer(scene.pointer(LiftLava(space)))
        scene.settle()
        assert scene.camera.space_under(view.pointer.at) == space
        assert view.pointer.looks is None


def test_a_pointer_keeps_to_its_space_and_says_when_that_is_turned_away(user, stage):
    view, scene = stage(user, orange("a8 h1")), user.scene
    view.show_pointer(scene.pointer(LiftLava("g7")))
    scene.turn(2)
    assert (view.pointer.at, view.pointer.looks) == (scene.camera.top("g7"), FarSpace("g7"))
    scene.toggle_above()
    assert (view.pointer.at, view.pointer.looks) == (scene.camera.top("g7"), None)


@pytest.mark.parametrize("size", [(800, 1280), (1024, 640)])
def test_a_close_up_cuts_no_name(launch, stage, size):
    user = launch(size)
    view = stage(user, orange("a8 b1 h1 a2"))
    assert user.scene.close_up()
    assert any(user.scene.placed(("tag", seat)).drawing.note for seat in range(4))
    assert [view.in_sight.contains(each) for each in plates(user)] == [True] * 4


@pytest.mark.parametrize("above", [False, True])
def test_four_names_on_the_summit_do_not_overlap(user, stage, above):
    stage(user, position("d4 d5 e4 e5", lava=LAVA))
    if above:
        user.press("View from above")
    assert not any(one.intersects(other) for one, other in combinations(plates(user), 2))
