"""The rules: what each move causes, or why it is refused. A race has its own, in `race.py`."""

from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import Motion
from tabletop.engine.play import Play
from tabletop.engine.values import Seat, TurnBegan
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen import race
from tabletop.games.fluss_der_drachen.choices import actions, gems_due, to_act
from tabletop.games.fluss_der_drachen.fold import evolve
from tabletop.games.fluss_der_drachen.pieces import (
    CAVE_CARDS,
    GEMS_ON_SHIP_CARD,
    LANDSCAPES,
    PICTURES,
    Gems,
    Landscape,
    by_colour,
    lacking,
)
from tabletop.games.fluss_der_drachen.state import Board, Phase, State

_FIRST: dict[Phase, str] = {
    "age": "First say whether you are a child or an adult.",
    "place": "First put one of your dragons on each landscape.",
    "return": "Your dragons have all rested. First send them out again.",
    "name": "First name the mooring that you will blow the ship to.",
    "go": "First give the command to start.",
    "race": "The race is on.",
    "drift": "Wait for the ship to come to rest.",
    "act": "First do what your dragon's picture says.",
    "over": "The game is over.",
}


_Play = Play[State, e.Event]


def start(state: State, chance: Chance) -> Sequence[e.Event]:
    play = Play(state, chance, evolve)
    for seat in range(len(state.caves)):
        _draw_cave(play, seat)
    _refill(play)
    return play.events


def decide(state: State, seat: Seat, move: m.Move, chance: Chance) -> Sequence[e.Event]:
    board, play = state.board, Play(state, chance, evolve)
    if board.phase == "over":
        raise IllegalMove(_FIRST["over"])
    if seat not in to_act(board):
        is_blowers_go = board.phase == "go" and isinstance(move, m.Go)
        raise IllegalMove("Another player says go." if is_blowers_go else "It is not your move.")
    match board.phase, move, board.race:
        case "race" | "drift", Motion() | m.Timed(), attempt if attempt:
            event = race.judge(board, attempt, seat, move, chance)
            if not isinstance(event, e.ShipRested):
                return [event]
            play.emit(event)
            _after_race(play, attempt.goal if attempt.verdict == "moored" else None)
        case "name", m.NameMooring(landscape), _:
            play.emit(_name_mooring(board, landscape))
        case "go", m.Go(), _:
            play.emit(e.RaceStarted(seat))
        case "act", m.Take() | m.Give() | m.Steal() | m.Shrug(), attempt if attempt:
            play.emit(_act(board, move))
            play.emit(e.DragonRested(seat, attempt.goal))
            _refill(play)
            _fill_caves(play, seat)
        case "return", m.ReturnDragons(places), _:
            if sorted(places) != list(range(len(PICTURES))):
                raise IllegalMove("Each landscape gets one of your five resting dragons.")
            play.emit(e.DragonsReturned(seat, places))
        case "place", m.PlaceDragons(pictures), _:
            if sorted(pictures) != sorted(PICTURES):
                raise IllegalMove("Each landscape gets one of your five dragons.")
            play.emit(e.DragonsPlaced(seat, pictures))
            if all(clan.standing for clan in play.state.board.clans):
                play.emit(TurnBegan(0, 1))
        case "age", m.SayAge(adult), _:
            play.emit(e.AgeSaid(seat, adult))
        case _:
            raise IllegalMove(_FIRST[board.phase])
    return play.events


def _name_mooring(board: Board, landscape: Landscape) -> e.Event:
    if board.ship.is_over(landscape):
        raise IllegalMove("The ship is there already. Name another mooring.")
    if landscape not in board.clan.standing:
        raise IllegalMove("You have no dragon there. Name a mooring where you have one.")
    return e.MooringNamed(board.seat, landscape)


def _after_race(play: _Play, reached: Landscape | None) -> None:
    if reached is None:
        _next_turn(play)
        return
    seat = play.state.board.seat
    picture = play.state.dragons[seat].standing[LANDSCAPES.index(reached)]
    if picture is None:
        raise IllegalMove("You have no dragon there.")
    play.emit(e.DragonShown(seat, reached, picture))


def _act(board: Board, move: m.Action) -> e.Event:
    seat = board.seat
    match board.shown, move:
        case _, m.Shrug() if actions(board) == [move]:
            return e.NothingDone(seat)
        case "one" | "two", m.Take(gems):
            _require_on_ship_card(board, gems)
            if len(gems) != gems_due(board):
                wanted = "two gems" if gems_due(board) == 2 else "one gem"
                raise IllegalMove(f"Take {wanted} from the ship card.")
            return e.GemsTaken(seat, by_colour(gems))
        case "give", m.Give(gem, to):
            _require_on_ship_card(board, (gem,))
            if to not in board.rollers:
                raise IllegalMove("The gift is for another player.")
            return e.GemGiven(seat, gem, to)
        case "steal", m.Steal(gem, victim):
            if victim not in board.rollers:
                raise IllegalMove("Steal from another player.")
            if gem not in board.clans[victim].gems:
                raise IllegalMove(f"They have no loose {gem} gem. Gems on a cave card are safe.")
            return e.GemStolen(seat, gem, victim)
        case _:
            raise IllegalMove("Your dragon must do what its picture says.")


def _require_on_ship_card(board: Board, gems: Gems) -> None:
    if not board.ship_card:
        raise IllegalMove("The ship card is empty.")
    if missing := lacking(gems, board.ship_card):
        raise IllegalMove(f"There are not enough {missing[0]} gems on the ship card.")


def _refill(play: _Play) -> None:
    board = play.state.board
    due = GEMS_ON_SHIP_CARD - len(board.ship_card)
    play.emit(e.GemsDrawn(play.chance.picked("chest", board.chest, due)))


def _draw_cave(play: _Play, seat: Seat) -> None:
    """A card is picked as it is drawn, so no state holds the order of a stack."""
    board = play.state.board
    half = board.clans[seat].half
    taken = {*play.state.caves, *(card for clan in board.clans for card in clan.filled)}
    stack = [card for card in CAVE_CARDS[board.cave_size, half] if card not in taken]
    play.emit(e.CaveDrawn(seat, half, stack[play.chance.below(f"{half} caves", len(stack))]))


def _fill_caves(play: _Play, seat: Seat) -> None:
    """Fill the cave card, and the next one too if the spare gems cover it. Then play passes on."""
    while (card := play.state.caves[seat]) and not lacking(card, play.state.board.clan.gems):
        half = play.state.board.clan.half
        play.emit(e.CaveFilled(seat, half, card))
        if half == "right":
            play.emit(e.Crowned(seat))
            return
        _draw_cave(play, seat)
    _next_turn(play)


def _next_turn(play: _Play) -> None:
    board = play.state.board
    seat = board.rollers[0]
    play.emit(TurnBegan(seat, board.round + 1 if seat == 0 else board.round))
    standing = board.clans[seat].standing
    if not standing:
        play.emit(e.AllResting(seat))
    elif standing == (board.ship.mooring,):
        play.emit(e.ShipHarboured(seat))
