"""Objects, seals and twists: what they do, what they keep secret, and which are refused."""

import pytest

from tabletop.engine.errors import BadFile
from tabletop.engine.values import Audience
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.files import adventure_from
from tests.games.dragonstrike.scenes import GAME, HOUSE, Scene, adventure_text, at, edge

DOOR = edge("F2 G2")
KEYED = "[seal at F2 east]; key: Iron Key; [item Iron Key]; [chest at C1]; holds: Iron Key"
OPEN = moves.OpenDoor("Warrior", DOOR)


def heard(scene):
    return [clue.answer for clue in scene.known.clues]


def test_an_object_is_read_once_by_a_hero_who_passes_beside_it():
    scene = Scene("warrior A1", "[object at C2]; name: Stone; text: Turn back.")
    assert heard(scene) == []
    scene.walk("Warrior", "E1")
    assert "Warrior looked at the Stone: Turn back." in scene.told
    assert heard(scene.walk("Warrior", "D2")) == ["Turn back."]


def test_an_object_is_neither_seen_nor_read_through_a_wall():
    scene = Scene("warrior B1", "[object at C1]; name: Stone; text: Turn back.", HOUSE)
    assert (scene.known.fixtures, heard(scene)) == ((), [])


def test_a_seal_is_secret_until_tried_and_then_opens_only_to_its_key():
    scene = Scene("warrior F2", KEYED, HOUSE)
    assert scene.known.seals == ()
    scene.do(OPEN).refuses(OPEN, "It opens to the Iron Key.")
    for feat in ("pick-lock", "kick-door"):
        scene.refuses(moves.Feat("Warrior", feat, at("G2")), "No Feat or spell")
    scene.give("Warrior", "Iron Key")
    assert scene.do(OPEN).known.door(DOOR) == "open"


def test_a_spell_of_opening_only_shows_the_seal():
    scene = Scene("wizard F2", KEYED, HOUSE).set("Wizard", spells=("open-sesame", "open-sesame"))
    cast = moves.Cast("Wizard", "open-sesame", edge=DOOR)
    assert scene.do(cast).known.seal(DOOR).key == "Iron Key"
    scene.next_round().refuses(cast, "No Feat or spell")


def test_darkfyre_breaks_a_seal():
    scene = Scene("warrior A5", KEYED, HOUSE).with_dragon("E2").to_master().walk("Darkfyre", "H2")
    assert scene.known.door(DOOR) == "open"


def test_a_twist_comes_once_and_does_all_that_it_says():
    twist = (
        "[seal at F2 east]; [when enter Hall]; read: Click.; open: F2 east; shut: B2 east;"
        "time: -3; gifts: Healing Potion; advice: Look about."
    )
    scene = Scene("warrior B2", twist, HOUSE)
    scene.do(moves.OpenDoor("Warrior", edge("B2 C2"))).walk("Warrior", "C2")
    assert (scene.known.door(DOOR), scene.known.door(edge("B2 C2"))) == ("open", "locked")
    assert (scene.known.hourglass, scene.known.advice) == (17, "Look about.")
    assert scene.carried("Warrior") == ["Healing Potion"]
    assert scene.revealed
    assert heard(scene.walk("Warrior", "D2")) == ["Click."]


def test_a_monster_arrives_as_its_round_begins_and_can_be_the_goal():
    scene = Scene("warrior A1", "[orc at C1]; name: Mog; arrives: round 2", goal="slay Mog")
    assert "Mog" not in scene.to_master().known.named
    assert scene.end_turn()["Mog"].square == at("C1")
    assert scene.do(moves.SetHitPoints("Mog", 0)).known.goal_met


def test_a_latecomer_is_left_out_for_a_small_party():
    scene = Scene("warrior A1", "[orc at C1]; arrives: round 1; party: 2")
    assert list(scene.known.named) == ["Warrior"]


