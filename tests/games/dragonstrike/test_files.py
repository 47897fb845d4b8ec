"""Boards and adventures as people type them, and what is refused."""

import codecs
from pathlib import Path

import pytest

from tabletop.engine.errors import BadFile
from tabletop.games.dragonstrike.content.adventure import Hoard
from tabletop.games.dragonstrike.content.board import SCENERY, Board, Cliff
from tabletop.games.dragonstrike.content.cards import EMBLEMS
from tabletop.games.dragonstrike.content.files import (
    adventure_from,
    check_file,
    load_adventure,
    shipped,
)
from tabletop.games.dragonstrike.content.goals import Recover
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.moves import ChooseHero
from tests.games.dragonstrike.scenes import GAME, HOUSE, LEGEND, WILDS, adventure_text, at, edge
from tests.support.tables import new_table, reopened

MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text(encoding="utf-8")
EXAMPLE = MANUAL.split("```text\n")[1].split("```")[0]


def test_the_manuals_example_fixes_everything_about_an_adventure():
    adventure = adventure_from(EXAMPLE)
    face, plot = adventure.face, adventure.plot
    assert (face.grade, face.party, face.time, face.exits) == ("easy", (1, 2), 12, (at("A4"),))
    assert (face.board.width, face.board.height, face.board.boulders) == (7, 4, (at("E3"),))
    assert face.board.doors == (edge("C2 D2"), edge("E2 F2"))
    assert (plot.goals, plot.traps) == ((Recover("Wedding Ring"),), (at("E1"),))
    assert (plot.locks, plot.passages) == ((edge("E2 F2"),), (edge("E1 F1"),))
    assert (plot.monsters[0].name, plot.monsters[0].carries) == ("Mog", Hoard())
    assert (plot.chests[0].trapped, plot.chests[0].holds.draws) == (True, 1)


def test_the_manual_lists_all_the_scenery_and_art():
    assert [word for word in (*SCENERY, *EMBLEMS) if f"`{word}`" not in MANUAL] == []


def test_an_adventure_ships_for_each_of_the_four_boards():
    boards = {load_adventure(name).face.board.name for name in shipped("adventures")}
    assert len(boards) == len(shipped("boards")) == 4


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + EXAMPLE.replace("\n", "  \r\n").encode(),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.encode("cp1252"),
        EXAMPLE.rstrip().encode(),
    ],
    ids=["bom-crlf-spaces", "utf-16", "windows", "no-last-newline"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "mill.txt").write_bytes(saved)
    assert check_file(tmp_path / "mill.txt") == adventure_from(EXAMPLE)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_does_not_matter(case):
    typed, proper = adventure_from(case(EXAMPLE)), adventure_from(EXAMPLE)
    assert typed.face.board.doors == proper.face.board.doors
    assert typed.plot.gifts == proper.plot.gifts


def test_an_indented_line_carries_on_and_a_gap_starts_a_paragraph():
    text = adventure_text(story="One:\n  two.\n\n  Three.")
    assert adventure_from(text).face.story == "One: two.\nThree."


def test_cliffs_point_downhill_and_solid_rock_has_walls():
    board = adventure_from(adventure_text(drawing=WILDS.replace("1 :.  . ", "1 :.  x "))).face.board
    assert Cliff(top=at("I1"), foot=at("J1")) in board.cliffs
    assert set(board.walls) == {edge("A1 B1"), edge("B1 C1"), edge("B1 B2")}


def test_squares_beyond_z_have_two_letters():
    assert [str(Square(x, 0)) for x in (25, 26, 99)] == ["Z1", "AA1", "CV1"]
    assert at("cv100") == Square(99, 99)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("[orc at E2]", "[ork at E2]", 'called "ork". Did you mean "orc"?'),
        ("[orc at E2]", "[orc]", "Say where"),
        ("[orc at E2]", "[orc at Z9]", "off the board, which ends at G4"),
        ("[orc at E2]", "[orc at E3]", "boulder on E3"),
        ("[orc at E2]", "[villager at E2]", "A villager needs"),
        ("[trap at E1]", "[orc at D1, D1]", "Two monsters stand on D1"),
        ("[trap at E1]", "[trap at A3]", "may start on A3"),
        ("[lock at E2 east]", "[lock at E1 east]", "needs a door"),
        ("[lock at E2 east]", "[lock at E2]", "Say which side"),
        ("[passage at E1 east]", "[passage at A1 east]", "needs a wall"),
        ("[passage at E1 east]", "[stairs at A1]", "Stairs join two"),
        ("name: Mog", "nmae: Mog", 'Did you mean "name"?'),
        ("name: Mog", "Mog", "neither"),
        ("name: Mog", "ask Cake:", "needs an answer"),
        ("time: 12", "time: soon", "number from 1 to 99"),
        ("heroes: 1 to 2", "heroes: 1 to 9", "number from 1 to 5"),
        ("gifts: Healing Potion", "gifts: Heeling Potion", 'Did you mean "Healing Potion"?'),
        ("gifts: Healing Potion", "gifts: Owl Helm, Owl Helm", "only 1 time"),
        ("goal: recover Wedding Ring", "goal: slay Grub", "no single monster"),
        ("goal: recover Wedding Ring", "goal: rescue Mog", "neither a captive nor an ally"),
        ("m: planks, room Mill", "m: plonks, room Mill", "no floor"),
        ("3 :.  .  ~  .  .o .  . :", "3 :.  .  ~  .  .o . :", "ragged"),
        ("3 :.  .  ~  .  .o .  . :", "3 :.  .  q  .  .o .  . :", "C3 is drawn as"),
        ("3 :.  .  ~  .  .o .  . :", "3 :.  .  ~  .  .z .  . :", "E3 holds"),
        ("3 :.  .  ~  .  .o .  . :", "3 :. *.  ~  .  .o .  . :", "between two squares"),
        ("3 :.  .  ~  .  .o .  . :", "3 D.  .  ~  .  .o .  . :", "on the frame"),
    ],
)
def test_a_fault_is_refused_with_its_file_line_and_cause(right, wrong, cause):
    with pytest.raises(BadFile) as refused:
        adventure_from(EXAMPLE.replace(right, wrong), "mill.txt")
    line = EXAMPLE.splitlines().index(right) + 1
    assert str(refused.value).startswith(f"mill.txt, line {line}: ")
    assert cause in refused.value.cause


