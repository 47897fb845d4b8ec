"""The Hero Cards and Monster Cards: what each kind of figure can do. All of it is public."""

from typing import Literal, get_args

import msgspec

import tabletop_resources
from tabletop.engine.values import Value

HeroKind = Literal["warrior", "wizard", "male-thief", "female-thief", "elf", "dwarf"]
MonsterKind = Literal[
    "orc", "bugbear", "gargoyle", "death-knight", "fire-elemental", "manscorpion", "troll",
    "giant", "teraptus", "darkfyre",
]  # fmt: skip
Kind = HeroKind | MonsterKind | Literal["villager"]
"""A villager is someone to rescue or escort, and has no card in the box."""

Calling = Literal["warrior", "wizard", "thief", "elf", "dwarf"]
Rules = Literal["summary", "1993"]
"""The published summary of the rules, or the Instruction Book of 1993 where the two differ."""
Die = Literal[8, 10, 12]

Status = Literal[
    "asleep", "bound", "webbed", "stunned", "charmed", "invisible", "flying", "fireproof",
    "sneaking",
]  # fmt: skip

HEROES: tuple[HeroKind, ...] = get_args(HeroKind)
MONSTERS: tuple[MonsterKind, ...] = get_args(MonsterKind)
STATUSES: tuple[Status, ...] = get_args(Status)


class Creature(Value, frozen=True):
    kind: Kind
    name: str
    text: str
    hit_points: int
    speed: int
    armor: int
    melee: tuple[Die, ...]
    """A die for each attack of its turn."""
    save: Die
    ranged: Die | None = None
    calling: Calling | None = None
    """For heroes: what treasure cards call them. The two thieves share one."""
    traps: Die = 8
    passages: Die = 8
    strength: Die = 8
    dexterity: Die = 8
    spells: tuple[int, ...] = ()
    """How many it picks of each level."""
    always: tuple[Status, ...] = ()
    immune: tuple[Status, ...] = ()
    regrows: int = 0
    """Hit Points that it heals after its turn."""
    uses_doors: bool = False
    huge: bool = False
    """Too heavy to be pushed."""

    @property
    def label(self) -> str:
        """Its name when choosing, where the two thieves must be told apart."""
        return self.kind.replace("-", " ").title()


def _read(file: str) -> tuple[Creature, ...]:
    text = tabletop_resources.read_text(f"dragonstrike/cards/{file}.toml")
    return msgspec.toml.decode(text, type=dict[str, tuple[Creature, ...]])["card"]


CREATURES: dict[Kind, Creature] = {
    creature.kind: creature for file in ("heroes", "monsters", "folk") for creature in _read(file)
}

_CHANGED_IN_1993: dict[Kind, dict[str, object]] = msgspec.toml.decode(
    tabletop_resources.read_text("dragonstrike/cards/1993.toml")
)
CREATURES_UNDER: dict[Rules, dict[Kind, Creature]] = {
    "summary": CREATURES,
    "1993": CREATURES
    | {
        kind: msgspec.convert(msgspec.to_builtins(CREATURES[kind]) | changes, Creature)
        for kind, changes in _CHANGED_IN_1993.items()
    },
}
