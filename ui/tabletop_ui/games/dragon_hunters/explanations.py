"""What a touch on a follower, a tile or a line of the log brings up on the board."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tabletop.engine.players import Player
from tabletop.engine.values import Event, Seat
from tabletop.games.dragon_hunters.base.events import FeatureScored, FollowerPlaced, TileLaid, Worth
from tabletop.games.dragon_hunters.base.narration import described, worked
from tabletop.games.dragon_hunters.base.scoring import majority, worth
from tabletop.games.dragon_hunters.grid import Spot, Square, surroundings
from tabletop.games.dragon_hunters.hunters.events import ShotFired
from tabletop.games.dragon_hunters.hunters.odds import are_too_few
from tabletop.games.dragon_hunters.landscape import Feature, Laid, Landscape
from tabletop.games.dragon_hunters.princess.events import FairyPaid
from tabletop.games.dragon_hunters.rules import hooks_for
from tabletop.games.dragon_hunters.state import State
from tabletop_ui.games.dragon_hunters.hunt import reach
from tabletop_ui.games.dragon_hunters.hunt_marks import TOO_FEW, Fan
from tabletop_ui.games.dragon_hunters.marks import Callout, Fit, Outline, Shade, Spotlight
from tabletop_ui.games.dragon_hunters.places import Layer, extent, middle, put, stand
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import Arrangement
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.shapes import shifted
from tabletop_ui.kit.sprite import Sprites
from tabletop_ui.kit.text import Run

_HUNTING = (
    "A hunter here shoots only after a step of a flight, at a dragon 1 or 2 squares away,"
    " and only while there is bait on the board."
)


class Explanation(Struct, frozen=True):
    subject: str
    """What the prompt calls it, such as `what this city is worth`."""
    sprites: Arrangement
    focus: QRectF | None = None
    hides_moves: bool = False
    """Whether its marks lie where those of the actor's own moves do."""


def of_spot(board: State, players: Sequence[Player], spot: Spot) -> Explanation:
    """The feature there, with what it is worth as it stands."""
    feature = board.land.feature(spot)
    followers = board.followers_in(feature)
    if (value := worth(hooks_for(board.box), board.land, feature)) is None:
        words = [Run("Siege machine", bold=True), Run(f"\n{_HUNTING}")]
        if are_too_few(board.supply):
            words.append(Run(f"\n{TOO_FEW}.", theme.LEGAL, bold=True))
        ranges = {
            ("reach", hunter): reach(board, spot.square, players[hunter.seat].colour)
            for hunter in followers
        }
        sprites = dict([*ranges.items(), *_callout(board, spot, words)])
        return Explanation("what this siege machine does", sprites)
    counts = Counter(follower.seat for follower in followers)
    holders = _named(players, majority(followers))
    if len(counts) > 1:
        holders.append(Run(f" ({' to '.join(str(n) for _, n in counts.most_common())})"))
    words = [*sum_of(value), *([Run("\nHeld by "), *holders] * bool(holders))]
    return _lit(f"what this {value.kind} is worth", board, spot, words)


def of_sighting(board: State, players: Sequence[Player], sighting: Event) -> Explanation | None:
    match sighting:
        case FeatureScored(spot, value, winners):
            words = [*sum_of(value), Run("\nTo "), *_named(players, winners)]
            return _lit(f"what this {value.kind} scored", board, spot, words)
        case FairyPaid(seat, spot, points, occasion):
            why = "as the turn began" if occasion == "turn" else "as her follower was scored"
            words = [Run("The fairy", bold=True), Run(f"\n{points} to "), *_named(players, [seat])]
            return _lit("what the fairy paid", board, spot, [*words, Run(f", {why}")])
        case FollowerPlaced(spot=spot):
            return replace(of_spot(board, players, spot), focus=extent([spot.square], 1))
        case TileLaid(square=square):
            outline = put(Outline(theme.LEGAL, glowing=True), middle(square), Layer.MARKS)
            return Explanation(
                "where that tile was laid", {"pointed out": outline}, extent([square], 1)
            )
        case _:
            return None


def of_shot(shot: ShotFired, at: Point) -> Explanation:
    return Explanation(
        "the tiles of that shot", {"fan": put(Fan(shot.drawn, shot.animal), at, Layer.WORDS)}
    )


def of_tile(board: State, tile: str) -> Explanation | None:
    """Where it would fit, if anywhere."""
    if not (ways := dict(board.land.placements(tile))):
        return None
    sprites: Arrangement = {
        ("fits", at): put(Fit(Laid(tile, turns)), middle(at), Layer.MARKS)
        for at, turns in ways.items()
    }
    return Explanation(
        f"where a later {described(tile)} would fit", sprites, extent(ways), hides_moves=True
    )


def sum_of(value: Worth) -> list[Run]:
    state = "" if value.kind == "field" else "Completed " if value.complete else "Unfinished "
    title = f"{state}{value.kind}".capitalize()
    return [Run(title, bold=True), Run(f"\n{worked(value)}", theme.LEGAL, bold=True)]


def lighting(land: Landscape, feature: Feature) -> Sprites:
    """The feature and all that counts towards it, with the rest of the board dimmed."""
    spots = list(feature.spots)
    if feature.kind == "field":
        cities = filter(land.is_complete, land.cities_beside(feature))
        spots += [spot for city in cities for spot in city.spots]
    elif feature.kind == "cloister":
        squares = (feature.name.square, *surroundings(feature.name.square))
        spots = [spot for square in squares if square in land.tiles for spot in land.spots(square)]
    lit: dict[Square, list[int]] = defaultdict(list)
    for spot in spots:
        lit[spot.square].append(spot.segment)
    for square, laid in land.tiles.items():
        light = Spotlight(laid, tuple(sorted(lit[square]))) if square in lit else Shade()
        yield ("lit", square), put(light, middle(square), Layer.LIGHT)


def _lit(subject: str, board: State, spot: Spot, words: Sequence[Run]) -> Explanation:
    sprites = *lighting(board.land, board.land.feature(spot)), *_callout(board, spot, words)
    return Explanation(subject, dict(sprites), extent([spot.square], 1.5))


def _callout(board: State, spot: Spot, words: Sequence[Run]) -> Sprites:
    above = shifted(stand(board.land, spot), 0, -22)
    yield ("sum", spot), put(Callout(tuple(words)), above, Layer.WORDS)


def _named(players: Sequence[Player], seats: Iterable[Seat]) -> list[Run]:
    runs = []
    for seat in seats:
        colour = theme.LIVERIES[players[seat].colour].colour
        runs += [Run(" and "), Run(players[seat].name, colour, bold=True)]
    return runs[1:]
