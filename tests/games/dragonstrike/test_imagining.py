"""The heroes are told their goals, so a world that they imagine has the same ones."""

from random import Random

import pytest

from tabletop.engine.values import Audience
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.prospects import signs
from tests.games.dragonstrike.scenes import GAME, HOUSE, Scene

WREN = "[villager at B1]; name: Wren; state: ally"
SAGE = "[orc at H2]; name: Mog; ask The word: Turnips."
RING = "[item Ring]; [chest at H2]; holds: Ring"


def imagined(scene, seed=0):
    scene.state = GAME.imagine(GAME.view(scene.state, Audience.PUBLIC), Random(seed))
    return scene


def slay(scene, name):
    return scene.do(moves.SetHitPoints(name, 0))


@pytest.mark.parametrize(
    ("secrets", "goal", "figure"),
    [
        ("[bugbear at C1]", "Bugbear", "Bugbear 1"),
        ("[bugbear at C1]; name: Grub", "Grub", "Grub"),
    ],
)
def test_only_the_death_that_was_asked_for_meets_the_goal(secrets, goal, figure):
    scene = imagined(Scene("warrior A1", f"{secrets}; [orc at D1]", goal=f"slay {goal}"))
    assert not slay(scene, "Orc 1").known.goal_met
    assert slay(scene, figure).known.goal_met


def test_darkfyre_can_be_slain_whether_or_not_he_had_come():
    for scene in (imagined(Scene("elf A1").with_dragon("F2")), imagined(Scene("elf A1"))):
        if scene.known.dragon is None:
            scene.with_dragon("F2")
        assert slay(scene, "Darkfyre").known.goal_met


@pytest.mark.parametrize("goal", ["rescue Wren", "escort Wren to Hall"])
def test_the_death_of_their_charge_loses_the_game(goal):
    scene = imagined(Scene("warrior A1", WREN, HOUSE, goal=goal))
    assert slay(scene, "Wren").known.ending == "captive lost"


def test_a_goal_that_is_done_stays_done():
    scene = slay(Scene("warrior A1", "[bugbear at C1]", goal="slay Bugbear"), "Bugbear 1")
    assert imagined(scene).end_turn().known.goal_met
    assert signs(scene.state).progress == 1


def test_what_has_yet_to_be_learned_can_be():
    scene = imagined(Scene("warrior A1", SAGE, HOUSE, goal="learn The word")).end_turn()
    assert (scene.known.goal_met, scene.known.ending) == (False, None)


def test_what_a_witness_took_away_untold_stays_learned():
    secrets = f"{WREN}; ask The word: Turnips."
    scene = Scene("warrior A1", secrets, goal="learn The word", exits="B2").end_turn()
    assert scene.walk("Wren", "B2").do(moves.Leave("Wren")).known.goal_met
    assert imagined(scene).end_turn().known.goal_met


def test_parts_in_hand_can_be_joined():
    secrets, goal = "[item Scepter]; [item Haft]; [item Head]", "assemble Scepter from Haft, Head"
    scene = imagined(Scene("warrior A1, dwarf D1", secrets, goal=goal, gifts="Haft, Head"))
    assert scene.walk("Warrior", "C1").carried("Warrior") == ["Scepter"]


def test_a_prize_lies_out_of_sight_until_a_hero_has_it():
    def hidden(scene):
        chests = imagined(scene).secrets.chests
        return [(item.name, chest.square) for chest in chests for item in chest.holds.named]

    scene = Scene("warrior A1", RING, HOUSE, goal="recover Ring")
    [(name, square)] = hidden(scene)
    assert name == "Ring"
    assert square not in scene.known.explored
    scene.give("Warrior", "Ring")
    assert hidden(scene) == []


def test_with_nothing_left_to_explore_a_prize_is_in_a_chest_that_they_know():
    scene = imagined(Scene("warrior H1", RING, goal="recover Ring"))
    [chest] = scene.secrets.chests
    assert (str(chest.square), [item.name for item in chest.holds.named]) == ("H2", ["Ring"])
