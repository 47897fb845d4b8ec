import pytest

from tabletop_ui.kit.drawing import Glow, Shadow, rasterise
from tabletop_ui.kit.keyed_scene import KeyedScene, Motion
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.text import Paragraph, Run

DOT = Shadow(10)


@pytest.fixture
def scene():
    scene = KeyedScene()
    scene.set_resolution(1)
    scene.arrange({"stays": Placed(DOT), "moves": Placed(DOT, 10, 0), "goes": Placed(DOT, 20, 0)})
    return scene


NEXT = {"stays": Placed(DOT), "moves": Placed(DOT, 90, 0), "comes": Placed(Glow("red", 5, 1))}


def contents(scene):
    return {key: placed for key in (*NEXT, "goes") if (placed := scene.placed(key))}


def test_items_are_kept_under_their_keys(scene):
    before = scene.items()
    scene.arrange(NEXT)
    assert contents(scene) == NEXT
    assert len([item for item in scene.items() if item in before]) == 2


def test_an_animation_cut_short_ends_exactly_as_asked(scene):
    scene.glide(NEXT, {"moves": Motion(hop=30)})
    scene.float_up(Placed(DOT), delay=100)
    assert scene.placed("moves").x == 10
    scene.settle()
    assert contents(scene) == NEXT
    assert len(scene.items()) == 3
    assert not scene.is_moving


def test_an_animation_left_alone_ends_the_same_way(scene, qtbot):
    scene.glide(NEXT, {"moves": Motion(duration=30)})
    qtbot.waitUntil(lambda: not scene.is_moving)
    assert contents(scene) == NEXT


def test_equal_drawings_share_one_pixmap():
    assert rasterise(Shadow(10), 2) is rasterise(Shadow(10), 2)
    assert rasterise(Shadow(10), 2).pixmap.size().toTuple() == (40, 20)


def test_markup_is_set_as_the_letters_that_it_is():
    assert (
        Paragraph([Run("<b>Ada</b>")], 15, 500).width > 2 * Paragraph([Run("Ada")], 15, 500).width
    )
