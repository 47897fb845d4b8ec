"""What the toys have in common, so that each file holds only its own point."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, ClassVar

from tabletop.engine import values
from tabletop.engine.codec import Codec
from tabletop.engine.game import Codecs, Game
from tabletop.engine.traits import Option, Options, Traits
from tabletop.engine.values import (
    Level,
    Outcome,
    Seat,
    Sentence,
    TurnBegan,
    Viewer,
    seat_of,
)


class Ended(values.Event, frozen=True, tag="ended/1"):
    winners: tuple[Seat, ...]


class OpenView(values.View, frozen=True):
    state: Any
    seat: Seat | None


class Toy(Game[None, Any, Any, Any, Any, Any]):
    """A game with no content and no secrets, whose state has `turn` and `winners`."""

    move_kinds: ClassVar[Any]
    event_kinds: ClassVar[Any]

    def __init__(self) -> None:
        events = tuple[self.event_kinds | TurnBegan | Ended, ...]  # type: ignore[name-defined]
        self.codecs = Codecs(Codec(None), Codec(self.move_kinds), Codec(events))

    def load(self, options: Options) -> None:
        return None

    def start(self, state: Any, chance: Any) -> Sequence[Any]:
        return [TurnBegan(0, 1)]

    def to_act(self, state: Any) -> tuple[Seat, ...]:
        return (state.turn.seat,) if state.winners is None else ()

    def view(self, state: Any, viewer: Viewer) -> Any:
        return OpenView(state, seat_of(viewer))

    def observe(self, before: Any, event: Any, viewer: Viewer) -> Any:
        return event

    def narrate(self, sighting: Any, names: Sequence[str]) -> Sentence:
        return Sentence(f"{sighting!r}.", getattr(sighting, "seat", None))

    def outcome(self, state: Any) -> Outcome | None:
        return None if state.winners is None else Outcome(state.winners)

    def faults(self, state: Any) -> Iterator[str]:
        return iter(())

    def imagine(self, view: Any, rng: Random) -> Any:
        return view.state

    def choose(self, view: Any, seen: Sequence[Any], level: Level, rng: Random) -> Any:
        return rng.choice(self.legal_moves(view))


FIRST_TURN = TurnBegan(0, 1)


def toy_traits(name: str, *options: Option, master: bool = False) -> Traits:
    levels: tuple[Level, ...] = ("easy", "normal")
    return Traits(name.lower(), name, "A toy.", (1, 1), (2, 3), levels, options, master=master)


def next_turn(turn: TurnBegan, seats: int) -> TurnBegan:
    rounds, seat = divmod(turn.seat + 1, seats)
    return TurnBegan(seat, turn.round + rounds)


def leaders(scores: Sequence[int]) -> tuple[Seat, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def put(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
