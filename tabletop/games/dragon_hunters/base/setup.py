"""The base game's part of the hooks, and the chain of phases that makes a turn."""

from functools import partial

from tabletop.engine.memo import remembering_last
from tabletop.games.dragon_hunters.base import acting, laying, scoring
from tabletop.games.dragon_hunters.base.moves import PlaceFollower
from tabletop.games.dragon_hunters.hooks import Action, Hooks, Phase


def install(hooks: Hooks) -> None:
    hooks.tile_sets.append("base")
    hooks.tariffs |= scoring.TARIFFS
    # They are asked for twice: to see whether there is any choice, and then to list it.
    offers = remembering_last(partial(acting.follower_offers, hooks))
    hooks.actions[PlaceFollower] = Action(offers, partial(acting.place_follower, hooks))


def turn(hooks: Hooks) -> tuple[Phase, ...]:
    """Once every expansion is installed."""
    return (
        laying.Drawing(hooks),
        laying.Laying(),
        *hooks.after_laying,
        acting.Acting(hooks),
        # Whatever a dragon's step set off is settled before its flight is due again.
        *hooks.between_steps,
        *hooks.before_scoring,
        scoring.Scoring(hooks),
    )
