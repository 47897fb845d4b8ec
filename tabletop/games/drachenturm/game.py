"""Drachenturm, as the game contract asks for it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tabletop.engine.codec import Codec
from tabletop.engine.game import Codecs, Game
from tabletop.engine.run import Pilot, Run, Station
from tabletop.engine.traits import Options
from tabletop.engine.values import Audience, Level, Outcome, Seat, Viewer, seat_of
from tabletop.games.drachenturm import bot, chances, faults, fold, narration, rules
from tabletop.games.drachenturm.advice import advise
from tabletop.games.drachenturm.events import Event, Sighting, TilesLaid, TilesLaidUnseen
from tabletop.games.drachenturm.moves import Move
from tabletop.games.drachenturm.options import setting_for
from tabletop.games.drachenturm.pilots.rescuer import Rescuer, skill_at
from tabletop.games.drachenturm.state import Board, State, View
from tabletop.games.drachenturm.tiles import box_of_tiles
from tabletop.games.drachenturm.traits import TRAITS


class Drachenturm(Game[None, State, Move, Event, View, Sighting]):
    traits = TRAITS
    codecs = Codecs[None, Move, Event](Codec(None), Codec(Move), Codec(tuple[Event, ...]))

    start = staticmethod(rules.start)
    legal_moves = staticmethod(rules.legal_moves)
    decide = staticmethod(rules.decide)
    evolve = staticmethod(fold.evolve)
    faults = staticmethod(faults.faults)
    sides = staticmethod(chances.sides)
    prospects = staticmethod(chances.prospects)
    advise = staticmethod(advise)
    narrate = staticmethod(narration.narrate)
    choose = staticmethod(bot.choose)

    def load(self, options: Options) -> None:
        return None

    def initial(self, seats: int, options: Options, content: None) -> State:
        return State(Board(setting_for(seats, options)))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return state.board.awaited

    def view(self, state: State, viewer: Viewer) -> View:
        return View(state.board, seat_of(viewer), state.faces if viewer is Audience.ALL else None)

    def observe(self, before: State, event: Event, viewer: Viewer) -> Sighting:
        if isinstance(event, TilesLaid) and viewer is not Audience.ALL:
            return TilesLaidUnseen(len(event.faces))
        return event

    def outcome(self, state: State) -> Outcome | None:
        board = state.board
        if board.phase == "saved":
            return Outcome(tuple(range(board.setting.seats)))
        return Outcome(()) if board.phase == "lost" else None

    def imagine(self, view: View, rng: Random) -> State:
        return self.recollect(view, (), rng)

    def recollect(self, view: View, seen: Sequence[Sighting], rng: Random) -> State:
        board, turned = view.board, view.board.turned
        if view.faces is not None:
            return State(board, view.faces)
        box = box_of_tiles(board.setting.dragons)
        emptied = (square for square in range(len(box)) if square not in board.lying)
        known = dict(zip(emptied, board.spent, strict=True)) | chances.shown(board, seen)
        if turned and turned.goes_back:
            known[turned.square] = turned.tile
        pile = list((Counter(box) - Counter(known.values())).elements())
        rng.shuffle(pile)
        return State(board, tuple(known.get(square) or pile.pop() for square in range(len(box))))

    def in_run(self, state: State) -> bool:
        return state.board.phase == "rescuing"

    def stations(self, view: View) -> Sequence[Station]:
        setting = view.board.setting
        return [*map(Station, range(setting.seats)), *[Station(None)] * setting.knights]

    def run(self, view: View) -> Run[View]:
        from tabletop.games.drachenturm.physics.run import RescueRun

        return RescueRun(view.board.setting)

    def pilot(self, view: View, station: int, level: Level, rng: Random) -> Pilot[View]:
        return Rescuer(station, skill_at(level, view.board.setting, station), rng)
