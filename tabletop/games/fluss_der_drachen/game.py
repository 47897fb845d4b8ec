"""Fluss der Drachen, as the game contract asks for it."""

from collections.abc import Sequence
from typing import cast

from tabletop.engine.codec import Codec
from tabletop.engine.game import Codecs, Game
from tabletop.engine.run import Run, Station
from tabletop.engine.traits import Options
from tabletop.engine.values import Outcome, Seat
from tabletop.games.fluss_der_drachen import (
    bot,
    chances,
    choices,
    faults,
    fold,
    narration,
    pilots,
    rules,
    secrecy,
)
from tabletop.games.fluss_der_drachen.advice import advise
from tabletop.games.fluss_der_drachen.events import Event, Sighting
from tabletop.games.fluss_der_drachen.moves import Move
from tabletop.games.fluss_der_drachen.state import Board, Clan, Dragons, State, SuperDragons, View
from tabletop.games.fluss_der_drachen.traits import TRAITS


class FlussDerDrachen(Game[None, State, Move, Event, View, Sighting]):
    traits = TRAITS
    codecs = Codecs[None, Move, Event](Codec(None), Codec(Move), Codec(tuple[Event, ...]))

    start = staticmethod(rules.start)
    legal_moves = staticmethod(choices.legal_moves)
    decide = staticmethod(rules.decide)
    evolve = staticmethod(fold.evolve)
    view = staticmethod(secrecy.view)
    observe = staticmethod(secrecy.observe)
    imagine = staticmethod(secrecy.imagine)
    recollect = staticmethod(secrecy.recollect)
    prospects = staticmethod(chances.prospects)
    advise = staticmethod(advise)
    narrate = staticmethod(narration.narrate)
    faults = staticmethod(faults.faults)
    choose = staticmethod(bot.choose)
    pilot = staticmethod(pilots.pilot)

    def load(self, options: Options) -> None:
        return None

    def initial(self, seats: int, options: Options, content: None) -> State:
        super_dragons = cast(SuperDragons, options["super-dragons"])
        board = Board(
            cave_size=int(options["gems"]),
            super_dragons=super_dragons,
            automatic_calls=bool(options["automatic-calls"]),
            clans=(Clan(is_super=super_dragons == "everyone"),) * seats,
            phase="age" if super_dragons == "adults" else "place",
        )
        return State(board, caves=(None,) * seats, dragons=(Dragons(),) * seats)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return choices.to_act(state.board)

    def outcome(self, state: State) -> Outcome | None:
        winner = state.board.winner
        return None if winner is None else Outcome((winner,))

    def in_run(self, state: State) -> bool:
        return state.board.in_run

    def stations(self, view: View) -> Sequence[Station]:
        return [Station(seat) for seat in range(len(view.board.clans))]

    def run(self, view: View) -> Run[View]:
        # Imported only now, so that replays open where pymunk is missing.
        from tabletop.games.fluss_der_drachen.voyage import Voyage

        return Voyage(view)
