"""How a game stands, in two parts: what the heroes know, and the secrets.

A secret reaches the heroes in one way only: an event carries it from one part into the other.
"""

from typing import Literal

from tabletop.engine import values
from tabletop.engine.memo import derived
from tabletop.engine.values import MASTER, Seat, Value
from tabletop.games.dragonstrike.content.adventure import (
    Face,
    Landmark,
    Monster,
    QuestItem,
    Seal,
    Stash,
    Treasure,
    Twist,
)
from tabletop.games.dragonstrike.content.cards import CardId, Emblem
from tabletop.games.dragonstrike.content.creatures import HEROES, Rules
from tabletop.games.dragonstrike.content.goals import Goal
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Figure, Name

QUESTIONS = 4
QUESTION_SECONDS = 60
NARRATOR = "The story"

DoorState = Literal["untried", "closed", "locked", "open"]
"""An untried door is shut, and may or may not be locked. A closed one is known not to be."""
PortcullisState = Literal["lowered", "raised", "bent"]
Phase = Literal["hero", "ally", "master"]
Ending = Literal[
    "escaped",
    "dragon slain",
    "all fallen",
    "goal abandoned",
    "captive lost",
    "witness lost",
    "hero lost",
]


class Door(Value, frozen=True):
    """One on an edge where the board has a wall is a secret passage that has been found."""

    edge: Edge
    state: DoorState


class Portcullis(Value, frozen=True):
    edge: Edge
    state: PortcullisState


class Chest(Value, frozen=True):
    square: Square
    cache: bool = False
    emptied: bool = False
    safe: bool = False
    """Known to have no trap."""


class Fixture(Value, frozen=True, omit_defaults=True):
    """One of the adventure's objects, as the heroes see it."""

    name: Name
    square: Square
    art: Emblem
    blows: int = 0
    """How many more would smash it."""
    needs: str = ""
    unread: bool = False
    smashed: bool = False


class TrapMarker(Value, frozen=True):
    square: Square
    state: Literal["armed", "sprung", "disarmed"]
    on_chest: bool = False


class Darkness(Value, frozen=True):
    squares: tuple[Square, ...]
    until: int
    """It lifts as this round ends."""


class Clue(Value, frozen=True):
    monster: Name
    """Or the object on which it was written, or `NARRATOR`."""
    subject: str
    """Empty for a question asked aloud."""
    answer: str


class Turn(Value, frozen=True):
    """Whose turn it is, and what the figure in hand has used of its move and its action."""

    seat: Seat
    phase: Phase
    figure: Name | None = None
    finished: tuple[Name, ...] = ()
    """The monsters that have had their go."""
    steps: int = 0
    walked: bool = False
    halted: bool = False
    """Its move is over, whatever steps were left."""
    deeds: tuple[str, ...] = ()
    """Its action. Only a thief's can have two parts."""
    moved_on: bool = False
    """It has walked since it acted."""


class Interview(Value, frozen=True):
    """A hero is questioning a monster."""

    hero: Name
    monster: Name
    subjects: tuple[str, ...]
    asked: int = 0
    answer_due: bool = False


class Proposal(Value, frozen=True):
    """A Feat of the hero's own devising, for the Dragon Master to judge and then carry out."""

    hero: Name
    words: str
    succeeded: bool = False


