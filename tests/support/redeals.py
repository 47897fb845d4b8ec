"""For each game, a way to deal anew whatever a viewer may not know.

A re-deal is written from the rules, and never calls `view` or `imagine`: it is the second opinion
that those are checked against.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec.structs import replace

from tabletop.engine.game import AnyGame
from tabletop.engine.values import Audience, Viewer
from tests.games.drachenturm.redeal import redeal_tiles
from tests.games.dragonstrike.redeal import redeal_secrets
from tests.games.fluss_der_drachen.redeal import redeal_caves_and_dragons
from tests.support.toys import hands

Redeal = Callable[[Any, Viewer, Random], Any]


def _nothing_is_secret(state: Any, viewer: Viewer, rng: Random) -> Any:
    return state


def _redeal_hands(state: hands.State, viewer: Viewer, rng: Random) -> hands.State:
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    top = state.deck[:1] if state.flashing else ()
    pile = [*state.deck[len(top) :], *(card for seat in others for card in state.hands[seat])]
    rng.shuffle(pile)
    held, marks = list(state.hands), list(state.marks)
    for seat in others:
        held[seat] = tuple(pile.pop() for _ in held[seat])
        marks[seat] = rng.choice((None, *held[seat]))
    return replace(state, deck=(*top, *pile), hands=tuple(held), marks=tuple(marks))


REDEALS: dict[str, Redeal] = {
    "lava-dragon": _nothing_is_secret,
    "dragonstrike": redeal_secrets,
    "drachenturm": redeal_tiles,
    "dragon-hunters": _nothing_is_secret,
    "fluss-der-drachen": redeal_caves_and_dragons,
    "dungeon": _nothing_is_secret,
    "hands": _redeal_hands,
    "toss": _nothing_is_secret,
    "vote": _nothing_is_secret,
}


def redeal(game: AnyGame, state: Any, viewer: Viewer, rng: Random) -> Any:
    """A state that the viewer cannot tell from `state`."""
    name = game.traits.id
    assert name in REDEALS, f"{name} has no re-deal. Add one to REDEALS in {__name__}."
    return state if viewer is Audience.ALL else REDEALS[name](state, viewer, rng)
