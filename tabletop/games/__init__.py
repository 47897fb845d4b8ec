"""Internal. The registry of games. A game's rules are loaded when it is first played."""

from tabletop.engine.game import AnyGame
from tabletop.engine.registry import Registry
from tabletop.engine.traits import Traits
from tabletop.engine.words import pick
from tabletop.games.drachenturm.traits import TRAITS as DRACHENTURM
from tabletop.games.dragon_hunters.traits import TRAITS as DRAGON_HUNTERS
from tabletop.games.dragonstrike.traits import TRAITS as DRAGONSTRIKE
from tabletop.games.fluss_der_drachen.traits import TRAITS as FLUSS_DER_DRACHEN
from tabletop.games.lava_dragon.traits import TRAITS as LAVA_DRAGON

_RULES = {
    LAVA_DRAGON: "lava_dragon.game.LavaDragon",
    DRAGONSTRIKE: "dragonstrike.game.DragonStrike",
    DRAGON_HUNTERS: "dragon_hunters.game.DragonHunters",
    DRACHENTURM: "drachenturm.game.Drachenturm",
    FLUSS_DER_DRACHEN: "fluss_der_drachen.game.FlussDerDrachen",
}

GAMES = Registry[AnyGame](__name__, {traits.id: rules for traits, rules in _RULES.items()})


def traits_of(game: str) -> Traits:
    """Without loading its rules."""
    return next((traits for traits in _RULES if traits.id == game), None) or GAMES[game].traits


def find_game(typed: object) -> AnyGame:
    """The game whose id is `typed`, in any letter case."""
    return GAMES[pick(typed, list(GAMES), "game")]
