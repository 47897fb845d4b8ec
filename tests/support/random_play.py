"""Seeded random play of any game, with every option and player count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, product
from random import Random
from zlib import crc32

from tabletop.bots.computer import autoplay
from tabletop.engine.errors import BadRequest
from tabletop.engine.game import AnyGame
from tabletop.engine.table import Table
from tabletop.engine.traits import OptionValue
from tabletop.engine.tree import Node
from tabletop.engine.values import Move
from tests.support.tables import new_table

LONGEST_GAME = 5_000
MOST_POSITIONS = 15
LONGEST_LIST = 8


@dataclass(frozen=True)
class Setup:
    """One way to set a game up. As text, it is a test's id."""

    game: AnyGame
    seats: int
    options: tuple[tuple[str, OptionValue], ...] = ()

    def __str__(self) -> str:
        settings = (f"{name}={value}" for name, value in self.options)
        return "-".join((self.game.traits.id, str(self.seats), *settings))

    @property
    def seed(self) -> int:
        return crc32(str(self).encode())

    def new_table(self) -> Table:
        return new_table(self.game, self.seats, options=dict(self.options), seed=self.seed)


def setups(game: AnyGame) -> Iterator[Setup]:
    """Each choice of each option at each player count, except that a long list is shared out.

    The options turn over together, paired differently at each count, so that the number of
    setups grows with the longest list of choices and not with the product of them all. A choice
    that came up only in combinations that the game refuses is tried in another.
    """
    for shift, seats in enumerate(game.traits.seats):
        choices = [
            [(option.name, value) for value in _share(option.choices, shift, game.traits.seats)]
            for option in game.traits.options
        ]
        rows = [
            tuple(each[(row + shift * column) % len(each)] for column, each in enumerate(choices))
            for row in range(max(map(len, choices), default=1))
        ]
        rows = [row for row in rows if _makes_sense(game, row)]
        while untried := set(chain(*choices)).difference(*rows):
            ranked = sorted(product(*choices), key=lambda row: -len(untried.intersection(row)))
            rows.append(next(row for row in ranked if _makes_sense(game, row)))
            assert untried.intersection(rows[-1]), f"{untried} can never be chosen."
        yield from (Setup(game, seats, row) for row in rows)


def _share(choices: Sequence[OptionValue], place: int, counts: Sized) -> Sequence[OptionValue]:
    return choices if len(choices) <= LONGEST_LIST else choices[place :: len(counts)]


@cache
def _makes_sense(game: AnyGame, options: tuple[tuple[str, OptionValue], ...]) -> bool:
    try:
        game.load(dict(options))
    except BadRequest:
        return False
    return True


def play_at_random(table: Table, rng: Random) -> None:
    """Make one move, or play one whole run, for any awaited seat.

    Half the moves are any listed one. The rest are an easy computer's, which lead to an end.
    """
    seat = rng.choice(table.to_act)
    if rng.random() < 0.5:
        table.play(seat, rng.choice(table.legal_moves(seat)))
        if not table.head.in_run:
            return
    autoplay(table, seat, "easy")


def play_out(table: Table, rng: Random) -> Table:
    """Play at random until the game ends, or for `LONGEST_GAME` moves."""
    for _ in range(LONGEST_GAME):
        if table.outcome is not None:
            break
        play_at_random(table, rng)
    return table


@cache
def playout(setup: Setup) -> Table:
    """One whole random game, shared between tests. To change it, take a `reopened` copy."""
    return play_out(setup.new_table(), Random(setup.seed))


def listed_moves(table: Table, node: Node) -> list[tuple[int, Move]]:
    """Every seat's listed moves at `node`."""
    game, seats = table.game, range(len(table.players))
    return [(s, move) for s in seats for move in game.legal_moves(game.view(node.state, s))]


def positions(table: Table, each: int = 3) -> list[Node]:
    """Places where the head rested, in order: `each` for every kind of choice that came up.

    A rare choice is thus tested as often as a common one, however long the game was. Where
    moves combine in very many ways, it is a few places that have the rarest moves among them.
    """
    by_choice: dict[frozenset[type], list[Node]] = defaultdict(list)
    for node in table.ledger.tree.line:
        if not node.in_run:
            by_choice[_kinds_of_move(table.game, len(table.players), node.state)].append(node)
    rng = Random(table.ledger.created.seed)
    if len(by_choice) > MOST_POSITIONS:
        by_choice, each = _most_varied(by_choice, min(MOST_POSITIONS, 4 * each)), 1
    chosen = (rng.sample(nodes, min(each, len(nodes))) for nodes in by_choice.values())
    return sorted((node for nodes in chosen for node in nodes), key=lambda node: node.number)


@lru_cache(maxsize=20_000)
def _kinds_of_move(game: AnyGame, seats: int, state: object) -> frozenset[type]:
    views = (game.view(state, seat) for seat in range(seats))
    return frozenset(type(move) for view in views for move in game.legal_moves(view))


def _most_varied(
    by_choice: dict[frozenset[type], list[Node]], count: int
) -> dict[frozenset[type], list[Node]]:
    """Each choice that is kept adds the most kinds of move that the others lack."""
    kept: dict[frozenset[type], list[Node]] = {}
    for _ in range(count):
        met = frozenset().union(*kept)
        left = (kinds for kinds in by_choice if kinds not in kept)
        best = max(left, key=lambda kinds: len(kinds - met))
        kept[best] = by_choice[best]
    return kept
