"""What the Dragon Master can change, as pages. The board and the list of moves both show them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from tabletop.engine.words import counted
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.cards import Card
from tabletop.games.dragonstrike.content.creatures import CREATURES, MONSTERS, STATUSES
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Figure, Item, Name
from tabletop.games.dragonstrike.rules.overrules import quest_items
from tabletop.games.dragonstrike.state import Known, PortcullisState, Secrets
from tabletop_ui.games.dragonstrike.art.cards import CardFace
from tabletop_ui.games.dragonstrike.figures import card_face, item_face

_DOOR_STATES: dict[Literal["open", "closed", "locked"], str] = {
    "open": "Open",
    "closed": "Shut, unlocked",
    "locked": "Locked",
}


@dataclass(frozen=True)
class Change:
    label: str
    move: moves.Overrule
    is_on: bool = False
    """Whether it takes away a state that the figure is in."""
    is_last: bool = False
    """Whether its page has then done its work."""
    face: CardFace | None = None


@dataclass(frozen=True)
class Placing:
    """A change that needs a square."""

    label: str
    move_to: Callable[[Square], moves.Overrule]


@dataclass(frozen=True)
class Further:
    label: str
    page: "Pager"


Option = Change | Placing | Further
Page = tuple[str, Sequence[Option]]
"""A title, and what can be done."""
Pager = Callable[[Known, Secrets], Page]
"""A page may stay open while the table changes, so it is made anew each time."""


def on_square(square: Square, known: Known, secrets: Secrets) -> Page:
    if figure := known.occupant.get(square):
        title = f"{figure.name}: {counted(figure.hit_points, 'Hit Point')}"
        return title, list(_for_figure(figure))
    revelations = _revelations(square, known, secrets)
    if lurker := secrets.lurker(square):
        points = lurker.full_hit_points
        return f"{lurker.called}, hidden: {counted(points, 'Hit Point')}", [
            Placing("Move", partial(moves.AlterLurker, square)),
            Change("Hit Points −1", moves.AlterLurker(square, hit_points=points - 1)),
            Change("Hit Points +1", moves.AlterLurker(square, hit_points=points + 1)),
            Change("Remove", moves.RemoveLurker(square)),
            *revelations,
        ]
    return f"Square {square}", [*_for_floor(square, known), *revelations]


def on_edge(edge: Edge, known: Known, secrets: Secrets) -> Page:
    if edge in secrets.passages:
        return "A secret passage", [Change("Reveal it", moves.RevealPassage(edge))]
    if bars := known.portcullis(edge):
        states: tuple[PortcullisState, ...] = get_args(PortcullisState)
        changes = [Change(s.title(), moves.SetPortcullis(edge, s)) for s in states if s != bars]
        return f"The portcullis is {bars}", changes
    door = known.door(edge)
    if door == "untried":
        door = "locked" if edge in secrets.locks else "closed"
    changes = [
        Change(label, moves.SetDoor(edge, state))
        for state, label in _DOOR_STATES.items()
        if state != door
    ]
    return f"The door is {door or 'gone'}", changes if door else []


def hourglass(known: Known, _secrets: Secrets) -> Page:
    left = known.hourglass
    if known.dragon is not None:
        return "Darkfyre has come", []
    return f"Darkfyre comes in {counted(left, 'turn')}", [
        Change("A turn sooner", moves.SetHourglass(left - 1)),
        Change("A turn later", moves.SetHourglass(left + 1)),
        Change("Now", moves.SetHourglass(0)),
    ]


def edges(known: Known, secrets: Secrets) -> list[Edge]:
    """Those that have a page."""
    doors, bars = (door.edge for door in known.doors), (each.edge for each in known.portcullises)
    return [*doors, *bars, *secrets.passages]


def _for_figure(figure: Figure) -> Iterator[Option]:
    name = figure.name
    yield Placing("Move", partial(moves.PlaceFigure, name))
    yield Change("Hit Points −1", moves.SetHitPoints(name, figure.hit_points - 1))
    yield Change("Hit Points +1", moves.SetHitPoints(name, figure.hit_points + 1))
    yield Further("State…", partial(_states, name))
    if figure.is_hero or figure.kind == "teraptus":
        yield Further("Give a card…", partial(_gifts, name))
    yield Change("Remove", moves.RemoveFigure(name))


def _for_floor(square: Square, known: Known) -> Iterator[Option]:
    if square in known.boulders:
        yield Placing("Move the boulder", partial(moves.PlaceBoulder, square))
    elif known.is_free(square):
        yield Further("Add a monster…", partial(_monsters, square))
    for fallen in (f for f in known.figures if f.fate in ("dead", "gone") and f.square == square):
        yield Change(f"Bring back {fallen.name}", moves.SetHitPoints(fallen.name, 1))
        if fallen.fate == "dead":
            yield Change(f"Remove {fallen.name}", moves.RemoveFigure(fallen.name))


def _revelations(square: Square, known: Known, secrets: Secrets) -> Iterator[Option]:
    room, chest = known.face.board.room_at(square), secrets.chest(square)
    if room and not known.face.board.rooms[room] <= known.explored:
        yield Change(f"Reveal the {room}", moves.RevealRoom(room))
    if square not in known.explored or any(c.square == square for c in secrets.caches):
        yield Change("Reveal this square", moves.RevealSquare(square))
    is_marked = any(trap.square == square and trap.state == "armed" for trap in known.traps)
    if (square in secrets.traps or (chest and chest.trapped)) and not is_marked:
        yield Change("Reveal the trap", moves.RevealTrap(square))


def _states(name: Name, known: Known, _secrets: Secrets) -> Page:
    figure = known.named.get(name)
    held = {condition.what for condition in figure.conditions} if figure else set()
    return f"{name} is…", [
        Change(status.title(), moves.SetStatus(name, status, status not in held), status in held)
        for status in STATUSES
    ]


def _gifts(name: Name, known: Known, secrets: Secrets) -> Page:
    figure = known.named.get(name)
    if figure is None:
        return name, []
    deck: list[Card] = list(cards.TREASURES if figure.is_hero else cards.TERAPTUS_SPELLS)
    deck += cards.HERO_SPELLS if figure.creature.spells else ()
    deck += [cards.SNEAK_ATTACK] if figure.creature.calling == "thief" else ()
    prizes = quest_items(secrets) if figure.is_hero else []
    faces = {item.name: item_face(Item(0, item)) for item in prizes}
    faces |= {card.id: card_face(card) for card in deck}
    return f"Give {name} a card", [
        Change(face.title, moves.GiveCard(name, key), is_last=True, face=face)
        for key, face in faces.items()
    ]


def _monsters(square: Square, _known: Known, _secrets: Secrets) -> Page:
    return f"Add a monster on {square}", [
        Change(CREATURES[kind].name, moves.AddMonster(kind, square), is_last=True)
        for kind in MONSTERS
    ]
