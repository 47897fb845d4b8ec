"""The game contract: the same verbs in every game.

A game is pure functions over immutable values. Only `load` and `offers` touch the world, and
only `start` and `decide` use chance.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from tabletop.engine.chance import Chance
from tabletop.engine.codec import Codec
from tabletop.engine.guide import Guide
from tabletop.engine.run import Pilot, Run, Station
from tabletop.engine.sides import Side, Signs
from tabletop.engine.traits import Brief, Options, Traits
from tabletop.engine.values import Event, Level, Move, Outcome, Seat, Sentence, View, Viewer

C = TypeVar("C")
"""Content: a board or an adventure, copied into the table so that its file may change or go."""
S = TypeVar("S")
"""State: everything."""
M = TypeVar("M", bound=Move)
E = TypeVar("E", bound=Event)
V = TypeVar("V", bound=View)
G = TypeVar("G", bound=Event)
"""Sighting: an event, or a poorer account of one."""


class Codecs(Struct, Generic[C, M, E], frozen=True):
    """A game's decoders, ready-made because a union of types cannot be passed as a `type[M]`."""

    content: Codec[C]
    move: Codec[M]
    events: Codec[tuple[E, ...]]


class Game(Protocol[C, S, M, E, V, G]):
    """A set of rules. Subclass it to inherit the verbs that have a default."""

    traits: Traits
    codecs: Codecs[C, M, E]
    guide: Guide[S, M, V, G] | None = None
    """For the search that plays `hard`. A game without one plays `hard` in `choose`."""

    def load(self, options: Options, /) -> C:
        """Read the content that `options` name. Refuses options that make no sense together."""

    def brief(self, content: C, /) -> Brief | None:
        """The content's public face, if an option with a `folder` chooses it."""
        return None

    def offers(self, file: Path, /) -> bool:
        """Whether a file in an option's `folder` is meant as a choice, and not as part of one."""
        return True

    def initial(self, seats: int, options: Options, content: C, /) -> S:
        """The state as the box is unpacked, before anything is shuffled."""

    def start(self, state: S, chance: Chance, /) -> Sequence[E]:
        """The events before the first move: shuffles, deals, the first turn."""
        return ()

    def to_act(self, state: S, /) -> tuple[Seat, ...]:
        """The seats being awaited: perhaps several, perhaps in another's turn."""

    def legal_moves(self, view: V, /) -> Sequence[M]:
        """The listed moves of the view's seat. Outside a run, an awaited seat has one."""

    def decide(self, state: S, seat: Seat, move: M, chance: Chance, /) -> Sequence[E]:
        """What the move causes, or `IllegalMove`.

        Any seat may be asking, since a game master's interventions are accepted at any time.
        """

    def evolve(self, state: S, event: E, /) -> S:
        """The state after the event. It never judges, rolls or scores."""

    def advance(self, state: S, seat: Seat, move: M, chance: Chance, /) -> S:
        """The state after a move that nobody will store, as in a search."""
        for event in self.decide(state, seat, move, chance):
            state = self.evolve(state, event)
        return state

    def view(self, state: S, viewer: Viewer, /) -> V:
        """What the viewer may know, listed afresh: never the state with its secrets struck out."""

    def observe(self, before: S, event: E, viewer: Viewer, /) -> G | None:
        """The event as the viewer saw it. If they saw nothing, their view has not changed."""

    def narrate(self, sighting: G, names: Sequence[str], /) -> Sentence:
        """The sighting as one sentence."""

    def advise(self, view: V, move: M, names: Sequence[str], /) -> str:
        """A listed move as something to do, such as "step to C4". By default, its tag in words."""
        return str(move.__struct_config__.tag).partition("/")[0].replace("-", " ")

    def outcome(self, state: S, /) -> Outcome | None:
        """How the game ended, once it has."""

    def sides(self, seats: int, /) -> Sequence[Side]:
        """Who wins or loses together. By default it is each for themselves."""
        return [Side((seat,)) for seat in range(seats)]

    def prospects(self, view: V, seen: Sequence[G], /) -> Sequence[Signs]:
        """By side, what a resting position says of its chances. Both arguments may have faded.

        The weight of each sign is fitted to computer games. With no signs, the sides are even.
        """
        return ()

    def recollect(self, view: V, seen: Sequence[G], rng: Random, /) -> S:
        """Like `imagine`, for a player who has forgotten nothing of what they saw."""
        return self.imagine(view, rng)

    def faults(self, state: S, /) -> Iterator[str]:
        """The invariants that the state breaks, such as a piece lost or doubled.

        They hold between moves under every revision of the rules, so a record that breaks one is
        damaged.
        """

    def imagine(self, view: V, rng: Random, /) -> S:
        """A state that fits the view, with the unknown dealt at random."""

    def choose(self, view: V, seen: Sequence[G], level: Level, rng: Random, /) -> M:
        """A computer player's move, from its own view and sightings, fleeting ones included.

        A hint is asked of it too, with the public view or with faded sightings.
        """

    def in_run(self, state: S, /) -> bool:
        """Whether a real-time run is under way. The head never rests inside one."""
        return False

    def stations(self, view: V, /) -> Sequence[Station]:
        """The places at the controls, from the public view. A game with no runs has none.

        They are in the same order in every run, so that each person keeps their keys.
        """
        return ()

    def run(self, view: V, /) -> Run[V]:
        """The physics of the run that has just begun. Only this may import pymunk."""
        raise TypeError(f"{self.traits.title} has no runs.")

    def pilot(self, view: V, station: int, level: Level, rng: Random, /) -> Pilot[V]:
        """A computer to work a station in the run that has just begun."""
        raise TypeError(f"{self.traits.title} has no runs.")


AnyGame = Game[Any, Any, Any, Any, Any, Any]