@pytest.mark.parametrize(
    ("secrets", "settings", "cause"),
    [
        ("[wall at F2 east]", {"goal": "enter Vault"}, 'walls shut "Vault" off'),
        ("[wall at F2 east]", {"exits": "H2"}, "No exit can be reached"),
        ("[item Key]", {"goal": "recover Key"}, "not on the map"),
        ("[orc at A1]; party: 2", {"goal": "slay Orc"}, "every size of party"),
        ("[troll at A1]", {"goal": "slay Troll"}, "lone hero"),
        ("[wall at L5 north, L5 west]", {}, "no room for 5 heroes"),
    ],
)
def test_an_adventure_that_cannot_be_won_is_refused(secrets, settings, cause):
    with pytest.raises(BadFile, match=cause) as refused:
        adventure_from(adventure_text(secrets, HOUSE, **settings))
    assert refused.value.line is not None


def test_a_captive_with_a_cliff_between_them_and_the_exit_is_refused():
    text = adventure_text("[villager at K3]; state: captive", WILDS, goal="rescue Villager")
    with pytest.raises(BadFile, match="cannot climb"):
        adventure_from(text)


@pytest.mark.parametrize("way", ["[passage at H3 south]", "[stairs at A1, H2]"])
def test_a_secret_passage_or_stairs_are_a_way_to_the_goal(way):
    text = adventure_text(f"[wall at F2 east]; {way}", HOUSE, goal="enter Vault")
    assert len(adventure_from(text).plot.goals) == 1


def meadow(side):
    frame, row, gap = (
        "+.." * side + "+",
        ":" + ".  " * (side - 1) + ". :",
        "+" + "   " * (side - 1) + "  +",
    )
    return "\n".join([frame, f"\n{gap}\n".join([row] * side), frame])


def test_a_board_may_be_100_squares_a_side_and_no_more():
    assert adventure_from(adventure_text(drawing=meadow(100))).face.board.width == 100
    with pytest.raises(BadFile, match="at most 100 squares"):
        adventure_from(adventure_text(drawing=meadow(101)))


def test_a_board_may_have_a_file_of_its_own_which_is_blamed_for_its_own_faults(tmp_path):
    board, story = tmp_path / "house.txt", tmp_path / "story.txt"
    board.write_text(f"name: House{LEGEND}{HOUSE}")
    story.write_text(adventure_text(board="house.txt").split("[ground]")[0])
    assert isinstance(check_file(board), Board)
    assert check_file(story).face.board == check_file(board)
    board.write_text(f"name: House{LEGEND}{HOUSE.replace('Dh', 'h')}")
    with pytest.raises(BadFile, match=r"house\.txt, line 18: The map is ragged"):
        check_file(story)


def test_cutting_or_garbling_a_line_never_does_worse_than_a_refusal():
    lines, refused = EXAMPLE.splitlines(), 0
    for n, line in enumerate(lines):
        for damaged in ("", line[: len(line) // 2], line[1:], line[::-1], f"{line}\n{line}"):
            try:
                adventure_from("\n".join([*lines[:n], damaged, *lines[n + 1 :]]))
            except BadFile:
                refused += 1
    assert refused > len(lines)


def test_deleting_an_adventure_never_harms_a_saved_game(tmp_path):
    path = tmp_path / "mill.txt"
    path.write_text(EXAMPLE, encoding="utf-8")
    table = new_table(GAME, options={"adventure": path})
    table.play(1, ChooseHero("dwarf"))
    path.unlink()
    assert reopened(table).head.state == table.head.state


def test_a_prize_that_a_friend_carries_is_refused_since_friends_are_never_searched():
    secrets = "[item Ring]; [villager at B2]; state: captive; carries: Ring"
    with pytest.raises(BadFile, match='a captive or an ally carries "Ring"'):
        adventure_from(adventure_text(secrets, goal="recover Ring"))


def test_keys_share_a_room_however_its_name_is_capitalised():
    text = adventure_text(drawing=HOUSE).replace("room Vault", "room HALL")
    rooms = adventure_from(text).face.board.rooms
    assert {name: len(squares) for name, squares in rooms.items()} == {"Hall": 24}


def test_an_accent_saved_apart_from_its_letter_is_one_character():
    text = adventure_text(drawing=WILDS, title="Forêt").replace("f:", "ê:").replace("f ", "ê ")
    face = adventure_from(text.replace("ê", "e\N{COMBINING CIRCUMFLEX ACCENT}")).face
    assert (face.title, len(face.board.forest)) == ("Forêt", 6)
