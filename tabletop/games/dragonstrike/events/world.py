"""What changes on the board itself, and what the heroes find out about it."""

from tabletop.engine.values import Highlight
from tabletop.games.dragonstrike.content.cards import CardId
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.events.base import (
    Plain,
    Reveal,
    amended,
    publicly,
    secretly,
    without_one,
)
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.state import (
    Chest,
    Darkness,
    Door,
    DoorState,
    PortcullisState,
    State,
    TrapMarker,
)


class Explored(Reveal, frozen=True, tag="explored/1"):
    squares: tuple[Square, ...]
    rooms: tuple[str, ...] = ()


class ChestRevealed(Reveal, frozen=True, tag="chest-revealed/1"):
    square: Square
    cache: bool = False


class ChestEmptied(Reveal, frozen=True, tag="chest-emptied/1"):
    square: Square
    found: int

    def highlight(self) -> Highlight | None:
        return "find" if self.found else None


class FloorTested(Reveal, frozen=True, tag="floor-tested/1"):
    """A hero came down on untried floor, other than by walking."""

    figure: Name
    square: Square


class TrapSprung(Reveal, frozen=True, tag="trap-sprung/1"):
    figure: Name
    square: Square
    card: CardId
    on_chest: bool = False

    def highlight(self) -> Highlight:
        return "fall"


class TrapRevealed(Reveal, frozen=True, tag="trap-revealed/1"):
    square: Square
    on_chest: bool = False


class TrapsDisarmed(Reveal, frozen=True, tag="traps-disarmed/1"):
    cleared: tuple[Square, ...]
    found: tuple[Square, ...] = ()
    on_chest: bool = False


class PassagesFound(Reveal, frozen=True, tag="passages-found/1"):
    cleared: tuple[Square, ...]
    found: tuple[Edge, ...] = ()

    def highlight(self) -> Highlight | None:
        return "find" if self.found else None


class DoorSet(Plain, frozen=True, tag="door-set/1"):
    """By magic, by a Feat or by the Dragon Master."""

    edge: Edge
    state: DoorState


class PortcullisSet(Plain, frozen=True, tag="portcullis-set/1"):
    edge: Edge
    state: PortcullisState


class BoulderShifted(Plain, frozen=True, tag="boulder-shifted/1"):
    source: Square
    to: Square


class DarknessFell(Plain, frozen=True, tag="darkness-fell/1"):
    squares: tuple[Square, ...]
    until: int


class DarknessLifted(Plain, frozen=True, tag="darkness-lifted/1"):
    squares: tuple[Square, ...]
    until: int


WorldEvent = (
    Explored | ChestRevealed | ChestEmptied | FloorTested | TrapSprung | TrapRevealed
    | TrapsDisarmed | PassagesFound | DoorSet | PortcullisSet | BoulderShifted | DarknessFell
    | DarknessLifted
)  # fmt: skip


def evolve(state: State, event: WorldEvent) -> State:
    known, secrets = state.known, state.secrets
    match event:
        case Explored(squares):
            return publicly(state, explored=known.explored.union(squares))
        case ChestRevealed(square, cache):
            found = tuple(stash for stash in secrets.caches if stash.square == square)
            caches = tuple(stash for stash in secrets.caches if stash.square != square)
            state = secretly(state, caches=caches, chests=secrets.chests + found)
            return publicly(state, chests=(*known.chests, Chest(square, cache, safe=cache)))
        case ChestEmptied(square):
            state = secretly(state, chests=tuple(c for c in secrets.chests if c.square != square))
            chests = amended(known.chests, lambda c: c.square == square, emptied=True, safe=True)
            return publicly(state, chests=chests)
        case FloorTested(_, square):
            return publicly(state, safe=known.safe | {square})
        case TrapSprung(_, square, card, on_chest):
            state = secretly(state, trap_deck=without_one(secrets.trap_deck, card))
            state = _marked(state, TrapMarker(square, "sprung", on_chest))
            return _made_safe(state, (square,), on_chest)
        case TrapRevealed(square, on_chest):
            return _marked(state, TrapMarker(square, "armed", on_chest))
        case TrapsDisarmed(cleared, traps, on_chest):
            for square in traps:
                state = _marked(state, TrapMarker(square, "disarmed", on_chest))
            return _made_safe(state, cleared, on_chest)
        case PassagesFound(cleared, edges):
            doors = known.doors + tuple(Door(edge, "closed") for edge in edges)
            state = publicly(state, doors=doors, sounded=known.sounded.union(cleared))
            return secretly(state, passages=tuple(p for p in secrets.passages if p not in edges))
        case DoorSet(edge, door):
            return with_door(state, edge, door)
        case PortcullisSet(edge, bars):
            changed = amended(known.portcullises, lambda old: old.edge == edge, state=bars)
            return publicly(state, portcullises=changed)
        case BoulderShifted(source, to):
            boulders = tuple(to if boulder == source else boulder for boulder in known.boulders)
            return publicly(state, boulders=boulders)
        case DarknessFell(squares, until):
            return publicly(state, darkness=(*known.darkness, Darkness(squares, until)))
        case DarknessLifted(squares, until):
            return publicly(state, darkness=without_one(known.darkness, Darkness(squares, until)))


def with_door(state: State, edge: Edge, door: DoorState) -> State:
    """Once a door has been handled, its lock is no secret."""
    doors = amended(state.known.doors, lambda old: old.edge == edge, state=door)
    return secretly(publicly(state, doors=doors), locks=without_one(state.secrets.locks, edge))


def _marked(state: State, marker: TrapMarker) -> State:
    armed = TrapMarker(marker.square, "armed", marker.on_chest)
    return publicly(state, traps=(*without_one(state.known.traps, armed), marker))


def _made_safe(state: State, squares: tuple[Square, ...], on_chest: bool) -> State:
    known, secrets = state.known, state.secrets
    if on_chest:
        stashes = amended(secrets.chests, lambda chest: chest.square in squares, trapped=False)
        chests = amended(known.chests, lambda chest: chest.square in squares, safe=True)
        return secretly(publicly(state, chests=chests), chests=stashes)
    traps = tuple(trap for trap in secrets.traps if trap not in squares)
    return secretly(publicly(state, safe=known.safe.union(squares)), traps=traps)
