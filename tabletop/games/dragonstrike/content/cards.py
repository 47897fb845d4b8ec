"""Spells, treasures and traps: each card is data, over a small set of effects."""

from typing import Literal, get_args

import msgspec

import tabletop_resources
from tabletop.engine.values import Value
from tabletop.games.dragonstrike.content.creatures import Calling, Die, MonsterKind, Status

CardId = str
"""Saved games hold these, so a card may be renamed but keeps its id for good."""

Emblem = Literal[
    "amulet", "armor", "arrow", "axe", "bell", "bolt", "book", "boots", "boulder", "chains",
    "cloak", "cloud", "crown", "dagger", "eye", "feather", "flame", "flute", "frost", "gauntlet",
    "gem", "heart", "helm", "hourglass", "key", "lantern", "moon", "orb", "portal", "potion",
    "ring", "scepter", "scroll", "seal", "shield", "skull", "spikes", "star", "sword", "wand",
    "web", "wind",
]  # fmt: skip
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)

Skill = Literal["attack", "save", "traps", "passages", "strength", "dexterity"]
"""A kind of roll."""
Stat = Skill | Literal["armor", "speed"]

Aim = Literal["self", "friend", "enemy", "area", "square", "door", "load"]
"""What a card is played on. A friend may be the player's own figure; a load is a friend or a
boulder; a square is an empty one."""


class _Effect(Value, frozen=True, tag_field="do"):
    """One thing that a card does."""


class Damage(_Effect, frozen=True, tag="damage"):
    points: int
    if_saved: int = 0
    fire: bool = False


class Heal(_Effect, frozen=True, tag="heal"):
    points: int
    on_user: bool = False


class Give(_Effect, frozen=True, tag="give"):
    """A status, until the end of that many of the target's turns. With none, it does not fade."""

    status: Status
    turns: int | None = None


class Boost(_Effect, frozen=True, tag="boost"):
    """Added to a statistic or to a kind of roll."""

    stat: Stat
    by: int
    turns: int | None = None


class Cure(_Effect, frozen=True, tag="cure"):
    """Ends whatever hinders the target."""


class Push(_Effect, frozen=True, tag="push"):
    squares: int


class Levitate(_Effect, frozen=True, tag="levitate"):
    """A friend flies for some turns; a boulder floats one square away."""

    turns: int


class Darken(_Effect, frozen=True, tag="darken"):
    rounds: int


class Teleport(_Effect, frozen=True, tag="teleport"):
    pass


class Unlock(_Effect, frozen=True, tag="unlock"):
    pass


class Detect(_Effect, frozen=True, tag="detect"):
    """Finds what is hidden within some squares, through walls and with no roll."""

    what: Literal["traps", "passages", "rooms"]
    within: int


class Summon(_Effect, frozen=True, tag="summon"):
    kind: MonsterKind


class Delay(_Effect, frozen=True, tag="delay"):
    """Moves the hourglass away from the dragon; or towards him, though never all the way."""

    turns: int


class Rust(_Effect, frozen=True, tag="rust"):
    """Destroys the target's newest treasure. Quest items are safe."""


Effect = (
    Damage | Heal | Give | Boost | Cure | Push | Levitate | Darken | Teleport | Unlock | Detect
    | Summon | Delay | Rust
)  # fmt: skip


class Card(Value, frozen=True):
    id: CardId
    name: str
    text: str
    art: Emblem
    effects: tuple[Effect, ...] = ()
    copies: int = 1
    aim: Aim = "self"
    range: int | None = None
    clear_shot: bool = True
    save: bool = False
    """Whether a Save vs. Magic spares the target all but a Damage's `if_saved`."""
    level: int = 0
    """Of a hero's spell."""
    use: Literal["worn", "free", "action"] = "free"
    """Of a treasure: it works by being carried, or is used freely, or takes the hero's action."""
    uses: int | None = 1
    """Of a treasure that is not worn. The file's 0 is None: once a round, for ever."""
    heroes: tuple[Calling, ...] = ()
    """Who alone can use a treasure, if not everyone."""
    die: Die = 8
    """What a Sneak Attack rolls."""


def _read(deck: str) -> tuple[Card, ...]:
    text = tabletop_resources.read_text(f"dragonstrike/cards/{deck}.toml")
    cards = msgspec.toml.decode(text, type=dict[str, tuple[Card, ...]])["card"]
    return tuple(msgspec.structs.replace(card, uses=card.uses or None) for card in cards)


def every_copy(cards: tuple[Card, ...]) -> tuple[CardId, ...]:
    return tuple(card.id for card in cards for _ in range(card.copies))


HERO_SPELLS = _read("hero-spells")
TERAPTUS_SPELLS = _read("teraptus-spells")
TREASURES = _read("treasures")
TRAPS = _read("traps")
REFERENCE = _read("reference")
(SNEAK_ATTACK,) = _read("sneak-attacks")

CARDS: dict[CardId, Card] = {
    card.id: card
    for card in (*HERO_SPELLS, *TERAPTUS_SPELLS, *TREASURES, *TRAPS, *REFERENCE, SNEAK_ATTACK)
}
