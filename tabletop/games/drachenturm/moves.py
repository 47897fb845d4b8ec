"""What a player may ask to do, and what a rescue reports."""

from typing import Annotated

from msgspec import Meta

from tabletop.engine import values
from tabletop.engine.motion import Motion, Tick
from tabletop.games.drachenturm.pose import Spot
from tabletop.games.drachenturm.tiles import Piece, Square

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]


class Turn(values.Move, frozen=True, tag="turn-tile/1"):
    square: Square


class Place(values.Move, frozen=True, tag="place/1"):
    """Set a piece down. The listed move does so with perfect care."""

    piece: Piece
    off: Amount = 0
    """How far from its place, in millimetres."""
    speed: Amount = 0
    """How fast it was moving, in millimetres a second."""


class TakePrince(values.Move, frozen=True, tag="take-prince/1"):
    pass


class TakeKnight(values.Move, frozen=True, tag="take-knight/1"):
    pass


class DealBlind(values.Move, frozen=True, tag="deal-blind/1"):
    """Leave it to chance who has the prince."""


class Ready(values.Move, frozen=True, tag="ready/1"):
    pass


class Stick(values.Move, frozen=True, tag="stick/1"):
    """She has come to rest in a pit."""

    tick: Tick


class Drop(values.Move, frozen=True, tag="drop/1"):
    """She has gone through the hole."""

    tick: Tick


class Fall(values.Move, frozen=True, tag="fall/1"):
    """She has gone over an edge."""

    tick: Tick
    back_to: Spot


class Arrive(values.Move, frozen=True, tag="arrive/1"):
    """She is in the carriage."""

    tick: Tick


class RunOut(values.Move, frozen=True, tag="run-out/1"):
    """Time is up."""

    tick: Tick


Report = Stick | Drop | Fall | Arrive | RunOut
Move = Turn | Place | TakePrince | TakeKnight | DealBlind | Ready | Motion | Report
