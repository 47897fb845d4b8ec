"""From what is known of a board to its sprites. Only `secret_markers` is told any secret."""

from collections.abc import Hashable

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.state import DoorState, Known, Secrets
from tabletop_ui.games.dragonstrike.terrain import markers
from tabletop_ui.games.dragonstrike.terrain.darkness import Darkness, DimWalls, gloom_of
from tabletop_ui.games.dragonstrike.terrain.doors import Bars, Door, DoorLook
from tabletop_ui.games.dragonstrike.terrain.geometry import edge_middle, is_upright, middle
from tabletop_ui.games.dragonstrike.terrain.ground import Ground
from tabletop_ui.games.dragonstrike.terrain.labels import RoomLabel, signposts
from tabletop_ui.games.dragonstrike.terrain.landmarks import Plinth, Wreck
from tabletop_ui.games.dragonstrike.terrain.pieces import Dimmed, Exit, Murk, OpenEdge, Stairs
from tabletop_ui.games.dragonstrike.terrain.scenery import Thing, back_to_the_wall
from tabletop_ui.games.dragonstrike.terrain.survey import survey_of
from tabletop_ui.games.dragonstrike.terrain.walls import walls_of
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.sprite import Placed, Sprites

_GROUND, _STAIRS, _TRAP, _CHEST, _BOULDER = 0, 1, 2, 3, 4
_DARKNESS, _MURK, _EXIT = 10, 11, 12
_DOOR, _WALL, _SECRET, _LABEL, _BADGE = 30, 31, 33, 34, 36
_LOWERED_BARS = 39
"""Over the glow round a figure that stands before them, and under its token."""

_LOOKS: dict[DoorState, DoorLook] = {
    "untried": "shut",
    "closed": "shut",
    "locked": "locked",
    "open": "open",
}


def terrain(known: Known, *, veil: bool = False) -> dict[Hashable, Placed]:
    """The board as it stands. With `veil`, what is unexplored can be read through violet."""
    board = known.face.board
    doorways = frozenset(door.edge for door in known.doors).union(board.portcullises)
    return dict(
        (
            ("ground", Placed(Ground(board), z=_GROUND)),
            *_on_the_floor(known),
            *_darkness_and_walls(known, doorways, veil),
            *_doors(known, veil),
            *_labels(known, doorways, veil),
        )
    )


def secret_markers(known: Known, secrets: Secrets) -> dict[Hashable, Placed]:
    """What the Dragon Master sees besides, apart from hidden monsters."""
    found = {(trap.square, trap.on_chest) for trap in known.traps if trap.state == "armed"}
    marks: dict[Hashable, Placed] = {}
    if known.dragon is None:
        marks["secret entry"] = _on(secrets.dragon.square, markers.DRAGON_ENTRY, _SECRET)
    for square in secrets.traps:
        if (square, False) not in found:
            marks["secret trap", square] = _on(square, markers.TRAP, _SECRET)
    for cache in secrets.caches:
        marks["secret cache", cache.square] = _on(cache.square, markers.CACHE, _SECRET)
    for chest in secrets.chests:
        if known.chest(chest.square) is None:
            marks["secret chest", chest.square] = _on(chest.square, markers.CHEST, _SECRET)
        if chest.trapped and (chest.square, True) not in found:
            marks["secret chest trap", chest.square] = _on(
                chest.square, markers.ChestTrap(), _BADGE
            )
    for edge in secrets.locks:
        marks["secret lock", edge] = _across(edge, markers.SecretLock(), _BADGE)
    for edge in secrets.passages:
        passage = markers.SecretPassage(is_upright(edge))
        marks["secret passage", edge] = _across(edge, passage, _BADGE)
    return marks | dict(_story_markers(known, secrets))


def _story_markers(known: Known, secrets: Secrets) -> Sprites:
    for seal in secrets.seals:
        if known.door(seal.edge) == "untried":
            yield ("secret lock", seal.edge), _across(seal.edge, markers.SecretLock(True), _BADGE)
    for thing in secrets.landmarks:
        if known.fixture(thing.square) is None:
            mark = markers.landmark(thing.art, breakable=thing.blows > 0)
            yield ("secret object", thing.square), _on(thing.square, mark, _SECRET)
    for monster in secrets.latecomers:
        mark = markers.latecomer(monster.kind)
        yield ("secret arrival", monster.square), _on(monster.square, mark, _SECRET)


