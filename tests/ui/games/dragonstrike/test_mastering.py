"""The Dragon Master's taps: his monsters, and his overrules."""

import pytest

from tabletop.games.dragonstrike import moves
from tests.games.dragonstrike.scenes import FIELD, HOUSE, at, edge

PLACE = HOUSE.replace("Dv", "Pv").replace("5 :.  .  .  . ", "5 :.  .  .  .o")
SECRETS = "[orc at A4]; [troll at H2]; [trap at B4]; [passage at B1 east]"

# What is tapped, in capitals, or pressed; and the move that it makes.
OVERRULES = [
    ("A1, Move, B3", moves.PlaceFigure("Warrior", at("B3"))),
    ("A4, Points +1", moves.SetHitPoints("Orc 1", 2)),
    ("A4, Remove", moves.RemoveFigure("Orc 1")),
    ("A4, State, Asleep", moves.SetStatus("Orc 1", "asleep", True)),
    ("A1, Give, Healing Potion", moves.GiveCard("Warrior", "healing-potion")),
    ("A2, Add a monster, Bugbear", moves.AddMonster("bugbear", at("A2"))),
    ("H2, Move, I1", moves.AlterLurker(at("H2"), at("I1"))),
    ("H2, Remove", moves.RemoveLurker(at("H2"))),
    ("D5, boulder, A3", moves.PlaceBoulder(at("D5"), at("A3"))),
    ("B2 C2, Locked", moves.SetDoor(edge("B2 C2"), "locked")),
    ("F2 G2, Raised", moves.SetPortcullis(edge("F2 G2"), "raised")),
    ("Hourglass, sooner", moves.SetHourglass(19)),
    ("D1, Reveal the Hall", moves.RevealRoom("Hall")),
    ("D1, Reveal this square", moves.RevealSquare(at("D1"))),
    ("B1 C1, Reveal it", moves.RevealPassage(edge("B1 C1"))),
    ("B4, Reveal the trap", moves.RevealTrap(at("B4"))),
]


def test_each_overrule_is_made_by_tapping_and_can_be_undone(start):
    master = start("warrior A1", SECRETS, PLACE)
    assert not master.find("Overrule")
    master.take_the_device()
    master.press("Overrule")
    before = master.table.head
    for steps, move in OVERRULES:
        master.close_tray()
        for step in steps.split(", "):
            master.touch(step) if step.isupper() else master.press(step)
        assert (master.last_move, master.table.head.parent) == (move, before), master.notice
        master.press("Undo")
        if master.dialog:
            master.press("Agreed")
        assert master.table.head is before
    assert {type(move) for _, move in OVERRULES} == set(moves.Overrule.__args__)


def test_an_overrule_that_cannot_be_says_why(start):
    master = start("warrior A1", SECRETS, PLACE)
    master.take_the_device()
    master.press("Overrule")
    master.touch("A1")
    master.press("Move")
    master.touch("A4")
    assert master.notice
    assert master["Warrior"].square == at("A1")


def test_a_tap_on_a_hidden_monster_shows_its_notes(start):
    master = start("warrior A1", "[troll at H2]; notes: Speaks in rhyme.", HOUSE)
    master.take_the_device()
    master.touch("H2")
    assert "rhyme" in master.reading


@pytest.fixture
def dragon(start):
    master = start("warrior C3", "", FIELD, moves.AddMonster("darkfyre", at("F3")))
    master.end_turn()
    return master


def test_darkfyre_walks_and_is_turned(dragon):
    dragon.touch("E1", "E1")
    trailing = set(dragon["Darkfyre"].squares)
    dragon.press("Undo")
    dragon.touch("E1")
    dragon.press("Turn him")
    dragon.confirm()
    assert dragon["Darkfyre"].square == at("E1")
    assert set(dragon["Darkfyre"].squares) != trailing


@pytest.mark.parametrize("kind", [moves.Breathe, moves.Fireball])
def test_darkfyre_breathes_and_throws_fire(dragon, kind):
    dragon.make(next(move for move in dragon.scene.frame.moves if isinstance(move, kind)))
    assert isinstance(dragon.last_move, kind)


def test_a_tap_on_a_hero_sends_darkfyre_at_them(dragon):
    dragon.touch("C3", "C3")
    assert isinstance(dragon.last_move, moves.Attack | moves.Breathe | moves.Fireball)


def test_teraptus_casts_only_from_behind_the_curtain(start):
    master = start("warrior A1", "[teraptus at D1]", spells="Dark Bolt, Dread")
    master.end_turn()
    master.press("cards in hand")
    assert not master.find("Dark Bolt")
    assert not any(isinstance(move, moves.Cast) for move in master.scene.frame.moves)
    master.take_the_device()
    master.make(moves.Cast("Teraptus", "dark-bolt", at("A1")))
    master.press("Hide", "cards in hand")
    assert not master.find("Dread")
