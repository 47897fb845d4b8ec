"""What pointing at something could mean."""

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.plans import plans_for
from tests.games.dragonstrike.scenes import GAME, HOUSE, Scene, at, edge


def plans(game, aim, name="Warrior"):
    return plans_for(GAME.view(game.state, game.seat), name, aim)


def test_beside_a_monster_the_attack_comes_first_and_needs_no_walk():
    first, *others = plans(Scene("warrior A1", "[orc at B1]"), at("B1"))
    assert (first.offer.move, first.walk) == (moves.Attack("Warrior", "Orc 1"), None)
    assert moves.Question("Warrior", "Orc 1") in [plan.offer.move for plan in others]


def test_a_distant_monster_is_walked_up_to_and_the_plan_can_be_played():
    game = Scene("warrior A1", "[troll at E1]")
    plan = plans(game, at("E1"))[0]
    assert plan.label == "Move, then attack Troll 1"
    assert plan.walk.to.x == 3
    game.do(plan.walk)
    assert plan.offer.move in game.listed
    assert plan.known.named["Warrior"] == game["Warrior"]


def test_an_archer_shoots_from_where_they_stand():
    plan = plans(Scene("elf A1", "[orc at E1]"), at("E1"), "Elf")[0]
    assert (plan.offer.move, plan.walk) == (moves.Attack("Elf", "Orc 1"), None)


def test_a_door_is_opened_from_its_near_side():
    plan = plans(Scene("warrior A1", "", HOUSE), edge("B2 C2"))[0]
    assert plan.walk == moves.Walk("Warrior", at("B2"))
    assert plan.offer.move == moves.OpenDoor("Warrior", edge("B2 C2"))


def test_there_is_no_plan_for_what_is_out_of_reach():
    assert plans(Scene("warrior A1", "[chest at L1]; holds: random"), at("L1")) == []


def test_a_plan_is_blind_to_the_traps_on_its_way():
    one, other = (
        plans(Scene("warrior A1", f"[orc at E1]; {trap}"), at("E1"))
        for trap in ("", "[trap at C1, C2, D1, D2]")
    )
    assert one == other != []


def test_a_breath_is_aimed_at_whoever_it_would_burn():
    game = Scene("warrior C3").with_dragon("F3").to_master()
    assert moves.Breathe in [type(plan.offer.move) for plan in plans(game, at("C3"), "Darkfyre")]
