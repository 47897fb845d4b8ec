"""What the awaited players can do, worked out from the view alone."""

from collections.abc import Sequence
from itertools import combinations, permutations

from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pieces import PICTURES, Landscape, by_colour
from tabletop.games.fluss_der_drachen.state import Board, View

_PLACINGS = tuple(map(m.PlaceDragons, dict.fromkeys(permutations(PICTURES))))
_RETURNS = tuple(map(m.ReturnDragons, permutations(range(len(PICTURES)))))


def to_act(board: Board) -> tuple[Seat, ...]:
    match board.phase:
        case "over":
            return ()
        case "go":
            return board.rollers
        case "race" | "drift":
            return (board.seat, *board.rollers)
        case _:
            return (board.seat,)


def legal_moves(view: View) -> Sequence[m.Move]:
    board = view.board
    if view.seat not in to_act(board):
        return ()
    match board.phase:
        case "age":
            return [m.SayAge(adult=False), m.SayAge(adult=True)]
        case "place":
            return _PLACINGS
        case "return":
            return _RETURNS
        case "name":
            return [m.NameMooring(landscape) for landscape in open_moorings(board)]
        case "go":
            return [m.Go()]
        case "act":
            return actions(board)
        case "race" | "drift" | "over":
            return ()


def open_moorings(board: Board) -> list[Landscape]:
    """Where the blower has a dragon, and the ship is not."""
    return [landscape for landscape in board.clan.standing if not board.ship.is_over(landscape)]


def gems_due(board: Board) -> int:
    """How many the dragon takes from the ship card: as its picture says, or all that is there."""
    return min(2 if board.shown == "two" else 1, len(board.ship_card))


def actions(board: Board) -> list[m.Action]:
    """Each different way to do what the picture says."""
    card = by_colour(board.ship_card)
    ways: list[m.Action]
    match board.shown:
        case None:
            return []
        case "one" | "two":
            ways = [m.Take(gems) for gems in combinations(card, gems_due(board)) if gems]
        case "give":
            ways = [m.Give(gem, to) for to in board.rollers for gem in card]
        case "steal":
            ways = [m.Steal(gem, seat) for seat in board.rollers for gem in board.clans[seat].gems]
    return list(dict.fromkeys(ways)) or [m.Shrug()]
