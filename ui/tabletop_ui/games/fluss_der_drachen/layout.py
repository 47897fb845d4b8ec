"""Everything that holds still, from a view: the island's pieces, the mats and the pointers."""

from collections.abc import Hashable, Sequence
from math import dist

from tabletop.engine.players import Player
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen.pieces import COLOURS, LANDSCAPES, PICTURES, Half
from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.games.fluss_der_drachen import racing
from tabletop_ui.games.fluss_der_drachen.art.dragons import Dragon, Sticker
from tabletop_ui.games.fluss_der_drachen.art.gems import CARD, CaveCard, Jewel
from tabletop_ui.games.fluss_der_drachen.art.island import Island
from tabletop_ui.games.fluss_der_drachen.art.mats import Hollow, Mat
from tabletop_ui.games.fluss_der_drachen.art.palette import FOLDER, RING
from tabletop_ui.games.fluss_der_drachen.art.signs import ShipCard
from tabletop_ui.games.fluss_der_drachen.art.sky import sky
from tabletop_ui.games.fluss_der_drachen.choosing import DRAGONS, Offer
from tabletop_ui.games.fluss_der_drachen.facing import Facing
from tabletop_ui.games.fluss_der_drachen.places import (
    CHEST,
    CLEARING,
    MOORINGS,
    SHIP_CARD,
    SIGNS,
    Z,
    dragon_spot,
    gem_on_card,
)
from tabletop_ui.games.fluss_der_drachen.seating import Place
from tabletop_ui.games.fluss_der_drachen.stage import SHOWN, Staging
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Art
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.scaled import Scaled
from tabletop_ui.kit.signs import Ring, hand
from tabletop_ui.kit.sprite import Placed, Sprites

CAVE_X: dict[Half, float] = {"left": -110, "right": -34}
CAVE_Y = 18
"""Here and below, on a mat."""
GEMS_Y = -18
RESTING_Y = 62

_SMALL_CARD = 0.5


def gem_x(column: int) -> float:
    return 28 + 35 * column


def resting_x(index: int) -> float:
    return 27 + 27 * index


def still(
    frame: Frame[View], players: Sequence[Player], places: Sequence[Place], staging: Staging
) -> dict[Hashable, Placed]:
    view, board = frame.view, frame.view.board
    sprites: dict[Hashable, Placed] = {"island": Placed(Island()), **dict(sky())}
    sprites.update(_treasure(view))
    sprites.update(_dragons(view, players, staging))
    for seat, place in enumerate(places):
        is_up = seat == board.seat if board.race else seat in frame.awaited
        mat = Mat(players[seat].name, players[seat].colour, is_up, board.clans[seat].is_super)
        sprites["mat", seat] = place.put(mat, 0, 0, 0)
        if not racing.has_pads(board):
            sprites.update(_belongings(view, seat, players[seat], place))
    if frame.moment is None:
        pose = Pose.at_rest(board.ship)
        sprites.update(racing.ship(pose))
        if racing.has_pads(board):
            sprites.update(racing.Racing(frame, players, places).sprites(pose, 0, 0))
    if ("sent", 0) in staging.sprites:
        for index in DRAGONS:
            del sprites["resting", board.seat, index]
    sprites.update(staging.sprites)
    sprites.update(_pointers(view, staging.offers, staging.facing))
    return sprites


def _treasure(view: View) -> Sprites:
    board, (x, y) = view.board, SHIP_CARD
    yield "chest", Placed(Art(f"{FOLDER}/chest"), *CHEST, Z.PIECES)
    yield "ship card", Placed(Scaled(ShipCard(board.is_veiled), _SMALL_CARD), x, y, Z.PIECES)
    for index, gem in enumerate(board.ship_card):
        across, down = (axis * _SMALL_CARD for axis in gem_on_card(index))
        yield ("card gem", index), Placed(Jewel(gem, 19), x + across, y + down, Z.PIECES + 1)


def _dragons(view: View, players: Sequence[Player], staging: Staging) -> Sprites:
    board = view.board
    lifted = (board.seat, board.race.goal) if board.race and SHOWN in staging.sprites else None
    for seat, clan in enumerate(board.clans):
        for place in clan.standing:
            if (seat, place) == lifted:
                continue
            x, y = dragon_spot(place, seat, len(players))
            z = Z.PIECES + y / 1000
            yield ("dragon", seat, place), Placed(Dragon(players[seat].colour, 0.6), x, y, z)
            picture = view.dragons and view.dragons[seat].standing[LANDSCAPES.index(place)]
            if picture:
                sticker = Sticker(picture, 21, theme.SECRET)
                yield ("sticker", seat, place), Placed(sticker, x, y + 8, Z.PIECES + 1)


def _belongings(view: View, seat: Seat, player: Player, place: Place) -> Sprites:
    board, clan = view.board, view.board.clans[seat]
    for index, (half, x) in enumerate(CAVE_X.items()):
        yield (
            ("cave hollow", seat, half),
            place.put(Hollow(CARD.width(), CARD.height(), 8), x, CAVE_Y, 0.5),
        )
        if index < len(clan.filled):
            yield ("cave", seat, half), place.put(CaveCard(half, clan.filled[index]), x, CAVE_Y, 1)
        elif half == clan.half:
            card = CaveCard.wanted(half, view.caves[seat] or (), clan.gems)
            yield ("cave", seat, half), place.put(card, x, CAVE_Y, 1)
    for column, gem in enumerate(COLOURS):
        if not board.is_veiled:
            jewel = Jewel(gem, 15, clan.gems.count(gem))
            yield ("gems", seat, gem), place.put(jewel, gem_x(column), GEMS_Y, 1.4 - column / 10)
    if board.is_veiled:
        yield ("pouch", seat), place.put(Art(f"{FOLDER}/pouch", 0.9), 80, GEMS_Y + 22, 1)
    yield ("dragon card", seat), place.put(Hollow(142, 56, 10), 81, RESTING_Y - 16, 0.5)
    count = clan.resting if clan.standing or clan.resting else len(PICTURES)
    for index in range(count):
        dragon = Dragon(player.colour, 0.3)
        yield (
            ("resting", seat, index),
            place.put(dragon, resting_x(index), RESTING_Y, 1 + index / 9),
        )


def _pointers(view: View, offers: Sequence[Offer], facing: Facing) -> Sprites:
    """Rings round what may be tapped, and a hand at one of them."""
    urged = [offer for offer in offers if offer.urge != "none"]
    for offer in urged:
        if offer.landscape is not None:
            yield ("ring", offer.at), Placed(Ring(*CLEARING, RING), *offer.at, Z.GROUND + 1)
            yield (
                ("sign", offer.at),
                Placed(Ring(47, 47, RING), *SIGNS[offer.landscape], Z.GROUND + 1),
            )
        elif offer.urge == "ring":
            ring = Ring(offer.reach - 14, offer.reach - 14, RING)
            yield ("ring", offer.at), Placed(ring, *offer.at, Z.STAGE + 1.5)
    if not urged:
        return
    ship = racing.mast(Pose.at_rest(view.board.ship))
    first = min(urged, key=lambda o: dist(ship, MOORINGS[o.landscape]) if o.landscape else 0)
    aside = 90 if first.landscape else first.reach * 0.5
    down = 16 if first.landscape else aside * 0.8
    pointing = Scaled(hand(), 1.15, facing.degrees - 28)
    aside, down = facing.turned(aside, down)
    yield "hand", Placed(pointing, first.at[0] + aside, first.at[1] + down, Z.HAND)
