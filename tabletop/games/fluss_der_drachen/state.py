"""How a game of Fluss der Drachen stands, and the views of it."""

from typing import Literal, Self

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.motion import Motion
from tabletop.engine.tuples import without
from tabletop.engine.values import Seat, Value
from tabletop.games.fluss_der_drachen.pieces import (
    ALL_GEMS,
    LANDSCAPES,
    Face,
    Gems,
    Half,
    Landscape,
    Picture,
)
from tabletop.games.fluss_der_drachen.pose import IN_HARBOUR, Berth

Phase = Literal["age", "place", "return", "name", "go", "race", "drift", "act", "over"]
"""Set-up is `age` and `place`. A run is `race`, until a call decides it, and then `drift`."""
Verdict = Literal["moored", "stopped", "late"]
SuperDragons = Literal["off", "everyone", "adults"]


class Clan(Value, frozen=True):
    """What everyone can see of one player's things."""

    standing: tuple[Landscape, ...] = ()
    """Where their dragons are, in order from the harbour."""
    resting: int = 0
    """How many are on the dragon card."""
    gems: Gems = ()
    """Those beside the dragon card, which can be stolen."""
    filled: tuple[Gems, ...] = ()
    """The cave cards that lie face up with their gems on them: the left, and then the right."""
    is_super: bool = False
    """Whether water stops this player too."""

    @property
    def half(self) -> Half:
        """Of the cave card that they are collecting for."""
        return "right" if self.filled else "left"


class Race(Value, frozen=True):
    """This turn's attempt at a mooring. It stays until the next turn begins."""

    goal: Landscape
    roller: Seat
    """Who throws next, or is throwing."""
    tick: int = 0
    """Of the last thing that happened in it."""
    thrown_at: int | None = None
    """While the die is tumbling."""
    face: Face | None = None
    """While it lies still, once it has been thrown."""
    rolled_by: Seat | None = None
    landed_at: int = 0
    rolls: int = 0
    calling_since: int | None = None
    """While the blower is saying "Ratzfatz"."""
    verdict: Verdict | None = None
    decided_at: int = 0
    motion: Motion | None = None
    """The latest."""


class Board(Value, frozen=True):
    """Everything that lies open on the table."""

    cave_size: int
    super_dragons: SuperDragons
    automatic_calls: bool
    clans: tuple[Clan, ...]
    phase: Phase
    seat: Seat = 0
    """The blower; or at set-up, whose go it is."""
    round: int = 0
    ship: Berth = IN_HARBOUR
    """Where it last came to rest."""
    ship_card: Gems = ()
    race: Race | None = None
    shown: Picture | None = None
    """The picture under the blower's dragon at the race's goal, while it acts."""
    winner: Seat | None = None
    is_veiled: bool = False
    """Whether this is a past step of a game that is still on, with the loose gems left out."""

    @property
    def clan(self) -> Clan:
        return self.clans[self.seat]

    @property
    def rollers(self) -> tuple[Seat, ...]:
        """The other players, clockwise from the blower's left neighbour."""
        return (*range(self.seat + 1, len(self.clans)), *range(self.seat))

    @property
    def in_run(self) -> bool:
        return self.phase in ("race", "drift")

    @property
    def stopping_faces(self) -> tuple[Face, ...]:
        if self.race is None:
            return ()
        return (self.race.goal, "water") if self.clan.is_super else (self.race.goal,)

    @property
    def chest(self) -> Gems:
        """The gems that are nowhere else."""
        held = (gem for clan in self.clans for gems in (clan.gems, *clan.filled) for gem in gems)
        return without(ALL_GEMS, (*self.ship_card, *held))

    def veiled(self) -> Self:
        """Without a dragon's picture, or the loose gems, whose changes would spell it out."""
        clans = tuple(replace(clan, gems=()) for clan in self.clans)
        return replace(self, clans=clans, ship_card=(), shown=None, is_veiled=True)


class Dragons(Value, frozen=True):
    """The pictures under one player's dragons."""

    standing: tuple[Picture | None, ...] = (None,) * len(LANDSCAPES)
    """By landscape."""
    resting: tuple[Picture, ...] = ()
    """In the order that they came to the dragon card."""


class State(Value, frozen=True):
    board: Board
    caves: tuple[Gems | None, ...]
    """By seat, the cave card that lies face down."""
    dragons: tuple[Dragons, ...]


class View(values.View, frozen=True):
    """No player's view has a hidden dragon's picture, not even its owner's."""

    board: Board
    seat: Seat | None
    caves: tuple[Gems | None, ...]
    """By seat, the face-down cave cards that this viewer may look at."""
    dragons: tuple[Dragons, ...] | None = None
    """For the viewer who sees everything."""

    def faded(self) -> Self:
        return replace(self, board=self.board.veiled(), dragons=None)

    def revisited(self) -> Self:
        """At the head, the gems lie open and a dragon that is acting is still held up."""
        return self
