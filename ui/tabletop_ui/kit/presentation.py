"""The contract between the shell and a game's looks. A game is given views, and nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, QRectF, QSizeF, Signal

from tabletop.engine.motion import Moment
from tabletop.engine.players import Player
from tabletop.engine.values import Event, Move, Seat, View
from tabletop_ui.kit.controls import Kind, Panel
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.keyed_scene import KeyedScene
from tabletop_ui.kit.keys import Keys
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.soundtrack import Soundtrack
from tabletop_ui.kit.teacher import Teacher
from tabletop_ui.kit.text import Run

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Frame(Generic[V]):
    """One step of a table, as its viewer may see it."""

    view: V
    awaited: tuple[Seat, ...] = ()
    """At the head, the seats that play is waiting for."""
    actor: Seat | None = None
    """The person who may move now. Nobody may in the past, or in a computer's turn."""
    moves: Sequence[Move] = ()
    """The actor's listed moves."""
    news: Sequence[Event] = ()
    """The sightings since the last frame, if this one follows on from it."""
    animated: bool = False
    is_secret: bool = False
    """Whether it shows more than the whole table may see."""
    may_overrule: bool = False
    """Whether this is the game master's own screen, at the head."""
    seconds_since: Callable[[type[Event]], float] = lambda kind: 0
    """By the clock on the wall: since such an event last happened, or play was last taken up."""
    moment: Moment | None = None
    """Inside a run, how far it has got and where everything is."""
    keys: Mapping[int, Keys] = field(default_factory=dict)
    """By station, the keys to show on the board. None in the past, or while fingers are in use."""


@dataclass(frozen=True)
class Choice:
    """A button."""

    label: str
    act: Callable[[], object]
    main: bool = False
    icon: str | None = None
    picture: Drawing | None = None
    """In a tray, shown in place of the label."""
    dimmed: bool = False
    """Whether it will only say why it cannot be done."""

    @property
    def kind(self) -> Kind:
        return "main" if self.main else "plain"


@dataclass(frozen=True)
class Prompt:
    """What the actor can do, such as "take up to 2 steps." and "Tap a glowing space."."""

    lead: str
    hint: str = ""
    choices: Sequence[Choice] = ()
    seat: Seat | None = None
    """Whom it addresses, if not the actor."""
    private: bool = False
    """Whether it needs the actor's own view. The shell lifts the curtain for as long as it does."""


@dataclass(frozen=True)
class Tray:
    """More than a prompt can hold, laid beside it: a story, a menu, cards to choose from."""

    title: str
    text: Sequence[Run] = ()
    choices: Sequence[Choice] = ()
    close: Callable[[], object] | None = None
    secret: bool = False


@dataclass(frozen=True)
class WordsWanted:
    """A line for the actor to type."""

    title: str
    text: str
    longest: int
    take: Callable[[str], object]


@dataclass(frozen=True)
class PeekSpot:
    """Where a person holds a finger to see their small secret."""

    seat: Seat
    at: Point
    radius: float
    shows_at: Point
    """Where the secret's origin goes: clear of the finger, but where a hand can shield it."""


class Carried(Protocol):
    """Something being dragged across the board, outside a run."""

    def move(self, at: Point, /) -> None: ...

    def drop(self, at: Point, speed: float, /) -> None:
        """The speed is in the scene's units a second, over the last tenth of one."""

    def put_back(self) -> None:
        """The drag was interrupted."""


@dataclass(frozen=True)
class Target:
    """Something on the board that the actor may tap, or reach with the arrow keys."""

    label: str
    at: Point
    act: Callable[[], object]


@dataclass(frozen=True)
class CloseUp:
    """A place with choices so close together that a finger needs it enlarged."""

    at: Point
    scale: float


@dataclass(frozen=True)
class Episode:
    """A part of an animation, timed in milliseconds from its beginning, and where it happens."""

    area: QRectF
    start: int
    end: int


@dataclass(frozen=True)
class Standing:
    """A player's line on the result screen."""

    seat: Seat
    figures: Sequence[tuple[str, str]]
    """A heading and a value for each column."""


