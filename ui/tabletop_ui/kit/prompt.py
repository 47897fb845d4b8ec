"""What a scene asks of the person who is to move. The shell lays it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.engine.values import Seat
from tabletop_ui.kit.controls import Kind
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.text import Run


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
