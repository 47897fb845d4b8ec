"""What a player may ask to do."""

from tabletop.engine import values
from tabletop.engine.motion import Motion, Tick
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen.pieces import Gem, Gems, Landscape, Picture


class SayAge(values.Move, frozen=True, tag="say-age/1"):
    """At set-up, when only adults are to be super dragons."""

    adult: bool


class PlaceDragons(values.Move, frozen=True, tag="place-dragons/1"):
    """At set-up, and in private."""

    pictures: tuple[Picture, ...]
    """By landscape."""


class ReturnDragons(values.Move, frozen=True, tag="return-dragons/1"):
    """Send all five resting dragons out again, unseen."""

    places: tuple[int, ...]
    """For each landscape, its dragon's place on the dragon card. The first to rest is at 0."""


class NameMooring(values.Move, frozen=True, tag="name-mooring/1"):
    landscape: Landscape


class Go(values.Move, frozen=True, tag="go/1"):
    """Any player but the blower starts the race."""


class Take(values.Move, frozen=True, tag="take/1"):
    """From the ship card. They are listed in the order of the colours."""

    gems: Gems


class Give(values.Move, frozen=True, tag="give/1"):
    gem: Gem
    to: Seat


class Steal(values.Move, frozen=True, tag="steal/1"):
    gem: Gem
    victim: Seat


class Shrug(values.Move, frozen=True, tag="shrug/1"):
    """Put away a dragon that has nothing to take, give or steal, once everyone has seen it."""


class Timed(values.Move, frozen=True):
    """One of the unlisted moves that a run proposes."""

    tick: Tick


class Throw(Timed, frozen=True, tag="throw/1"):
    pass


class Land(Timed, frozen=True, tag="land/1"):
    """The thrown die has finished tumbling. Only now is its face drawn."""


class CallStop(Timed, frozen=True, tag="call-stop/1"):
    pass


class BeginCall(Timed, frozen=True, tag="begin-call/1"):
    """The blower starts to say "Ratzfatz"."""


class BreakCall(Timed, frozen=True, tag="break-call/1"):
    """The ship has moved off before the call was finished."""


class FinishCall(Timed, frozen=True, tag="finish-call/1"):
    pass


class RunOut(Timed, frozen=True, tag="run-out/1"):
    """The race has lasted as long as it may."""


class Settle(Timed, frozen=True, tag="settle/1"):
    """The ship has drifted to rest, where the latest motion left it."""


RunMove = Motion | Throw | Land | CallStop | BeginCall | BreakCall | FinishCall | RunOut | Settle
Action = Take | Give | Steal | Shrug
Move = SayAge | PlaceDragons | ReturnDragons | NameMooring | Go | Action | RunMove
