"""Where The Princess & The Dragon joins the turn."""

from functools import partial

from tabletop.games.dragon_hunters.hooks import Action, Hooks
from tabletop.games.dragon_hunters.princess import fairy, flight, portal, princess, volcano
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, SendKnightHome, UsePortal


def install(hooks: Hooks) -> None:
    hooks.tile_sets.append("princess-and-dragon")
    hooks.dragons.append("red")
    hooks.turn_begun.append(fairy.pay_for_the_turn)
    hooks.puts_aside.append(volcano.waits_for_a_volcano)
    hooks.after_laying.append(volcano.Eruption())
    hooks.bars.append(volcano.bar_the_dragons_tile)
    hooks.actions[MoveFairy] = Action(fairy.offers, fairy.move)
    hooks.actions[UsePortal] = Action(portal.offers, partial(portal.use, hooks))
    hooks.actions[SendKnightHome] = Action(princess.offers, princess.send_home)
    hooks.before_scoring += [flight.TakeOff(), flight.Flying(hooks)]
    hooks.scoring.append(fairy.pay_for_scoring)
