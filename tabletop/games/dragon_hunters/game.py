"""Dragon Hunters, as the game contract asks for it."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from tabletop.engine.codec import Codec
from tabletop.engine.errors import BadRequest
from tabletop.engine.game import Codecs, Game
from tabletop.engine.traits import Options
from tabletop.engine.values import Audience, Outcome, Viewer
from tabletop.games.dragon_hunters import chances, rules
from tabletop.games.dragon_hunters.advice import advise
from tabletop.games.dragon_hunters.base.supply import whole_supply
from tabletop.games.dragon_hunters.bots import computer
from tabletop.games.dragon_hunters.bots.hard import HuntersGuide
from tabletop.games.dragon_hunters.rules import Event, Move
from tabletop.games.dragon_hunters.state import FOLLOWERS_EACH, Box, State, View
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
        return View(state, None if isinstance(viewer, Audience) else viewer)

    def observe(self, before: State, event: Event, viewer: Viewer) -> Event:
        return event

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.winners) if state.winners else None

    def imagine(self, view: View, rng: Random) -> State:
        return view.board

    def faults(self, state: State) -> Iterator[str]:
        in_hand = state.turn.tile is not None and state.turn.square is None
        piles = state.land.tiles, state.supply, state.aside, state.discarded
        if sum(map(len, piles)) + in_hand != state.box.tiles:
            yield "a tile is lost or doubled"
        if any(state.spare_followers(seat) < 0 for seat in range(state.seats)):
            yield f"a player has more than {FOLLOWERS_EACH} followers"
        if len({follower.spot for follower in state.followers}) != len(state.followers):
            yield "two followers share a place"
        if state.fairy and state.fairy.attached and not state.follower_on(state.fairy.spot):
            yield "the fairy is attached to nobody"
        if not state.dragons.keys() >= {aim.dragon for aim in state.turn.aims}:
            yield "a hunter aims at a dragon that is not on the board"
        if state.turn.flight and not state.turn.tile_has("dragon"):
            yield "a dragon flies without a dragon tile"
        if (state.turn.aiming or state.turn.aims) and state.turn.flight is None:
            yield "a hunter aims, yet no dragon has flown"
        if any(seat >= state.seats for seat in state.winners):
            yield "nobody sits in a winner's seat"
        if not state.winners and not ((phase := rules.due(state)) and phase.has_a_move(state)):
            yield "nobody has a move, yet nobody has won"
