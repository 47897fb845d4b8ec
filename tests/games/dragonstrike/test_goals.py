"""The goals beyond recovering, rescuing and slaying: escort, smash, hold, assemble and speak."""

from tabletop.games.dragonstrike import moves
from tests.games.dragonstrike.scenes import HOUSE, Scene, at, edge

WREN = "[villager at B1]; name: Wren; state: ally; [opening at B1 east]"
IDOL = "[object at C1]; name: Idol; blows: 2"
PARTS = "[item Scepter]; [item Haft]; [item Head]"
GUARD = "[orc at C1]; name: Mog; ask The word: Turnips.; [seal at F2 east]; password: The word"
VAULT_DOOR = edge("F2 G2")


def escorting():
    return Scene("warrior A1", WREN, HOUSE, goal="escort Wren to Hall", exits="A2")


def test_an_escort_is_done_for_good_once_the_ally_has_stood_in_the_place():
    scene = escorting().walk("Warrior", "C1").end_turn()
    assert not scene.known.goal_met
    assert scene.walk("Wren", "C2").known.goal_met
    scene.do(moves.SetHitPoints("Wren", 0))
    assert scene.known.goal_met
    assert scene.known.ending is None


def test_the_heroes_lose_if_the_one_they_escort_dies_on_the_way():
    assert escorting().do(moves.SetHitPoints("Wren", 0)).known.ending == "captive lost"


def test_the_one_they_escort_cannot_leave_before_arriving():
    scene = escorting().end_turn().walk("Wren", "A2")
    scene.refuses(moves.Leave("Wren"), "must first be brought to the Hall")


def test_smashing_takes_as_many_successful_feats_of_strength_as_the_object_has_blows():
    scene = Scene("warrior B1", IDOL, goal="smash Idol")
    scene.feat("Warrior", "smash", "C1", 5).next_round()
    scene.feat("Warrior", "smash", "C1", 6)
    assert scene.told[-1] == "The Idol cracked. It can take 1 more blow."
    assert not scene.known.goal_met
    scene.next_round().feat("Warrior", "smash", "C1", 12)
    assert scene.known.goal_met
    scene.next_round().refuses(moves.Feat("Warrior", "smash", at("C1")), "nothing there")


def test_an_object_is_smashed_from_beside_it_by_the_bearer_of_what_it_needs():
    secrets = f"{IDOL}; needs: Maul; [item Maul]; [chest at A5]; holds: Maul"
    scene, smash = Scene("warrior A1", secrets), moves.Feat("Warrior", "smash", at("C1"))
    scene.refuses(smash, "must be next to the Idol")
    scene.walk("Warrior", "B1").refuses(smash, "Only the bearer of the Maul")
    scene.give("Warrior", "Maul")
    assert scene.do(smash, 6).known.fixture(at("C1")).blows == 1


def test_only_rounds_that_end_with_a_hero_in_the_place_count_towards_holding_it():
    scene = Scene("warrior B2", drawing=HOUSE, goal="hold Hall for 2 rounds")
    scene.do(moves.OpenDoor("Warrior", edge("B2 C2"))).walk("Warrior", "C2").next_round()
    assert "The heroes have held the Hall for 1 of 2 rounds." in scene.told
    assert not scene.walk("Warrior", "B2").next_round().known.goal_met
    assert scene.walk("Warrior", "C2").next_round().known.goal_met


def test_surviving_is_met_as_the_last_of_its_rounds_ends():
    scene = Scene("warrior A1", goal="survive 3")
    assert not scene.next_round(2).to_master().known.goal_met
    assert scene.end_turn().known.goal_met


def test_parts_join_when_their_bearers_stand_side_by_side():
    goal = "assemble Scepter from Haft, Head"
    scene = Scene("warrior A1, dwarf D1", PARTS, goal=goal, gifts="Haft, Head")
    assert not scene.walk("Warrior", "B1").known.goal_met
    scene.walk("Warrior", "C1")
    assert (scene.carried("Warrior"), scene.carried("Dwarf")) == (["Scepter"], [])
    assert scene.known.goal_met
    assert not scene.do(moves.SetHitPoints("Warrior", 0)).known.goal_met


def test_parts_that_name_a_place_join_only_there():
    goal = "assemble Scepter from Haft, Head in Hall"
    scene = Scene("warrior B2", PARTS, HOUSE, goal=goal, gifts="Haft, Head")
    assert scene.carried("Warrior") == ["Haft", "Head"]
    scene.do(moves.OpenDoor("Warrior", edge("B2 C2"))).walk("Warrior", "C2")
    assert "Warrior joined the Haft and the Head into the Scepter!" in scene.told


def test_a_password_must_be_both_heard_and_used():
    scene = Scene("warrior F2", GUARD, HOUSE, goal="speak The word")
    scene.do(moves.OpenDoor("Warrior", VAULT_DOOR))
    scene.refuses(moves.OpenDoor("Warrior", VAULT_DOOR), "It opens to a password.")
    scene.do(moves.Question("Warrior", "Mog")).do(moves.Ask("The word")).do(moves.StopAsking())
    assert not scene.known.goal_met
    scene.do(moves.OpenDoor("Warrior", VAULT_DOOR))
    assert scene.told[0] == "Warrior spoke the password."
    assert scene.do(moves.CloseDoor("Warrior", VAULT_DOOR)).known.goal_met


def test_the_heroes_lose_if_the_password_dies_untold():
    scene = Scene("warrior F2", GUARD, HOUSE, goal="speak The word")
    assert scene.do(moves.SetHitPoints("Mog", 0)).known.ending == "witness lost"


def test_a_password_that_is_also_written_down_outlives_those_who_know_it():
    secrets = f"{GUARD}; [object at C3]; name: Slate; text: Turnips.; topic: The word"
    scene = Scene("warrior F2", secrets, HOUSE, goal="speak The word")
    scene.do(moves.SetHitPoints("Mog", 0)).walk("Warrior", "D2").walk("Warrior", "F2")
    assert scene.do(moves.OpenDoor("Warrior", VAULT_DOOR)).known.ending is None
    assert scene.known.goal_met
