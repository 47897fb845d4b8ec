"""Attacks, wounds and death."""

import pytest

from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.moves import (
    Attack,
    EndTurn,
    SearchForTreasure,
)
from tests.games.dragonstrike.scenes import Scene, at


@pytest.mark.parametrize(("face", "left"), [(4, 2), (5, 1), (12, 1)])
def test_a_roll_at_or_above_the_armor_takes_one_hit_point(face, left):
    game = Scene("warrior A1", "[bugbear at B2]").do(Attack("Warrior", "Bugbear 1"), face)
    assert game["Bugbear 1"].hit_points == left


def test_a_d10_reads_one_to_ten():
    game = Scene("dwarf A1", "[orc at B2]").do(Attack("Dwarf", "Orc 1"), 10)
    assert "Dwarf rolled 10 on the d10: a hit." in game.told


def test_melee_needs_an_adjacent_enemy():
    game = Scene("warrior A1, dwarf A2", "[orc at B1, C1]; [portcullis at A1 east]")
    game.refuses(Attack("Warrior", "Orc 1"), "with nothing between")
    game.refuses(Attack("Warrior", "Orc 2"), "must be next to")
    game.refuses(Attack("Warrior", "Dwarf"), "your own side")


def test_multiple_attacks_all_go_at_one_hero():
    game = Scene("warrior A1, dwarf A2", "[manscorpion at B1]").to_master()
    attack = Attack("Manscorpion 1", "Warrior")
    assert [odds.die for odds in previews.odds(game.known, attack)] == [8, 8, 10]
    assert game.do(attack, 6, 5, 10).hit_points("Warrior", "Dwarf") == [6, 7]
    game.refuses(Attack("Manscorpion 1", "Dwarf"), "already acted")


def test_the_elf_shoots_at_long_range_or_fights_but_not_both():
    game = Scene("elf A1", "[orc at A2, H1]").do(Attack("Elf", "Orc 2"), 5)
    assert game["Orc 2"].fate == "dead"
    game.refuses(Attack("Elf", "Orc 1"), "already acted")


def test_the_giant_throws_with_a_smaller_die_than_he_swings():
    game = Scene("warrior A1, dwarf E2", "[giant at E1]").to_master()
    dice = [
        previews.odds(game.known, Attack("Giant 1", hero))[0].die for hero in ("Warrior", "Dwarf")
    ]
    assert dice == [10, 12]


@pytest.mark.parametrize(
    ("party", "blocker", "reason"),
    [
        ("elf A1, dwarf C1", "", "in the way"),
        ("elf A1", "[portcullis at B1 east]", "in the way"),
        ("elf A1, dwarf E3", "[boulder at C1]", "cannot see"),
    ],
)
def test_a_long_shot_needs_sight_and_a_clear_line(party, blocker, reason):
    Scene(party, f"[orc at E1]; {blocker}").refuses(Attack("Elf", "Orc 1"), reason)


def test_a_shot_through_a_corner_is_blocked_only_by_figures_on_both_sides():
    assert Attack("Elf", "Orc 1") in Scene("elf A1, dwarf B1", "[orc at C3]").listed
    Scene("elf A1, dwarf B1, warrior A2", "[orc at C3]").refuses(Attack("Elf", "Orc 1"), "way")


def test_only_a_shot_from_a_distance_reaches_a_hovering_figure():
    game = Scene("warrior A1, elf B2", "[gargoyle at B1]").set("Gargoyle 1", hovering=True)
    game.refuses(Attack("Warrior", "Gargoyle 1"), "between the air and the ground")
    game.end_turn().refuses(Attack("Elf", "Gargoyle 1"), "one square in between")
    game.walk("Elf", "B3").do(Attack("Elf", "Gargoyle 1"), 6)
    assert game["Gargoyle 1"].hit_points == 2


