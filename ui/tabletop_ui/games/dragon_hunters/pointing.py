"""Where on the board each move is made."""

from tabletop.engine.values import Move
from tabletop.games.dragon_hunters.base.moves import LayTile, PlaceFollower
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, TakeAim
from tabletop.games.dragon_hunters.landscape import Laid
from tabletop.games.dragon_hunters.princess import moves as princess
from tabletop.games.dragon_hunters.state import State
from tabletop_ui.games.dragon_hunters.layout import tile_art
from tabletop_ui.games.dragon_hunters.places import middle, site, stand
from tabletop_ui.kit.pointer import Pointer


def pointer(board: State, move: Move) -> Pointer | None:
    match move:
        case PlaceFollower(spot=spot) | princess.UsePortal(spot=spot):
            return Pointer(site(board.land, spot))
        case (
            PlaceBait(spot=spot)
            | princess.MoveFairy(spot=spot)
            | princess.SendKnightHome(spot=spot)
        ):
            return Pointer(stand(board.land, spot))
        case LayTile(square, turns) if board.turn.tile is not None:
            return Pointer(middle(square), tile_art(square, Laid(board.turn.tile, turns)))
        case princess.StepDragon(to=square) | TakeAim(hunter=square):
            return Pointer(middle(square))
        case princess.PickDragon(dragon) if dragon in board.dragons:
            return Pointer(middle(board.dragons[dragon]))
        case _:
            return None