class Known(Value, frozen=True, dict=True, gc=True):
    """All that lies on the open table."""

    face: Face
    seats: int
    dragon_slaying: bool
    question_timer: bool
    hourglass: int
    """The Dragon Master's turns until Darkfyre enters."""
    doors: tuple[Door, ...]
    portcullises: tuple[Portcullis, ...]
    boulders: tuple[Square, ...]
    explored: frozenset[Square] = frozenset()
    safe: frozenset[Square] = frozenset()
    """Floor that is known to hide no trap."""
    sounded: frozenset[Square] = frozenset()
    """Squares that are known to have no more secret passages."""
    figures: tuple[Figure, ...] = ()
    """Every figure revealed so far, whatever became of it."""
    chests: tuple[Chest, ...] = ()
    traps: tuple[TrapMarker, ...] = ()
    darkness: tuple[Darkness, ...] = ()
    clues: tuple[Clue, ...] = ()
    items_found: int = 0
    round: int = 0
    turn: Turn | None = None
    """None until the heroes set out."""
    pending: Interview | Proposal | None = None
    goals: tuple[Goal, ...] = ()
    """What the aim asks for, in a form that a computer can read. It never says where."""
    goals_done: tuple[int, ...] = ()
    goal_met: bool = False
    ending: Ending | None = None
    fixtures: tuple[Fixture, ...] = ()
    seals: tuple[Seal, ...] = ()
    """Those that have been found."""
    held: tuple[str, ...] = ()
    """A place that must be held, once for each round that it has been."""
    advice: str = ""
    """The latest that the adventure has given."""
    rules: Rules = "summary"

    @property
    def exits(self) -> frozenset[Square]:
        """Where a hero may leave."""
        edges = self.face.board.open_edges if self.rules == "1993" else frozenset()
        return edges.union(self.face.exits)

    @property
    def unmet(self) -> list[Goal]:
        return [goal for n, goal in enumerate(self.goals) if n not in self.goals_done]

    @property
    def party(self) -> list[Figure]:
        """The heroes and allies on the board."""
        return [figure for figure in self.in_play if figure.friendly and not figure.captive]

    @property
    def trapped_floor(self) -> set[Square]:
        """Where a trap has been found, and is still armed."""
        return {trap.square for trap in self.traps if trap.state == "armed" and not trap.on_chest}

    @derived
    def named(self) -> dict[Name, Figure]:
        return {figure.name: figure for figure in self.figures}

    @derived
    def in_play(self) -> tuple[Figure, ...]:
        return tuple([figure for figure in self.figures if figure.fate == "in play"])

    @derived
    def occupant(self) -> dict[Square, Figure]:
        return {square: figure for figure in self.in_play for square in figure.squares}

    @derived
    def heroes(self) -> tuple[Figure, ...]:
        """In seat order, the fallen and the escaped too."""
        return tuple([figure for figure in self.figures if figure.kind in HEROES])

    @derived
    def dragon(self) -> Figure | None:
        return next((figure for figure in self.figures if figure.kind == "darkfyre"), None)

    def hero_of(self, seat: Seat) -> Figure | None:
        return next((hero for hero in self.heroes if hero.seat == seat), None)

    def ally_of(self, seat: Seat) -> Figure | None:
        allies = (f for f in self.in_play if f.seat == seat != MASTER and not f.is_hero)
        return next(allies, None)

    def foes_of(self, figure: Figure) -> list[Figure]:
        side = figure.friendly
        return [other for other in self.in_play if other.friendly != side and not other.captive]

    def door(self, edge: Edge) -> DoorState | None:
        return next((door.state for door in self.doors if door.edge == edge), None)

    def portcullis(self, edge: Edge) -> PortcullisState | None:
        return next((bars.state for bars in self.portcullises if bars.edge == edge), None)

    def chest(self, square: Square) -> Chest | None:
        return next((chest for chest in self.chests if chest.square == square), None)

    def fixture(self, square: Square) -> Fixture | None:
        return next((fixture for fixture in self.fixtures if fixture.square == square), None)

    def seal(self, edge: Edge) -> Seal | None:
        """The seal that is known to keep a door shut."""
        holding = (s for s in self.seals if s.edge == edge and self.door(edge) == "locked")
        return next(holding, None)

    def has_heard(self, subject: str) -> bool:
        return any(clue.subject == subject for clue in self.clues)

    def untold(self, talk: Interview) -> list[str]:
        """The subjects on which the monster has yet to speak."""
        heard = {clue.subject for clue in self.clues if clue.monster == talk.monster}
        return [subject for subject in talk.subjects if subject not in heard]

    def is_free(self, square: Square) -> bool:
        """Whether a figure could stand there. A monster still hidden takes up no room."""
        on_floor = square in self.face.board.open_squares
        return on_floor and square not in self.occupant and square not in self.boulders


class Dossier(Value, frozen=True):
    """What the adventure says of a monster that has been revealed."""

    figure: Name
    monster: Monster


class Secrets(Value, frozen=True):
    """All that lies behind the Dragon Master's screen."""

    goals: tuple[Goal, ...]
    dragon: Monster
    notes: str = ""
    lurkers: tuple[Monster, ...] = ()
    """The monsters not yet revealed."""
    dossiers: tuple[Dossier, ...] = ()
    chests: tuple[Stash, ...] = ()
    """Those not yet emptied, seen or not. A cache that is found becomes one."""
    caches: tuple[Stash, ...] = ()
    traps: tuple[Square, ...] = ()
    locks: tuple[Edge, ...] = ()
    """On doors not yet tried."""
    passages: tuple[Edge, ...] = ()
    gifts: tuple[Treasure, ...] = ()
    spells: tuple[CardId, ...] = ()
    treasure_deck: tuple[CardId, ...] = ()
    trap_deck: tuple[CardId, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    seals: tuple[Seal, ...] = ()
    """These and the landmarks stay listed once they are found."""
    twists: tuple[Twist, ...] = ()
    """Those still to come."""
    wholes: tuple[QuestItem, ...] = ()

    @property
    def latecomers(self) -> list[Monster]:
        """The monsters that a twist has yet to bring."""
        return [monster for twist in self.twists for monster in twist.monsters]

    def dossier(self, name: Name) -> Monster | None:
        return next((entry.monster for entry in self.dossiers if entry.figure == name), None)

    def lurker(self, square: Square) -> Monster | None:
        return next((lurker for lurker in self.lurkers if lurker.square == square), None)

    def chest(self, square: Square) -> Stash | None:
        return next((chest for chest in self.chests if chest.square == square), None)

    def hoarded(self) -> list[Treasure]:
        """The named treasures that monsters carry, that lie hidden or that twists will give."""
        met = [entry.monster for entry in self.dossiers if entry.monster.kind != "darkfyre"]
        hoards = [
            monster.carries for monster in (*self.lurkers, *self.latecomers, *met, self.dragon)
        ]
        hoards += [stash.holds for stash in (*self.chests, *self.caches)]
        gifts = [gift for twist in self.twists for gift in twist.gifts]
        return [treasure for hoard in hoards for treasure in hoard.named] + gifts


class State(Value, frozen=True):
    known: Known
    secrets: Secrets


class View(values.View, frozen=True):
    known: Known
    seat: Seat | None
    secrets: Secrets | None = None
    """For the Dragon Master and the all-seeing viewer alone."""