def test_a_hovering_figure_cannot_melee_and_blocks_no_shot_along_the_ground():
    game = Scene("elf A1", "[gargoyle at B1]; [orc at D1]").set("Gargoyle 1", hovering=True)
    assert Attack("Elf", "Orc 1") in game.listed
    game.to_master().refuses(Attack("Gargoyle 1", "Elf"), "between the air and the ground")


def test_a_sneak_attack_turns_the_thiefs_d8_into_a_d12_hit_or_miss():
    game, sneak = Scene("thief A1", "[troll at B1]"), Attack("Thief", "Troll 1", sneak=True)
    assert previews.odds(game.known, Attack("Thief", "Troll 1"))[0].die == 8
    game.do(sneak, 12).next_round().do(sneak, 1)
    assert game["Thief"].sneak_attacks == 3
    game.next_round().set("Thief", sneak_attacks=0).refuses(sneak, "no Sneak Attack")


def test_a_hero_at_no_hit_points_is_out_of_the_game():
    game = Scene("warrior A1, dwarf A5", "[manscorpion at B1]").set("Warrior", hit_points=1)
    game.to_master().do(Attack("Manscorpion 1", "Warrior"), 8).end_turn()
    assert (game["Warrior"].fate, game.seat) == ("dead", 2)


def test_a_healing_treasure_saves_a_hero_at_the_moment_of_death():
    game = Scene("warrior A1", "[orc at B1]").set("Warrior", hit_points=1)
    game.give("Warrior", "phoenix-feather")
    game.give("Warrior", "healing-potion")
    game.to_master().do(Attack("Orc 1", "Warrior"), 8)
    assert (game["Warrior"].hit_points, game.carried("Warrior")) == (2, ["Phoenix Feather"])


def test_a_body_blocks_nothing_and_goes_at_the_end_of_the_second_round_after():
    game = Scene("warrior A1", "[orc at B1]").do(Attack("Warrior", "Orc 1"), 5)
    assert at("B1") in game.reach("Warrior")
    assert SearchForTreasure("Warrior", at("B1")) in game.next_round(2).listed
    assert game.next_round()["Orc 1"].fate == "gone"
    game.refuses(SearchForTreasure("Warrior", at("B1")), "nothing to search")


def test_a_body_with_a_quest_item_stays_and_shows_it():
    game = Scene("warrior A1", "[item Key]; [orc at B1]; carries: Key")
    game.do(Attack("Warrior", "Orc 1"), 5).next_round(4)
    assert game.carried("Orc 1") == ["Key"]
    assert game.do(SearchForTreasure("Warrior", at("B1"))).carried("Warrior") == ["Key"]


def test_a_troll_heals_one_after_its_turn_but_not_from_death():
    game = Scene("warrior A1", "[troll at B1]").set("Troll 1", hit_points=1)
    assert [game.next_round()["Troll 1"].hit_points for _ in range(3)] == [2, 3, 3]
    game.set("Troll 1", hit_points=1).do(Attack("Warrior", "Troll 1"), 6).next_round()
    assert game["Troll 1"].hit_points == 0


def test_a_sleeper_does_nothing_until_an_attack_or_footsteps_wake_it():
    game = Scene("elf A1", "[orc at E1, E5]; state: asleep")
    assert game.to_master().listed == [EndTurn()]
    game.end_turn().do(Attack("Elf", "Orc 1"), 1).walk("Elf", "D4")
    assert not game["Orc 1"].helpless
    assert not game["Orc 2"].helpless


def test_the_odds_shown_are_the_odds_rolled():
    game = Scene("warrior A1", "[death knight at B1]")
    game.give("Warrior", "magic-sword")
    (odds,) = previews.odds(game.known, Attack("Warrior", "Death Knight 1"))
    assert (str(odds), odds.chance) == ("Needs 6+ on a d12", 7 / 12)
    assert game.do(Attack("Warrior", "Death Knight 1"), 6)["Death Knight 1"].hit_points == 2
