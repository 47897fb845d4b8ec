"""Deals anew what a viewer may not know. It is written from the rules, not from `view`."""

from msgspec.structs import replace

from tabletop.games.fluss_der_drachen.pieces import CAVE_CARDS, LANDSCAPES
from tabletop.games.fluss_der_drachen.state import Dragons


def redeal_caves_and_dragons(state, viewer, rng):
    """Other players' face-down cards, and every dragon that is not being held up."""
    dragons = tuple(_shuffled_dragons(state, seat, rng) for seat in range(len(state.dragons)))
    return replace(state, caves=_other_caves(state, viewer, rng), dragons=dragons)


def _other_caves(state, viewer, rng):
    clans, size = state.board.clans, state.board.cave_size
    known = [card for clan in clans for card in clan.filled]
    known += [card for seat, card in enumerate(state.caves) if seat == viewer]
    stacks = []
    for half in ("left", "right"):
        stacks.append([card for card in CAVE_CARDS[size, half] if card not in known])
        rng.shuffle(stacks[-1])
    return tuple(
        card if seat == viewer or card is None else stacks[len(clans[seat].filled)].pop()
        for seat, card in enumerate(state.caves)
    )


def _shuffled_dragons(state, seat, rng):
    board, dragons = state.board, state.dragons[seat]
    held_up = LANDSCAPES.index(board.race.goal) if board.shown and seat == board.seat else None
    pictures = [*dragons.standing, *dragons.resting]
    hidden = [place for place, picture in enumerate(pictures) if picture and place != held_up]
    dealt = rng.sample([pictures[place] for place in hidden], len(hidden))
    for place, picture in zip(hidden, dealt, strict=True):
        pictures[place] = picture
    return Dragons(tuple(pictures[:5]), tuple(pictures[5:]))
