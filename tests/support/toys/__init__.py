"""Tiny games on the real contract, each built round one thing that is hard for the engine."""

from tabletop.engine.game import AnyGame
from tests.support.toys.dungeon import Dungeon
from tests.support.toys.hands import Hands
from tests.support.toys.toss import Toss
from tests.support.toys.vote import Vote

HANDS, DUNGEON, VOTE, TOSS = Hands(), Dungeon(), Vote(), Toss()

TOYS: dict[str, AnyGame] = {toy.traits.id: toy for toy in (HANDS, DUNGEON, VOTE, TOSS)}
