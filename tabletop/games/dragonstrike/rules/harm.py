"""Wounds, healing and death, and the conditions that come and go."""

from msgspec.structs import replace

from tabletop.engine.values import MASTER, Seat
from tabletop.games.dragonstrike.content.cards import Heal
from tabletop.games.dragonstrike.content.creatures import Status
from tabletop.games.dragonstrike.events import fates
from tabletop.games.dragonstrike.figures import Condition, Figure, Name
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.state import Known, Phase

_PHASES: tuple[Phase, ...] = ("hero", "ally", "master")


def wound(play: Play, name: Name, points: int, *, fire: bool = False) -> None:
    figure = play.figure(name)
    if fire and figure.has("fireproof"):
        play.emit(fates.Unharmed(name))
        return
    lost = min(points, figure.hit_points)
    play.emit(fates.Wounded(name, lost, figure.hit_points - lost))
    if lost == figure.hit_points and not _cheats_death(play, figure):
        play.emit(fates.Died(name))
    end_status(play, name, "asleep")


def heal(play: Play, name: Name, points: int) -> None:
    figure = play.figure(name)
    if gained := min(points, figure.full_hit_points - figure.hit_points):
        play.emit(fates.Healed(name, gained, figure.hit_points + gained))


def _cheats_death(play: Play, figure: Figure) -> bool:
    """Nobody would rather die than drink, so the weakest remedy is taken unasked."""
    remedies = [
        (effect.points, item)
        for item in figure.items
        for effect in item.card.effects
        if isinstance(effect, Heal) and item.card.aim == "self"
    ]
    if not remedies:
        return False
    points, item = min(remedies, key=lambda remedy: remedy[0])
    play.emit(fates.ItemLost(figure.name, item, spent=True))
    heal(play, figure.name, points)
    return True


def begin_condition(play: Play, name: Name, condition: Condition, turns: int | None) -> None:
    """It lasts for that many of the figure's turns. A blessing counts the one under way."""
    known, figure = play.known, play.figure(name)
    if turns is not None and known.turn is not None:
        now, own = place_of_turn(known), place_in_round(figure)
        has_gone = own < now or (own == now and condition.hinders)
        condition = replace(condition, until=known.round + has_gone + turns - 1)
    play.emit(fates.ConditionBegan(name, condition))


def end_condition(play: Play, name: Name, condition: Condition) -> None:
    play.emit(fates.ConditionEnded(name, condition))
    if condition.what == "charmed":
        play.emit(fates.SideChanged(MASTER, name))


def end_status(play: Play, name: Name, *statuses: Status) -> None:
    for condition in play.figure(name).conditions:
        if condition.what in statuses:
            end_condition(play, name, condition)


def place_in_round(figure: Figure) -> tuple[int, Seat]:
    """Heroes go first, then allies, then monsters."""
    phase: Phase = "hero" if figure.is_hero else "master" if figure.seat == MASTER else "ally"
    return _PHASES.index(phase), figure.seat


def place_of_turn(known: Known) -> tuple[int, Seat]:
    """Before the heroes set out, it is as if a round had just ended."""
    turn = known.turn
    return (_PHASES.index(turn.phase), turn.seat) if turn else (len(_PHASES), MASTER)


def seat_without_ally(known: Known) -> Seat | None:
    """The player whose turn it is comes first, and then those whose heroes are still in play."""
    acting = known.turn.seat if known.turn else None
    heroes = sorted(known.heroes, key=lambda hero: (hero.seat != acting, not hero.in_play))
    return next((hero.seat for hero in heroes if known.ally_of(hero.seat) is None), None)