def test_one_twist_can_bring_on_the_next():
    secrets = (
        "[item Gem]; [chest at B1]; holds: Gem; [orc at C1]; name: Mog; arrives: recover Gem;"
        "[when meet Mog]; read: Thief!"
    )
    scene = Scene("warrior A1", secrets).do(moves.SearchForTreasure("Warrior", at("B1")))
    assert heard(scene) == ["Thief!"]


def test_the_heroes_see_nothing_of_a_twist_but_what_it_does():
    secrets = "[orc at C1]; arrives: round 2; notes: Cowardly.; [when round 3]; read: Thunder."
    scene = Scene("warrior A1", secrets).next_round()
    seen = [GAME.observe(scene.state, event, Audience.PUBLIC) for event in scene.events]
    public = repr((seen, GAME.view(scene.state, 1)))
    assert "Orc 1" in public
    assert "Cowardly" not in public
    assert "Thunder" not in public


@pytest.mark.parametrize(
    ("cue", "secrets", "move", "faces"),
    [
        ("near G1", "", moves.PlaceFigure("Warrior", at("H2")), ()),
        ("a monster appears", "[orc at H1]", OPEN, ()),
        ("a chest appears", "[chest at H1]", OPEN, ()),
        ("a door is locked", "[lock at F2 east]", OPEN, ()),
        ("a hero is hurt", "", moves.SetHitPoints("Warrior", 7), ()),
        ("the dragon comes", "", moves.SetHourglass(0), ()),
        (
            "treasure is found",
            "[chest at F1]; holds: random",
            moves.SearchForTreasure("Warrior", at("F1")),
            (),
        ),
        (
            "free Wren",
            "[villager at F1]; name: Wren; state: captive",
            moves.Feat("Warrior", "untie", at("F1")),
            (6,),
        ),
    ],
)
def test_each_cue_waits_for_its_moment(cue, secrets, move, faces):
    scene = Scene("warrior F2", f"{secrets}; [when {cue}]; advice: Now.", HOUSE)
    assert scene.known.advice == ""
    assert scene.do(move, *faces).known.advice == "Now."


@pytest.mark.parametrize(
    ("goal", "secrets", "cause"),
    [
        ("enter Vault", KEYED.replace("C1", "H1"), "sealed doors shut"),
        ("enter Vault", "[seal at F2 east]", "sealed doors shut"),
        ("enter Vault", "[seal at F2 east]; [when enter Vault]; open: F2 east", "sealed doors"),
        ("slay Mog", "[orc at C1]; name: Mog; arrives: slay Mog", "cannot happen"),
        ("speak Word", "[orc at C1]; ask Word: No.", "no sealed door has"),
        ("smash Stone", "[object at C1]; name: Stone", "no object with blows"),
        ("escort Mog to Hall", "[orc at C1]; name: Mog", "neither a captive nor an ally"),
        ("escort Mog", "[orc at C1]; name: Mog", 'needs the word "to"'),
        ("assemble Rod from Tip", "[item Rod]; [item Tip]", "two or more"),
        ("assemble Rod from Tip, Top", "[item Rod]; [item Tip]; [item Top]", "not on the map"),
        ("hold Attic for 2", "", 'no room or place "Attic"'),
        ("enter Hall", "[when hold Hall for 2]; read: Hm.", "only if it is also a goal"),
        ("enter Hall", "[when round 2]", "Say what happens"),
        ("enter Hall", "[when round 2]; time: 3", "to delay the dragon"),
        ("enter Hall", "[when round 2]; open: A1 east", "no door or portcullis"),
        ("enter Hall", "[when a hero is hurts]; read: Ow.", 'mean "a hero is hurt"'),
        ("enter Hall", "[seal at A1 east]", "A seal needs a door"),
    ],
)
def test_an_adventure_that_cannot_unfold_is_refused_with_its_line(goal, secrets, cause):
    with pytest.raises(BadFile, match=rf"line \d+: .*{cause}"):
        adventure_from(adventure_text(secrets, HOUSE, goal=goal))
