"""What can happen, and the poorer accounts that some viewers and the log get of it.

A dragon's picture is there to be remembered. So the picture fades from the log, and with it
whatever would spell it out: the action, the gems drawn after it, and which dragon went where.
"""

from typing import ClassVar

from tabletop.engine import values
from tabletop.engine.motion import Motion, Tick
from tabletop.engine.values import Highlight, Seat, TurnBegan
from tabletop.games.fluss_der_drachen.pieces import Face, Gem, Gems, Half, Landscape, Picture
from tabletop.games.fluss_der_drachen.pose import Berth


class CardDrawn(values.Event, frozen=True, tag="card-drawn/1"):
    """Another player's `CaveDrawn`."""

    seat: Seat
    half: Half


class DragonsHidden(values.Event, frozen=True, tag="dragons-hidden/1"):
    """What is left of `DragonsPlaced` and `DragonsReturned`."""

    seat: Seat
    again: bool


class DragonLifted(values.Event, frozen=True, tag="dragon-lifted/1"):
    """What is left of `DragonShown`."""

    seat: Seat
    landscape: Landscape


class DragonActed(values.Event, frozen=True, tag="dragon-acted/1"):
    """What is left of any action."""

    seat: Seat


class ShipCardReadied(values.Event, frozen=True, tag="ship-card-readied/1"):
    """What is left of `GemsDrawn`."""


class CaveDrawn(values.Event, frozen=True, tag="cave-drawn/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    half: Half
    card: Gems


class GemsDrawn(values.Event, frozen=True, tag="gems-drawn/1"):
    """From the chest to the ship card. It follows every action, even with no gem to draw."""

    reveals: ClassVar[bool] = True

    gems: Gems

    def faded(self) -> values.Event:
        return ShipCardReadied()


class AgeSaid(values.Event, frozen=True, tag="age-said/1"):
    seat: Seat
    adult: bool


class DragonsPlaced(values.Event, frozen=True, tag="dragons-placed/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    pictures: tuple[Picture, ...]

    def faded(self) -> values.Event:
        return DragonsHidden(self.seat, again=False)


class DragonsReturned(values.Event, frozen=True, tag="dragons-returned/1"):
    seat: Seat
    places: tuple[int, ...]

    def faded(self) -> values.Event:
        return DragonsHidden(self.seat, again=True)


class AllResting(values.Event, frozen=True, tag="all-resting/1"):
    """All five of the blower's dragons are on the card, and must go out again."""

    seat: Seat


class ShipHarboured(values.Event, frozen=True, tag="ship-harboured/1"):
    """It lay at the mooring of the blower's last dragon."""

    seat: Seat


class MooringNamed(values.Event, frozen=True, tag="mooring-named/1"):
    seat: Seat
    landscape: Landscape


class RaceStarted(values.Event, frozen=True, tag="race-started/1"):
    seat: Seat
    """Who gave the command."""


class DieThrown(values.Event, frozen=True, tag="die-thrown/1"):
    seat: Seat
    tick: Tick


class DieLanded(values.Event, frozen=True, tag="die-landed/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    tick: Tick
    face: Face
    passed_to: Seat


class CallBegun(values.Event, frozen=True, tag="call-begun/1"):
    seat: Seat
    tick: Tick


class CallBroken(values.Event, frozen=True, tag="call-broken/1"):
    seat: Seat
    tick: Tick


class Moored(values.Event, frozen=True, tag="moored/1"):
    seat: Seat
    tick: Tick
    landscape: Landscape


class Stopped(values.Event, frozen=True, tag="stopped/1"):
    seat: Seat
    """Who called."""
    tick: Tick

    def highlight(self) -> Highlight:
        return "fall"


class TimeRanOut(values.Event, frozen=True, tag="time-ran-out/1"):
    seat: Seat
    tick: Tick


class ShipRested(values.Event, frozen=True, tag="ship-rested/1"):
    tick: Tick
    berth: Berth
    mooring: Landscape | None


class DragonShown(values.Event, frozen=True, tag="dragon-shown/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    landscape: Landscape
    picture: Picture

    def faded(self) -> values.Event:
        return DragonLifted(self.seat, self.landscape)


class Deed(values.Event, frozen=True):
    """A dragon's action. Taking it back would show the picture again."""

    reveals: ClassVar[bool] = True

    seat: Seat

    def faded(self) -> values.Event:
        return DragonActed(self.seat)


class GemsTaken(Deed, frozen=True, tag="gems-taken/1"):
    gems: Gems


class GemGiven(Deed, frozen=True, tag="gem-given/1"):
    gem: Gem
    to: Seat


class GemStolen(Deed, frozen=True, tag="gem-stolen/1"):
    gem: Gem
    victim: Seat

    def highlight(self) -> Highlight:
        return "danger"


class NothingDone(Deed, frozen=True, tag="nothing-done/1"):
    pass


class DragonRested(values.Event, frozen=True, tag="dragon-rested/1"):
    seat: Seat
    landscape: Landscape


class CaveFilled(values.Event, frozen=True, tag="cave-filled/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    half: Half
    card: Gems

    def highlight(self) -> Highlight:
        return "score"


class Crowned(values.Event, frozen=True, tag="crowned/1"):
    seat: Seat

    def highlight(self) -> Highlight:
        return "ending"


RaceEvent = Motion | DieThrown | DieLanded | CallBegun | CallBroken | Moored | Stopped | TimeRanOut
Event = (
    TurnBegan
    | CaveDrawn
    | GemsDrawn
    | AgeSaid
    | DragonsPlaced
    | AllResting
    | DragonsReturned
    | ShipHarboured
    | MooringNamed
    | RaceStarted
    | RaceEvent
    | ShipRested
    | DragonShown
    | GemsTaken
    | GemGiven
    | GemStolen
    | NothingDone
    | DragonRested
    | CaveFilled
    | Crowned
)
Hearsay = CardDrawn | DragonsHidden | DragonLifted | DragonActed | ShipCardReadied
"""These are never stored."""
Sighting = Event | Hearsay
