"""What befalls a figure: its coming, its rolls, its wounds, its luck and its going."""

from typing import Literal

from msgspec.structs import replace

from tabletop.engine.values import Highlight, Seat, Value
from tabletop.games.dragonstrike.content.adventure import HitPoints, Hoard
from tabletop.games.dragonstrike.content.cards import CardId, Skill
from tabletop.games.dragonstrike.content.creatures import Die
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events.base import (
    Plain,
    Reveal,
    figure_named,
    publicly,
    secretly,
    with_figure,
    without_one,
)
from tabletop.games.dragonstrike.figures import Condition, Figure, Item, Name, Newcomer
from tabletop.games.dragonstrike.state import Dossier, State


class Roll(Value, frozen=True):
    die: Die
    face: int
    bonus: int
    needed: int
    success: bool


class HeroChosen(Plain, frozen=True, tag="hero-chosen/1"):
    seat: Seat
    hero: Newcomer


class MonsterRevealed(Reveal, frozen=True, tag="monster-revealed/1"):
    monster: Newcomer
    lair: Square
    """Where it was hidden. If a figure stands there, it appears on the nearest free square."""


class MonsterSummoned(Plain, frozen=True, tag="monster-summoned/1"):
    monster: Newcomer


class DragonArrived(Reveal, frozen=True, tag="dragon-arrived/1"):
    dragon: Newcomer

    def highlight(self) -> Highlight:
        return "danger"


class Rolled(Reveal, frozen=True, tag="rolled/1"):
    seat: Seat
    figure: Name
    skill: Skill
    roll: Roll


class Wounded(Plain, frozen=True, tag="wounded/1"):
    figure: Name
    points: int
    left: HitPoints


class Healed(Plain, frozen=True, tag="healed/1"):
    figure: Name
    points: int
    left: HitPoints


class Unharmed(Plain, frozen=True, tag="unharmed/1"):
    figure: Name


class Died(Plain, frozen=True, tag="died/1"):
    figure: Name

    def highlight(self) -> Highlight:
        return "kill"


class Revived(Plain, frozen=True, tag="revived/1"):
    figure: Name
    square: Square
    corner: Square | None = None

    def highlight(self) -> Highlight:
        return "climb"


class Removed(Reveal, frozen=True, tag="removed/1"):
    """It reveals, since a body with a quest item on it would have stayed."""

    figure: Name


class Displaced(Plain, frozen=True, tag="displaced/1"):
    """Moved by something other than its own feet."""

    figure: Name
    to: Square
    corner: Square | None = None


class Fell(Plain, frozen=True, tag="fell/1"):
    """It can hover no longer."""

    figure: Name


class ConditionBegan(Plain, frozen=True, tag="condition-began/1"):
    figure: Name
    condition: Condition


class ConditionEnded(Plain, frozen=True, tag="condition-ended/1"):
    figure: Name
    condition: Condition


class SideChanged(Plain, frozen=True, tag="side-changed/1"):
    seat: Seat
    figure: Name


class SpellsGained(Plain, frozen=True, tag="spells-gained/1"):
    seat: Seat
    figure: Name
    cards: tuple[CardId, ...]


class SneakAttackGained(Plain, frozen=True, tag="sneak-attack-gained/1"):
    figure: Name


class ItemGained(Reveal, frozen=True, tag="item-gained/1"):
    seat: Seat
    figure: Name
    item: Item
    source: Literal["deck", "hoard", "gift", "master", "dropped"]
    """A dropped item shows on the body of the monster that carried it."""


class ItemLost(Plain, frozen=True, tag="item-lost/1"):
    figure: Name
    item: Item
    spent: bool = False
    """Used up to save its bearer's life, rather than destroyed."""


class PocketsEmptied(Reveal, frozen=True, tag="pockets-emptied/1"):
    figure: Name
    found: int


