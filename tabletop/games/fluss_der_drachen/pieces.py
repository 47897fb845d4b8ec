"""What comes in the box: gems, cave cards, the dragons' pictures and the die."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, get_args

Gem = Literal["red", "yellow", "green", "blue"]
Gems = tuple[Gem, ...]
Landscape = Literal["meadow", "autumn", "mountains", "forest", "steppe"]
Face = Literal[Landscape, "water"]
Picture = Literal["one", "two", "give", "steal"]
Half = Literal["left", "right"]

COLOURS: Gems = get_args(Gem)
LANDSCAPES: tuple[Landscape, ...] = get_args(Landscape)
"""In order from the harbour."""
FACES: tuple[Face, ...] = get_args(Face)
PICTURES: tuple[Picture, ...] = ("one", "one", "two", "give", "steal")
"""Under each player's five dragons."""

GEMS_OF_A_COLOUR = 12
GEMS_ON_SHIP_CARD = 6

LANDSCAPE_NAMES: dict[Face, str] = {
    "meadow": "the flower meadow",
    "autumn": "the autumn forest",
    "mountains": "the mountains",
    "forest": "the dark forest",
    "steppe": "the steppe",
    "water": "water",
}
PICTURE_NAMES: dict[Picture, str] = {
    "one": "the single gem",
    "two": "the two gems",
    "give": "the gift",
    "steal": "the thief",
}


def spelled(initials: str) -> Gems:
    """The gems with these initials, such as `RRY`."""
    by_initial = {colour[0].upper(): colour for colour in COLOURS}
    return tuple(by_initial[initial] for initial in initials)


def _stack(cards: str) -> tuple[Gems, ...]:
    return tuple(map(spelled, cards.split()))


CAVE_CARDS: dict[tuple[int, Half], tuple[Gems, ...]] = {
    (3, "left"): _stack("RRY YYG GGB BBR RRB YYR GGY BBG"),
    (3, "right"): _stack("RYG RYB RGB YGB"),
    (4, "left"): _stack("RRYG YYGB GGBR BBRY RRGB YYBR GGRY BBYG"),
    (4, "right"): _stack("RRYY RRGG RRBB YYGG YYBB GGBB RYGB"),
}
"""By the number of gems on a card, and its half of the cave."""

ALL_GEMS: Gems = tuple(colour for colour in COLOURS for _ in range(GEMS_OF_A_COLOUR))


def by_colour(gems: Iterable[Gem]) -> Gems:
    return tuple(sorted(gems, key=COLOURS.index))


def lacking(wanted: Gems, held: Gems) -> Gems:
    """Those of `wanted` that `held` does not cover."""
    return tuple((Counter(wanted) - Counter(held)).elements())
