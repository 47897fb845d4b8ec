"""What must hold between moves, under every revision of the rules."""

from collections.abc import Iterator

from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.turns import awaited
from tabletop.games.dragonstrike.state import Interview, Known, State


def faults(state: State) -> Iterator[str]:
    known, secrets = state.known, state.secrets
    yield from _on_the_board(known)
    yield from _in_the_turn(known)
    for figure in known.figures:
        yield from _of_figure(known, figure)
    items = [item for figure in known.figures for item in figure.items]
    if len({item.number for item in items}) != len(items):
        yield "a treasure is in two places"
    cards = {*secrets.spells, *secrets.trap_deck, *secrets.treasure_deck}
    cards.update(card for card in (*secrets.gifts, *secrets.hoarded()) if isinstance(card, str))
    cards.update(spell for figure in known.figures for spell in figure.spells)
    if not cards <= CARDS.keys():
        yield "a card is not from this game"


def _on_the_board(known: Known) -> Iterator[str]:
    if len(known.named) != len(known.figures):
        yield "two figures have one name"
    taken = [square for figure in known.in_play for square in figure.squares] + [*known.boulders]
    if len(set(taken)) != len(taken):
        yield "two figures or boulders share a square"
    if not known.face.board.open_squares.issuperset(taken):
        yield "a figure or a boulder is off the board"
    allies = [f.seat for f in known.in_play if f.seat != MASTER and not f.is_hero]
    if len(set(allies)) != len(allies):
        yield "a player has two allies"


def _in_the_turn(known: Known) -> Iterator[str]:
    if [hero.seat for hero in known.heroes] != list(range(1, len(known.heroes) + 1)):
        yield "the heroes do not match the seats"
    pending, turn = known.pending, known.turn
    named = [pending and pending.hero, isinstance(pending, Interview) and pending.monster]
    if any(name and name not in known.named for name in (*named, turn and turn.figure)):
        yield "play waits on a figure that does not exist"
    elif known.ending is None and awaited(known) not in range(known.seats):
        yield "nobody is to move, yet the game is not over"
    if known.hourglass < 0:
        yield "the hourglass is past the end of the Time Track"


def _of_figure(known: Known, figure: Figure) -> Iterator[str]:
    if figure.in_play and figure.hit_points == 0:
        yield f"{figure.name} is in play with no Hit Points"
    if figure.fate == "dead" and figure.hit_points:
        yield f"{figure.name} is dead with Hit Points left"
    if (figure.kind == "darkfyre") != (figure.corner is not None):
        yield f"{figure.name} is the wrong size"
    if figure.corner is not None and figure.square not in figure.squares:
        yield f"{figure.name} is parted from his head"
    if figure.sneak_attacks < 0:
        yield f"{figure.name} has used a Sneak Attack too many"
    if figure.seat >= known.seats:
        yield f"{figure.name} belongs to a seat where nobody sits"
