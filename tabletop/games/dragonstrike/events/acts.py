"""What a figure does on its turn, and how much of the turn that uses."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from tabletop.engine.values import Seat
from tabletop.games.dragonstrike.content.cards import CardId
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.events.base import (
    Plain,
    amended,
    figure_named,
    publicly,
    secretly,
    with_figure,
    without_one,
)
from tabletop.games.dragonstrike.events.world import with_door
from tabletop.games.dragonstrike.figures import Item, Name
from tabletop.games.dragonstrike.moves import FeatKind, Scope
from tabletop.games.dragonstrike.state import DoorState, Interview, State, Turn


class Act(Plain, frozen=True):
    seat: Seat
    figure: Name


class Walked(Act, frozen=True, tag="walked/1"):
    path: tuple[Square, ...]
    """Without the square it left. Empty if it was stopped before it could pass a friend."""
    cost: int
    corner: Square | None = None
    halted: bool = False


class Ventured(Walked, frozen=True, tag="ventured/1"):
    """A walk over untried floor, or into sight of new squares."""

    reveals: ClassVar[bool] = True

    tested: tuple[Square, ...] = ()


class Vaulted(Act, frozen=True, tag="vaulted/1"):
    """Where a Feat took the hero."""

    to: Square
    cost: int
    halted: bool = False


class HeightSet(Act, frozen=True, tag="height-set/1"):
    hovering: bool


class DoorUsed(Act, frozen=True, tag="door-used/1"):
    edge: Edge
    state: DoorState


class DoorTried(DoorUsed, frozen=True, tag="door-tried/1"):
    """The first hand on a door finds out whether it is locked."""

    reveals: ClassVar[bool] = True


class Left(Act, frozen=True, tag="left/1"):
    pass


class Attacked(Act, frozen=True, tag="attacked/1"):
    target: Name
    style: Literal["melee", "ranged", "sneak"]


class FireLoosed(Act, frozen=True, tag="fire-loosed/1"):
    style: Literal["breath", "fireball"]
    squares: tuple[Square, ...]


class SpellCast(Act, frozen=True, tag="spell-cast/1"):
    card: CardId
    squares: tuple[Square, ...] = ()


class SecretSpellCast(SpellCast, frozen=True, tag="secret-spell-cast/1"):
    reveals: ClassVar[bool] = True


class ItemUsed(Act, frozen=True, tag="item-used/1"):
    item: Item
    """As it is afterwards. With no uses left, it is discarded."""
    squares: tuple[Square, ...] = ()
    as_action: bool = False


class ItemTraded(Act, frozen=True, tag="item-traded/1"):
    item: Item
    to: Name


class Searched(Act, frozen=True, tag="searched/1"):
    reveals: ClassVar[bool] = True

    sought: Literal["treasure", "traps", "passages"]
    where: Scope | Square


class QuestioningBegan(Act, frozen=True, tag="questioning-began/1"):
    reveals: ClassVar[bool] = True

    monster: Name
    subjects: tuple[str, ...] = ()


class FeatTried(Act, frozen=True, tag="feat-tried/1"):
    feat: FeatKind | Literal["other"]
    at: Square | None = None
    target: Name | None = None


ActEvent = (
    Walked | Ventured | Vaulted | HeightSet | DoorUsed | DoorTried | Left | Attacked | FireLoosed
    | SpellCast | SecretSpellCast | ItemUsed | ItemTraded | Searched | QuestioningBegan | FeatTried
)  # fmt: skip


def evolve(state: State, event: ActEvent) -> State:
    turn = state.known.turn
    if turn is None:
        raise ValueError("a figure acts before the heroes have set out")
    state = publicly(state, turn=_used(in_hand(turn, event.figure), event))
    name, figure = event.figure, figure_named(state.known, event.figure)
    match event:
        case Walked(path=path, corner=corner):
            if isinstance(event, Ventured):
                state = publicly(state, safe=state.known.safe.union(event.tested))
            return with_figure(state, name, square=path[-1], corner=corner) if path else state
        case Vaulted(to=to):
            return with_figure(state, name, square=to)
        case HeightSet(hovering=hovering):
            return with_figure(state, name, hovering=hovering)
        case DoorUsed(edge=edge, state=door):
            return with_door(state, edge, door)
        case Left():
            return with_figure(state, name, fate="escaped")
        case Attacked(style="sneak"):
            return with_figure(state, name, sneak_attacks=figure.sneak_attacks - 1)
        case SecretSpellCast(card=card):
            return secretly(state, spells=without_one(state.secrets.spells, card))
        case SpellCast(card=card):
            return with_figure(state, name, spells=without_one(figure.spells, card))
        case ItemUsed(item=used):
            items = amended(
                figure.items,
                lambda item: item.number == used.number,
                uses=used.uses,
                used_in=used.used_in,
            )
            return with_figure(state, name, items=tuple(item for item in items if item.uses != 0))
        case ItemTraded(item=traded, to=to_name):
            kept = tuple(item for item in figure.items if item.number != traded.number)
            gained = (*figure_named(state.known, to_name).items, traded)
            return with_figure(with_figure(state, name, items=kept), to_name, items=gained)
        case QuestioningBegan(monster=monster, subjects=subjects):
            state = with_figure(state, monster, questioned=True)
            return publicly(state, pending=Interview(name, monster, subjects))
        case Attacked() | FireLoosed() | Searched() | FeatTried():
            return state


def in_hand(turn: Turn, name: Name) -> Turn:
    """The turn with that figure in hand. Taking up one monster finishes the one before."""
    if turn.figure == name:
        return turn
    finished = turn.finished if turn.figure is None else (*turn.finished, turn.figure)
    return Turn(turn.seat, turn.phase, name, finished)


def _used(turn: Turn, event: ActEvent) -> Turn:
    match event:
        case Walked(cost=cost, halted=halted):
            steps = turn.steps + cost
            return replace(turn, steps=steps, walked=True, halted=halted, moved_on=bool(turn.deeds))
        case Vaulted(cost=cost, halted=halted):
            return replace(turn, steps=turn.steps + cost, halted=turn.halted or halted)
        case HeightSet():
            return replace(turn, walked=True, halted=True, moved_on=bool(turn.deeds))
        case DoorUsed() | Left() | ItemTraded() | ItemUsed(as_action=False):
            return turn
        case FeatTried(feat=feat):
            return _acted(turn, feat)
        case Searched(sought=sought):
            return _acted(turn, sought)
        case Attacked() | FireLoosed() | SpellCast() | ItemUsed() | QuestioningBegan():
            return _acted(turn, "action")


def _acted(turn: Turn, deed: str) -> Turn:
    return replace(turn, deeds=(*turn.deeds, deed), halted=turn.halted or turn.walked)
