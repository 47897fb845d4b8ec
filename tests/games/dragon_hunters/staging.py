"""A real table that begins from a position, for tests of saving and undoing."""

from tabletop.games import GAMES
from tabletop.games.dragon_hunters.base.moves import Pass
from tabletop.games.dragon_hunters.game import DragonHunters
from tabletop.games.dragon_hunters.hunters.moves import Shoot, TakeAim
from tests.games.dragon_hunters.positions import country, laying, square, step
from tests.support.tables import new_table

HUNT = """
    red  .  A    B
    -    B  A    .
    -    .  cow  .
    -    -  -    sheep
"""
MOVES = (
    laying("dragon-cap 0,-1 2")[1],
    Pass(),
    TakeAim(square("3,0"), "red"),
    TakeAim(square("2,0"), "red"),
    Shoot("sheep"),
    step("1,1"),
)
"""Ada lays and passes, and the dragon is lured east. Ben aims, Ada aims and misses, and Ben breaks
a tie between the baits and misses. Then he steps onto his own hunter."""


class Staged(DragonHunters):
    def __init__(self, state):
        self._state = state

    def initial(self, seats, options, box):
        return self._state

    def start(self, state, chance):
        return ()


def hunting_table(monkeypatch):
    """Every shot misses, since only four tiles show a road and only four a city."""
    supply = ("bend", "cap") * 4 + ("cloister",) * 12
    game = Staged(country(HUNT, supply=supply).hold("dragon-cap").state)
    monkeypatch.setitem(GAMES, "dragon-hunters", game)
    return new_table(game)


def play(table, moves):
    for move in moves:
        table.play(table.next_seat, move)
    return table
