"""The face-down tiles dealt anew, for the conformance suite."""

from msgspec.structs import replace


def redeal_tiles(state, viewer, rng):
    """Only the tile that has just been shown is known, and everyone saw it."""
    board = state.board
    shown = board.turned.square if board.turned else None
    squares = [square for square in board.lying if square != shown]
    faces = list(state.faces)
    for square, other in zip(squares, rng.sample(squares, len(squares)), strict=True):
        faces[square] = state.faces[other]
    return replace(state, faces=tuple(faces))
