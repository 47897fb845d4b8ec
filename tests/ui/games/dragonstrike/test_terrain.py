from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from tabletop.games.dragonstrike import state
from tabletop.games.dragonstrike.content.adventure import Face, Monster, Stash
from tabletop.games.dragonstrike.content.board import FLOORS, SCENERY, Board, Cliff, Ground, Prop
from tabletop.games.dragonstrike.content.files import shipped, shipped_board
from tabletop.games.dragonstrike.content.grid import Square, between
from tabletop_ui.games.dragonstrike.terrain import geometry, ground
from tabletop_ui.games.dragonstrike.terrain.doors import Bars, Door
from tabletop_ui.games.dragonstrike.terrain.labels import RoomLabel, signposts
from tabletop_ui.games.dragonstrike.terrain.layout import secret_markers, terrain
from tabletop_ui.games.dragonstrike.terrain.survey import survey_of
from tabletop_ui.kit.keyed_scene import KeyedScene
from tabletop_ui.kit.paint import painting

pytestmark = pytest.mark.usefixtures("qapp")

A1, B1, C1, A2, B2, C2 = (Square(x, y) for y in range(2) for x in range(3))
CELLS = Board(
    "Cells",
    (Ground("flagstone", "West", room=True), Ground("flagstone", "East", room=True)),
    ((0, 1, 1), (0, 1, 1)),
    walls=(between(A1, B1),),
    doors=(between(A2, B2),),
)
SECRETS = state.Secrets(
    goals=(),
    dragon=Monster("darkfyre", C2),
    chests=(Stash(B1, trapped=True),),
    caches=(Stash(C1),),
    traps=(B2,),
    locks=CELLS.doors,
    passages=CELLS.walls,
)


def field(floor, width=1, height=1, **parts):
    return Board("Field", (Ground(floor),), ((0,) * width,) * height, **parts)


def knowing(board, **changes):
    known = state.Known(
        face=Face("", "", "", "easy", (1, 1), 9, board, A1, ()),
        seats=2,
        dragon_slaying=False,
        question_timer=False,
        hourglass=9,
        doors=tuple(state.Door(edge, "untried") for edge in board.doors),
        portcullises=tuple(state.Portcullis(edge, "lowered") for edge in board.portcullises),
        boulders=board.boulders,
    )
    return replace(known, **changes)


def blank(rect, scale):
    size = (rect.size() * scale).toSize()
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def picture(drawing, scale=1):
    """Painted afresh, not taken from the cache."""
    image = blank(drawing.bounds(), scale)
    with painting(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-drawing.bounds().topLeft())
        drawing.paint(painter)
    return image


def photograph(sprites, rect, scale=1):
    scene, image = KeyedScene(), blank(rect, scale)
    scene.set_resolution(scale)
    scene.arrange(sprites)
    with painting(image) as painter:
        scene.render(painter, QRectF(image.rect()), rect)
    return image


def are_distinct(images):
    pixels = [bytes(image.constBits()) for image in list(images)]
    return len(set(pixels)) == len(pixels)


def kinds(sprites):
    return {key if isinstance(key, str) else key[0] for key in sprites}


def test_every_floor_paints_something_distinct():
    assert are_distinct(picture(ground.Ground(field(floor))) for floor in FLOORS)


def test_all_scenery_paints_something_distinct():
    boards = [field("sand"), *(field("sand", scenery=(Prop(A1, kind),)) for kind in SCENERY)]
    assert are_distinct(picture(ground.Ground(board)) for board in boards)


def test_every_door_and_portcullis_looks_different():
    drawings = [Door(look, False) for look in ("shut", "open", "locked")]
    drawings += [Door(look, False, passage=True) for look in ("shut", "open")]
    drawings += [Bars(bars, False) for bars in ("lowered", "raised", "bent")]
    drawings += [replace(drawing, upright=True) for drawing in drawings]
    assert are_distinct(map(picture, drawings))


@pytest.mark.parametrize("name", shipped("boards"))
def test_the_same_board_paints_the_same_pixels(name):
    first = picture(ground.Ground(shipped_board(name)), 0.25)
    survey_of.cache_clear()
    assert picture(ground.Ground(shipped_board(name)), 0.25) == first


@pytest.mark.parametrize("seed", range(8))
def test_any_jumble_of_a_board_can_be_painted(seed):
    rng = Random(seed)
    grounds = tuple(
        Ground(floor, floor, room=rng.random() < 0.5) for floor in rng.sample(FLOORS, 4)
    )
    width, height = rng.randint(1, 7), rng.randint(1, 7)
    rows = tuple(tuple(rng.randrange(4) for _ in range(width)) for _ in range(height))
    bare = Board("Jumble", grounds, rows)
    pairs = [(square, side) for square in bare.ground for side in square.sides()]
    board = replace(
        bare,
        walls=tuple({between(*pair) for pair in pairs if rng.random() < 0.1}),
        cliffs=tuple(Cliff(*pair) for pair in pairs if rng.random() < 0.1),
        scenery=tuple(Prop(square, rng.choice(SCENERY)) for square in bare.ground),
    )
    known = knowing(board, explored=frozenset(sorted(board.open_squares)[::2]))
    image = photograph(terrain(known, veil=True), geometry.floor_rect(board), 0.25)
    assert image.pixelColor(6, 6).alpha() == 255


