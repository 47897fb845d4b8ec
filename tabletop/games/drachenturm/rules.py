"""Which moves are open, and what each causes."""

from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import Motion
from tabletop.engine.values import Seat, TurnBegan
from tabletop.games.drachenturm import building, rescue
from tabletop.games.drachenturm.events import (
    Event,
    GotReady,
    KnightTaken,
    RescueBegan,
    SlidersDealt,
    SlidersTaken,
    TilesLaid,
)
from tabletop.games.drachenturm.moves import (
    Arrive,
    DealBlind,
    Drop,
    Fall,
    Move,
    Place,
    Ready,
    RunOut,
    Stick,
    TakeKnight,
    TakePrince,
    Turn,
)
from tabletop.games.drachenturm.state import Board, Phase, State, Station, View
from tabletop.games.drachenturm.tiles import box_of_tiles

_FIRST: dict[Phase, str] = {
    "turning": "Turn a tile over first.",
    "placing": "Set your piece down first.",
    "choosing": "Choose your slider first.",
    "readying": "The rescue begins when everyone is ready.",
    "rescuing": "The rescue is under way.",
    "saved": "The game is over.",
    "lost": "The game is over.",
}


def start(state: State, chance: Chance) -> Sequence[Event]:
    tiles = box_of_tiles(state.board.setting.dragons)
    return TilesLaid(chance.shuffled("tiles", tiles)), TurnBegan(0, 1)


def legal_moves(view: View) -> Sequence[Move]:
    board = view.board
    if view.seat not in board.awaited:
        return ()
    match board.phase:
        case "turning":
            return [Turn(square) for square in board.lying]
        case "placing":
            return [Place(piece) for piece in board.in_hand]
        case "choosing":
            return [TakePrince(), TakeKnight(), DealBlind()]
        case "readying":
            return [Ready()]
        case "rescuing" | "saved" | "lost":
            return ()


def decide(state: State, seat: Seat, move: Move, chance: Chance) -> Sequence[Event]:
    board = state.board
    if seat not in board.awaited:
        raise IllegalMove("You are ready." if board.phase == "readying" else "It is not your turn.")
    match board.phase, move:
        case "turning", Turn(square):
            return building.turn(state, square)
        case "placing", Place() as placing:
            return building.place(board, placing)
        case "choosing", TakePrince():
            return [SlidersTaken(_holders(board, prince=seat))]
        case "choosing", TakeKnight():
            last = board.setting.seats - 1
            left_over = [SlidersTaken(_holders(board, prince=last))] if seat + 1 == last else []
            return [KnightTaken(seat), *left_over]
        case "choosing", DealBlind():
            prince = chance.below("sliders", board.setting.seats)
            return [SlidersDealt(_holders(board, prince))]
        case "readying", Ready():
            begun = [RescueBegan(rescue.clock(board.field))] if board.awaited == (seat,) else []
            return [GotReady(seat), *begun]
        case "rescuing", Motion() as motion if board.rescue:
            return rescue.follow(board, board.rescue, motion)
        case "rescuing", Stick() | Drop() | Fall() | Arrive() | RunOut() as report if board.rescue:
            return rescue.judge(board, board.rescue, report)
        case "placing", _ if len(board.in_hand) > 1:
            raise IllegalMove("You found a joker! Choose a companion first.")
        case _:
            raise IllegalMove(_FIRST[board.phase])


def _holders(board: Board, prince: Seat) -> tuple[Station, ...]:
    """The knights follow the prince clockwise."""
    seats = board.setting.seats
    return tuple((prince + slider) % seats for slider in range(seats))
