"""What a player may ask to do, and what the Dragon Master may overrule."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.engine import values
from tabletop.games.dragonstrike.content.cards import CardId
from tabletop.games.dragonstrike.content.creatures import HeroKind, MonsterKind, Status
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.state import PortcullisState

Words = Annotated[str, Meta(max_length=300)]
Ability = Literal["strength", "dexterity"]
Scope = Literal["room", "nearby"]
FeatKind = Literal[
    "climb", "leap", "swing", "slip", "sneak", "throw", "pick-lock", "rob", "tie", "untie",
    "kick-door", "lift", "bend", "break-free", "shove", "smash",
]  # fmt: skip


class _Move(values.Move, frozen=True, omit_defaults=True):
    pass


class ChooseHero(_Move, frozen=True, tag="choose-hero/1"):
    kind: HeroKind


class PickSpell(_Move, frozen=True, tag="pick-spell/1"):
    card: CardId


class TakeSuggestion(_Move, frozen=True, tag="take-suggestion/1"):
    """The suggested hero, or all the spells still to be picked."""


class Order(_Move, frozen=True):
    """A move that a figure makes."""

    figure: Name


class Walk(Order, frozen=True, tag="walk/1"):
    """By the shortest way, on foot or on the wing."""

    to: Square
    corner: Square | None = None
    """For Darkfyre: the top left of his four squares, if they are not to trail behind his head.

    Under the 1993 rules, his tail.
    """


class SetHeight(Order, frozen=True, tag="set-height/1"):
    """Hover or land, which ends the move."""

    hover: bool


class OpenDoor(Order, frozen=True, tag="open-door/1"):
    edge: Edge


class CloseDoor(Order, frozen=True, tag="close-door/1"):
    edge: Edge


class UsePassage(Order, frozen=True, tag="use-passage/1"):
    """Darkfyre opens a secret passage that the heroes have not found."""

    edge: Edge


class Leave(Order, frozen=True, tag="leave/1"):
    pass


class Attack(Order, frozen=True, tag="attack/1"):
    target: Name
    sneak: bool = False


class Breathe(Order, frozen=True, tag="breathe/1"):
    towards: Square
    """One of the eight squares round Darkfyre's head; or under the 1993 rules, where it bursts."""


class Fireball(Order, frozen=True, tag="fireball/1"):
    at: Square


class Cast(Order, frozen=True, tag="cast/1"):
    card: CardId
    at: Square | None = None
    edge: Edge | None = None


class UseItem(Order, frozen=True, tag="use-item/1"):
    item: int
    at: Square | None = None
    edge: Edge | None = None


class Trade(Order, frozen=True, tag="trade/1"):
    item: int
    to: Name


class SearchForTreasure(Order, frozen=True, tag="search-for-treasure/1"):
    at: Square


class SearchChestForTraps(Order, frozen=True, tag="search-chest-for-traps/1"):
    at: Square


class SearchForTraps(Order, frozen=True, tag="search-for-traps/1"):
    scope: Scope


class SearchForPassages(Order, frozen=True, tag="search-for-passages/1"):
    scope: Scope


class Question(Order, frozen=True, tag="question/1"):
    target: Name


class Feat(Order, frozen=True, tag="feat/1"):
    kind: FeatKind
    at: Square
    """Where the hero will land, what they act on, or the square beyond the door or bars."""
    item: int | None = None
    """What is thrown."""


class ProposeFeat(Order, frozen=True, tag="propose-feat/1"):
    words: Words = ""
    """Empty if it is only said aloud."""


class Ask(_Move, frozen=True, tag="ask/1"):
    subject: str | None = None
    """A written topic, which answers itself; or None for a question asked aloud."""


class Answer(_Move, frozen=True, tag="answer/1"):
    subject: str | None = None
    """The topic whose written answer the monster gives, if any."""
    words: Words = ""


class StopAsking(_Move, frozen=True, tag="stop-asking/1"):
    """Made by whoever is awaited. The window makes it for them when the minute is up."""


class JudgeFeat(_Move, frozen=True, tag="judge-feat/1"):
    ability: Ability | None
    """None if it cannot be done, which costs the hero nothing."""


class CarryOn(_Move, frozen=True, tag="carry-on/1"):
    """The Dragon Master has made the board match a Feat that succeeded."""


class EndTurn(_Move, frozen=True, tag="end-turn/1"):
    pass


class PlaceFigure(_Move, frozen=True, tag="place-figure/1"):
    figure: Name
    to: Square


class AddMonster(_Move, frozen=True, tag="add-monster/1"):
    """On an unexplored square it stays hidden."""

    kind: MonsterKind
    at: Square


class RemoveFigure(_Move, frozen=True, tag="remove-figure/1"):
    figure: Name


class AlterLurker(_Move, frozen=True, tag="alter-lurker/1"):
    """Move a hidden monster, or set its Hit Points."""

    at: Square
    to: Square | None = None
    hit_points: int | None = None


class RemoveLurker(_Move, frozen=True, tag="remove-lurker/1"):
    at: Square


class PlaceBoulder(_Move, frozen=True, tag="place-boulder/1"):
    at: Square
    to: Square


class SetHitPoints(_Move, frozen=True, tag="set-hit-points/1"):
    """0 kills, and more brings a body back to life."""

    figure: Name
    points: int


class SetStatus(_Move, frozen=True, tag="set-status/1"):
    figure: Name
    status: Status
    on: bool


class SetDoor(_Move, frozen=True, tag="set-door/1"):
    """Locking or unlocking a door that nobody has tried is a secret."""

    edge: Edge
    state: Literal["open", "closed", "locked"]


class SetPortcullis(_Move, frozen=True, tag="set-portcullis/1"):
    edge: Edge
    state: PortcullisState


class SetHourglass(_Move, frozen=True, tag="set-hourglass/1"):
    turns: int


class RevealRoom(_Move, frozen=True, tag="reveal-room/1"):
    room: str


class RevealSquare(_Move, frozen=True, tag="reveal-square/1"):
    """With any monster, chest or cache on it."""

    at: Square


class RevealPassage(_Move, frozen=True, tag="reveal-passage/1"):
    edge: Edge


class RevealTrap(_Move, frozen=True, tag="reveal-trap/1"):
    """It is marked, and stays armed."""

    at: Square


class GiveCard(_Move, frozen=True, tag="give-card/1"):
    figure: Name
    card: str
    """The id of a treasure, a spell or the Sneak Attack; or a quest item's name."""


Choice = ChooseHero | PickSpell | TakeSuggestion
Reply = Ask | Answer | StopAsking | JudgeFeat | CarryOn
FigureMove = (
    Walk | SetHeight | OpenDoor | CloseDoor | UsePassage | Leave | Attack | Breathe | Fireball
    | Cast | UseItem | Trade | SearchForTreasure | SearchChestForTraps | SearchForTraps
    | SearchForPassages | Question | Feat | ProposeFeat
)  # fmt: skip
Listed = Choice | Reply | FigureMove | EndTurn
Overrule = (
    PlaceFigure | AddMonster | RemoveFigure | AlterLurker | RemoveLurker | PlaceBoulder
    | SetHitPoints | SetStatus | SetDoor | SetPortcullis | SetHourglass | RevealRoom
    | RevealSquare | RevealPassage | RevealTrap | GiveCard
)  # fmt: skip
Move = Listed | Overrule
