"""Lava Dragon, as the game contract asks for it."""

from random import Random

from tabletop.engine.codec import Codec
from tabletop.engine.game import Codecs, Game
from tabletop.engine.traits import Options
from tabletop.engine.values import Outcome, Seat, Viewer, seat_of
from tabletop.games.lava_dragon import bot, chances, choices, events, faults, narration, rules
from tabletop.games.lava_dragon.advice import advise
from tabletop.games.lava_dragon.die import SQUARES_EACH, new_die
from tabletop.games.lava_dragon.events import Event
from tabletop.games.lava_dragon.guide import VolcanoGuide
from tabletop.games.lava_dragon.moves import Move
from tabletop.games.lava_dragon.sightings import sighting_of
from tabletop.games.lava_dragon.state import Duty, State, View
from tabletop.games.lava_dragon.traits import TRAITS
from tabletop.games.lava_dragon.volcano import Volcano
from tabletop.games.lava_dragon.volcano_file import load_volcano


class LavaDragon(Game[Volcano, State, Move, Event, View, Event]):
    traits = TRAITS
    codecs = Codecs[Volcano, Move, Event](Codec(Volcano), Codec(Move), Codec(tuple[Event, ...]))
    guide = VolcanoGuide()

    legal_moves = staticmethod(choices.legal_moves)
    decide = staticmethod(rules.decide)
    advance = staticmethod(rules.advance)
    evolve = staticmethod(events.evolve)
    prospects = staticmethod(chances.prospects)
    advise = staticmethod(advise)
    narrate = staticmethod(narration.narrate)
    faults = staticmethod(faults.faults)
    choose = staticmethod(bot.choose)

    def load(self, options: Options) -> Volcano:
        return load_volcano(str(options["volcano"]))

    def initial(self, seats: int, options: Options, volcano: Volcano) -> State:
        return State(
            volcano=volcano,
            explosion=bool(options["explosion"]),
            die=new_die(rope=bool(options["rope"])),
            knights=volcano.starts_for(seats),
            lava=volcano.lava,
            squares_left=(SQUARES_EACH,) * seats,
            duties=tuple(Duty(seat, "square") for seat in range(seats)),
        )

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return (state.duties[0].seat,) if state.duties else ()

    def view(self, state: State, viewer: Viewer) -> View:
        return View(state, seat_of(viewer))

    def observe(self, before: State, event: Event, viewer: Viewer) -> Event:
        return sighting_of(before, event)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.winner is None else Outcome((state.winner,))

    def imagine(self, view: View, rng: Random) -> State:
        return view.board
