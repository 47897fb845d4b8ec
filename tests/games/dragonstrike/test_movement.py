"""Walking, flying, doors and terrain."""

import pytest

from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.moves import (
    CloseDoor,
    Feat,
    Leave,
    OpenDoor,
    PlaceFigure,
    SetHeight,
    SetHitPoints,
    UseItem,
    Walk,
)
from tests.games.dragonstrike.scenes import HOUSE, WILDS, Scene, at, edge, squares


def test_a_figure_moves_up_to_its_speed_in_any_of_eight_directions():
    game = Scene("dwarf A1")
    assert len(game.reach("Dwarf")) == 5 * 5 - 1
    game.refuses(Walk("Dwarf", at("F1")), "cannot get there in 4 steps")
    assert game.walk("Dwarf", "E5").known.turn.steps == 4


@pytest.mark.parametrize(
    ("gate", "start", "to", "cause"),
    [
        ("Dh", "A2", "D2", "A shut door is in the way"),
        ("Dh", "L5", "D2", "A shut door is in the way"),
        ("Ph", "A2", "D2", "A lowered portcullis is in the way"),
        ("Ph", "A2", "G2", "A lowered portcullis and a shut door are in the way"),
        ("Ph", "A2", "L2", "cannot get there in 6 steps"),
    ],
)
def test_a_refused_walk_names_what_is_in_the_way(gate, start, to, cause):
    game = Scene(f"warrior {start}", "", HOUSE.replace("Dh", gate))
    game.refuses(Walk("Warrior", at(to)), cause)


def test_a_move_may_be_taken_in_parts():
    game = Scene("dwarf A1").walk("Dwarf", "D1")
    assert game.reach("Dwarf") == squares("C1 C2 D2 E2 E1")


CORRIDOR = "[wall at A1 south, B1 south, C1 south, D1 south]"


def test_friends_can_be_passed_but_not_stood_on():
    game = Scene("dwarf A1, elf B1", CORRIDOR)
    assert game.reach("Dwarf") == squares("C1 D1 E1")
    game.refuses(Walk("Dwarf", at("B1")), "Elf is on that square")


def test_walls_and_enemies_block_movement():
    assert Scene("dwarf A1", CORRIDOR + "; [orc at C1]").reach("Dwarf") == squares("B1")


def test_a_wall_that_touches_a_corner_blocks_the_diagonal():
    game = Scene("warrior B2", "[wall at C2 south]")
    assert game.walk("Warrior", "C3").known.turn.steps == 2


def test_two_boulders_block_a_diagonal_but_one_does_not_and_nor_do_figures():
    assert Scene("dwarf A1", "[boulder at A2, B1]").reach("Dwarf") == set()
    assert at("B2") in Scene("dwarf A1", "[boulder at A2]; [orc at B1]").reach("Dwarf")
    assert at("B2") in Scene("dwarf A1", "[orc at A2, B1]").reach("Dwarf")


def test_a_closed_door_blocks_until_opened_which_is_free_even_in_mid_move():
    game = Scene("warrior A2", drawing=HOUSE).walk("Warrior", "B2")
    assert at("C2") not in game.reach("Warrior")
    game.do(OpenDoor("Warrior", edge("B2 C2"))).walk("Warrior", "F2")
    assert previews.has_action(game.known, "Warrior")
    assert previews.steps_left(game.known, "Warrior") == 1


def test_a_door_is_touched_only_by_the_two_squares_it_joins():
    Scene("warrior B1", drawing=HOUSE).refuses(OpenDoor("Warrior", edge("B2 C2")), "right at")


@pytest.mark.parametrize("feat", ["pick-lock", "kick-door"])
def test_a_lock_is_unknown_until_tried_and_then_needs_a_feat(feat):
    game, door = Scene("warrior B2", "[lock at B2 east]", HOUSE), edge("B2 C2")
    game.refuses(Feat("Warrior", feat, at("C2")), "tried and found locked")
    assert game.do(OpenDoor("Warrior", door)).known.door(door) == "locked"
    game.refuses(OpenDoor("Warrior", door), "locked")
    assert game.feat("Warrior", feat, "C2", 6).known.door(door) == "open"


def test_closing_is_free_unless_a_monster_touches_the_door():
    game, door = Scene("warrior B2", "[orc at D2]", HOUSE), edge("B2 C2")
    game.do(OpenDoor("Warrior", door)).do(CloseDoor("Warrior", door))
    assert game.known.door(door) == "closed"
    game.do(OpenDoor("Warrior", door)).to_master().walk("Orc 1", "C2").end_turn()
    game.refuses(CloseDoor("Warrior", door), "Orc 1 is in the doorway")


