"""Squares and edges as an adventure names them, and the changes that it makes to its board."""

from msgspec.structs import replace

from tabletop.engine.words import quote
from tabletop.games.dragonstrike.content.board import Board, Prop
from tabletop.games.dragonstrike.content.grid import SIDES, Edge, Square, between, square_named
from tabletop.games.dragonstrike.content.sheet import Text

ALTERATIONS = ("wall", "door", "portcullis", "opening", "boulder", "stairs")


def read_square(text: Text, board: Board) -> Square:
    square = square_named(text.words)
    if square is None:
        raise text.fault(f"{quote(text.words)} is not a square. Write one such as C4.")
    if square not in board.ground:
        last = Square(board.width - 1, board.height - 1)
        raise text.fault(f"{text.words.upper()} is off the board, which ends at {last}.")
    if square not in board.open_squares:
        raise text.fault(f"{square} is solid rock.")
    return square


def read_squares(text: Text, board: Board) -> list[Square]:
    """Squares with commas or spaces between them, none under a boulder."""
    names = text.words.replace(",", " ").split() or [""]
    squares = [read_square(text.part(name), board) for name in names]
    for square in squares:
        if square in board.boulders:
            raise text.fault(f"There is a boulder on {square}.")
    return squares


def read_edges(text: Text, board: Board) -> list[Edge]:
    """Such as `C4 east, F2 north`."""
    edges = []
    for part in text.parts() or [text]:
        name, _, side = part.words.partition(" ")
        square = read_square(part.part(name), board)
        if not side:
            raise part.fault(f'Say which side of {square}, such as "{square} east".')
        other = square.shifted(*SIDES[part.part(side).one_of(list(SIDES), "side")])
        if other not in board.open_squares:
            raise part.fault(f"There is no floor beyond {quote(part.words)}.")
        edges.append(between(square, other))
    return edges


def altered(board: Board, kind: str, places: Text) -> Board:
    """The board with one of `ALTERATIONS` made at each of `places`."""
    if kind == "boulder":
        return replace(board, boulders=(*board.boulders, *sorted({*read_squares(places, board)})))
    if kind == "stairs":
        return _with_stairs(board, places)
    edges = set(read_edges(places, board))

    def redrawn(old: tuple[Edge, ...], its_kind: str) -> tuple[Edge, ...]:
        return tuple(sorted({*old} | edges if kind == its_kind else {*old} - edges))

    return replace(
        board,
        walls=redrawn(board.walls, "wall"),
        doors=redrawn(board.doors, "door"),
        portcullises=redrawn(board.portcullises, "portcullis"),
        cliffs=tuple(cliff for cliff in board.cliffs if between(*cliff) not in edges),
    )


def _with_stairs(board: Board, places: Text) -> Board:
    ends = read_squares(places, board)
    if len(ends) != 2 or ends[0] == ends[1]:
        raise places.fault("Stairs join two squares, such as [stairs at A1, K9].")
    others = (prop for prop in board.scenery if prop.square not in ends)
    scenery = (*others, *(Prop(end, "stairs") for end in ends))
    return replace(board, stairs=(*board.stairs, (ends[0], ends[1])), scenery=scenery)
