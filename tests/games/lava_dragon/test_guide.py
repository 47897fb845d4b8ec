from random import Random

from tabletop.bots.computer import Question
from tabletop.games.lava_dragon.moves import DropLava, LiftLava
from tests.games.lava_dragon.positions import ADA, GAME, ORANGE, after, position, rolled, stepping


def hard(state):
    return Question(GAME, GAME.view(state, ADA), (), "hard", whim=0, playouts=48).answer()


def test_hard_drops_lava_on_the_one_summit_space_that_a_rival_can_step_to():
    holding = after(rolled(position("f4 c5"), ORANGE), LiftLava("h5"))
    assert hard(holding) == DropLava("d5")


def test_hard_lifts_the_block_that_is_in_its_own_way():
    assert hard(rolled(position("f4 a8", lava="e4 e5 h1"), ORANGE)) == LiftLava("e4")


def test_steps_are_not_searched():
    assert len(GAME.guide.plans(GAME.view(stepping("a8 h1"), ADA), (), Random(0))) == 1
