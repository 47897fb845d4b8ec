"""What can happen, and what is seen of it."""

from typing import ClassVar

from tabletop.engine import values
from tabletop.engine.motion import Motion, Tick
from tabletop.engine.values import Highlight, Seat, TurnBegan
from tabletop.games.drachenturm.pose import Spot
from tabletop.games.drachenturm.state import Field, Station
from tabletop.games.drachenturm.tiles import Colour, Square, Tile
from tabletop.games.drachenturm.tower import Storey


class TilesLaid(values.Event, frozen=True, tag="tiles-laid/1"):
    faces: tuple[Tile, ...]


class TilesLaidUnseen(values.Event, frozen=True, tag="tiles-laid-unseen/1"):
    count: int


class TileTurned(values.Event, frozen=True, tag="tile-turned/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    square: Square
    tile: Tile
    goes_back: bool
    """Whether it is turned face down again. If not, it goes back in the box."""

    def faded(self) -> values.Event:
        return TileTurnedBack(self.seat) if self.goes_back else self


class TileTurnedBack(values.Event, frozen=True, tag="tile-turned-back/1"):
    """It names no square either, since Tarax's next step would tell what lies there."""

    seat: Seat


class CompanionPlaced(values.Event, frozen=True, tag="companion-placed/1"):
    seat: Seat
    colour: Colour


class LevelPlaced(values.Event, frozen=True, tag="level-placed/1"):
    seat: Seat
    storey: Storey

    def highlight(self) -> Highlight:
        return "climb"


class ScaffoldCollapsed(values.Event, frozen=True, tag="scaffold-collapsed/1"):
    """It is built again at once, with the piece that brought it down."""

    reveals: ClassVar[bool] = True

    seat: Seat

    def highlight(self) -> Highlight:
        return "fall"


class TaraxMoved(values.Event, frozen=True, tag="tarax-moved/1"):
    field: Field

    def highlight(self) -> Highlight:
        return "danger"


class TaraxStayed(values.Event, frozen=True, tag="tarax-stayed/1"):
    """He was roused, but is on his last field already."""


class KnightTaken(values.Event, frozen=True, tag="knight-taken/1"):
    seat: Seat


class SlidersTaken(values.Event, frozen=True, tag="sliders-taken/1"):
    holders: tuple[Station, ...]


class SlidersDealt(values.Event, frozen=True, tag="sliders-dealt/1"):
    reveals: ClassVar[bool] = True

    holders: tuple[Station, ...]


class GotReady(values.Event, frozen=True, tag="got-ready/1"):
    seat: Seat


class RescueBegan(values.Event, frozen=True, tag="rescue-began/1"):
    reveals: ClassVar[bool] = True

    deadline: Tick

    def highlight(self) -> Highlight:
        return "danger"


class Stuck(values.Event, frozen=True, tag="stuck/1"):
    tick: Tick


class Dropped(values.Event, frozen=True, tag="dropped/1"):
    tick: Tick
    to: Storey


class SlidersPassed(values.Event, frozen=True, tag="sliders-passed/1"):
    holders: tuple[Station, ...]


class Fell(values.Event, frozen=True, tag="fell/1"):
    tick: Tick
    back_to: Spot

    def highlight(self) -> Highlight:
        return "fall"


class Rescued(values.Event, frozen=True, tag="rescued/1"):
    tick: Tick
    spare: Tick
    """The ticks that were left."""

    def highlight(self) -> Highlight:
        return "ending"


class RockPulled(values.Event, frozen=True, tag="rock-pulled/1"):
    tick: Tick

    def highlight(self) -> Highlight:
        return "ending"


Event = (
    TurnBegan
    | TilesLaid
    | TileTurned
    | CompanionPlaced
    | LevelPlaced
    | ScaffoldCollapsed
    | TaraxMoved
    | TaraxStayed
    | KnightTaken
    | SlidersTaken
    | SlidersDealt
    | GotReady
    | RescueBegan
    | Motion
    | Stuck
    | Dropped
    | SlidersPassed
    | Fell
    | Rescued
    | RockPulled
)
Sighting = Event | TilesLaidUnseen | TileTurnedBack
