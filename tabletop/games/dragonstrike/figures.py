"""A figure on the board, what it carries, and what it can do as a result."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.engine.memo import derived
from tabletop.engine.values import MASTER, Seat, Value
from tabletop.games.dragonstrike.content.adventure import HitPoints, QuestItem, Treasure
from tabletop.games.dragonstrike.content.cards import CARDS, Boost, Card, CardId, Stat
from tabletop.games.dragonstrike.content.creatures import (
    CREATURES_UNDER,
    HEROES,
    Creature,
    Kind,
    Rules,
    Status,
)
from tabletop.games.dragonstrike.content.grid import Square, block_at

Name = Annotated[str, Meta(min_length=1, max_length=80)]
"""A figure's name is its id: `Warrior`, `Grub`, or `Orc 2` for the second orc to be revealed."""

Fate = Literal["in play", "dead", "escaped", "gone"]
"""A dead figure lies where it fell, and is gone once it is taken off the board."""

HELPLESS: tuple[Status, ...] = ("asleep", "bound", "webbed", "stunned")


def body(rules: Rules, head: Square, corner: Square) -> tuple[Square, ...]:
    """The squares that Darkfyre covers."""
    return (head, corner) if rules == "1993" else block_at(corner)


class Condition(Value, frozen=True, omit_defaults=True):
    """A status, or a change to a statistic."""

    what: Status | Stat
    by: int = 0
    until: int | None = None
    """It ends with the figure's turn in this round, if ever."""
    card: CardId | None = None
    """The card that stays in play for as long as this lasts."""

    @property
    def hinders(self) -> bool:
        return self.what in HELPLESS or self.by < 0


class Item(Value, frozen=True, omit_defaults=True):
    number: int
    """Items are numbered as they are found."""
    treasure: Treasure
    uses: int | None = None
    """How many are left, if they are counted."""
    used_in: int | None = None
    """The last round in which it was used."""

    def __post_init__(self) -> None:
        if isinstance(self.treasure, str) and self.treasure not in CARDS:
            raise ValueError("There is no such treasure")

    @property
    def card(self) -> Card:
        """Its card. A quest item's is made to match, with no effects."""
        if isinstance(self.treasure, QuestItem):
            return Card("", self.treasure.name, self.treasure.text, self.treasure.art, use="worn")
        return CARDS[self.treasure]


class Newcomer(Value, frozen=True, omit_defaults=True):
    """A figure as it is put on the board."""

    name: Name
    kind: Kind
    square: Square
    hit_points: HitPoints
    seat: Seat = MASTER
    corner: Square | None = None
    conditions: tuple[Condition, ...] = ()
    captive: bool = False
    sneak_attacks: int = 0


class Figure(Value, frozen=True, dict=True, gc=True):
    name: Name
    kind: Kind
    square: Square
    """For Darkfyre, where his head is."""
    hit_points: int
    full_hit_points: int
    seat: Seat = MASTER
    """Who moves it."""
    corner: Square | None = None
    """The top left of Darkfyre's four squares; or under the 1993 rules, his tail."""
    conditions: tuple[Condition, ...] = ()
    captive: bool = False
    """Waiting to be rescued. Until then nobody moves it, and nothing harms it."""
    sneak_attacks: int = 0
    spells: tuple[CardId, ...] = ()
    """A hero's. Teraptus's are among the secrets."""
    items: tuple[Item, ...] = ()
    hovering: bool = False
    fate: Fate = "in play"
    died_in: int | None = None
    searched: bool = False
    questioned: bool = False
    rules: Rules = "summary"

    @derived
    def creature(self) -> Creature:
        return CREATURES_UNDER[self.rules][self.kind]

    @derived
    def is_hero(self) -> bool:
        return self.kind in HEROES

    @property
    def is_named(self) -> bool:
        """A monster that has only a number seldom has much to say, or anything that is wanted."""
        return not self.name[-1].isdigit()

    @property
    def title(self) -> str:
        """A goal calls a monster by its name, or by its kind if it is the only one."""
        return self.name if self.is_named else self.name.rpartition(" ")[0]

    @derived
    def friendly(self) -> bool:
        """Whether it is on the heroes' side."""
        return self.seat != MASTER or self.captive

    @derived
    def in_play(self) -> bool:
        return self.fate == "in play"

    @derived
    def squares(self) -> tuple[Square, ...]:
        return (self.square,) if self.corner is None else body(self.rules, self.square, self.corner)

    @derived
    def helpless(self) -> Status | None:
        """What keeps it from moving and acting, if anything does."""
        if not self.conditions:
            return None
        return next((status for status in HELPLESS if self.has(status)), None)

    def has(self, status: Status) -> bool:
        if status in self.creature.always:
            return True
        return bool(self.conditions) and any(c.what == status for c in self.conditions)

    def item(self, number: int) -> Item | None:
        return next((item for item in self.items if item.number == number), None)

    def quest_item(self, name: str) -> Item | None:
        for item in self.items:
            if isinstance(item.treasure, QuestItem) and item.card.name == name:
                return item
        return None

    def can_use(self, card: Card) -> bool:
        return not card.heroes or self.creature.calling in card.heroes

    def bonus(self, stat: Stat, round: int) -> int:
        """From its conditions and from what it wears."""
        if not (self.conditions or self.items):
            return 0
        worn = (item.card for item in self.items if item.used_in != round)
        return sum(condition.by for condition in self.conditions if condition.what == stat) + sum(
            effect.by
            for card in worn
            if card.use == "worn" and self.can_use(card)
            for effect in card.effects
            if isinstance(effect, Boost) and effect.stat == stat
        )

    def speed(self, round: int) -> int:
        return max(1, self.creature.speed + self.bonus("speed", round))

    def armor(self, round: int) -> int:
        return self.creature.armor + self.bonus("armor", round)
