"""Each way in which the 1993 Instruction Book differs from the summary, under both."""

import pytest

from tabletop.bots.computer import ask
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.table import Table
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.offers import describe
from tabletop.games.dragonstrike.plans import plans_for
from tests.games.dragonstrike.scenes import FIELD, GAME, HOUSE, WILDS, Scene, at, edge, squares

BOTH = pytest.mark.parametrize("rules", ["summary", "1993"])


def both(*arguments, **settings):
    return [Scene(*arguments, rules=rules, **settings) for rules in ("summary", "1993")]


def dragons(party, head, secrets="", drawing=FIELD):
    return [scene.with_dragon(head).to_master() for scene in both(party, secrets, drawing)]


def burnt(scene, aim):
    return set(previews.area(scene.known, moves.Breathe("Darkfyre", at(aim))))


def test_darkfyre_covers_four_squares_or_a_head_and_a_tail():
    summary, book = (scene.walk("Darkfyre", "H3") for scene in dragons("warrior A1", "E3"))
    assert len(summary["Darkfyre"].squares) == 4
    head, tail = book["Darkfyre"].squares
    assert head == at("H3")
    assert tail in squares("G3 I3 H2 H4")


def test_only_a_head_and_a_tail_fit_in_a_corridor_and_never_across_its_wall():
    corridor = "[wall at C4 south, D4 south, E4 south]"
    summary, book = dragons("warrior A1", "H4", corridor, HOUSE)
    summary.refuses(moves.Walk("Darkfyre", at("D4")), "two by two")
    book.refuses(moves.Walk("Darkfyre", at("D4"), at("D5")), "one beside it for his tail")
    book.do(moves.Walk("Darkfyre", at("D4"), at("C4")))
    assert set(book["Darkfyre"].squares) == squares("C4 D4")


def test_his_second_melee_die_is_a_d8_or_a_d10():
    attack = moves.Attack("Darkfyre", "Warrior")
    scenes = dragons("warrior D3", "E3")
    dice = [[odds.die for odds in previews.odds(scene.known, attack)] for scene in scenes]
    assert dice == [[10, 8, 12], [10, 10, 12]]
    assert scenes[1].do(attack, 1, 10, 1).hit_points("Warrior") == [7]


def test_the_fireball_is_an_attack_of_its_own_only_in_the_summary():
    summary, book = dragons("warrior A3", "H3")
    fireball = moves.Fireball("Darkfyre", at("A3"))
    assert summary.do(fireball, 1).hit_points("Warrior") == [6]
    book.refuses(fireball, "the end of his breath")


def test_his_breath_is_a_line_of_three_or_a_burst_of_ten():
    summary, book = dragons("warrior B3, dwarf B2", "E3")
    assert burnt(summary, "D3") == squares("D3 C3 B3")
    summary.refuses(moves.Breathe("Darkfyre", at("B3")), "next to his head")
    assert burnt(book, "B3") == squares("D3 A2 B2 C2 A3 B3 C3 A4 B4 C4")
    book.refuses(moves.Breathe("Darkfyre", at("D3")), "2 or 3 from his head")
    book.refuses(moves.Breathe("Darkfyre", at("A3")), "2 or 3 from his head")
    book.do(moves.Breathe("Darkfyre", at("B3")), 5, 6)
    assert book.hit_points("Warrior", "Dwarf") == [6, 6]


def test_a_burst_passes_through_the_square_nearest_its_line():
    _, book = dragons("warrior D3", "E3")
    assert burnt(book, "B2") == squares("D3 A1 B1 C1 A2 B2 C2 A3 B3 C3")
    assert burnt(book, "C3") == squares("B2 C2 D2 B3 C3 D3 B4 C4 D4")
    book.refuses(moves.Breathe("Darkfyre", at("B1")), "not catch any enemy")
    assert book.do(moves.Breathe("Darkfyre", at("B2")), 1).hit_points("Warrior") == [6]


def test_walls_stop_a_burst():
    _, book = dragons("warrior D4", "G4", drawing=HOUSE)
    assert burnt(book, "D4") == squares("F4 C4 D4 E4 C5 D5 E5")
    book.refuses(moves.Breathe("Darkfyre", at("D3")), "cannot see")


def test_a_thief_has_two_feats_or_one():
    summary, book = both("thief A1", "[orc at D1]")
    for scene in (summary, book):
        scene.feat("Thief", "leap", "C1", 6)
    assert summary.feat("Thief", "rob", "D1", 6)["Orc 1"].searched
    book.refuses(moves.Feat("Thief", "rob", at("D1")), "already acted")


def test_anyone_picks_a_lock_or_only_a_thief():
    door = edge("B2 C2")
    summary, book = both("warrior B2, thief A2", "[lock at B2 east]", HOUSE)
    for scene in (summary, book):
        scene.do(moves.OpenDoor("Warrior", door))
    assert summary.feat("Warrior", "pick-lock", "C2", 6).known.door(door) == "open"
    book.refuses(moves.Feat("Warrior", "pick-lock", at("C2")), "Only a thief")
    book.walk("Warrior", "B1").end_turn().walk("Thief", "B2")
    assert book.feat("Thief", "pick-lock", "C2", 6).known.door(door) == "open"


def test_the_survivors_must_escape_or_every_hero():
    summary, book = both("warrior A5, dwarf C1", goal="survive 1")
    for scene in (summary, book):
        scene.next_round().do(moves.SetHitPoints("Dwarf", 0))
    assert summary.do(moves.Leave("Warrior")).known.ending == "escaped"
    assert book.known.ending == "hero lost"
    assert GAME.outcome(book.state).winners == (0,)