class GameScene(KeyedScene, Generic[V]):
    """A game's board. It owns no game state: live play, undo, scrubbing and pictures all `show`."""

    played = Signal(list)
    """Moves for the actor to make, in order. An illegal one is how a tap finds out why not."""
    overruled = Signal(object)
    """A move for the game master to make, whoever is awaited."""
    reprompted = Signal()
    """The prompt, tray or targets have changed though the frame has not: something was selected."""
    words_wanted = Signal(WordsWanted)
    taken_back = Signal()
    """The actor changed their mind about a move that revealed nothing."""
    privacy_asked = Signal(int)
    """The actor, in this seat, is ready for the curtain that a private prompt needs."""
    handed_over = Signal()
    """The actor would have the computer play for them, until another seat is awaited."""
    noticed = Signal(str)
    """Something to tell the actor that no move's refusal would."""
    reshaped = Signal()
    """The board has another shape, and is to be fitted anew. One that only grows need not say."""
    aids_switched = Signal()

    least_scale: float = 0
    """Below this its spaces are too small for a finger, and the view follows `focus` instead."""
    fills_corners: ClassVar[bool] = False
    """Whether the viewing tools would cover part of the board, and so need a margin."""

    def __init__(
        self, players: Sequence[Player], frame: Frame[V], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.players = players
        self.frame = frame
        self.motion_allowed = True
        self.aids_off: frozenset[str] = frozenset()
        """The names of the game's aids that the players would rather do without."""

    def show(self, frame: Frame[V]) -> None:
        self.settle()
        self.frame = frame
        self.present()

    def play(self, *moves: Move) -> None:
        self.played.emit(list(moves))

    def present(self) -> None:
        """Make the items match `frame`."""
        raise NotImplementedError

    def board_rect(self) -> QRectF:
        """What a fitted view shows."""
        raise NotImplementedError

    def fit_to(self, room: QSizeF) -> None:
        """The room that it is about to be fitted into, in case it has a layout for each shape."""

    def tap(self, at: Point) -> bool:
        """Answer a tap, and say whether there was anything there but empty table."""
        raise NotImplementedError

    def pick_up(self, at: Point) -> Carried | None:
        """What a press here begins to drag. With nothing, it is a tap or a pan as usual."""
        return None

    def peek_spots(self) -> Sequence[PeekSpot]:
        return ()

    def prompt(self) -> Prompt | None:
        """None if nobody at this screen has anything to do."""
        return None

    def tray(self) -> Tray | None:
        return None

    def focus(self) -> QRectF | None:
        """Where play is, to be kept in sight when the whole board is not."""
        return None

    def close_up(self) -> CloseUp | None:
        """The view closes in while there is one, and afterwards goes back to where it was."""
        return None

    def overview(self) -> QRectF | None:
        """Choices that may lie far apart. The view draws back for them, as it would close in."""
        return None

    def episodes(self) -> Sequence[Episode]:
        """What the view is to watch, in order, before it moves on to the focus."""
        return ()

    def point_out(self, sighting: Event) -> bool:
        """Show on the board what a line of the log is about, and say whether it was anything."""
        return False

    def pointer(self, move: Move) -> Pointer | None:
        """Where one of the actor's listed moves is made, if anywhere on the board."""
        return None

    def caption(self) -> str:
        """For the header, such as an adventure's title."""
        return ""

    def verdict(self) -> str:
        """A finished game's result in its own words, if naming the winners would not do."""
        return ""

    def targets(self) -> Sequence[Target]:
        raise NotImplementedError

    def tools(self) -> Sequence[Choice]:
        """Ways of looking at the board, each with an icon."""
        return ()


class GamePanel(Panel, Generic[V]):
    """A card beside the board."""

    def __init__(self, scene: GameScene[V]) -> None:
        super().__init__()
        self.scene = scene
        self.players = scene.players

    @property
    def frame(self) -> Frame[V]:
        return self.scene.frame

    def refresh(self) -> None:
        """The scene has a new frame."""
        self.update()


class Presentation(Protocol[V]):
    """How one game looks and sounds, and how it is taught."""

    soundtrack: Soundtrack = Soundtrack()
    teacher: Teacher = Teacher()

    def scene(self, players: Sequence[Player], frame: Frame[V], /) -> GameScene[V]: ...

    def panels(self, scene: GameScene[V], /) -> Sequence[GamePanel[V]]: ...

    def banner(self, scene: GameScene[V], /) -> GamePanel[V] | None:
        """A strip along the top of the board, if the game has one."""
        return None

    def portrait(self, view: V, seat: Seat, player: Player, /) -> Drawing:
        """A round picture of the player, 22 units in radius, about the origin."""

    def small_secret(self, view: V, seat: Seat, /) -> Drawing | None:
        """What the seat's peek spot shows, from the seat's own view. No scene ever holds it."""
        return None

    def standings(self, view: V, /) -> Sequence[Standing]:
        """A finished game's breakdown, best first."""


AnyPresentation = Presentation[Any]
AnyScene = GameScene[Any]
