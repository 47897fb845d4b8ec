"""Who may know what: the cave cards that lie face down, and the pictures under the dragons."""

from collections.abc import Sequence
from random import Random

from tabletop.engine.values import Audience, Seat, Viewer, seat_of
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.known_dragons import KnownDragons, known_dragons
from tabletop.games.fluss_der_drachen.pieces import CAVE_CARDS, LANDSCAPES, PICTURES, Gems
from tabletop.games.fluss_der_drachen.state import Board, Dragons, State, View


def view(state: State, viewer: Viewer) -> View:
    if viewer is Audience.ALL:
        return View(state.board, None, state.caves, state.dragons)
    caves = tuple(card if seat == viewer else None for seat, card in enumerate(state.caves))
    return View(state.board, seat_of(viewer), caves)


def observe(before: State, event: e.Event, viewer: Viewer) -> e.Sighting:
    match event:
        case e.CaveDrawn(seat, half) if viewer not in (seat, Audience.ALL):
            return e.CardDrawn(seat, half)
        case e.DragonsPlaced(seat) if viewer not in (seat, Audience.ALL):
            return e.DragonsHidden(seat, again=False)
        case _:
            return event


def imagine(view: View, rng: Random) -> State:
    board = view.board
    dragons = view.dragons or tuple(_dragons(board, seat, rng) for seat in range(len(board.clans)))
    return State(board, _caves(view, rng), dragons)


def recollect(view: View, seen: Sequence[e.Sighting], rng: Random) -> State:
    dragons = view.dragons or tuple(_filled_in(known, rng) for known in known_dragons(view, seen))
    return State(view.board, _caves(view, rng), dragons)


def _filled_in(known: KnownDragons, rng: Random) -> Dragons:
    pile = known.unseen
    rng.shuffle(pile)
    standing = {place: picture or pile.pop() for place, picture in known.standing.items()}
    resting = tuple(picture or pile.pop() for picture in known.resting)
    return Dragons(tuple(map(standing.get, LANDSCAPES)), resting)


def _caves(view: View, rng: Random) -> tuple[Gems | None, ...]:
    board, caves = view.board, list(view.caves)
    filled = [card for clan in board.clans for card in clan.filled]
    for seat, clan in enumerate(board.clans):
        if caves[seat] is None and seat != board.winner:
            stack = CAVE_CARDS[board.cave_size, clan.half]
            caves[seat] = rng.choice([card for card in stack if card not in (*caves, *filled)])
    return tuple(caves)


def _dragons(board: Board, seat: Seat, rng: Random) -> Dragons:
    clan = board.clans[seat]
    pictures = rng.sample(PICTURES, len(PICTURES))
    standing = {}
    if seat == board.seat and board.race and board.shown:
        standing[board.race.goal] = board.shown
        pictures.remove(board.shown)
    standing |= {place: pictures.pop() for place in clan.standing if place not in standing}
    return Dragons(tuple(map(standing.get, LANDSCAPES)), tuple(pictures[: clan.resting]))
