"""A picture depends on the viewer's view alone, however the scene came to show it."""

from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit.paint import painting
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.picture import paint_board
from tests.support.random_play import playout, positions, setups
from tests.support.redeals import redeal

each_game = pytest.mark.parametrize(
    "setup", [list(setups(game))[-1] for game in GAMES.values()], ids=str
)


@pytest.fixture(autouse=True)
def themed(qapp):
    application()


def pixels(scene):
    scene.settle()
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    with painting(image) as painter:
        paint_board(painter, scene, QRectF(image.rect()))
    return image


def fresh_scene(table, view):
    scene = PRESENTATIONS[table.game.traits.id].scene(table.players, Frame(view))
    scene.show(Frame(view))
    return scene


def pictures(table, view):
    scene = fresh_scene(table, view)
    panels = PRESENTATIONS[table.game.traits.id].panels(scene)
    return [pixels(scene), *(panel.grab().toImage() for panel in panels)]


def test_every_game_has_a_presentation():
    assert PRESENTATIONS.keys() == GAMES.keys()


@each_game
def test_pixels_do_not_depend_on_secrets(setup):
    table, game = playout(setup), setup.game
    for node in positions(table, each=1)[:12]:
        for viewer in (Audience.PUBLIC, setup.seats - 1):
            other = redeal(game, node.state, viewer, Random(0))
            shown = pictures(table, game.view(node.state, viewer))
            assert pictures(table, game.view(other, viewer)) == shown


@each_game
def test_a_scene_that_followed_the_game_looks_like_a_fresh_one(setup):
    table = playout(setup)
    timeline = table.timeline()
    scene = fresh_scene(table, timeline.view(0))
    last = min(timeline.end, 300)
    for position in range(1, last + 1):
        view = timeline.view(position)
        scene.show(Frame(view, news=[timeline.sighting(position)], animated=True))
        if position % 25 == 0 or position == last:
            assert pixels(scene) == pixels(fresh_scene(table, view))