def test_a_cliff_is_dark_on_its_low_side():
    image = picture(ground.Ground(field("grass", 2, cliffs=(Cliff(B1, A1),))))
    x, y = (geometry.MARGIN + axis for axis in geometry.edge_middle(between(A1, B1)))
    assert image.pixelColor(x - 16, y).lightness() < image.pixelColor(x + 16, y).lightness() - 15


def test_a_wall_keeps_out_torchlight():
    unlit, lit = (
        picture(ground.Ground(replace(CELLS, scenery=scenery)))
        for scenery in ((), (Prop(A1, "torch"),))
    )
    near, far = ([geometry.MARGIN + axis for axis in geometry.middle(at)] for at in (A2, B2))
    assert lit.pixelColor(*near).red() > unlit.pixelColor(*near).red() + 20
    assert lit.pixelColor(*far) == unlit.pixelColor(*far)


def test_a_found_passage_turns_its_wall_into_a_door_and_leaves_the_ground_alone():
    known, edge = knowing(CELLS, explored=CELLS.open_squares), CELLS.walls[0]
    before = terrain(known)
    after = terrain(replace(known, doors=(*known.doors, state.Door(edge, "closed"))))
    assert after.keys() - before.keys() == {("door", edge)}
    assert after["door", edge].drawing.passage
    assert kinds(key for key in before if before[key] != after[key]) == {"walls"}


def test_heroes_see_no_name_on_a_room_they_have_not_explored():
    known = knowing(CELLS, explored=CELLS.rooms["West"])
    assert terrain(known)["label", "West"].drawing == RoomLabel("West")
    assert ("label", "East") not in terrain(known)
    assert terrain(known, veil=True)["label", "East"].drawing == RoomLabel("East", secret=True)


@pytest.mark.parametrize("name", shipped("boards"))
def test_no_label_covers_a_door(name):
    board = shipped_board(name)
    doorways = survey_of(board).doorways
    assert all(doorways.isdisjoint(post.covers) for post in signposts(board, doorways))


def test_only_unexplored_squares_are_dark():
    sprites = terrain(knowing(CELLS, explored=CELLS.rooms["West"]))
    dark = {key: placed for key, placed in sprites.items() if key[0] == "darkness"}
    image = photograph(dark, geometry.floor_rect(CELLS))
    assert image.pixelColor(*geometry.middle(A1)).alpha() == 0
    assert image.pixelColor(*geometry.middle(B1)).alpha() > 200


@pytest.mark.parametrize("scale", [0.37, 1, 1.13])
def test_darkness_has_no_seams(scale):
    board = field("grass", 9, 9)
    dark = {key: placed for key, placed in terrain(knowing(board)).items() if key[0] == "darkness"}
    image = photograph(dark, QRectF(0, 0, 400, 400), scale)
    assert len(set(bytes(image.constBits())[3::4])) == 1


def test_exploring_one_square_changes_only_the_darkness_near_it():
    known = knowing(field("grass", 40, 40))
    before, after = terrain(known), terrain(replace(known, explored=frozenset({Square(19, 19)})))
    assert before.keys() == after.keys()
    assert 1 <= sum(before[key] != after[key] for key in before) <= 4


def test_every_kind_of_secret_has_a_marker_of_its_own():
    marks = secret_markers(knowing(CELLS), SECRETS)
    assert len(kinds(marks)) == 7
    assert are_distinct(picture(placed.drawing) for placed in marks.values())


def test_what_the_heroes_have_found_loses_its_secret_marker():
    traps = (state.TrapMarker(B2, "armed"), state.TrapMarker(B1, "armed", on_chest=True))
    known = knowing(CELLS, chests=(state.Chest(B1),), traps=traps)
    gone = {"secret trap", "secret chest", "secret chest trap"}
    assert gone.isdisjoint(kinds(secret_markers(known, SECRETS)))
    assert {"trap", "chest"} <= kinds(terrain(known))


def test_a_point_is_on_the_square_whose_middle_is_nearest():
    assert all(geometry.square_at(CELLS, geometry.middle(at)) == at for at in CELLS.ground)
    assert geometry.square_at(CELLS, (-0.5, 10)) is None
    assert geometry.square_at(CELLS, (3 * geometry.SQUARE, 10)) is None
