"""The `normal` Dragon Master."""

import pytest

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.grid import distance
from tabletop.games.dragonstrike.figures import Condition
from tests.games.dragonstrike.computers import choice, of_kind, play_on, turn
from tests.games.dragonstrike.scenes import HOUSE, WILDS, Scene, at, edge

RING = "[item Ring]; [chest at L1]; holds: Ring"


def test_a_monster_that_cannot_reach_a_hero_closes_in_at_full_speed():
    game = Scene("warrior A1", "[orc at J1]").to_master()
    turn(game)
    assert distance(game["Orc 1"].square, at("A1")) == 9 - 4


def test_a_monster_strikes_the_hero_whom_it_is_likeliest_to_hurt():
    game = Scene("dwarf C1, wizard C3", "[bugbear at F2]").to_master()
    assert of_kind(turn(game), moves.Attack) == [moves.Attack("Bugbear 1", "Wizard")]


def test_the_first_monster_goes_round_a_hero_to_leave_room_for_the_second():
    game = Scene("warrior E3", "[orc at G3]; [orc at J3]").to_master()
    assert len(of_kind(turn(game), moves.Attack)) == 2
    assert (game["Orc 1"].square.x, game["Orc 2"].square.x) == (at("D3").x, at("F3").x)


def test_a_guard_stays_by_the_prize_until_a_hero_comes_near():
    game = Scene("warrior A1", f"{RING}; [orc at K1]", goal="recover Ring").to_master()
    assert turn(game) == []
    game.walk("Warrior", "F1").to_master()
    assert of_kind(turn(game), moves.Attack) == [moves.Attack("Orc 1", "Warrior")]


def test_a_guard_that_is_shot_at_leaves_its_post():
    game = Scene("warrior A1", f"{RING}; [bugbear at K1]", goal="recover Ring")
    game.set("Bugbear 1", hit_points=1).to_master()
    assert of_kind(turn(game), moves.Walk)


def test_a_giant_throws_rocks_at_a_hero_beyond_a_cliff():
    game = Scene("warrior L3", "[giant at I3]", WILDS).to_master()
    assert of_kind(turn(game), moves.Attack) == [moves.Attack("Giant 1", "Warrior")]


def test_a_gargoyle_strikes_and_takes_wing_and_then_lands_to_strike_again():
    game = Scene("warrior A1", "[gargoyle at B1]").to_master()
    assert turn(game) == [
        moves.Attack("Gargoyle 1", "Warrior"),
        moves.SetHeight("Gargoyle 1", True),
    ]
    assert turn(game.to_master())[-2:] == [
        moves.SetHeight("Gargoyle 1", False),
        moves.Attack("Gargoyle 1", "Warrior"),
    ]


def test_a_monster_with_something_to_say_gives_the_heroes_one_turn_to_ask():
    game = Scene("warrior B2", "[orc at E2]; ask Soup: Turnip.", HOUSE)
    opened = game.do(moves.OpenDoor("Warrior", edge("B2 C2"))).events
    met = [*opened, *game.end_turn().events]
    assert choice(game, met) == moves.EndTurn()
    met += [*game.end_turn().events, *game.end_turn().events]
    assert isinstance(choice(game, met), moves.Walk)


def test_a_witness_waits_to_be_questioned_for_as_long_as_it_is_left_alone():
    game = Scene("warrior A1", "[orc at D1]; ask Soup: Turnip.", goal="learn Soup")
    assert turn(game.next_round(2).to_master()) == []


def cast(game, *spells):
    return of_kind(turn(game.stack(spells=spells).to_master()), moves.Cast)


@pytest.mark.parametrize(
    "spell",
    ["dark-bolt", "dread", "flame-ring", "leech", "iron-bonds", "wither", "raise-the-guard",
     "bone-armor", "call-the-dragon"],
)  # fmt: skip
def test_teraptus_casts_each_of_his_spells_when_a_hero_is_near(spell):
    game = Scene("warrior A3", "[teraptus at H3]")
    assert [move.card for move in cast(game, spell)] == [spell]


def test_teraptus_steps_through_the_shadows_only_once_he_is_hurt():
    assert cast(Scene("warrior A3, dwarf A2", "[teraptus at B3]"), "shadow-step") == []
    game = Scene("warrior A3, dwarf A2", "[teraptus at B3]").set("Teraptus", hit_points=1)
    (step,) = cast(game, "shadow-step")
    assert distance(step.at, at("B3")) == 8


def test_teraptus_aims_a_ring_of_flame_at_the_most_heroes_and_none_of_his_own():
    game = Scene("warrior A1, dwarf C1, thief A5", "[teraptus at J3]")
    assert cast(game, "flame-ring")[0].at in (at("B1"), at("B2"))


def test_teraptus_does_not_bind_a_hero_who_is_helpless_already():
    game = Scene("warrior A3", "[teraptus at H3]").set("Warrior", conditions=(Condition("webbed"),))
    assert cast(game, "iron-bonds") == []