def _on(square: Square, drawing: Drawing, z: float) -> Placed:
    return Placed(drawing, *middle(square), z)


def _across(edge: Edge, drawing: Drawing, z: float) -> Placed:
    return Placed(drawing, *edge_middle(edge), z)


def _on_the_floor(known: Known) -> Sprites:
    board = known.face.board
    for pair in board.stairs:
        for here, there in (pair, pair[::-1]):
            stairs = Stairs(back_to_the_wall(survey_of(board), here), str(there))
            yield ("stairs", here), _on(here, stairs, _STAIRS)
    for square in known.face.exits:
        yield ("exit", square), _on(square, Exit(_way_out(board, square)), _EXIT)
    for square in (known.exits & known.explored).difference(known.face.exits):
        yield ("exit", square), _on(square, OpenEdge(_way_out(board, square)), _EXIT)
    for trap in known.traps:
        (x, y), key = middle(trap.square), ("trap", trap.square, trap.on_chest)
        if not trap.on_chest:
            yield key, Placed(Thing(f"trap-{trap.state}", height=0), x, y, _TRAP)
        elif trap.state == "armed":
            yield key, Placed(Thing("trap-armed", scale=0.55, height=1), x + 13, y - 12, _BADGE)
    for chest in known.chests:
        name = ("cache" if chest.cache else "chest") + ("-searched" if chest.emptied else "")
        yield ("chest", chest.square), _on(chest.square, Thing(name), _CHEST)
    for thing in known.fixtures:
        drawing = Wreck() if thing.smashed else Plinth(thing.art, thing.blows, thing.unread)
        yield ("object", thing.square), _on(thing.square, drawing, _CHEST)
    for number, square in enumerate(known.boulders):
        yield ("boulder", number), _on(square, Thing("boulder", height=3.5), _BOULDER)
    for square in (square for cloud in known.darkness for square in cloud.squares):
        yield ("murk", square), _on(square, Murk(), _MURK)


def _way_out(board: Board, square: Square) -> int:
    gaps = {0: square.y, 90: board.width - 1 - square.x}
    gaps |= {180: board.height - 1 - square.y, 270: square.x}
    return min(gaps, key=gaps.__getitem__)


def _darkness_and_walls(known: Known, doorways: frozenset[Edge], veil: bool) -> Sprites:
    board = known.face.board
    glooms, size = gloom_of(board, known.explored), (board.width, board.height)
    # A clear chunk keeps its key, or it would fade out after its neighbours and show its edges.
    for chunk, gloom in glooms.items():
        yield ("darkness", chunk), Placed(Darkness(chunk, gloom, size, veil), z=_DARKNESS)
    for chunk, walls in walls_of(board, doorways).items():
        drawing = DimWalls(walls, glooms[chunk], veil) if any(glooms[chunk]) else walls
        yield ("walls", chunk), Placed(drawing, z=_WALL)


def _doors(known: Known, veil: bool) -> Sprites:
    walls = survey_of(known.face.board).walls
    drawings: dict[Edge, Drawing] = {
        door.edge: Door(
            "sealed" if known.seal(door.edge) else _LOOKS[door.state],
            is_upright(door.edge),
            passage=door.edge in walls,
        )
        for door in known.doors
    }
    drawings |= {bars.edge: Bars(bars.state, is_upright(bars.edge)) for bars in known.portcullises}
    for edge, drawing in drawings.items():
        is_dark = known.explored.isdisjoint(edge)
        z = _LOWERED_BARS if known.portcullis(edge) == "lowered" and not is_dark else _DOOR
        yield ("door", edge), _across(edge, Dimmed(drawing, veil) if is_dark else drawing, z)


def _labels(known: Known, doorways: frozenset[Edge], veil: bool) -> Sprites:
    for name, squares, at, _ in signposts(known.face.board, doorways):
        is_secret = known.explored.isdisjoint(squares)
        if veil or not is_secret:
            yield ("label", name), Placed(RoomLabel(name, is_secret), *at, _LABEL)
