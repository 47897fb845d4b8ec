"""Feats, and questioning monsters."""

import pytest

from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.moves import (
    Answer,
    Ask,
    Attack,
    CarryOn,
    EndTurn,
    Feat,
    JudgeFeat,
    OpenDoor,
    ProposeFeat,
    Question,
    SearchForTreasure,
    SetStatus,
    StopAsking,
)
from tests.games.dragonstrike.scenes import GAME, HOUSE, WILDS, Scene, at, edge


def test_a_failed_feat_changes_nothing_and_can_be_tried_again_next_turn():
    game = Scene("warrior B3", drawing=WILDS).feat("Warrior", "leap", "D3", 5)
    assert (game["Warrior"].square, game.known.turn.steps) == (at("B3"), 0)
    game.refuses(Feat("Warrior", "leap", at("D3")), "already acted")
    assert game.next_round().feat("Warrior", "leap", "D3", 6)["Warrior"].square == at("D3")


def test_feats_roll_the_strength_or_the_dexterity_die():
    game = Scene("warrior E4", drawing=WILDS)
    feats = Feat("Warrior", "shove", at("F4")), Feat("Warrior", "leap", at("E2"))
    assert [previews.odds(game.known, feat)[0].die for feat in feats] == [12, 8]


def test_a_leap_is_straight_clear_and_at_most_half_of_speed():
    game = Scene("warrior E4", "[orc at E3]", WILDS)
    game.refuses(Feat("Warrior", "leap", at("A4")), "half your Speed")
    game.refuses(Feat("Warrior", "leap", at("C3")), "straight or diagonal")
    game.refuses(Feat("Warrior", "leap", at("G4")), "in the way")
    game.refuses(Feat("Warrior", "leap", at("E2")), "in the way")


def test_move_and_feat_together_never_exceed_speed():
    game = Scene("warrior A1").feat("Warrior", "leap", "D1", 6)
    assert max(square.x for square in game.reach("Warrior")) == at("G1").x
    game = Scene("warrior A1").walk("Warrior", "E1")
    game.refuses(Feat("Warrior", "leap", at("H1")), "further than your Speed")
    assert Feat("Warrior", "leap", at("G1")) in game.listed


def test_a_leap_clears_a_trap_but_springs_one_where_it_lands():
    game = Scene("warrior A1", "[trap at B1, C1]").stack(trap_deck=("darts",))
    game.feat("Warrior", "leap", "C1", 6)
    assert (game["Warrior"].hit_points, game.secrets.traps) == (7, (at("B1"),))


@pytest.mark.parametrize(("start", "end"), [("I3", "J3"), ("J3", "I3")])
def test_climbing_a_cliff_either_way_counts_as_two_squares(start, end):
    game = Scene(f"warrior {start}", drawing=WILDS).feat("Warrior", "climb", end, 6)
    assert (game["Warrior"].square, game.known.turn.steps) == (at(end), 2)


def test_a_hero_swings_from_a_rope_over_monsters_and_cliffs():
    Scene("warrior I4", drawing=WILDS).refuses(Feat("Warrior", "swing", at("K4")), "rope")
    game = Scene("warrior I3", "[orc at J3]", WILDS).feat("Warrior", "swing", "L3", 6)
    assert game["Warrior"].square == at("L3")


BARS = "[portcullis at A1 east]"


def test_strength_raises_and_lowers_a_portcullis():
    game = Scene("warrior A1", BARS).feat("Warrior", "lift", "B1", 6)
    assert game.known.portcullis(edge("A1 B1")) == "raised"
    game.next_round().feat("Warrior", "lift", "B1", 6)
    assert game.known.portcullis(edge("A1 B1")) == "lowered"


def test_bent_bars_let_everyone_through_for_good():
    game = Scene("warrior A1", BARS).feat("Warrior", "bend", "B1", 6)
    assert previews.reach(game.known, "Warrior")[at("B1")] == [(at("B1"), 1)]
    game.next_round().refuses(Feat("Warrior", "lift", at("B1")), "no portcullis")


def test_dexterity_climbs_a_portcullis():
    assert Scene("warrior A1", BARS).feat("Warrior", "climb", "B1", 6)["Warrior"].square == at("B1")


def test_strength_shifts_a_boulder_one_square_if_there_is_room():
    game = Scene("warrior E4", drawing=WILDS).feat("Warrior", "shove", "F4", 6)
    assert game.known.boulders == (at("G4"),)
    Scene("warrior F3", "[chest at F5]; [wall at F4 south]", WILDS).refuses(
        Feat("Warrior", "shove", at("F4")), "no room"
    )


def test_a_shove_moves_a_monster_without_hurting_it_but_never_a_giant():
    game = Scene("warrior A1", "[orc at B1]; [giant at A2]")
    game.refuses(Feat("Warrior", "shove", at("A2")), "too heavy")
    orc = game.feat("Warrior", "shove", "B1", 6)["Orc 1"]
    assert (orc.square, orc.hit_points) == (at("C1"), 1)


def test_a_hero_slips_through_a_monster():
    game = Scene("warrior A1", "[orc at B1]").feat("Warrior", "slip", "C1", 6)
    assert (game["Warrior"].square, game.known.turn.steps) == (at("C1"), 2)


def test_a_hero_who_sneaks_can_reach_a_sleeper_and_tie_it_up():
    game = Scene("warrior A1", "[orc at D1]; state: asleep").feat("Warrior", "sneak", "D1", 6)
    game.walk("Warrior", "C1").next_round().feat("Warrior", "tie", "D1", 6)
    game.do(SetStatus("Orc 1", "asleep", False)).to_master()
    game.refuses(Attack("Orc 1", "Warrior"), "Orc 1 is tied up")