def test_teraptus_opens_a_door_to_get_at_the_heroes():
    game = Scene("warrior D2", "[teraptus at H2]", HOUSE).do(moves.RevealRoom("Vault"))
    assert moves.OpenDoor("Teraptus", edge("F2 G2")) in turn(game.stack(spells=()).to_master())


def test_darkfyre_breathes_along_a_row_of_heroes():
    game = Scene("warrior C3, dwarf D3, thief E3").with_dragon("K1").to_master()
    assert len(of_kind(turn(game), moves.Breathe)) == 1
    assert all(
        game[name].hit_points < game[name].full_hit_points for name in ("Warrior", "Dwarf", "Thief")
    )


def test_darkfyre_uses_his_claws_on_a_hero_whom_fire_cannot_harm():
    game = (
        Scene("warrior C3").with_dragon("K1").set("Warrior", conditions=(Condition("fireproof"),))
    )
    assert of_kind(turn(game.to_master()), moves.Attack) == [moves.Attack("Darkfyre", "Warrior")]


def test_darkfyre_bursts_through_a_secret_passage_when_there_is_no_door():
    secrets = "[wall at F2 east]; [passage at J2 east]"
    game = Scene("warrior H2", secrets, HOUSE).with_dragon("K2").to_master()
    assert moves.UsePassage("Darkfyre", edge("J2 K2")) in turn(game)


def test_a_question_asked_aloud_gets_what_the_monster_has_not_yet_told():
    game = Scene("warrior A1", "[orc at D1]; ask Soup: Turnip.; ask Bread: Stale.")
    game.do(moves.Question("Warrior", "Orc 1")).do(moves.Ask("Soup")).do(moves.Ask())
    assert choice(game) == moves.Answer("Bread")


def granted(game, hero, words, ability):
    """He names the ability, the die comes up 8, and he carries the Feat out."""
    game.do(moves.ProposeFeat(hero, words))
    assert choice(game) == moves.JudgeFeat(ability)
    made = play_on(game.do(moves.JudgeFeat(ability), 8), lambda known: known.pending is None)
    assert [type(move) for move in made[1:]] == [moves.CarryOn]
    return game


def test_a_feat_that_barges_a_monster_moves_it_back_a_square():
    game = granted(Scene("warrior A1", "[orc at B1]"), "Warrior", "I barge the orc!", "strength")
    assert game["Orc 1"].square == at("C1")


def test_a_feat_that_throws_something_wounds_the_monster_that_it_names():
    game = Scene("warrior A1", "[bugbear at C1]; [orc at B2]")
    granted(game, "Warrior", "Throw a stool at the bugbear", "dexterity")
    assert game.hit_points("Bugbear 1", "Orc 1") == [1, 1]


def test_a_feat_never_wounds_more_surely_than_the_heros_own_weapon():
    """The thief hits Armor 8 on one face of a d8, and a Feat would succeed on three at least."""
    game = Scene("thief A1").with_dragon("C1").do(moves.ProposeFeat("Thief", "kick Darkfyre"))
    assert choice(game) == moves.JudgeFeat(None)


def test_a_feat_can_jam_a_door():
    game = Scene("warrior B2", "", HOUSE).do(moves.OpenDoor("Warrior", edge("B2 C2")))
    granted(game, "Warrior", "Wedge the door with a spike", "strength")
    assert game.known.door(edge("B2 C2")) == "locked"


def test_a_feat_that_is_only_said_aloud_is_taken_to_be_about_the_obstacle_at_hand():
    game = Scene("thief B2", "[lock at B2 east]", HOUSE).do(moves.OpenDoor("Thief", edge("B2 C2")))
    assert granted(game, "Thief", "", "dexterity").known.door(edge("B2 C2")) == "open"


def test_no_feat_opens_a_sealed_door():
    game = Scene("thief B2", "[seal at B2 east]; key: Key; [item Key]", HOUSE, gifts="Key")
    game.set("Thief", items=()).do(moves.OpenDoor("Thief", edge("B2 C2")))
    assert choice(game.do(moves.ProposeFeat("Thief", "Oil the lock"))) == moves.JudgeFeat(None)


def test_a_feat_can_cut_a_friend_free():
    game = Scene("warrior A1, elf B1").set("Elf", conditions=(Condition("webbed"),))
    assert not granted(game, "Warrior", "cut her loose", "dexterity")["Elf"].helpless


def test_a_feat_can_tumble_to_a_square_that_it_names():
    game = granted(Scene("thief A1", "[orc at B1]"), "Thief", "Somersault to C1", "dexterity")
    assert game["Thief"].square == at("C1")


@pytest.mark.parametrize("words", ["", "I turn into a dragon", "jump to L5", "jump to ZZ999"])
def test_a_feat_that_he_cannot_carry_out_is_refused_and_costs_nothing(words):
    game = Scene("warrior A1").do(moves.ProposeFeat("Warrior", words))
    assert choice(game) == moves.JudgeFeat(None)
    assert game.do(choice(game)).known.turn.deeds == ()
