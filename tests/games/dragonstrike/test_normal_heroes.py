"""The `normal` heroes: each kind of goal, and what they do on the way."""

from random import Random

import pytest

from tabletop.bots.computer import autoplay
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.grid import distance
from tabletop.games.dragonstrike.content.shipped import FIRST_ADVENTURE
from tabletop.games.dragonstrike.figures import Condition
from tests.games.dragonstrike.computers import choice, feats, of_kind, play_on, play_out, turn
from tests.games.dragonstrike.redeal import redeal_secrets
from tests.games.dragonstrike.scenes import FIELD, GAME, HOUSE, WILDS, Scene, at, edge
from tests.support.tables import new_table

RING = "[item Ring]; [chest at J1]; holds: Ring"
KEY = "[item Key]; [chest at L1]; holds: Key"
WREN = "[villager at J1]; name: Wren; state: captive"
PARTS = "[item Rod]; [item Gem]; [item Staff]; [chest at J1]; holds: Rod; [chest at L5]; holds: Gem"
COOK = "[orc at L1]; name: Mog; ask Word: Turnip."


def house(party, secrets, goal, **settings):
    return Scene(party, secrets, HOUSE, goal=goal, time="40", **settings)


@pytest.mark.parametrize("party", ["warrior A4", "warrior A4, thief B4"])
@pytest.mark.parametrize(
    ("goal", "secrets"),
    [
        ("recover Ring", RING),
        ("recover Ring", "[item Ring]; [orc at J1]; carries: Ring"),
        ("recover Ring", "[item Ring]; [cache at J1]; holds: Ring"),
        ("recover Ring", f"{RING}; [wall at F2 east]; [passage at J2 east]"),
        ("recover Ring", f"{RING}; {KEY}; [seal at F2 east]; key: Key"),
        ("slay Orc", "[orc at J1]"),
        ("rescue Wren", f"{WREN}; [lock at F2 east]; [portcullis at B2 east]"),
        ("escort Wren to Vault", "[villager at A3]; name: Wren; state: ally; [lock at F2 east]"),
        ("enter Vault", "[boulder at G2]"),
        ("learn Word", COOK),
        ("learn Word", "[object at J1]; name: Stone; text: Turnip.; topic: Word"),
        ("speak Word", f"{COOK}; [seal at F2 east]; password: Word"),
        ("smash Idol", "[object at J1]; name: Idol; blows: 2"),
        ("smash Idol", f"{RING}; [object at L1]; name: Idol; blows: 1; needs: Ring"),
        ("hold Vault for 3", "[orc at L1]"),
        ("survive 3", "[orc at L1]"),
        ("assemble Staff from Rod, Gem", PARTS),
        ("assemble Staff from Rod, Gem in Hall", PARTS),
    ],
)  # fmt: skip
def test_heroes_meet_each_kind_of_goal_and_escape(party, goal, secrets):
    game = house(party, secrets, goal)
    play_out(game)
    assert game.known.ending == "escaped"


def test_a_heros_move_does_not_change_when_only_the_secrets_do():
    table, rng, compared = new_table(GAME, 4, options={"adventure": FIRST_ADVENTURE}), Random(1), 0
    while table.outcome is None:
        state, seat = table.head.state, table.next_seat
        if seat != 0:
            seen = table.timeline(seat).witnessed()
            twins = state, redeal_secrets(state, seat, rng)
            first, second = (
                GAME.choose(GAME.view(s, seat), seen, "normal", Random(2)) for s in twins
            )
            assert first == second
            compared += 1
        autoplay(table, level="normal")
    assert compared > 50
    assert table.outcome.winners == (1, 2, 3)


def test_a_named_monster_is_questioned_before_it_is_struck():
    game = Scene(
        "warrior A1", f"{RING}; [orc at C1]; name: Mog; ask Soup: Turnip.", goal="recover Ring"
    )
    assert turn(game)[:2] == [moves.Question("Warrior", "Mog"), moves.Ask("Soup")]


def test_the_goals_topic_is_asked_first():
    game = Scene("warrior A1", "[orc at C1]; ask Soup: Thin.; ask Word: Turnip.", goal="learn Word")
    assert choice(game.do(moves.Question("Warrior", "Orc 1"))) == moves.Ask("Word")


def test_a_sleeping_witness_is_woken_and_not_killed():
    game = Scene("wizard A1", f"{COOK}; state: asleep", goal="learn Word")
    made = play_on(game, lambda known: known.goal_met or known.ending)
    assert game.known.goal_met
    assert not of_kind(made, moves.Attack | moves.Cast)


def test_a_place_that_an_answer_calls_hollow_is_searched_for_passages():
    told = "[villager at D1]; name: Ann; state: captive; ask Ring: It is hidden under the Hall."
    game = house("elf D2", f"[item Ring]; [cache at C3]; holds: Ring; {told}", "recover Ring")
    game.set("Elf", spells=())
    play_on(game, lambda known: known.chests)
    assert at("H2") not in game.known.explored


def test_a_lock_is_picked_by_the_nimble_and_kicked_by_the_strong():
    for hero, feat in ("thief", "pick-lock"), ("warrior", "kick-door"):
        game = house(f"{hero} B2", "[lock at B2 east]", "enter Hall")
        assert feats(turn(game)) == {feat}


