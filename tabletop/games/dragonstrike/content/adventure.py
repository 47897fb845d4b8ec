"""An adventure, as a saved game keeps it: a public face, and what only the Dragon Master reads."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tabletop.engine.values import Value
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.cards import CardId, Emblem
from tabletop.games.dragonstrike.content.creatures import CREATURES, Kind
from tabletop.games.dragonstrike.content.goals import Cue, Goal
from tabletop.games.dragonstrike.content.grid import Edge, Square

MOST_HEROES = 5
LONGEST_TIME = 99
MOST_HIT_POINTS = 99
MOST_BLOWS = 9

Grade = Literal["easy", "average", "difficult", "very difficult"]
Stance = Literal["awake", "asleep", "captive", "ally"]
HitPoints = Annotated[int, Meta(ge=0, le=MOST_HIT_POINTS)]

GRADES: tuple[Grade, ...] = get_args(Grade)
STANCES: tuple[Stance, ...] = get_args(Stance)
FRIENDLY: tuple[Stance, ...] = ("captive", "ally")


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

    @property
    def full_hit_points(self) -> int:
        return self.hit_points or CREATURES[self.kind].hit_points

    def knows(self, subject: str) -> bool:
        return any(topic.subject == subject for topic in self.topics)


class Stash(Value, frozen=True, omit_defaults=True):
    """A chest, or a hidden cache that only a search for secret passages finds."""

    square: Square
    holds: Hoard = Hoard()
    trapped: bool = False


class Landmark(Value, frozen=True, omit_defaults=True):
    """An object on the map: something to read, to smash, or both. It is in nobody's way."""

    name: str
    square: Square
    art: Emblem = "scroll"
    text: str = ""
    subject: str = ""
    """The topic that its text answers, if any."""
    blows: Annotated[int, Meta(ge=0, le=MOST_BLOWS)] = 0
    """The Feats of Strength that it takes to smash, if it can be smashed."""
    needs: str = ""
    """The quest item that whoever smashes it must carry."""


class Seal(Value, frozen=True, omit_defaults=True):
    """A door that gives way to its key or its password, and to no Feat or spell."""

    edge: Edge
    key: str = ""
    password: str = ""
    """The topic whose answer it is."""


class Twist(Value, frozen=True, omit_defaults=True):
    """What happens, once, as soon as its cue comes true."""

    cue: Cue
    read: str = ""
    advice: str = ""
    opens: tuple[Edge, ...] = ()
    shuts: tuple[Edge, ...] = ()
    time: int = 0
    """Added to the hourglass."""
    gifts: tuple[Treasure, ...] = ()
    monsters: tuple[Monster, ...] = ()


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

    @property
    def party_in_words(self) -> str:
        fewest, most = self.party
        party = "1 hero" if most == 1 else f"{most} heroes"
        return f"{fewest} to {party}" if fewest < most else party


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
    landmarks: tuple[Landmark, ...] = ()
    seals: tuple[Seal, ...] = ()
    twists: tuple[Twist, ...] = ()
    wholes: tuple[QuestItem, ...] = ()
    """The items that are made by joining others."""


class Adventure(Value, frozen=True, tag="adventure/1"):
    face: Face
    plot: Plot
