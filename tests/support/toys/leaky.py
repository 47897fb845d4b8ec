"""Toys that each break one promise about secrets, to prove that the conformance suite notices."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Event, Move, Seat, Viewer
from tests.support.toys import dungeon
from tests.support.toys.dungeon import Dungeon, Walked
from tests.support.toys.hands import Flashed, Hands, Mark, State, View


class LeakyView(Hands):
    """Shows the top card whether or not it was flashed."""

    def view(self, state: State, viewer: Viewer) -> View:
        return replace(super().view(state, viewer), flashed=next(iter(state.deck), None))


class LeakyRefusal(Hands):
    """Tells a player who marks the wrong card where it is."""

    def decide(self, state: State, seat: Seat, move: Move, chance: Chance) -> Sequence[Event]:
        if isinstance(move, Mark) and move.card in state.deck:
            raise IllegalMove("That card is still in the deck.")
        return super().decide(state, seat, move, chance)


class LeakySilence(Hands):
    """Shows everyone a mark that they did not see being made."""

    def view(self, state: State, viewer: Viewer) -> View:
        return replace(super().view(state, viewer), marks=state.marks)


class _Glimpsed(Flashed, frozen=True, tag="glimpsed/1"):
    reveals: ClassVar[bool] = False


class UnmarkedSecret(Hands):
    """Lets a look at the top card be taken back for free."""

    event_kinds = Hands.event_kinds | _Glimpsed

    def decide(self, state: State, seat: Seat, move: Move, chance: Chance) -> Sequence[Event]:
        events = super().decide(state, seat, move, chance)
        return [_Glimpsed(e.seat, e.card) if isinstance(e, Flashed) else e for e in events]


class _Crept(Walked, frozen=True, tag="crept/1"):
    reveals: ClassVar[bool] = False


class UnmarkedRoll(Dungeon):
    """Lets a roll of the die be taken back for free."""

    event_kinds = Dungeon.event_kinds | _Crept

    def decide(
        self, state: dungeon.State, seat: Seat, move: Move, chance: Chance
    ) -> Sequence[Event]:
        events = super().decide(state, seat, move, chance)
        return [_Crept(e.seat, e.roll) if isinstance(e, Walked) else e for e in events]
