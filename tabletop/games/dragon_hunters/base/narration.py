"""The base game's events as sentences."""

from collections.abc import Sequence
from functools import cache

from tabletop.engine.values import Sentence, TurnBegan
from tabletop.engine.words import counted, listed
from tabletop.games.dragon_hunters.base.events import (
    Event,
    FeatureScored,
    FinalScoringBegan,
    FollowerPlaced,
    GameEnded,
    Passed,
    SupplyFilled,
    TileDiscarded,
    TileDrawn,
    TileLaid,
    TilePutAside,
    Worth,
)
from tabletop.games.dragon_hunters.grid import whereabouts
from tabletop.games.dragon_hunters.tiles import Kind, census

ROLES: dict[Kind, str] = {
    "road": "thief",
    "city": "knight",
    "cloister": "monk",
    "field": "farmer",
    "forest": "woodsman",
    "machine": "hunter",
}
"""What a follower is called on each kind of feature."""


def narrate(event: Event, names: Sequence[str]) -> Sentence:
    match event:
        case SupplyFilled(tiles):
            return Sentence(f"{counted(len(tiles), 'tile')} were shuffled into the supply.")
        case TurnBegan(seat):
            return Sentence(f"{names[seat]}’s turn began.", seat)
        case TileDrawn(seat, tile):
            return Sentence(f"{names[seat]} drew a {described(tile)}.", seat)
        case TileDiscarded(seat):
            return Sentence(f"{names[seat]} drew a tile that fits nowhere. It left the game.", seat)
        case TilePutAside(seat):
            return Sentence(f"{names[seat]} put a dragon tile aside until a volcano is laid.", seat)
        case TileLaid(seat, tile, square):
            return Sentence(f"{names[seat]} laid a {described(tile)} {whereabouts(square)}.", seat)
        case FollowerPlaced(seat, _, kind, True):
            return Sentence(f"{names[seat]} sent a {ROLES[kind]} through the portal.", seat)
        case FollowerPlaced(seat, _, kind):
            return Sentence(f"{names[seat]} placed a {ROLES[kind]}.", seat)
        case Passed(seat):
            return Sentence(f"{names[seat]} placed nothing.", seat)
        case FeatureScored(_, worth, winners):
            who = listed([names[seat] for seat in winners]) + " each" * (len(winners) > 1)
            points = worth.points or "nothing"
            return Sentence(f"{who} scored {points} for {_feature(worth)}.", winners[0])
        case FinalScoringBegan():
            return Sentence("The tiles ran out, and the final scoring began.")
        case GameEnded(winners, points):
            who = listed([names[seat] for seat in winners])
            return Sentence(f"{who} won with {counted(points, 'point')}!", winners[0])


@cache
def described(tile: str) -> str:
    """Such as `volcano tile` or `city and road tile`."""
    shown = census()[tile]
    kinds = dict.fromkeys(segment.kind for segment in shown.segments if segment.kind != "field")
    return f"{listed(shown.marks or list(kinds))} tile"


def worked(worth: Worth) -> str:
    """The sum, such as `(3 tiles + 1 pennant) × 2 = 8`."""
    counts = counted(worth.count, "tile")
    if worth.kind == "field":
        counts = counted(worth.count, "completed city")
    if worth.pennants:
        counts = f"({counts} + {counted(worth.pennants, 'pennant')})"
    return f"{counts} × {worth.each} = {worth.points}"


def _feature(worth: Worth) -> str:
    if not worth.points:
        return "a field with no completed city"
    is_whole = worth.complete or worth.kind == "field"
    return f"a {worth.kind}" if is_whole else f"an unfinished {worth.kind}"
