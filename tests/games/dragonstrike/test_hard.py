"""Which blows `hard` weighs, and how it plays them out."""

from random import Random

from tabletop.bots.computer import Question
from tabletop.games.dragonstrike import moves
from tests.games.dragonstrike.scenes import GAME, Scene


def weighed(scene):
    view = GAME.view(scene.state, scene.seat)
    return [plan.moves[0] for plan in GAME.guide.plans(view, (), Random(0))]


def test_a_monster_weighs_a_blow_at_each_hero_beside_it():
    game = Scene("dwarf E1, wizard E3, warrior A1", "[bugbear at F2]").to_master()
    assert {blow.target for blow in weighed(game)} == {"Dwarf", "Wizard"}


def test_hard_finishes_off_a_hero_rather_than_scratch_another():
    game = Scene("warrior E1, dwarf E3", "[bugbear at F2]").set("Dwarf", hit_points=1).to_master()
    question = Question(GAME, GAME.view(game.state, game.seat), (), "hard", whim=0, playouts=16)
    assert question.answer() == moves.Attack("Bugbear 1", "Dwarf")


def test_finding_the_way_is_left_to_normal():
    [move] = weighed(Scene("warrior A1", "[orc at J1]").to_master())
    assert isinstance(move, moves.Walk)


def test_in_a_playout_a_figure_strikes_the_weakest_foe_in_reach_or_stands_still():
    near = Scene("warrior E1, dwarf E3", "[orc at F2]").set("Warrior", hit_points=2).to_master()
    far = Scene("warrior A1", "[orc at J1]").to_master()
    followed = [GAME.guide.follow(game.state, game.seat, Random(0)) for game in (near, far)]
    assert followed == [moves.Attack("Orc 1", "Warrior"), moves.EndTurn()]
