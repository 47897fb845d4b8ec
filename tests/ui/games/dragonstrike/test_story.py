"""Objects, seals and twists on the screen, the 1993 dragon, and playing with a computer."""

from tabletop.engine.players import Player
from tabletop.games.dragonstrike import moves
from tests.games.dragonstrike.scenes import HOUSE, adventure_text, at, squares

MOG = "[orc at D1]; name: Mog; ask Turnips: In the cellar."


def sit_down(player, folder, master, secrets, **options):
    (folder / "mine.txt").write_text(adventure_text(secrets, start="A1"), "utf-8")
    player.paint_only_for_pictures()
    player.sit_down(master, "Ben", game="dragonstrike", adventure=folder / "mine.txt", **options)
    player.press("Begin", "Suggested")


def test_what_is_read_and_advised_is_shown_and_kept_with_the_story(start):
    secrets = "[object at C1]; name: Stone; text: Turn back.; [when near C1]; advice: Do not."
    player = start("warrior A1", secrets)
    player.touch("B1", "B1")
    assert player.reading == "Stone Turn back.\n\nAdvice: Do not."
    player.press("The story")
    assert player.reading.endswith("Stone: Turn back.\n\nAdvice: Do not.")


def test_a_tap_on_something_to_smash_walks_up_and_tries(start):
    player = start("warrior A1", "[object at D1]; name: Idol; blows: 1")
    player.touch("D1")
    assert "move, then smash the Idol?" in player.prompt
    player.confirm()
    assert player.last_move == moves.Feat("Warrior", "smash", at("D1"))


def test_a_sealed_door_says_what_it_asks_for(start):
    player = start("warrior B2", "[seal at B2 east]; key: Horn; [item Horn]", HOUSE)
    player.touch("B2 C2", "B2 C2")
    assert "It opens to the Horn." in player.reading


def test_the_open_table_looks_the_same_whatever_is_still_to_come(start):
    secrets = "[seal at B2 east]; [object at D2]; name: Idol; [orc at B5]; arrives: round 3"
    plain = start("warrior A1", "", HOUSE).board_picture()
    assert start("warrior A1", secrets, HOUSE).board_picture() == plain


def test_a_dragon_master_hands_the_computer_one_turn_and_no_more(start):
    player = start("warrior A1", "[orc at D1]")
    player.end_turn()
    player.press("Computer plays")
    player.wait_for_a_person()
    assert (player.known.round, player.table.to_act) == (2, (1,))
    assert player["Orc 1"].square in squares("B1 B2 A2")
    player.end_turn()
    assert player.scene.frame.actor == 0


def test_a_computers_monster_is_questioned_by_written_topics_alone(player, tmp_path):
    sit_down(player, tmp_path, Player("Computer", "red", "normal"), MOG)
    player.press("Actions", "Question")
    player.confirm()
    assert "Ask aloud" not in player.buttons()
    player.press("Turnips")
    assert "In the cellar." in player.reading


def test_a_computer_judges_a_feat_of_the_heros_own_and_carries_it_out(player, tmp_path, qtbot):
    sit_down(player, tmp_path, Player("Computer", "red", "normal"), "[orc at B1]")
    player.room.host.play(0, [moves.GiveCard("Warrior", "ogre-gauntlets")] * 2)
    player.press("Actions", "Feat", "something else")
    player.confirm()
    player.type(player.dialog.field, "Barge the orc")
    player.press("Done")
    qtbot.waitUntil(lambda: player.known.pending is None)
    assert player["Orc 1"].square == at("C1")


def test_the_1993_dragon_swings_his_tail_and_aims_his_breath(player, tmp_path):
    sit_down(player, tmp_path, "Ada", "", rules="1993")
    player.room.host.play(0, [moves.AddMonster("darkfyre", at("H3"))])
    player.end_turn()
    player.touch("D2")
    player.press("Turn him")
    player.confirm()
    assert player["Darkfyre"].squares == (at("D2"), player.last_move.corner)
    player.touch("A1")
    player.confirm()
    assert player.last_move == moves.Breathe("Darkfyre", at("A1"))


def test_what_is_read_in_a_computers_turn_stays_until_a_person_has_had_time_to_read_it(
    player, tmp_path
):
    (tmp_path / "mine.txt").write_text(adventure_text("[when round 2]; read: Thunder."), "utf-8")
    master, hero = Player("Computer", "red", "easy"), Player("Robot", "blue", "easy")
    player.paint_only_for_pictures()
    player.sit_down(master, hero, "Ada", game="dragonstrike", adventure=tmp_path / "mine.txt")
    player.wait_for_a_person()
    player.press("Suggested")
    while player.known.round < 2:
        player.wait_for_a_person()
        player.press("End turn" if player.known.turn else "suggested")
        player.wait_for_a_person()
    assert player.reading == "Read this aloud Thunder."
