"""What matters is in sight, even on a large board in a small window."""

import math
import re

import pytest
from PySide6.QtCore import QPointF, QRectF

from tabletop.games.dragon_hunters.hunters.moves import Shoot, TakeAim
from tabletop.games.dragon_hunters.landscape import Laid
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, UsePortal
from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters import hunt, layout
from tabletop_ui.games.dragon_hunters.hunt_marks import Chance, Odds
from tabletop_ui.games.dragon_hunters.marks import Holding, Outline
from tabletop_ui.games.dragon_hunters.places import middle, square_at
from tabletop_ui.games.dragon_hunters.tile_art.geometry import FEET, footing, segment_at, spot
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import rasterise
from tabletop_ui.kit.paint import painting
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


def test_the_odds_hide_no_piece(sample):
    board = moves_of(sample, Shoot)[0].parent.state
    sprites = hunt.chase(board, sample.players, True)
    labels = [placed for key, placed in sprites if key[0] == "odds"]
    assert len(labels) == 3
    for label in labels:
        box = label.drawing.bounds().translated(label.x, label.y)
        assert not any(box.contains(p.x, p.y) for _, p in layout.pieces(board, sample.players))


@pytest.mark.parametrize(("resolution", "has_odds"), [(0.1, False), (0.85, True)])
def test_a_thumbnail_is_not_hidden_under_the_odds(resolution, has_odds):
    label = rasterise(Odds("over 99.99%", "under 0.01%", "blue"), resolution).pixmap.toImage()
    assert (label.pixelColor(label.rect().center()).alpha() > 0) == has_odds


def test_each_hunter_to_choose_from_shows_his_odds_and_is_named_without_coordinates(user, sample):
    resume_before(user, sample, moves_of(sample, TakeAim)[0])
    for target in user.scene.targets():
        assert re.fullmatch(r"Hunter \d+ \w+( and \d+ \w+)? of the start", target.label)
        # Seven tiles are left, too few of which show what either needs.
        assert user.scene.placed(("odds", square_at(target.at))).drawing == Chance("0%")


def test_a_monk_or_a_hunter_stands_on_grass_beside_his_building_or_else_in_its_yard():
    for tile in census().values():
        for index, segment in enumerate(tile.segments):
            for turns in range(4 * (segment.kind in ("cloister", "machine"))):
                x, y = footing(tile.id, turns, index)
                under = segment_at(tile.id, turns, (x, y + FEET.imag))
                is_beside = math.dist((x, y), spot(tile.id, turns, index)) > 25
                assert tile.segments[under].kind == ("field" if is_beside else segment.kind)
                assert max(abs(x), abs(y)) < 45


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
