"""Dragon Hunters, as the game contract asks for it."""

from random import Random

from msgspec.structs import replace

from tabletop.engine.codec import Codec
from tabletop.engine.errors import BadRequest
from tabletop.engine.game import Codecs, Game
from tabletop.engine.traits import Options
from tabletop.engine.values import Outcome, Viewer, seat_of
from tabletop.games.dragon_hunters import chances, faults, rules
from tabletop.games.dragon_hunters.advice import advise
from tabletop.games.dragon_hunters.base.supply import whole_supply
from tabletop.games.dragon_hunters.bots import computer
from tabletop.games.dragon_hunters.bots.hard import HuntersGuide
from tabletop.games.dragon_hunters.rules import Event, Move
from tabletop.games.dragon_hunters.state import Box, State, View
from tabletop.games.dragon_hunters.traits import TRAITS


class DragonHunters(Game[Box, State, Move, Event, View, Event]):
    traits = TRAITS
    codecs = Codecs[Box, Move, Event](Codec(Box), Codec(Move), Codec(tuple[Event, ...]))
    guide = HuntersGuide()

    start = staticmethod(rules.start)
    to_act = staticmethod(rules.to_act)
    legal_moves = staticmethod(rules.legal_moves)
    decide = staticmethod(rules.decide)
    advance = staticmethod(rules.advance)
    evolve = staticmethod(rules.evolve)
    prospects = staticmethod(chances.prospects)
    advise = staticmethod(advise)
    narrate = staticmethod(rules.narrate)
    faults = staticmethod(faults.faults)
    choose = staticmethod(computer.choose)

    def load(self, options: Options) -> Box:
        switches = (bool(options[name]) for name in ("dragon", "hunters", "forests", "dual_dragon"))
        dragon, hunters, forests, dual_dragon = switches
        if hunters and not dragon:
            raise BadRequest(
                "Dragon Hunters needs a dragon to hunt: turn the dragon on, or the hunters off."
            )
        if dual_dragon and not dragon:
            raise BadRequest(
                "Dual Dragon needs the first dragon: turn the dragon on, or Dual Dragon off."
            )
        box = Box(dragon, hunters, forests, dual_dragon, tiles=0)
        whole = len(whole_supply(rules.hooks_for(box).tile_sets)) + 1
        tiles = whole if options["tiles"] == "all" else int(options["tiles"])
        if tiles > whole:
            raise BadRequest(f"With these expansions there are only {whole} tiles, not {tiles}.")
        return replace(box, tiles=tiles)

    def initial(self, seats: int, options: Options, box: Box) -> State:
        return rules.initial(seats, box)

    def view(self, state: State, viewer: Viewer) -> View:
        return View(state, seat_of(viewer))

    def observe(self, before: State, event: Event, viewer: Viewer) -> Event:
        return event

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.winners) if state.winners else None

    def imagine(self, view: View, rng: Random) -> State:
        return view.board
