"""How the pieces get from one frame to the next, from the sightings between them."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tabletop.engine.values import Event, Seat
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pieces import COLOURS, GEMS_ON_SHIP_CARD, Gem
from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.games.fluss_der_drachen import layout
from tabletop_ui.games.fluss_der_drachen.art.dragons import Dragon
from tabletop_ui.games.fluss_der_drachen.art.gems import CaveCard, Jewel
from tabletop_ui.games.fluss_der_drachen.choosing import DRAGONS
from tabletop_ui.games.fluss_der_drachen.facing import Facing
from tabletop_ui.games.fluss_der_drachen.places import CHEST, ISLAND, SHIP_CARD, Z
from tabletop_ui.games.fluss_der_drachen.seating import Place
from tabletop_ui.games.fluss_der_drachen.stage import SHOWN
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import Arrangement, Motion, eased
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import GameScene
from tabletop_ui.kit.sprite import Placed

_MIDDLE = ISLAND.center().x(), ISLAND.center().y()


class Flight(Struct, frozen=True):
    """Something that crosses the board and is gone."""

    start: Placed
    to: Point
    shrunk: float
    """Its size as it lands, against its size at the start."""
    duration: int = theme.TUMBLE
    delay: int = 0
    pause: float = 0
    """The share of its time for which it first holds still, to be seen."""


class Changes:
    def __init__(
        self,
        scene: GameScene[View],
        places: Sequence[Place],
        wanted: Arrangement,
        news: Sequence[Event],
    ) -> None:
        self.starts: dict[Hashable, Placed] = {}
        """Where pieces that are new to the scene come from."""
        self.motions: dict[Hashable, Motion] = {
            ("sent", dragon): Motion(hop=30)
            for dragon in DRAGONS
            if scene.placed(("sent", dragon)) != wanted.get(("sent", dragon))
        }
        self.flights: list[Flight] = []
        self._scene, self._places, self._wanted = scene, places, wanted
        for event in news:
            self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case e.DragonShown(seat, landscape):
                self._tip_over(("dragon", seat, landscape))
            case e.GemsTaken(seat, gems):
                for index, gem in enumerate(gems):
                    self._send(gem, self._facing(seat).point(160 + 100 * index, 0), seat)
            case e.GemGiven(seat=seat, gem=gem, to=to):
                self._send(gem, self._facing(seat).point(250, -150), to)
            case e.GemStolen(seat, gem, victim):
                self._send(gem, self._heap(victim, gem), seat)
            case e.GemsDrawn(gems):
                for index, gem in enumerate(gems[:GEMS_ON_SHIP_CARD]):
                    drawn = Placed(Jewel(gem, 24), *CHEST, Z.HAND)
                    self.flights.append(Flight(drawn, SHIP_CARD, 0.8, delay=theme.FADE * index))
            case e.DragonRested(seat):
                self._rest(seat)
            case e.CaveFilled(seat, half, card) if self._scene.frame.view.board.winner is None:
                shown = Placed(CaveCard(half, card, scale=3.4), *_MIDDLE, Z.HAND + 1)
                home = self._places[seat].point(layout.CAVE_X[half], layout.CAVE_Y)
                self.flights.append(Flight(shown, home, 0.33, 2 * theme.FLOURISH, pause=0.75))
            case e.ShipHarboured():
                self.motions["hull"] = self.motions["sail"] = Motion(theme.FLOURISH, hop=140)
            case _:
                pass

    def _facing(self, seat: Seat) -> Facing:
        player = self._scene.players[seat]
        return Facing() if player.computer else Facing.of(player)

    def _tip_over(self, key: Hashable) -> None:
        standing, shown = self._scene.placed(key), self._wanted.get(SHOWN)
        if standing is None or shown is None or not isinstance(dragon := shown.drawing, Dragon):
            return

        def looks(progress: float) -> Dragon:
            grown, tipped = eased(min(1, progress * 1.6)), eased(max(0, progress * 2 - 1))
            return replace(dragon, scale=0.6 + (dragon.scale - 0.6) * grown, tipped=tipped or 0.001)

        self.starts[SHOWN] = standing
        self.motions[SHOWN] = Motion(2 * theme.TUMBLE, hop=40, looks=looks)

    def _rest(self, seat: Seat) -> None:
        shown, scene = self._scene.placed(SHOWN), self._scene
        last = scene.frame.view.board.clans[seat].resting - 1
        if shown is not None:
            upright = replace(shown, drawing=Dragon(scene.players[seat].colour, 1.6), z=Z.HAND)
            home = self._places[seat].point(layout.resting_x(last), layout.RESTING_Y)
            self.flights.append(Flight(upright, home, 0.22))

    def _send(self, gem: Gem, start: Point, seat: Seat) -> None:
        jewel = Placed(Jewel(gem, 52), *start, Z.HAND)
        self.flights.append(Flight(jewel, self._heap(seat, gem), 0.33, 2 * theme.TUMBLE, pause=0.3))

    def _heap(self, seat: Seat, gem: Gem) -> Point:
        return self._places[seat].point(layout.gem_x(COLOURS.index(gem)), layout.GEMS_Y)
