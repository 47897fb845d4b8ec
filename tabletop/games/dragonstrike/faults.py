"""What must hold between moves, under every revision of the rules."""

from collections.abc import Iterator
from operator import attrgetter

from tabletop.engine.memo import checked_on_change
from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.cards import CARDS, CardId
from tabletop.games.dragonstrike.content.creatures import HEROES
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Figure, Item
from tabletop.games.dragonstrike.rules.turns import awaited
from tabletop.games.dragonstrike.state import Interview, Known, Secrets, State

_NAME = attrgetter("name")


def faults(state: State) -> Iterator[str]:
    known = state.known
    yield from _of_figures(known.figures, known.boulders, known.face.board, known.seats)
    yield from _in_the_turn(known)
    yield from _in_secret(state.secrets)


@checked_on_change
def _of_figures(
    figures: tuple[Figure, ...], boulders: tuple[Square, ...], board: Board, seats: int
) -> Iterator[str]:
    """A figure that has just moved has yet to derive its properties, so its fields are quicker."""
    taken, heroes, allies = [*boulders], [], []
    items: list[Item] = []
    spells: list[CardId] = []
    for figure in figures:
        if fault := _of_figure(figure, seats):
            yield f"{figure.name} {fault}"
        if figure.fate == "in play":
            taken += (figure.square,) if figure.corner is None else figure.squares
        if figure.kind in HEROES:
            heroes.append(figure.seat)
        elif figure.seat != MASTER and figure.in_play:
            allies.append(figure.seat)
        items += figure.items
        spells += figure.spells
    if len({figure.name for figure in figures}) != len(figures):
        yield "two figures have one name"
    if len(set(taken)) != len(taken):
        yield "two figures or boulders share a square"
    if not board.open_squares.issuperset(taken):
        yield "a figure or a boulder is off the board"
    if len(set(allies)) != len(allies):
        yield "a player has two allies"
    if heroes != list(range(1, len(heroes) + 1)):
        yield "the heroes do not match the seats"
    if len({item.number for item in items}) != len(items):
        yield "a treasure is in two places"
    if not CARDS.keys() >= set(spells):
        yield "a card is not from this game"


def _of_figure(figure: Figure, seats: int) -> str | None:
    if figure.hit_points == 0 and figure.in_play:
        return "is in play with no Hit Points"
    if figure.hit_points and figure.fate == "dead":
        return "is dead with Hit Points left"
    if (figure.kind == "darkfyre") != (figure.corner is not None):
        return "is the wrong size"
    if figure.corner is not None and figure.square not in figure.squares:
        return "is parted from his head"
    if figure.sneak_attacks < 0:
        return "has used a Sneak Attack too many"
    if figure.seat >= seats:
        return "belongs to a seat where nobody sits"
    return None


def _in_the_turn(known: Known) -> Iterator[str]:
    pending, turn = known.pending, known.turn
    named = [turn.figure] if turn and turn.figure else []
    if pending is not None:
        named += (
            (pending.hero, pending.monster) if isinstance(pending, Interview) else [pending.hero]
        )
    if named and not set(map(_NAME, known.figures)).issuperset(named):
        yield "play waits on a figure that does not exist"
    elif known.ending is None and awaited(known) not in range(known.seats):
        yield "nobody is to move, yet the game is not over"
    if known.hourglass < 0:
        yield "the hourglass is past the end of the Time Track"


@checked_on_change
def _in_secret(secrets: Secrets) -> Iterator[str]:
    cards = {*secrets.spells, *secrets.trap_deck, *secrets.treasure_deck}
    cards.update(card for card in (*secrets.gifts, *secrets.hoarded()) if isinstance(card, str))
    if not cards <= CARDS.keys():
        yield "a card is not from this game"