def test_a_monster_that_can_fight_back_cannot_be_tied_up():
    Scene("warrior A1", "[orc at B1]").refuses(Feat("Warrior", "tie", at("B1")), "Only a monster")


def test_a_webbed_hero_can_only_try_to_break_free():
    game = Scene("warrior A1").do(SetStatus("Warrior", "webbed", True))
    assert game.listed == [Feat("Warrior", "break-free", at("A1")), EndTurn()]
    assert game.feat("Warrior", "break-free", "A1", 6).reach("Warrior")


def test_a_treasure_can_be_thrown_to_a_friend():
    game = Scene("warrior A1, dwarf F1", gifts="Owl Helm")
    assert game.do(Feat("Warrior", "throw", at("F1"), 1), 6).carried("Dwarf") == ["Owl Helm"]


def test_only_a_thief_robs_a_living_monster_and_only_from_beside_it():
    game = Scene("warrior A1, thief D1", "[orc at B1]; carries: Owl Helm")
    game.refuses(Feat("Warrior", "rob", at("B1")), "Only a thief")
    game.end_turn().refuses(Feat("Thief", "rob", at("B1")), "no monster next to you")
    assert game.walk("Thief", "C1").feat("Thief", "rob", "B1", 6).carried("Thief") == ["Owl Helm"]


def at_a_locked_door():
    game = Scene("thief B2", "[lock at B2 east]; [orc at A2]; [chest at A1]", HOUSE)
    return game.do(OpenDoor("Thief", edge("B2 C2"))).feat("Thief", "pick-lock", "C2", 1)


def test_a_thief_makes_two_different_feats_of_dexterity_as_one_action():
    game = at_a_locked_door()
    game.refuses(Feat("Thief", "pick-lock", at("C2")), "already acted")
    game.refuses(Feat("Thief", "kick-door", at("C2")), "already acted")
    game.refuses(Attack("Thief", "Orc 1"), "already acted")
    game.feat("Thief", "rob", "A2", 1)
    game.refuses(SearchForTreasure("Thief", at("A1")), "already acted")


def test_a_thief_may_pair_a_feat_with_a_treasure_search_but_not_walk_between_them():
    search = SearchForTreasure("Thief", at("A1"))
    assert search in at_a_locked_door().listed
    at_a_locked_door().walk("Thief", "B1").refuses(search, "already acted")


def test_the_dragon_master_names_the_die_for_any_other_feat_and_applies_the_result():
    game = Scene("warrior A1", "[orc at C1]").do(ProposeFeat("Warrior", "Pull the rug"))
    game.refuses(EndTurn(), "First settle the Feat")
    assert previews.odds(game.known, JudgeFeat("strength"))[0].die == 12
    assert game.do(JudgeFeat("strength"), 6).seat == 0
    game.do(SetStatus("Orc 1", "stunned", True)).do(CarryOn())
    assert (game.seat, game["Orc 1"].helpless) == (1, "stunned")
    assert not previews.has_action(game.known, "Warrior")


@pytest.mark.parametrize(
    ("ability", "faces", "keeps"), [(None, (), True), ("dexterity", (5,), False)]
)
def test_a_refused_feat_costs_nothing_and_a_failed_one_the_action(ability, faces, keeps):
    game = Scene("warrior A1").do(ProposeFeat("Warrior")).do(JudgeFeat(ability), *faces)
    assert (game.seat, previews.has_action(game.known, "Warrior")) == (1, keeps)


TALKER = "[orc at D1]; name: Mog; notes: Hungry.; ask The key: Under the mat.; ask Cake: Where?"


def questioning():
    return Scene("warrior A1", TALKER).do(Question("Warrior", "Mog"))


def test_a_written_topic_answers_itself_and_is_kept_as_a_clue():
    game = questioning().do(Ask("The key"))
    assert game.told[-1] == "“Under the mat,” said Mog."
    assert [clue.answer for clue in game.known.clues] == ["Under the mat."]
    game.refuses(Ask("Dragons"), "one of the topics")


def test_the_dragon_master_answers_a_spoken_question_with_the_notes_before_him():
    game = questioning().do(Ask())
    assert GAME.view(game.state, game.seat).secrets.dossier("Mog").notes == "Hungry."
    game.do(Answer(words="Go\naway!")).do(Ask()).do(Answer("Cake"))
    assert [clue.answer for clue in game.known.clues] == ["Go away!", "Where?"]


def test_questioning_is_an_action_of_four_questions_at_most():
    game = questioning().do(Ask("Cake")).do(Ask("Cake")).do(Ask("Cake")).do(Ask())
    assert game.do(Answer()).known.pending is None
    game.refuses(Question("Warrior", "Mog"), "already acted")


def test_whoever_is_awaited_can_stop_the_questions_when_the_minute_is_up():
    assert questioning().known.question_timer
    assert questioning().do(StopAsking()).known.pending is None
    assert questioning().do(Ask()).do(StopAsking()).seat == 1


def test_a_monster_must_be_awake_and_in_sight_to_be_questioned():
    Scene("warrior A1", TALKER + "; state: asleep").refuses(Question("Warrior", "Mog"), "asleep")
    game = Scene("warrior A1, dwarf D3", TALKER + "; [boulder at C1]")
    game.refuses(Question("Warrior", "Mog"), "cannot see Mog")
