"""How many turns a player needs to fill their cave, if nobody hinders or helps them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import prod

from tabletop.games.fluss_der_drachen.pieces import Picture

Dragon = tuple[Picture, ...]
"""Each picture that it may have, all equally likely."""
Finish = tuple[float, ...]
"""The chance of having finished after no turns, after one, and so on."""

_TURNS = 30
_FRESH: tuple[Dragon, ...] = (
    ("two", "two", "one"),
    ("two", "one", "one"),
    ("one", "one", "steal"),
    ("one", "steal", "steal", "give"),
    ("give", "give", "give", "steal"),
)
"""Five dragons that have gone out again, in the order that they tend to be reached."""
_ON_OFFER = {1: 0.78, 2: 0.88}
_USUALLY_ON_OFFER = 0.92
"""That the ship card has a gem that is wanted, by how many are."""
_TO_BE_STOLEN = 0.6
"""The same for the rivals' loose gems, as a share of that."""


@lru_cache(maxsize=8192)
def finish(wanting: int, dragons: tuple[Dragon, ...], mooring: float) -> Finish:
    """`dragons` are those to be reached first, and `mooring` is the chance of reaching each."""
    if wanting <= 0:
        return (1.0,) * _TURNS
    # A whole set of dragons is taken to bring a gem at the least, or this would never end.
    dragon, *others = dragons or _FRESH
    is_owed = not dragons
    reached = blend(
        (chance, finish(wanting - max(gems, is_owed), tuple(others), mooring))
        for gems, chance in gains(dragon, wanting)
    )
    done = [0.0]
    for then in reached[:-1]:
        done.append(mooring * then + (1 - mooring) * done[-1])
    return tuple(done)


def gains(dragon: Dragon, wanting: int) -> Iterator[tuple[int, float]]:
    """How many wanted gems it may bring, with the chance of that."""
    share, first = 1 / len(dragon), _ON_OFFER.get(wanting, _USUALLY_ON_OFFER)
    second = _ON_OFFER.get(wanting - 1, _USUALLY_ON_OFFER) * dragon.count("two")
    any_gem = first * (len(dragon) - dragon.count("give") - dragon.count("steal"))
    any_gem += first * _TO_BE_STOLEN * dragon.count("steal")
    yield 0, 1 - any_gem * share
    yield 1, (any_gem - first * second) * share
    yield 2, first * second * share


def blend(ways: Iterable[tuple[float, Finish]]) -> Finish:
    """One of several, each with its weight."""
    weights, finishes = zip(*ways, strict=True)
    total = sum(weights)
    return tuple(
        sum(map(float.__mul__, turn, weights)) / total for turn in zip(*finishes, strict=True)
    )


def first_to_finish(finishes: Sequence[Finish]) -> list[float]:
    """Each one's chance, if they take their turns in this order."""
    chances = [0.0] * len(finishes)
    going = [1.0] * len(finishes)
    for turn in zip(*finishes, strict=True):
        for place, done in enumerate(turn):
            rivals = prod(going[:place]) * prod(going[place + 1 :])
            chances[place] += max(0.0, going[place] - (1 - done)) * rivals
            going[place] = 1 - done
    return chances