def test_ordinary_monsters_cannot_use_doors():
    game = Scene("warrior A5", "[orc at B2]", HOUSE).to_master()
    game.refuses(OpenDoor("Orc 1", edge("B2 C2")), "cannot work a door")


@pytest.mark.parametrize(("lock", "state"), [("", "open"), ("[lock at B2 east]", "locked")])
def test_teraptus_opens_doors_but_cannot_beat_locks(lock, state):
    game, door = Scene("warrior A5", f"[teraptus at B2]; {lock}", HOUSE).to_master(), edge("B2 C2")
    assert game.do(OpenDoor("Teraptus", door)).known.door(door) == state
    game.refuses(Feat("Teraptus", "kick-door", at("C2")), "Only heroes")


def test_a_hero_leaves_only_by_an_exit_and_never_returns():
    game = Scene("warrior A4, dwarf C1")
    game.refuses(Leave("Warrior"), "only from an exit")
    game.walk("Warrior", "A5").do(Leave("Warrior"))
    assert game.next_round().seat == 2
    game.refuses(PlaceFigure("Warrior", at("A1")), "no such figure")
    game.refuses(SetHitPoints("Warrior", 3), "for good")


def test_entering_water_ends_the_move_in_every_direction():
    game = Scene("warrior B3", drawing=WILDS)
    assert at("D3") not in game.reach("Warrior")
    assert game.walk("Warrior", "C3").reach("Warrior") == set()
    wading = game.next_round().reach("Warrior")
    assert at("E3") in wading
    assert game.walk("Warrior", "C4").reach("Warrior") == set()


def test_forest_costs_two_payable_in_full():
    game = Scene("dwarf D2", drawing=WILDS)
    assert at("G2") not in game.reach("Dwarf")
    assert game.walk("Dwarf", "F2").known.turn.steps == 3
    assert game.reach("Dwarf") == squares("E1 E2 E3")


def test_boulders_block_movement():
    Scene("dwarf E4", drawing=WILDS).refuses(Walk("Dwarf", at("F4")), "boulder")


def test_nobody_walks_over_a_cliff():
    game = Scene("warrior I3", "[orc at J3]", WILDS)
    assert at("J4") not in game.reach("Warrior")
    assert all(square.x >= at("J1").x for square in game.to_master().reach("Orc 1"))


def test_a_portcullis_blocks_movement():
    game = Scene("dwarf A1", CORRIDOR + "; [portcullis at B1 east]")
    assert game.reach("Dwarf") == squares("B1")


def test_stairs_work_only_when_the_adventure_joins_them():
    assert at("J1") not in Scene("dwarf A1", drawing=HOUSE).reach("Dwarf")
    game = Scene("dwarf A1", "[stairs at A2, J1]", HOUSE).walk("Dwarf", "J1")
    assert game.known.turn.steps == 2
    assert game.known.face.board.rooms["Vault"] <= game.known.explored


def test_a_flier_ignores_forest_boulders_water_and_cliffs():
    game = Scene("warrior A1", "[gargoyle at B4]", WILDS).to_master()
    assert squares("J4 J1") <= game.reach("Gargoyle 1")
    assert at("F4") not in game.reach("Gargoyle 1")


def test_a_flier_passes_a_portcullis_but_not_walls_or_enemies():
    game = Scene("warrior D1", CORRIDOR + "; [portcullis at A1 east]; [gargoyle at A1]")
    assert game.to_master().reach("Gargoyle 1") == squares("B1 C1")


def test_a_flier_changes_height_only_as_its_move_ends():
    game = Scene("warrior A1", "[gargoyle at E1]; [orc at E5]").to_master()
    game.refuses(SetHeight("Orc 1", True), "cannot fly")
    game.walk("Gargoyle 1", "D1").do(SetHeight("Gargoyle 1", True))
    assert game["Gargoyle 1"].hovering
    game.refuses(Walk("Gargoyle 1", at("C1")), "any further")
    game.refuses(SetHeight("Gargoyle 1", False), "only as its move ends")


def test_a_hovering_hero_springs_no_trap_until_the_flight_wears_off():
    game = Scene("warrior A1", "[trap at B1, C1]").stack(trap_deck=("darts",))
    game.do(UseItem("Warrior", game.give("Warrior", "potion-of-flight")))
    game.do(SetHeight("Warrior", True)).next_round().walk("Warrior", "C1").next_round()
    assert game["Warrior"].hit_points == 8
    game.end_turn()
    assert (game["Warrior"].hovering, game["Warrior"].hit_points) == (False, 7)
    assert game.secrets.traps == (at("B1"),)
