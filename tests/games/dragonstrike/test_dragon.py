"""The Time Track, Darkfyre, and how the game ends."""

import pytest

from tabletop.engine.values import Outcome
from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.moves import (
    Ask,
    Attack,
    Breathe,
    Cast,
    CloseDoor,
    EndTurn,
    Fireball,
    Leave,
    OpenDoor,
    Question,
    RemoveLurker,
    SearchForTreasure,
    SetHeight,
    SetHitPoints,
    StopAsking,
    UsePassage,
    Walk,
)
from tests.games.dragonstrike.scenes import GAME, HOUSE, WILDS, Scene, at, edge, squares


def lair(party, head="E3", secrets="", **settings):
    return Scene(party, secrets, **settings).with_dragon(head).to_master()


def test_the_hourglass_moves_as_the_dragon_masters_turn_ends_and_brings_darkfyre_once():
    game = Scene("warrior A1", time="2")
    assert game.to_master().known.hourglass == 2
    assert (game.end_turn().known.hourglass, game.known.dragon) == (1, None)
    game.next_round()
    assert set(game["Darkfyre"].squares) == squares("K1 L1 K2 L2")
    assert (game.seat, GAME.outcome(game.state)) == (1, None)
    assert len(game.next_round(2).known.figures) == 2


def test_darkfyre_enters_at_the_nearest_free_place_if_his_own_is_taken():
    game = Scene("warrior K1", time="1").next_round()
    assert set(game["Darkfyre"].squares) == squares("K2 L2 K3 L3")


def test_no_card_brings_darkfyre_early():
    game = Scene("warrior A1", "[trap at B1]", time="1").stack(trap_deck=("alarm-gong",))
    assert (game.walk("Warrior", "B1").known.hourglass, game.known.dragon) == (1, None)


def test_darkfyre_flies_twelve_counted_by_his_head_with_his_body_behind():
    game = lair("warrior A1", "A4", drawing=WILDS).walk("Darkfyre", "L4")
    assert game.known.turn.steps == 11
    assert squares("L4 K4") <= set(game["Darkfyre"].squares)
    assert previews.steps_left(game.known, "Darkfyre") == 1


def test_the_dragon_master_may_choose_the_block_that_holds_the_head():
    game = lair("warrior A1")
    game.refuses(Walk("Darkfyre", at("H3"), at("J3")), "two by two")
    game.do(Walk("Darkfyre", at("H3"), at("H2")))
    assert set(game["Darkfyre"].squares) == squares("H2 I2 H3 I3")


def test_darkfyre_passes_a_narrow_gap_but_cannot_stop_in_it():
    walls = "[wall at D1 south, E1 south, D2 east, D3 east, D4 east, D5 east]"
    game = lair("warrior A5", "A1", walls)
    game.refuses(Walk("Darkfyre", at("E1")), "two by two")
    assert at("G1") in game.reach("Darkfyre")


def test_darkfyre_never_hovers():
    lair("warrior A1").refuses(SetHeight("Darkfyre", True), "too heavy")


def test_darkfyre_opens_the_doors_in_his_way_and_breaks_their_locks_for_good():
    game, door = lair("warrior A5", "A1", "[lock at B2 east]", drawing=HOUSE), edge("B2 C2")
    game.walk("Darkfyre", "C2").do(CloseDoor("Darkfyre", door))
    assert (game.known.door(door), game.secrets.locks) == ("closed", ())


def test_only_darkfyre_uses_an_unfound_passage_which_reveals_it():
    secrets, passage = "[passage at D3 south, E3 south]; [teraptus at E4]", edge("D3 D4")
    game = lair("warrior A5", "C4", secrets, drawing=HOUSE)
    game.refuses(UsePassage("Teraptus", edge("E3 E4")), "Only Darkfyre")
    assert game.do(UsePassage("Darkfyre", passage)).known.door(passage) == "open"


def test_darkfyre_claws_and_bites_from_his_head():
    game = lair("warrior D3, dwarf G4")
    game.refuses(Attack("Darkfyre", "Dwarf"), "must be next to")
    attack = Attack("Darkfyre", "Warrior")
    assert [odds.die for odds in previews.odds(game.known, attack)] == [10, 8, 12]
    assert game.do(attack, 6, 5, 12)["Warrior"].hit_points == 6
    game.refuses(Breathe("Darkfyre", at("D3")), "already acted")


