"""What a new game's form begins with: the players and options of the last one."""

from collections.abc import Sequence

from tabletop.engine.errors import TabletopError
from tabletop.engine.game import AnyGame
from tabletop.engine.players import COLOURS, Player
from tabletop.engine.traits import OptionValue, Traits
from tabletop.engine.words import fold
from tabletop_ui.shell.settings import Settings


def last_players(traits: Traits, settings: Settings) -> Sequence[Player]:
    """Those who come from another game play together, under the computer as game master."""
    players = settings.last_players(traits.id)
    if not traits.master or traits.id in settings.players:
        return players
    people = [p for p in players if not p.computer and fold(p.name) != "computer"]
    people = people[: traits.seats[-1] - 1] or [Player("Player 1", COLOURS[0])]
    colour = next(c for c in reversed(COLOURS) if all(p.colour != c for p in people))
    return Player("Computer", colour, traits.usual_level), *people


def last_options(game: AnyGame, settings: Settings) -> dict[str, OptionValue]:
    """They can always be started. One that no longer can, such as a lost file, is the default."""
    traits, stored = game.traits, settings.options.get(game.traits.id, {})
    without_one = ({k: v for k, v in stored.items() if k != name} for name in stored)
    for options in (stored, *without_one) if stored else ():
        try:
            game.load(settled := traits.settle(options))
        except TabletopError:
            continue
        return settled
    return traits.settle({})