def test_a_hero_leaps_a_stream_and_climbs_a_cliff():
    game = Scene("thief B5", "[item Ring]; [chest at L5]; holds: Ring", WILDS, goal="recover Ring")
    assert feats(play_out(game)) >= {"leap", "climb"}


def test_a_thief_checks_a_chest_for_traps_unless_time_is_short():
    game = Scene("thief I1", RING, goal="recover Ring")
    assert choice(game) == moves.SearchChestForTraps("Thief", at("J1"))
    assert choice(game.do(moves.SetHourglass(2))) == moves.SearchForTreasure("Thief", at("J1"))


def test_a_thief_keeps_sneak_attacks_for_what_a_d8_would_seldom_hit():
    game = Scene("thief A1", "[death knight at B1]", goal="slay Death Knight")
    assert choice(game) == moves.Attack("Thief", "Death Knight 1", sneak=True)


def test_a_thief_ties_up_a_sleeping_troll_rather_than_wake_it():
    assert "tie" in feats(turn(Scene("thief A1", "[troll at B1]; state: asleep")))


def test_an_elf_shoots_a_hovering_gargoyle():
    game = (
        Scene("elf A1", "[gargoyle at E1]").set("Gargoyle 1", hovering=True).set("Elf", spells=())
    )
    assert moves.Attack("Elf", "Gargoyle 1") in turn(game)


def test_a_webbed_hero_struggles():
    game = Scene("warrior A1").set("Warrior", conditions=(Condition("webbed"),))
    assert choice(game) == moves.Feat("Warrior", "break-free", at("A1"))


def test_a_hero_goes_to_the_aid_of_a_friend_before_any_looting():
    game = Scene("warrior C3, dwarf L3", "[death knight at K3]; [chest at A1]; holds: random")
    turn(game)
    assert game["Warrior"].square.x == at("I3").x


def test_a_treasure_is_handed_to_a_friend_who_can_use_it():
    game = Scene("warrior A1, elf B1")
    bow = game.give("Warrior", "moonwood-bow")
    assert choice(game) == moves.Trade("Warrior", bow, "Elf")


def test_a_hero_does_not_leave_while_a_friend_is_far_behind_with_the_prize():
    game = Scene("warrior A5, thief L1", RING, goal="recover Ring")
    game.give("Thief", "Ring")
    assert not of_kind(turn(game), moves.Leave)


def test_the_prize_is_taken_up_from_a_fallen_friend():
    game = Scene("warrior A5, thief L1", RING, goal="recover Ring")
    game.give("Thief", "Ring")
    play_out(game.do(moves.SetHitPoints("Thief", 0)))
    assert game.known.ending == "escaped"


def test_a_fleeing_hero_shuts_a_door_on_the_monsters_behind():
    game = house("warrior H2", f"{RING}; [orc at J3]", "recover Ring")
    game.give("Warrior", "Ring")
    game.set("Orc 1", hit_points=9, full_hit_points=9)
    assert moves.CloseDoor("Warrior", edge("B2 C2")) in turn(game)


def test_a_freed_giant_keeps_up_with_the_heroes():
    game = Scene("warrior A1", "[giant at L5]; name: Hob; state: ally", FIELD).end_turn()
    turn(game)
    assert distance(game["Hob"].square, at("A1")) == 11 - 8


def test_a_hero_without_the_key_makes_way_at_a_sealed_door():
    game = house("warrior F2, thief E2", f"{KEY}; [seal at F2 east]; key: Key", "enter Vault")
    game.give("Thief", "Key")
    play_on(game.do(moves.OpenDoor("Warrior", edge("F2 G2"))), lambda known: known.goal_met)
    assert game.known.round == 1


def test_a_lone_hero_gets_past_a_troll_in_a_doorway_without_trying_to_wear_it_down():
    game = house("warrior F2", "[troll at G2]; [object at J1]; name: Idol; blows: 1", "smash Idol")
    game.do(moves.OpenDoor("Warrior", edge("F2 G2")))
    assert choice(game) == moves.Feat("Warrior", "slip", at("H2"))


def test_a_wizard_leaves_the_opening_of_strange_doors_to_a_warrior():
    game = house("wizard B2, warrior A4", RING, "recover Ring")
    assert not of_kind(turn(game), moves.OpenDoor)
    assert of_kind(turn(game), moves.OpenDoor)


def test_a_captive_is_left_safely_tied_while_her_guard_stands_by():
    game = Scene("warrior I1", f"{WREN}; [bugbear at I2]", goal="rescue Wren")
    assert choice(game) == moves.Attack("Warrior", "Bugbear 1")
    assert choice(game.do(moves.SetHourglass(2))) == moves.Feat("Warrior", "break-free", at("J1"))


def test_heroes_wait_under_a_hovering_gargoyle_only_if_it_has_just_struck():
    game = house("warrior A4", f"{RING}; [gargoyle at B4]", "recover Ring").to_master()
    struck = game.do(moves.Attack("Gargoyle 1", "Warrior"), 1).events
    game.do(moves.SetHeight("Gargoyle 1", True)).end_turn()
    assert not isinstance(choice(game, struck), moves.Walk)
    assert choice(game) == moves.Walk("Warrior", at("B2"))
