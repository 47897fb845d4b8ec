"""Internal. The registry of games: one line each."""

from tabletop.engine.game import AnyGame
from tabletop.engine.words import pick
from tabletop.games.drachenturm.game import Drachenturm
from tabletop.games.dragon_hunters.game import DragonHunters
from tabletop.games.dragonstrike.game import DragonStrike
from tabletop.games.fluss_der_drachen.game import FlussDerDrachen
from tabletop.games.lava_dragon.game import LavaDragon

GAMES: dict[str, AnyGame] = {
    game.traits.id: game
    for game in (
        LavaDragon(),
        DragonStrike(),
        DragonHunters(),
        Drachenturm(),
        FlussDerDrachen(),
    )
}


def find_game(typed: object) -> AnyGame:
    """The game whose id is `typed`, in any letter case."""
    return GAMES[pick(typed, list(GAMES), "game")]
