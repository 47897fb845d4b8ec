"""What is true of every game between moves, so that a record which breaks it is damaged."""

from collections.abc import Iterator
from itertools import compress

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
    yield from _gem_faults(board)
    yield from _cave_faults(state)
    for clan, dragons in zip(board.clans, state.dragons, strict=True):
        yield from _dragon_faults(clan, dragons, is_setting_up=board.round == 0)
    yield from _turn_faults(board)


def _turn_faults(board: Board) -> Iterator[str]:
    race = board.race
    if river.clearance(board.ship.mast) <= 0:
        yield "the ship is on dry land"
    if board.phase == "name" and not open_moorings(board):
        yield "the blower has no mooring to name"
    if board.phase == "return" and board.clan.resting < len(PICTURES):
        yield "dragons are to go out before all five have rested"
    if (board.phase == "act") != (board.shown is not None):
        yield "a dragon is lifted when none is acting, or acts unseen"
    if board.phase in ("go", "act") and (race is None or race.goal not in board.clan.standing):
        yield "no mooring with one of the blower's dragons has been named"


def _gem_faults(board: Board) -> Iterator[str]:
    held = (gem for clan in board.clans for gems in (clan.gems, *clan.filled) for gem in gems)
    out = [*board.ship_card, *held]
    if any(out.count(colour) > GEMS_OF_A_COLOUR for colour in COLOURS):
        yield f"there are more than {GEMS_OF_A_COLOUR} gems of one colour"
    in_chest = GEMS_OF_A_COLOUR * len(COLOURS) - len(out)
    if len(board.ship_card) != min(GEMS_ON_SHIP_CARD, len(board.ship_card) + in_chest):
        yield "the ship card has not been refilled to six gems"


def _cave_faults(state: State) -> Iterator[str]:
    board = state.board
    dealt: list[Gems] = []
    for seat, (clan, hidden) in enumerate(zip(board.clans, state.caves, strict=True)):
        cards = (*clan.filled, hidden) if hidden else clan.filled
        stacks = CAVE_CARDS[board.cave_size, "left"], CAVE_CARDS[board.cave_size, "right"]
        if len(cards) > 2 or any(c not in stack for c, stack in zip(cards, stacks, strict=False)):
            yield "a cave card is not from its stack"
        if (hidden is None) != (seat == board.winner):
            yield "only the winner has no cave card left to fill"
        dealt += cards
    if len(set(dealt)) != len(dealt):
        yield "a cave card has been dealt twice"


def _dragon_faults(clan: Clan, dragons: Dragons, *, is_setting_up: bool) -> Iterator[str]:
    if is_setting_up and dragons == Dragons():
        return
    standing = tuple(compress(LANDSCAPES, dragons.standing))
    if sorted([*filter(None, dragons.standing), *dragons.resting]) != sorted(PICTURES):
        yield "a player's dragons are not the five that they began with"
    if (standing, len(dragons.resting)) != (clan.standing, clan.resting):
        yield "a dragon is not where it is seen to be"