def test_darkfyre_has_armor_eight_on_any_of_his_squares():
    game = Scene("dwarf G5, warrior G3").with_dragon("E3")
    game.do(Attack("Dwarf", "Darkfyre"), 7).end_turn().do(Attack("Warrior", "Darkfyre"), 8)
    assert game["Darkfyre"].hit_points == 7


def test_his_breath_burns_three_squares_in_a_line_monsters_too():
    game = lair("warrior D3, dwarf B3, thief A3", secrets="[giant at C3]")
    breath = Breathe("Darkfyre", at("D3"))
    assert set(previews.area(game.known, breath)) == squares("D3 C3 B3")
    assert list(previews.saves(game.known, breath)) == ["Warrior", "Dwarf", "Giant 1"]
    game.do(breath, 5, 6, 1)
    assert game.hit_points("Warrior", "Dwarf", "Giant 1", "Thief") == [6, 6, 4, 5]


def test_he_may_breathe_diagonally_and_across_his_own_body_unharmed():
    game = lair("warrior G5").do(Breathe("Darkfyre", at("F4")), 1)
    assert game.hit_points("Warrior", "Darkfyre") == [6, 8]


def test_his_breath_passes_a_portcullis_that_stops_his_claws():
    game = Scene("warrior A1", "[portcullis at A1 east]").with_dragon("B1").to_master()
    game.refuses(Attack("Darkfyre", "Warrior"), "with nothing between")
    assert game.do(Breathe("Darkfyre", at("A1")), 5).hit_points("Warrior") == [6]


def test_walls_stop_his_breath():
    game = lair("warrior C3", secrets="[wall at C3 east]")
    game.refuses(Breathe("Darkfyre", at("D3")), "not catch any enemy")


def test_a_fireball_burns_one_square_in_sight_up_to_ten_away():
    game = lair("warrior K1, dwarf L1, thief F1, elf A5", "A1", "[wall at A4 south]")
    game.refuses(Fireball("Darkfyre", at("L1")), "10 squares at most")
    game.refuses(Fireball("Darkfyre", at("A5")), "cannot see")
    game.do(Fireball("Darkfyre", at("K1")), 5)
    assert game.hit_points("Warrior", "Dwarf", "Thief") == [6, 7, 5]


def test_darkfyre_suffers_an_area_spell_once():
    game = Scene("wizard A3").with_dragon("E3").do(Cast("Wizard", "firestorm", at("E3")), 1)
    assert game["Darkfyre"].hit_points == 6


RING = "[item Ring]; [chest at A4]; holds: Ring"


def with_the_ring():
    game = Scene("warrior A5, dwarf B5", RING, goal="recover Ring")
    return game.do(SearchForTreasure("Warrior", at("A4")))


def test_heroes_win_when_the_goal_is_met_and_all_have_escaped():
    game = with_the_ring().do(Leave("Warrior"))
    assert GAME.outcome(game.state) is None
    assert GAME.outcome(game.do(Leave("Dwarf")).state) == Outcome((1, 2))


def test_only_the_survivors_need_escape():
    game = with_the_ring().do(SetHitPoints("Dwarf", 0)).do(Leave("Warrior"))
    assert GAME.outcome(game.state) == Outcome((1, 2))


def test_the_dragon_master_wins_if_the_prize_is_left_on_a_fallen_hero():
    game = with_the_ring().do(SetHitPoints("Warrior", 0))
    assert not game.known.goal_met
    assert GAME.outcome(game.do(Leave("Dwarf")).state) == Outcome((0,))


def test_the_dragon_master_wins_if_all_heroes_die_even_with_the_goal_met():
    game = Scene("warrior A1", "[orc at B1]", goal="slay Orc").do(Attack("Warrior", "Orc 1"), 5)
    assert game.known.goal_met
    game.do(SetHitPoints("Warrior", 0))
    assert (game.known.ending, GAME.outcome(game.state)) == ("all fallen", Outcome((0,)))
    game.refuses(EndTurn(), "game is over", seat=0)


