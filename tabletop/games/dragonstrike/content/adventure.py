"""An adventure, as a saved game keeps it: a public face, and what only the Dragon Master reads."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tabletop.engine.values import Value
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.cards import CardId, Emblem
from tabletop.games.dragonstrike.content.creatures import CREATURES, Kind
from tabletop.games.dragonstrike.content.grid import Edge, Square

MOST_HEROES = 5
LONGEST_TIME = 99
MOST_HIT_POINTS = 99

Grade = Literal["easy", "average", "difficult", "very difficult"]
Stance = Literal["awake", "asleep", "captive", "ally"]
HitPoints = Annotated[int, Meta(ge=0, le=MOST_HIT_POINTS)]

GRADES: tuple[Grade, ...] = get_args(Grade)
STANCES: tuple[Stance, ...] = get_args(Stance)


class QuestItem(Value, frozen=True):
    """A treasure that belongs to one adventure. It does nothing but be carried."""

    name: str
    text: str = ""
    art: Emblem = "gem"


Treasure = CardId | QuestItem


class Hoard(Value, frozen=True, omit_defaults=True):
    """What a search finds in one place: named treasures, and draws from the deck."""

    named: tuple[Treasure, ...] = ()
    draws: Annotated[int, Meta(ge=0)] = 0


class Topic(Value, frozen=True):
    subject: str
    answer: str


class Monster(Value, frozen=True, omit_defaults=True):
    """Anyone whom the adventure puts on the map, friendly or not."""

    kind: Kind
    square: Square
    name: str = ""
    stance: Stance = "awake"
    hit_points: HitPoints | None = None
    """In place of those on its card."""
    carries: Hoard = Hoard()
    notes: str = ""
    topics: tuple[Topic, ...] = ()
    lies: bool = False
    fewest_heroes: int = 1
    """It is left out for a smaller party."""

    @property
    def called(self) -> str:
        return self.name or CREATURES[self.kind].name

    def knows(self, subject: str) -> bool:
        return any(topic.subject == subject for topic in self.topics)


class Stash(Value, frozen=True, omit_defaults=True):
    """A chest, or a hidden cache that only a search for secret passages finds."""

    square: Square
    holds: Hoard = Hoard()
    trapped: bool = False


class Recover(Value, frozen=True, tag="recover/1"):
    """A hero must carry the quest item off the board."""

    item: str


class Slay(Value, frozen=True, tag="slay/1"):
    name: str


class Rescue(Value, frozen=True, tag="rescue/1"):
    """The captive or ally must leave the board alive. If they die, the heroes have lost."""

    name: str


class Enter(Value, frozen=True, tag="enter/1"):
    room: str


class Learn(Value, frozen=True, tag="learn/1"):
    """Someone who knows must tell, or leave as an ally. If all of them die, the heroes lose."""

    subject: str


Goal = Recover | Slay | Rescue | Enter | Learn


class Face(Value, frozen=True):
    """All of an adventure that the heroes may know before it starts."""

    title: str
    story: str
    aim: str
    """The goal in words."""
    grade: Grade
    party: tuple[int, int]
    """The fewest and most heroes that it is written for. Any number may play it."""
    time: Annotated[int, Meta(ge=1, le=LONGEST_TIME)]
    """The Dragon Master's turns before Darkfyre enters."""
    board: Board
    start: Square
    exits: tuple[Square, ...]


class Plot(Value, frozen=True, omit_defaults=True):
    """The Dragon Master's own pages."""

    goals: tuple[Goal, ...]
    """All must be met."""
    dragon: Monster
    notes: str = ""
    monsters: tuple[Monster, ...] = ()
    chests: tuple[Stash, ...] = ()
    caches: tuple[Stash, ...] = ()
    traps: tuple[Square, ...] = ()
    locks: tuple[Edge, ...] = ()
    passages: tuple[Edge, ...] = ()
    gifts: tuple[Treasure, ...] = ()
    """Handed round as the heroes set out."""
    spells: tuple[CardId, ...] = ()
    """Teraptus's. With none named, he is dealt some."""


class Adventure(Value, frozen=True, tag="adventure/1"):
    face: Face
    plot: Plot
