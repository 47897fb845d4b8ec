"""What is true of every game between moves, so that a record which breaks it is damaged."""

from collections.abc import Iterator
from itertools import chain, compress

from tabletop.engine.memo import checked_on_change
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.choices import open_moorings
from tabletop.games.fluss_der_drachen.pieces import (
    CAVE_CARDS,
    COLOURS,
    GEMS_OF_A_COLOUR,
    GEMS_ON_SHIP_CARD,
    LANDSCAPES,
    PICTURES,
    Gems,
)
from tabletop.games.fluss_der_drachen.state import Board, Clan, Dragons, State


def faults(state: State) -> Iterator[str]:
    board, race = state.board, state.board.race
    if race and not {race.roller, race.rolled_by} <= {None, *board.rollers}:
        yield "the die is with someone who is not rolling"
    if board.in_run:
        # Most records are of a run, in which no piece but the ship and the die can move.
        if race is None:
            yield "a race is on with no mooring named"
        return
    yield from _gem_faults(board.clans, board.ship_card)
    filled = [clan.filled for clan in board.clans]
    yield from _cave_faults(filled, state.caves, board.cave_size, board.winner)
    yield from _dragon_faults(board.clans, state.dragons, board.round == 0)
    yield from _ship_faults(board.ship.mast)
    yield from _turn_faults(board)


@checked_on_change
def _ship_faults(mast: tuple[float, float]) -> Iterator[str]:
    if river.clearance(mast) <= 0:
        yield "the ship is on dry land"


def _turn_faults(board: Board) -> Iterator[str]:
    race = board.race
    if board.phase == "name" and not open_moorings(board):
        yield "the blower has no mooring to name"
    if board.phase == "return" and board.clan.resting < len(PICTURES):
        yield "dragons are to go out before all five have rested"
    if (board.phase == "act") != (board.shown is not None):
        yield "a dragon is lifted when none is acting, or acts unseen"
    if board.phase in ("go", "act") and (race is None or race.goal not in board.clan.standing):
        yield "no mooring with one of the blower's dragons has been named"


@checked_on_change
def _gem_faults(clans: tuple[Clan, ...], ship_card: Gems) -> Iterator[str]:
    out = [*ship_card]
    for clan in clans:
        out += chain(clan.gems, *clan.filled)
    if max(map(out.count, COLOURS)) > GEMS_OF_A_COLOUR:
        yield f"there are more than {GEMS_OF_A_COLOUR} gems of one colour"
    in_chest = GEMS_OF_A_COLOUR * len(COLOURS) - len(out)
    if len(ship_card) != min(GEMS_ON_SHIP_CARD, len(ship_card) + in_chest):
        yield "the ship card has not been refilled to six gems"


@checked_on_change
def _cave_faults(
    filled: list[tuple[Gems, ...]], caves: tuple[Gems | None, ...], size: int, winner: Seat | None
) -> Iterator[str]:
    dealt: list[Gems] = []
    stacks = CAVE_CARDS[size, "left"], CAVE_CARDS[size, "right"]
    for seat, (shown, hidden) in enumerate(zip(filled, caves, strict=True)):
        cards = (*shown, hidden) if hidden else shown
        if len(cards) > 2 or any(c not in stack for c, stack in zip(cards, stacks, strict=False)):
            yield "a cave card is not from its stack"
        if (hidden is None) != (seat == winner):
            yield "only the winner has no cave card left to fill"
        dealt += cards
    if len(set(dealt)) != len(dealt):
        yield "a cave card has been dealt twice"


@checked_on_change
def _dragon_faults(
    clans: tuple[Clan, ...], families: tuple[Dragons, ...], is_setting_up: bool
) -> Iterator[str]:
    for clan, dragons in zip(clans, families, strict=True):
        if is_setting_up and dragons == Dragons():
            continue
        standing = tuple(compress(LANDSCAPES, dragons.standing))
        if sorted([*filter(None, dragons.standing), *dragons.resting]) != sorted(PICTURES):
            yield "a player's dragons are not the five that they began with"
        if (standing, len(dragons.resting)) != (clan.standing, clan.resting):
            yield "a dragon is not where it is seen to be"
