"""A hero's turn: pick an errand, then weigh each step towards it against what can be done."""

from collections.abc import Iterator, Sequence

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal import chores, kit, travel
from tabletop.games.dragonstrike.bots.normal.cardplay import Caster, hand
from tabletop.games.dragonstrike.bots.normal.charts import chart_for
from tabletop.games.dragonstrike.bots.normal.clues import hunches
from tabletop.games.dragonstrike.bots.normal.course import errand_for
from tabletop.games.dragonstrike.bots.normal.fighting import quarry, strikes
from tabletop.games.dragonstrike.bots.normal.planning import Go
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.bots.normal.worth import Danger, life
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import View

_CAUTION = 1.5
"""Divided by the Hit Points in hand, it is the share of a likely wound that a hero minds."""
_NO_DEATH_ALLOWED = 1.5
"""Under the 1993 rules, one death loses the game."""
_WAKING = 0.4


def choose(view: View, hero: Figure, seen: Sequence[Event]) -> moves.FigureMove | None:
    known, go = view.known, Go(view, hero)
    if hero.helpless:
        return go.first_allowed([moves.Feat(hero.name, "break-free", hero.square)])
    if go.is_over and not hero.items and hero.square not in known.exits:
        return None
    quest, chart = Quest(known, seen), chart_for(known, hero)
    guesses = hunches(known, quest.names)
    journey = travel.Journey(go, chart, errand_for(known, hero, chart, quest, guesses), quest)
    if journey.errand.purpose == "leave" and go.allows(moves.Leave(hero.name)):
        return moves.Leave(hero.name)
    foes, danger, playable = quarry(go), Danger(known, hero), hand(go)
    caster = Caster(go, foes, quest.enmity, danger)
    if free := go.first_allowed(_free_moves(go, journey, caster)):
        return free
    caution = min(1.0, _CAUTION / life(hero)) * (_NO_DEATH_ALLOWED if known.rules == "1993" else 1)
    sleepers = travel.by_sleepers(go, quest)

    def appeal(square: Square) -> float:
        noise = _WAKING * (square in sleepers)
        return journey.progress(square) - caution * danger.at(square) - noise

    # A blow would end a hero's invisibility.
    targets = [foe for foe in foes if quest.is_mark(foe)] if hero.has("invisible") else foes
    deeds = [*strikes(go, targets, quest.enmity), *journey.deeds(playable)]
    deeds += chores.deeds(go, journey, quest, guesses, foes)
    deeds += (deed for card in playable if not card.free for deed in caster.deeds(card))
    is_pressed = any(
        hero.square in zone and quest.is_worth_fighting(foe) for foe, zone, _ in danger.threats
    )
    return (
        go.best(deeds, appeal)
        or go.first_allowed(journey.doors(is_pressed))
        or go.first_allowed(chores.idle_deeds(go))
    )


def _free_moves(go: Go, journey: travel.Journey, caster: Caster) -> Iterator[moves.FigureMove]:
    """What costs neither the move nor the action is done as soon as it is worth anything."""
    yield from kit.sharing(go)
    for card in hand(go):
        if card.free:
            yield from (deed.move for deed in caster.deeds(card) if deed.worth > 0)
            yield from kit.uses(go, journey, card)
