"""What matters is in sight, even on a large board in a small window."""

import pytest
from PySide6.QtCore import QPointF, QRectF

from tabletop.engine.values import Audience
from tabletop.games.dragon_hunters.grid import Square
from tabletop.games.dragon_hunters.hunters.moves import Shoot, TakeAim
from tabletop.games.dragon_hunters.landscape import Laid
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, UsePortal
from tabletop_ui.games.dragon_hunters import hunt
from tabletop_ui.games.dragon_hunters.marks import Holding, Outline
from tabletop_ui.games.dragon_hunters.places import middle
from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import rasterise
from tabletop_ui.kit.paint import painting
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.shapes import shifted
from tests.support.tables import reopened
from tests.ui.games.dragon_hunters.clicker import tap_token
from tests.ui.user import wind


@pytest.fixture
def user(launch):
    return launch((1024, 640))


def moves_of(sample, kind):
    return [node for node in sample.ledger.tree.line if isinstance(node.move, kind)]


def resume_before(user, sample, node):
    user.resume(reopened(sample, node.parent.number))
    return user.page.pane.view


def targets_in_sight(user):
    user.scene.settle()
    return [user.page.pane.view.in_sight.contains(*each.at) for each in user.scene.targets()]


def test_hunters_far_apart_are_both_shown_and_the_shot_is_fanned_out_in_sight(user, sample):
    node = moves_of(sample, TakeAim)[0]
    view = resume_before(user, sample, node)
    assert targets_in_sight(user) == [True, True]
    user.tap(shifted(middle(node.move.hunter), 20 / view.scale_now, 0))
    assert user.table.head.move == node.move
    for time in (10, 500, 510):
        wind(user.scene, time)
    fan, box = user.scene.placed("fan"), user.scene.placed("fan").drawing.bounds()
    assert QRectF(view.rect()).contains(box.translated(QPointF(view.mapFromScene(fan.x, fan.y))))
    assert view.in_sight.contains(*middle(node.move.hunter))


def test_every_follower_that_the_fairy_may_go_to_is_shown(user, sample):
    resume_before(user, sample, moves_of(sample, MoveFairy)[-1])
    tap_token(user, "Fairy")
    assert set(targets_in_sight(user)) == {True}


def test_a_kill_is_watched_to_its_end_before_the_next_squares_glow(user, sample):
    line = sample.ledger.tree.line
    node = next(node for node in line if any(s.kills for s in node.state.latest_turn.shots))
    view = resume_before(user, sample, node)
    view.zoom(3)
    user.press("Red dragon")
    for time in range(100, theme.SHOWN, 100):
        wind(user.scene, time)
    dragon = user.scene.placed(("dragon", "red"))
    assert view.in_sight.contains(dragon.x, dragon.y)
    openings = [("opening", move.square) for move in user.scene.frame.moves]
    assert not any(map(user.scene.placed, openings))
    assert any(targets_in_sight(user))
    assert all(map(user.scene.placed, openings))


def test_the_tiles_that_the_portal_reaches_glow(user, sample):
    resume_before(user, sample, moves_of(sample, UsePortal)[0])
    tap_token(user, "Portal")
    reached = {move.spot.square for move in user.scene.frame.moves if isinstance(move, UsePortal)}
    marks = {at: user.scene.placed(("portal", at)).drawing for at in user.scene.board.land.tiles}
    assert {at for at, mark in marks.items() if mark == Outline(theme.LEGAL, True)} == reached
    assert len(reached) < len(marks)


def test_the_odds_are_on_the_far_side_of_a_hunter_from_the_dragon(sample):
    board = moves_of(sample, Shoot)[0].parent.state
    sprites, dragon = dict(hunt.chase(board, sample.players, True)), board.dragons["white"]
    north, south = Square(dragon.x - 1, dragon.y - 1), Square(dragon.x, dragon.y + 2)
    assert [sprites["odds", at].drawing.is_below for at in (north, south)] == [False, True]


@pytest.mark.parametrize(("resolution", "has_odds"), [(0.1, False), (0.3, True)])
def test_a_thumbnail_is_not_hidden_under_the_odds(sample, resolution, has_odds):
    board = moves_of(sample, Shoot)[0].parent.state
    scene = DragonHuntersScene(sample.players, Frame(sample.game.view(board, Audience.PUBLIC)))
    scene.present()
    scene.set_resolution(resolution)
    hunter = board.turn.aims[0].hunter
    assert (scene.placed(("odds", hunter)) is not None) == has_odds


@pytest.mark.parametrize("colour", theme.LIVERIES)
def test_every_colour_of_hatching_stands_out_from_grass(colour):
    plain = rasterise(TileArt("straight", 0), 1).pixmap.toImage()
    hatched = plain.copy()
    with painting(hatched) as painter:
        painter.translate(50, 50)
        Holding(Laid("straight", 0), 1, (colour,)).paint(painter)
    changes = [
        plain.pixelColor(x, y).lightness() - hatched.pixelColor(x, y).lightness()
        for x in range(5, 30)
        for y in (5, 95)
    ]
    assert max(changes) - min(changes) > 35
