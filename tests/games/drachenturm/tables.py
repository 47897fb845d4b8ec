"""Tables brought to a position by a builder who can see through the tiles."""

from tabletop.engine.motion import Motion
from tabletop.games.drachenturm.game import Drachenturm
from tabletop.games.drachenturm.moves import Place, Ready, TakePrince, Turn
from tabletop.games.drachenturm.pose import Princess, channels, opening, pack
from tests.support.tables import new_table

GAME = Drachenturm()


def new_game(seats=2, seed=7, computers=None, **options):
    """Under the full rules, unless told otherwise. An underscore in a name is a hyphen."""
    options.setdefault("beginners", False)
    named = {name.replace("_", "-"): value for name, value in options.items()}
    return new_table(GAME, seats, options=named, seed=seed, computers=computers)


def board(table):
    return table.head.state.board


def play(table, move, seat=None):
    """Make the move for the first seat awaited, and return its events."""
    table.play(table.next_seat if seat is None else seat, move)
    return [step.event for step in table.head.steps]


def square_of(table, tile):
    return next(square for square in board(table).lying if table.head.state.faces[square] == tile)


def turn(table, *tiles):
    """Turn a tile with each of these faces, and return the events of the last."""
    return [play(table, Turn(square_of(table, tile))) for tile in tiles][-1]


def build(table, levels=4):
    """Build with care and without jokers, until so many levels stand."""
    while len(board(table).levels) < levels:
        piece = (*board(table).free_markings, "level")[0]
        turn(table, piece)
        if board(table).phase == "placing":
            play(table, Place(piece))
    return table


def built(seats=2, field=0, **settings):
    """A finished scaffold, with Tarax on that field."""
    table = new_game(seats, **settings)
    for _ in range(field):
        turn(table, "dragon")
    return build(table)


def rescuing(seats=1, field=0, **settings):
    """A rescue that has just begun. The first seat has the prince."""
    table = built(seats, field, **settings)
    if seats > 1:
        play(table, TakePrince())
    for _ in range(seats):
        play(table, Ready())
    return table


def roll_to(table, point, ticks=1, storey=None):
    """Report a motion that leaves her at the point, and return the tick."""
    sliders, rescue = board(table).setting.sliders, board(table).rescue
    her = Princess(*point, rescue.storey if storey is None else storey)
    pose = pack(opening(sliders)._replace(princess=her))
    play(table, Motion.of(channels(sliders), rescue.tick, rescue.tick + ticks, [pose]))
    return rescue.tick + ticks
