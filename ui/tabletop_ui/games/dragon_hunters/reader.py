"""Dragon Hunters in words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.words import capital, counted, listed
from tabletop.games.dragon_hunters.base.moves import LayTile, PlaceFollower
from tabletop.games.dragon_hunters.base.narration import ROLES, described
from tabletop.games.dragon_hunters.base.scoring import majority, worth
from tabletop.games.dragon_hunters.bearings import part
from tabletop.games.dragon_hunters.grid import SIDES, Square, distance, surroundings, whereabouts
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, Shoot, TakeAim
from tabletop.games.dragon_hunters.hunters.odds import are_too_few
from tabletop.games.dragon_hunters.hunters.shots import animals_for, next_aim
from tabletop.games.dragon_hunters.landscape import Feature
from tabletop.games.dragon_hunters.princess import moves as princess
from tabletop.games.dragon_hunters.rules import Move, hooks_for
from tabletop.games.dragon_hunters.state import Animal, Follower, State, View
from tabletop.games.dragon_hunters.tiles import face
from tabletop_ui.games.dragon_hunters.hunt import odds
from tabletop_ui.games.dragon_hunters.hunt_marks import TOO_FEW
from tabletop_ui.games.dragon_hunters.modes.hints import bait_hint, claim_hint
from tabletop_ui.kit.presentation import GameScene
from tabletop_ui.kit.reader import Reader


class DragonHuntersReader(Reader[View]):
    def moves(self, scene: GameScene[View]) -> Iterator[values.Move]:
        """Not a turn of the tile that would only look like an earlier one."""
        tile = scene.frame.view.board.turn.tile
        for move in scene.frame.moves:
            if not (tile and isinstance(move, LayTile)) or move.turns in _distinct_turns(tile):
                yield move

    def headings(self, view: View, move: Move, names: Sequence[str]) -> Sequence[str]:
        match move:
            case LayTile(square):
                after = _after(view.board, move)
                held = (f for f in _reached(after, square) if f.kind != "field")
                seats = {seat for each in held for seat in majority(after.followers_in(each))}
                whose = listed([f"{names[seat]}’s" for seat in sorted(seats)])
                joins = f"Add to {whose} land" if whose else "Join nobody’s road, city or cloister"
                return joins, capital(whereabouts(square))
            case princess.UsePortal(spot):
                return "Use the portal", f"As a {ROLES[view.board.land.feature(spot).kind]}"
            case princess.MoveFairy():
                return ("Move the fairy",)
            case _:
                return ()

    def detail(self, view: View, move: Move, names: Sequence[str]) -> str:
        board = view.board
        match move:
            case LayTile():
                return " ".join(_laying(_after(board, move), move.square, names))
            case PlaceFollower(spot) | princess.UsePortal(spot):
                return claim_hint(board, spot)
            case princess.SendKnightHome(spot) if knight := board.follower_on(spot):
                return f"He is {names[knight.seat]}’s."
            case princess.StepDragon(to):
                meal = listed(_pieces_on(board, to, names)) or "nothing"
                return f"It eats {meal}, {whereabouts(to)}."
            case princess.PickDragon(dragon):
                square = board.dragons.get(dragon)
                return "It is off the board." if square is None else f"It is {whereabouts(square)}."
            case PlaceBait(animal):
                return bait_hint(animal)
            case TakeAim(hunter, dragon):
                away = distance(hunter, board.dragons[dragon])
                return _odds(board, animals_for(board, hunter), away)
            case Shoot(animal):
                return _odds(board, [animal], next_aim(board).distance)
            case _:
                return ""

    def survey(self, view: View, names: Sequence[str]) -> Iterator[str]:
        board, turn = view.board, view.board.turn
        if turn.tile and turn.square is None and not board.ending:
            yield f"Before it is turned, it has {_edges(turn.tile, 0)}."
        for dragon, square in board.dragons.items():
            yield f"The {dragon} dragon is {whereabouts(square)}."
        if board.fairy:
            yield f"The fairy is {whereabouts(board.fairy.spot.square)}."
        for each in sorted(board.followers, key=lambda follower: follower.seat):
            place = f"{part(board.land, each.spot)} {whereabouts(each.spot.square)}"
            yield f"{_named(board, each, names)} is{place}. {claim_hint(board, each.spot)}"
        for bait in board.bait:
            yield f"{names[bait.seat]}’s {bait.animal} is {whereabouts(bait.spot.square)}."
        yield f"The board has {counted(len(board.land.tiles), 'tile')}, from the latest:"
        for square, laid in reversed(board.land.tiles.items()):
            edges = _edges(laid.tile, laid.turns)
            yield f"{capital(whereabouts(square))}, a {described(laid.tile)}: {edges}."


@lru_cache
def _distinct_turns(tile: str) -> frozenset[int]:
    return frozenset({face(tile, turns).looks: turns for turns in (3, 2, 1, 0)}.values())


def _edges(tile: str, turns: int) -> str:
    """Such as `city north; road east and west; field south`."""
    sides: dict[str, list[str]] = {}
    for side, kind in zip(SIDES, face(tile, turns).edges, strict=True):
        sides.setdefault(kind, []).append(side)
    return "; ".join(f"{kind} {listed(own)}" for kind, own in sides.items())


def _after(board: State, move: LayTile) -> State:
    assert board.turn.tile is not None
    return replace(board, land=board.land.with_tile(move.square, board.turn.tile, move.turns))


def _reached(board: State, square: Square) -> list[Feature]:
    """What the tile there is part of, and the cloisters that it lies beside."""
    land = board.land
    cloisters = [
        each
        for each in board.occupied()
        if each.kind == "cloister" and each.name.square in surroundings(square)
    ]
    return list(dict.fromkeys((*map(land.feature, land.spots(square)), *cloisters)))


def _laying(after: State, square: Square, names: Sequence[str]) -> Iterator[str]:
    for feature in _reached(after, square):
        holders = listed([f"{names[seat]}’s" for seat in majority(after.followers_in(feature))])
        value = worth(hooks_for(after.box), after.land, feature)
        if value and value.complete:
            yield f"Completes {holders or 'a free'} {feature.kind}, for {value.points}."
        elif holders:
            yield f"Adds to {holders} {feature.kind}."
        elif len(feature.squares) > 1 and feature.kind != "field":
            yield f"Makes a free {feature.kind} of {len(feature.squares)} tiles."
    laid = after.land.tiles[square]
    yield f"{capital(_edges(laid.tile, laid.turns))}."


def _named(board: State, follower: Follower, names: Sequence[str]) -> str:
    return f"{names[follower.seat]}’s {ROLES[board.land.feature(follower.spot).kind]}"


def _pieces_on(board: State, square: Square, names: Sequence[str]) -> list[str]:
    return [
        *(_named(board, each, names) for each in board.followers if each.spot.square == square),
        *(
            f"{names[each.seat]}’s {each.animal}"
            for each in board.bait
            if each.spot.square == square
        ),
    ]


def _odds(board: State, animals: Sequence[Animal], away: int) -> str:
    if are_too_few(board.supply):
        return f"{TOO_FEW}."
    chance = odds(board, animals, away) if animals else "0%"
    return f"From {counted(away, 'square')} away, {chance} to kill."
