"""The heroes' prospects move the way that anyone at the table would say they do."""

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.prospects import prospects
from tests.games.dragonstrike.scenes import Scene, at


def quest():
    secrets = "[item Ring]; [chest at L1]; holds: Ring; [troll at H1]"
    return Scene("warrior K3, elf K4", secrets, goal="recover Ring")


def with_the_ring():
    game = quest()
    game.give("Warrior", "Ring")
    return game


def test_wounds_monsters_and_lost_time_each_lower_them():
    setbacks = (
        moves.SetHitPoints("Elf", 1),
        moves.AddMonster("giant", at("E1")),
        moves.SetHourglass(3),
    )
    for setback in setbacks:
        assert 0 < prospects(quest().do(setback).state) < prospects(quest().state)


def test_a_kill_a_potion_and_the_prize_each_raise_them():
    gains = moves.SetHitPoints("Troll 1", 0), moves.GiveCard("Elf", "healing-potion")
    for gain in (*gains, moves.GiveCard("Elf", "Ring")):
        assert 1 > prospects(quest().do(gain).state) > prospects(quest().state)


def test_with_the_dragon_due_they_are_better_near_an_exit():
    far, near = (with_the_ring().do(moves.SetHourglass(1)) for _ in range(2))
    near.do(moves.PlaceFigure("Warrior", at("A4"))).do(moves.PlaceFigure("Elf", at("B4")))
    assert prospects(near.state) > prospects(far.state)


def test_they_are_certain_once_the_game_is_over():
    lost = quest().do(moves.SetHitPoints("Elf", 0)).do(moves.SetHitPoints("Warrior", 0))
    won = (
        with_the_ring().do(moves.SetHitPoints("Elf", 0)).do(moves.PlaceFigure("Warrior", at("A5")))
    )
    assert (prospects(lost.state), prospects(won.do(moves.Leave("Warrior")).state)) == (0, 1)
