"""The adventure's own doings: its objects and seals, what it reads out, and ground held."""

from tabletop.engine.values import Highlight, Seat
from tabletop.games.dragonstrike.content.adventure import Seal
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events.base import Plain, Reveal, amended, publicly, with_figure
from tabletop.games.dragonstrike.figures import Item, Name
from tabletop.games.dragonstrike.state import NARRATOR, Clue, Fixture, State


class FixtureRevealed(Reveal, frozen=True, tag="fixture-revealed/1"):
    fixture: Fixture


class FixtureRead(Reveal, frozen=True, tag="fixture-read/1"):
    figure: Name
    name: Name
    text: str
    subject: str = ""


class FixtureStruck(Plain, frozen=True, tag="fixture-struck/1"):
    name: Name
    square: Square
    blows_left: int


class SealFound(Reveal, frozen=True, tag="seal-found/1"):
    seal: Seal


class SealAnswered(Plain, frozen=True, tag="seal-answered/1"):
    seat: Seat
    figure: Name
    key: str = ""
    """Empty if it was the password that opened it."""


class PartsJoined(Reveal, frozen=True, tag="parts-joined/1"):
    seat: Seat
    figure: Name
    parts: tuple[Item, ...]
    item: Item

    def highlight(self) -> Highlight:
        return "find"


class GroundHeld(Plain, frozen=True, tag="ground-held/1"):
    place: str
    rounds: int
    needed: int


class TwistCame(Reveal, frozen=True, tag="twist-came/1"):
    """The events that follow are the adventure's doing."""

    text: str = ""
    """What is read aloud."""

    def highlight(self) -> Highlight:
        return "danger"


class AdviceGiven(Reveal, frozen=True, tag="advice-given/1"):
    text: str


StoryEvent = (
    FixtureRevealed | FixtureRead | FixtureStruck | SealFound | SealAnswered | PartsJoined
    | GroundHeld | TwistCame | AdviceGiven
)  # fmt: skip


def evolve(state: State, event: StoryEvent) -> State:
    known = state.known
    match event:
        case FixtureRevealed(fixture):
            return publicly(state, fixtures=(*known.fixtures, fixture))
        case FixtureRead(_, name, text, subject):
            fixtures = amended(known.fixtures, lambda old: old.name == name, unread=False)
            clues = (*known.clues, Clue(name, subject, text))
            return publicly(state, fixtures=fixtures, clues=clues)
        case FixtureStruck(name, _, left):
            fixtures = amended(
                known.fixtures, lambda f: f.name == name, blows=left, smashed=not left
            )
            return publicly(state, fixtures=fixtures)
        case SealFound(seal):
            return publicly(state, seals=(*known.seals, seal))
        case PartsJoined():
            return _joined(state, event)
        case GroundHeld(place):
            return publicly(state, held=(*known.held, place))
        case TwistCame(text) if text:
            return publicly(state, clues=(*known.clues, Clue(NARRATOR, "", text)))
        case AdviceGiven(text):
            return publicly(state, advice=text)
        case SealAnswered() | TwistCame():
            return state


def _joined(state: State, event: PartsJoined) -> State:
    for hero in state.known.heroes:
        kept = tuple(item for item in hero.items if item not in event.parts)
        gained = (event.item,) if hero.name == event.figure else ()
        state = with_figure(state, hero.name, items=kept + gained)
    return publicly(state, items_found=event.item.number)