@pytest.mark.parametrize(
    ("move", "ending"),
    [(moves.SetHitPoints("Darkfyre", 0), "dragon slain"), (moves.Leave("Warrior"), "hero lost")],
)
def test_after_a_death_only_slaying_the_dragon_can_still_win(move, ending):
    scene = Scene("warrior A5, dwarf C1", goal="survive 1", dragon_slaying=True, rules="1993")
    scene.next_round().with_dragon("H3").do(moves.SetHitPoints("Dwarf", 0))
    assert scene.do(move).known.ending == ending


def test_heroes_leave_by_the_exits_or_by_any_open_edge():
    summary, book = both("warrior A2, dwarf C1, elf B2", drawing=HOUSE)
    summary.refuses(moves.Leave("Warrior"), "only from an exit.")
    assert book.do(moves.Leave("Warrior"))["Warrior"].fate == "escaped"
    book.refuses(moves.Leave("Dwarf"), "open edge")
    book.end_turn().refuses(moves.Leave("Elf"), "open edge")


@pytest.mark.parametrize("friend", ["Dwarf", "Wren"])
def test_attacking_a_friend_is_refused_or_brings_the_dragon(friend):
    summary, book = both("warrior A1, dwarf B1", "[villager at A2]; name: Wren; state: ally")
    attack = moves.Attack("Warrior", friend)
    summary.refuses(attack, "your own side")
    assert "Darkfyre will come" in describe(book.known, attack).warning
    plans = plans_for(GAME.view(book.state, 1), "Warrior", book[friend].square)
    assert attack not in [plan.offer.move for plan in plans]
    assert book.do(attack, 1).known.dragon is not None


@BOTH
def test_attacking_a_monster_never_brings_the_dragon(rules):
    scene = Scene("warrior A1", "[orc at B1]", rules=rules)
    assert scene.do(moves.Attack("Warrior", "Orc 1"), 12).known.dragon is None


GAP = "[wall at B1 east, B2 east, B4 east, B5 east]"


def test_a_flier_is_stopped_by_an_enemy_or_crosses_it():
    summary, book = both("warrior B3", f"{GAP}; [gargoyle at E3]; [orc at D3]")
    assert at("A3") not in summary.to_master().reach("Gargoyle 1")
    assert at("A3") in book.to_master().reach("Gargoyle 1")
    assert at("A3") not in book.reach("Orc 1")


def test_a_hovering_friend_can_be_passed_or_not():
    summary, book = both("warrior A3, dwarf B3", GAP)
    assert at("C3") in summary.set("Dwarf", hovering=True).reach("Warrior")
    assert at("C3") in book.reach("Warrior")
    assert at("C3") not in book.set("Dwarf", hovering=True).reach("Warrior")


def test_a_shot_at_a_hovering_neighbour_needs_a_gap_or_none():
    summary, book = (s.set("Gargoyle 1", hovering=True) for s in both("elf A1", "[gargoyle at B1]"))
    shot = moves.Attack("Elf", "Gargoyle 1")
    summary.refuses(shot, "one square in between")
    assert book.do(shot, 6).hit_points("Gargoyle 1") == [2]


@pytest.mark.parametrize(("elf", "flier"), [("D4", "H4"), ("D2", "I2"), ("H1", "L1"), ("D1", "G1")])
def test_boulders_forest_and_cliffs_hide_a_hovering_figure_or_do_not(elf, flier):
    summary, book = both(f"elf {elf}", f"[gargoyle at {flier}]", WILDS)
    shot = moves.Attack("Elf", "Gargoyle 1")
    for scene in (summary, book):
        scene.do(moves.RevealSquare(at(flier))).refuses(shot, "cannot see")
        scene.set("Gargoyle 1", hovering=True)
    summary.refuses(shot, "cannot see")
    assert book.sees("Elf", flier)
    assert book.sees("Gargoyle 1", elf)
    assert book.do(shot, 6).hit_points("Gargoyle 1") == [2]


@BOTH
def test_forest_right_beside_a_figure_still_hides_it_from_the_air(rules):
    scene = Scene("elf E2", "[gargoyle at I2]", WILDS, rules=rules).do(moves.RevealSquare(at("I2")))
    scene.set("Gargoyle 1", hovering=True)
    assert not scene.sees("Gargoyle 1", "E2")
    assert not scene.sees("Elf", "I2")


def test_darkfyre_lands_after_every_move_or_may_hover():
    summary, book = dragons("warrior D3", "E3")
    hover = moves.SetHeight("Darkfyre", True)
    summary.refuses(hover, "too heavy")
    book.do(hover).end_turn().refuses(moves.Attack("Warrior", "Darkfyre"), "long-range")


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_dragon_breathes_and_computer_heroes_keep_the_peace(level):
    players = named_players(["Ada", "Ben", "Cleo"], [level] * 3)
    table = Table(new_ledger(GAME, players, {"rules": "1993"}, 1))
    table.play(0, moves.SetHourglass(1))
    made = []
    while table.outcome is None and len(made) < 400:
        made.append(ask(table, table.next_seat, level).answer())
        table.play(table.next_seat, made[-1])
    attacks = [move for move in made if isinstance(move, moves.Attack)]
    named = table.head.state.known.named
    assert not any(named[move.figure].is_hero and named[move.target].is_hero for move in attacks)
    assert any(isinstance(move, moves.Breathe) for move in made)
