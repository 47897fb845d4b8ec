"""The Dragon Master's last word: tap anything, and change it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, get_args

from tabletop.engine.values import MASTER
from tabletop.engine.words import counted
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.cards import Card
from tabletop.games.dragonstrike.content.creatures import CREATURES, MONSTERS, STATUSES
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Figure, Item, Name
from tabletop.games.dragonstrike.rules.overrules import quest_items
from tabletop.games.dragonstrike.state import PortcullisState, Secrets, View
from tabletop_ui.games.dragonstrike.figures import card_face, item_face
from tabletop_ui.games.dragonstrike.modes import Aim, Mode, Sprites
from tabletop_ui.games.dragonstrike.showing import point_of, ring
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt, Target, Tray
from tabletop_ui.kit.text import Run

_Page = tuple[str, Sequence[Choice]]
_DOOR_STATES: dict[Literal["open", "closed", "locked"], str] = {
    "open": "Open",
    "closed": "Shut, unlocked",
    "locked": "Locked",
}


class Overruling(Mode):
    """Unlike other modes it lasts from frame to frame, so its pages are built anew each time."""

    def __init__(
        self, scene: GameScene[View], changed: Callable[[], None], done: Callable[[], None]
    ) -> None:
        super().__init__(scene, changed)
        self._done = done
        self._aim: Aim | None = None
        self._page: Callable[[], _Page] | None = None
        self._placing: Callable[[Square], moves.Overrule] | None = None

    @property
    def secrets(self) -> Secrets:
        assert self.view.secrets is not None
        return self.view.secrets

    @property
    def figure(self) -> Name | None:
        figure = self.known.occupant.get(self._aim) if isinstance(self._aim, Square) else None
        return figure.name if figure else super().figure

    def prompt(self) -> Prompt:
        if self._placing is not None:
            return Prompt("tap where it goes.", "", [Choice("Cancel", self._clear)], MASTER)
        hourglass = Choice("Hourglass", partial(self._open, self._hourglass), icon="timer-sand")
        choices = [hourglass, Choice("Done", self._done, main=True)]
        return Prompt("overrule.", "Tap a figure, a door or a square.", choices, MASTER)

    def tray(self) -> Tray | None:
        if self._page is None:
            return None
        title, choices = self._page()
        text = () if choices else [Run("There is nothing here to change.")]
        return Tray(title, text, choices, self._clear, secret=True)

    def tap(self, square: Square, edge: Edge | None) -> bool:
        if (placing := self._placing) is not None:
            self._clear()
            self.scene.overruled.emit(placing(square))
        else:
            self._aim = edge or square
            self._open(partial(self._edge, edge) if edge else partial(self._square, square))
        return True

    def targets(self) -> Sequence[Target]:
        known = self.known
        squares = [s for s in known.face.board.ground if s in known.face.board.open_squares]
        edges = [door.edge for door in known.doors] + [bars.edge for bars in known.portcullises]
        edges += self.secrets.passages
        return [
            *(Target(str(s), point_of(s), partial(self.tap, s, None)) for s in squares),
            *(Target("Door", point_of(e), partial(self.tap, e.first, e)) for e in edges),
        ]

    def highlights(self) -> Sprites:
        if self._aim is not None:
            yield "aim", ring(self.known, self._aim, theme.SECRET)

    def _square(self, square: Square) -> _Page:
        known = self.known
        if figure := known.occupant.get(square):
            title = f"{figure.name}: {counted(figure.hit_points, 'Hit Point')}"
            return title, list(self._for_figure(figure))
        if lurker := self.secrets.lurker(square):
            points = lurker.hit_points or CREATURES[lurker.kind].hit_points
            return f"{lurker.called}, hidden: {counted(points, 'Hit Point')}", [
                self._place("Move", lambda to: moves.AlterLurker(square, to)),
                self._do("Hit Points −1", moves.AlterLurker(square, hit_points=points - 1)),
                self._do("Hit Points +1", moves.AlterLurker(square, hit_points=points + 1)),
                self._do("Remove", moves.RemoveLurker(square)),
                *self._revelations(square),
            ]
        return f"Square {square}", [*self._for_floor(square), *self._revelations(square)]

    def _for_figure(self, figure: Figure) -> Iterator[Choice]:
        name = figure.name
        yield self._place("Move", lambda to: moves.PlaceFigure(name, to))
        yield self._do("Hit Points −1", moves.SetHitPoints(name, figure.hit_points - 1))
        yield self._do("Hit Points +1", moves.SetHitPoints(name, figure.hit_points + 1))
        yield Choice("State…", partial(self._open, partial(self._states, name)))
        if figure.is_hero or figure.kind == "teraptus":
            yield Choice("Give a card…", partial(self._open, partial(self._gifts, name)))
        yield self._do("Remove", moves.RemoveFigure(name))

    def _for_floor(self, square: Square) -> Iterator[Choice]:
        known = self.known
        if square in known.boulders:
            yield self._place("Move the boulder", lambda to: moves.PlaceBoulder(square, to))
        elif known.is_free(square):
            yield Choice("Add a monster…", partial(self._open, partial(self._monsters, square)))
        for fallen in (
            f for f in known.figures if f.fate in ("dead", "gone") and f.square == square
        ):
            yield self._do(f"Bring back {fallen.name}", moves.SetHitPoints(fallen.name, 1))
            if fallen.fate == "dead":
                yield self._do(f"Remove {fallen.name}", moves.RemoveFigure(fallen.name))

    def _revelations(self, square: Square) -> Iterator[Choice]:
        known, secrets = self.known, self.secrets
        room, chest = known.face.board.room_at(square), secrets.chest(square)
        if room and not known.face.board.rooms[room] <= known.explored:
            yield self._do(f"Reveal the {room}", moves.RevealRoom(room))
        if square not in known.explored or any(c.square == square for c in secrets.caches):
            yield self._do("Reveal this square", moves.RevealSquare(square))
        is_marked = any(trap.square == square and trap.state == "armed" for trap in known.traps)
        if (square in secrets.traps or (chest and chest.trapped)) and not is_marked:
            yield self._do("Reveal the trap", moves.RevealTrap(square))

    def _edge(self, edge: Edge) -> _Page:
        if edge in self.secrets.passages:
            return "A secret passage", [self._do("Reveal it", moves.RevealPassage(edge))]
        if bars := self.known.portcullis(edge):
            states: tuple[PortcullisState, ...] = get_args(PortcullisState)
            others = (state for state in states if state != bars)
            choices = [self._do(s.title(), moves.SetPortcullis(edge, s)) for s in others]
            return f"The portcullis is {bars}", choices
        door = self.known.door(edge)
        if door == "untried":
            door = "locked" if edge in self.secrets.locks else "closed"
        changes = (
            self._do(label, moves.SetDoor(edge, state))
            for state, label in _DOOR_STATES.items()
            if state != door
        )
        return f"The door is {door or 'gone'}", list(changes) if door else []

    def _states(self, name: Name) -> _Page:
        figure = self.known.named.get(name)
        held = {condition.what for condition in figure.conditions} if figure else set()
        return f"{name} is…", [
            self._do(
                status.title(), moves.SetStatus(name, status, status not in held), status in held
            )
            for status in STATUSES
        ]

    def _gifts(self, name: Name) -> _Page:
        figure = self.known.named.get(name)
        if figure is None:
            return name, []
        deck: list[Card] = list(cards.TREASURES if figure.is_hero else cards.TERAPTUS_SPELLS)
        deck += cards.HERO_SPELLS if figure.creature.spells else ()
        deck += [cards.SNEAK_ATTACK] if figure.creature.calling == "thief" else ()
        prizes = quest_items(self.secrets) if figure.is_hero else []
        faces = {item.name: item_face(Item(0, item)) for item in prizes}
        faces |= {card.id: card_face(card) for card in deck}
        return f"Give {name} a card", [
            Choice(face.title, partial(self._last, moves.GiveCard(name, key)), picture=face)
            for key, face in faces.items()
        ]

    def _monsters(self, square: Square) -> _Page:
        return f"Add a monster on {square}", [
            Choice(CREATURES[kind].name, partial(self._last, moves.AddMonster(kind, square)))
            for kind in MONSTERS
        ]

    def _hourglass(self) -> _Page:
        left = self.known.hourglass
        if self.known.dragon is not None:
            return "Darkfyre has come", []
        return f"Darkfyre comes in {counted(left, 'turn')}", [
            self._do("A turn sooner", moves.SetHourglass(left - 1)),
            self._do("A turn later", moves.SetHourglass(left + 1)),
            self._do("Now", moves.SetHourglass(0)),
        ]

    def _do(self, label: str, move: moves.Overrule, main: bool = False) -> Choice:
        return Choice(label, partial(self.scene.overruled.emit, move), main)

    def _last(self, move: moves.Overrule) -> None:
        self._clear()
        self.scene.overruled.emit(move)

    def _place(self, label: str, placing: Callable[[Square], moves.Overrule]) -> Choice:
        def begin() -> None:
            self._placing, self._page = placing, None
            self.changed()

        return Choice(label, begin)

    def _open(self, page: Callable[[], _Page]) -> None:
        self._page = page
        self.changed()

    def _clear(self) -> None:
        self._aim = self._page = self._placing = None
        self.changed()
