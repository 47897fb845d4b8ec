"""What an adventure can ask of the heroes, and the cues on which its twists wait."""

from typing import Literal, get_args

from tabletop.engine.values import Value
from tabletop.games.dragonstrike.content.grid import Square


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
    """Or a named open place."""


class Learn(Value, frozen=True, tag="learn/1"):
    """Someone who knows must tell, or leave as an ally. If all of them die, the heroes lose."""

    subject: str


class Escort(Value, frozen=True, tag="escort/1"):
    """The captive or ally must set foot in the place. If they die first, the heroes have lost."""

    name: str
    place: str


class Smash(Value, frozen=True, tag="smash/1"):
    name: str


class Hold(Value, frozen=True, tag="hold/1"):
    """That many rounds must end with a hero in the place or, if it is empty, on the board."""

    place: str
    rounds: int


class Assemble(Value, frozen=True, tag="assemble/1"):
    """The parts become the item when they are brought together, in the place if one is named."""

    item: str
    parts: tuple[str, ...]
    place: str = ""


class Speak(Value, frozen=True, tag="speak/1"):
    """The heroes must have the password, and a door that it unseals must have been opened."""

    subject: str


Goal = Recover | Slay | Rescue | Enter | Learn | Escort | Smash | Hold | Assemble | Speak


class Round(Value, frozen=True, tag="round/1"):
    """That round begins."""

    number: int


class Near(Value, frozen=True, tag="near/1"):
    """A hero steps on or beside the square."""

    square: Square


class Meet(Value, frozen=True, tag="meet/1"):
    name: str


class Free(Value, frozen=True, tag="free/1"):
    name: str


Occasion = Literal[
    "a monster appears", "a chest appears", "a door is locked", "a hero is hurt", "a trap springs",
    "treasure is found", "the goal is met", "the dragon comes",
]  # fmt: skip
OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)


class First(Value, frozen=True, tag="first/1"):
    """The first time that something happens, wherever and to whomever."""

    occasion: Occasion


Cue = Goal | Round | Near | Meet | Free | First