FateEvent = (
    HeroChosen | MonsterRevealed | MonsterSummoned | DragonArrived | Rolled | Wounded | Healed
    | Unharmed | Died | Revived | Removed | Displaced | Fell | ConditionBegan | ConditionEnded
    | SideChanged | SpellsGained | SneakAttackGained | ItemGained | ItemLost | PocketsEmptied
)  # fmt: skip


def evolve(state: State, event: FateEvent) -> State:
    known, secrets = state.known, state.secrets
    match event:
        case Rolled() | Unharmed():
            return state
        case HeroChosen(hero=hero):
            return publicly(_entered(state, hero), safe=known.safe | {hero.square})
        case MonsterSummoned(monster):
            return _entered(state, monster)
        case MonsterRevealed(monster, lair):
            return secretly(
                _entered(state, monster),
                lurkers=tuple(lurker for lurker in secrets.lurkers if lurker.square != lair),
                dossiers=secrets.dossiers
                + tuple(Dossier(monster.name, m) for m in secrets.lurkers if m.square == lair),
            )
        case DragonArrived(dragon):
            dossiers = (*secrets.dossiers, Dossier(dragon.name, secrets.dragon))
            return publicly(secretly(_entered(state, dragon), dossiers=dossiers), hourglass=0)
        case Wounded(name, _, left) | Healed(name, _, left):
            full = max(left, figure_named(known, name).full_hit_points)
            return with_figure(state, name, hit_points=left, full_hit_points=full)
        case Died(name):
            return with_figure(
                state, name, fate="dead", died_in=known.round, conditions=(), hovering=False
            )
        case Revived(name, square, corner):
            return with_figure(state, name, fate="in play", square=square, corner=corner)
        case Removed(name):
            return with_figure(state, name, fate="gone", conditions=(), hovering=False)
        case Displaced(name, to, corner):
            return with_figure(state, name, square=to, corner=corner)
        case Fell(name):
            return with_figure(state, name, hovering=False)
        case ConditionBegan(name, condition):
            conditions = (*figure_named(known, name).conditions, condition)
            return with_figure(state, name, conditions=conditions)
        case ConditionEnded(name, condition):
            conditions = without_one(figure_named(known, name).conditions, condition)
            return with_figure(state, name, conditions=conditions)
        case SideChanged(seat, name):
            return with_figure(state, name, seat=seat, captive=False)
        case SpellsGained(_, name, cards):
            return with_figure(state, name, spells=figure_named(known, name).spells + cards)
        case SneakAttackGained(name):
            held = figure_named(known, name).sneak_attacks
            return with_figure(state, name, sneak_attacks=held + 1)
        case ItemGained():
            return _gained(state, event)
        case ItemLost(name, item):
            items = without_one(figure_named(known, name).items, item)
            return with_figure(state, name, items=items)
        case PocketsEmptied(name):
            dossiers = tuple(
                Dossier(name, replace(old.monster, carries=Hoard())) if old.figure == name else old
                for old in secrets.dossiers
            )
            return secretly(with_figure(state, name, searched=True, items=()), dossiers=dossiers)


def _entered(state: State, new: Newcomer) -> State:
    figure = Figure(
        new.name,
        new.kind,
        new.square,
        hit_points=new.hit_points,
        full_hit_points=new.hit_points,
        seat=new.seat,
        corner=new.corner,
        conditions=new.conditions,
        captive=new.captive,
        sneak_attacks=new.sneak_attacks,
        rules=state.known.rules,
    )
    return publicly(state, figures=(*state.known.figures, figure))


def _gained(state: State, event: ItemGained) -> State:
    known, secrets, item = state.known, state.secrets, event.item
    if event.source == "gift":
        state = secretly(state, gifts=without_one(secrets.gifts, item.treasure))
    elif event.source in ("deck", "master"):
        state = secretly(state, treasure_deck=without_one(secrets.treasure_deck, item.treasure))
    state = with_figure(state, event.figure, items=(*figure_named(known, event.figure).items, item))
    return publicly(state, items_found=max(known.items_found, item.number))
