"""Secrets. Players draw the deck into hidden hands, and the highest card wins.

Before drawing, a player may flash the top card, which is fleeting, and may once mark a card in
their hand, which nobody else sees happen.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.traits import Option, Options
from tabletop.engine.values import Audience, Seat, TurnBegan, Value, Viewer, seat_of
from tests.support.toys.base import (
    FIRST_TURN,
    Ended,
    Toy,
    leaders,
    next_turn,
    put,
    toy_traits,
)


class Draw(values.Move, frozen=True, tag="draw/1"):
    pass


class Flash(values.Move, frozen=True, tag="flash/1"):
    pass


class Mark(values.Move, frozen=True, tag="mark/1"):
    card: int


class Shuffled(values.Event, frozen=True, tag="shuffled/1"):
    deck: tuple[int, ...]


class Drew(values.Event, frozen=True, tag="drew/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    card: int | None


class Flashed(values.Event, frozen=True, tag="flashed/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    card: int | None

    def faded(self) -> "Flashed":
        return Flashed(self.seat, None)


class Marked(values.Event, frozen=True, tag="marked/1"):
    seat: Seat
    card: int


class State(Value, frozen=True):
    cards: int
    deck: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    marks: tuple[int | None, ...]
    flashing: bool = False
    turn: TurnBegan = FIRST_TURN
    winners: tuple[Seat, ...] | None = None


class View(values.View, frozen=True):
    seat: Seat | None
    cards: int
    hands: tuple[tuple[int | None, ...], ...]
    """None for each card that the viewer cannot see."""
    marks: tuple[int | None, ...]
    flashed: int | None
    turn: TurnBegan
    winners: tuple[Seat, ...] | None

    def faded(self) -> "View":
        return replace(self, flashed=None)


class Hands(Toy):
    traits = toy_traits("Hands", Option("cards", "Cards", "The deck's size.", 6, (6, 9)))
    move_kinds = Draw | Flash | Mark
    event_kinds = Shuffled | Drew | Flashed | Marked

    def initial(self, seats: int, options: Options, content: None) -> State:
        cards = int(options["cards"])
        return State(cards, tuple(range(1, cards + 1)), ((),) * seats, (None,) * seats)

    def start(self, state: State, chance: Chance) -> Sequence[values.Event]:
        return [Shuffled(chance.shuffled("deck", state.deck)), FIRST_TURN]

    def legal_moves(self, view: View) -> Sequence[values.Move]:
        if view.seat is None or view.seat not in self.to_act(view):
            return []
        hand = view.hands[view.seat] if view.marks[view.seat] is None else ()
        return [Draw(), *([] if view.flashed else [Flash()]), *(Mark(c) for c in hand if c)]

    def decide(
        self, state: State, seat: Seat, move: values.Move, chance: Chance
    ) -> Sequence[values.Event]:
        if seat != state.turn.seat:
            raise IllegalMove("It is not your turn.")
        match move:
            case Mark(card) if card in state.hands[seat] and state.marks[seat] is None:
                return [Marked(seat, card)]
            case Flash() if not state.flashing:
                return [Flashed(seat, state.deck[0])]
            case Draw() if len(state.deck) > 1:
                return [Drew(seat, state.deck[0]), next_turn(state.turn, len(state.hands))]
            case Draw():
                drew = Drew(seat, state.deck[0])
                return [drew, Ended(leaders([*map(max, self.evolve(state, drew).hands)]))]
            case _:
                raise IllegalMove("You cannot do that now.")

    def evolve(self, state: State, event: values.Event) -> State:
        match event:
            case Shuffled(deck):
                return replace(state, deck=deck)
            case Drew(seat, card):
                hands = put(state.hands, seat, (*state.hands[seat], card))
                return replace(state, deck=state.deck[1:], hands=hands, flashing=False)
            case Flashed():
                return replace(state, flashing=True)
            case Marked(seat, card):
                return replace(state, marks=put(state.marks, seat, card))
            case Ended(winners):
                return replace(state, winners=winners)
            case _:
                return replace(state, turn=event)

    def view(self, state: State, viewer: Viewer) -> View:
        return View(
            seat_of(viewer),
            state.cards,
            tuple(
                hand if viewer in (seat, Audience.ALL) else (None,) * len(hand)
                for seat, hand in enumerate(state.hands)
            ),
            tuple(
                mark if viewer in (seat, Audience.ALL) else None
                for seat, mark in enumerate(state.marks)
            ),
            state.deck[0] if state.flashing else None,
            state.turn,
            state.winners,
        )

    def observe(self, before: State, event: values.Event, viewer: Viewer) -> values.Event | None:
        match event:
            case _ if viewer is Audience.ALL:
                return event
            case Shuffled():
                return None
            case Marked(seat) if seat != viewer:
                return None
            case Drew(seat) if seat != viewer:
                return Drew(seat, None)
        return event

    def faults(self, state: State) -> Iterator[str]:
        if sorted(sum(state.hands, state.deck)) != list(range(1, state.cards + 1)):
            yield "a card is lost or doubled"

    def imagine(self, view: View, rng: Random) -> State:
        top = (view.flashed,) if view.flashed else ()
        unseen = [c for c in range(1, view.cards + 1) if c not in sum(view.hands, top)]
        rng.shuffle(unseen)
        hands = tuple(tuple(card or unseen.pop() for card in hand) for hand in view.hands)
        deck = (*top, *unseen)
        return State(view.cards, deck, hands, view.marks, bool(top), view.turn, view.winners)