@pytest.mark.parametrize(("option", "ending"), [(False, None), (True, "dragon slain")])
def test_killing_darkfyre_wins_only_under_the_option(option, ending):
    game = Scene("warrior D3", RING, goal="recover Ring", dragon_slaying=option).with_dragon("E3")
    game.set("Darkfyre", hit_points=1).do(Attack("Warrior", "Darkfyre"), 8)
    assert game.known.ending == ending


CAPTIVE = "[villager at B4]; name: Pip; state: captive; [orc at C4]"


def test_a_captive_is_freed_by_a_feat_and_rescued_by_leaving():
    game = Scene("warrior A4", CAPTIVE, goal="rescue Pip").feat("Warrior", "untie", "B4", 6)
    assert not game.end_turn().known.goal_met
    assert game.walk("Pip", "B5").do(Leave("Pip")).known.goal_met


def test_a_captive_is_safe_until_freed_and_then_must_not_die():
    game = Scene("warrior A4", CAPTIVE, goal="rescue Pip").set("Pip", hit_points=1).to_master()
    game.refuses(Attack("Orc 1", "Pip"), "captive is safe")
    game.end_turn().feat("Warrior", "break-free", "B4", 6).to_master().do(Attack("Orc 1", "Pip"), 5)
    assert (game.known.ending, GAME.outcome(game.state)) == ("captive lost", Outcome((0,)))


def test_every_goal_must_be_met_and_a_room_once_entered_stays_entered():
    secrets = "[orc at D2]; ask Password: Turnip."
    game = Scene("warrior B2", secrets, HOUSE, goal="enter Hall\ngoal: learn Password")
    game.do(OpenDoor("Warrior", edge("B2 C2"))).walk("Warrior", "C2").walk("Warrior", "B2")
    assert not game.known.goal_met
    assert game.do(Question("Warrior", "Orc 1")).do(Ask("Password")).known.goal_met


WITNESS = "[orc at B2]; ask Password: Turnip."


def test_the_heroes_lose_when_the_last_one_who_could_tell_them_dies():
    game = Scene("warrior A2, dwarf A3", WITNESS.replace("B2", "B2, B3"), goal="learn Password")
    assert game.do(Attack("Warrior", "Orc 1"), 5).end_turn().known.ending is None
    game.do(Attack("Dwarf", "Orc 2"), 5)
    assert (game.known.ending, GAME.outcome(game.state)) == ("witness lost", Outcome((0,)))


@pytest.mark.parametrize("other", ["orc at H2", "darkfyre at K1"])
def test_a_witness_still_hidden_or_still_to_come_keeps_the_goal_alive(other):
    secrets = f"{WITNESS}; [{other}]; ask PASSWORD: Turnip."
    game = Scene("warrior A2", secrets, HOUSE, goal="learn Password")
    assert game.do(Attack("Warrior", "Orc 1"), 5)["Orc 1"].fate == "dead"
    assert game.known.ending is None


def test_a_witness_who_has_told_is_needed_no_more():
    game = Scene("warrior A2", WITNESS, goal="learn Password").do(Question("Warrior", "Orc 1"))
    game.do(Ask("Password")).do(StopAsking()).next_round().do(Attack("Warrior", "Orc 1"), 5)
    assert (game.known.goal_met, game.known.ending) == (True, None)


def test_a_witness_who_is_brought_out_alive_meets_the_goal():
    secrets = "[villager at B5]; name: Pip; state: ally; ask Password: Turnip."
    game = Scene("warrior A4", secrets, goal="learn Password").end_turn().do(Leave("Pip"))
    assert (game.known.goal_met, game.known.ending) == (True, None)


@pytest.mark.parametrize("goal", ["slay Mog", "recover Ring", "learn Password"])
def test_a_hidden_monster_that_the_goal_needs_cannot_vanish_without_trace(goal):
    secrets = "[item Ring]; [orc at D2]; name: Mog; carries: Ring; ask Password: No.; [orc at E2]"
    game = Scene("warrior A2", secrets, HOUSE, goal=goal).do(RemoveLurker(at("E2")))
    game.refuses(RemoveLurker(at("D2")), "Mog is part of the goal")
