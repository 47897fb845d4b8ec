"""Searches, traps and treasure."""

import pytest

from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.moves import (
    OpenDoor,
    SearchChestForTraps,
    SearchForPassages,
    SearchForTraps,
    SearchForTreasure,
    SetHitPoints,
    SetStatus,
    Trade,
    UseItem,
)
from tests.games.dragonstrike.scenes import GAME, HOUSE, Scene, at, edge, squares

SEARCH = SearchForTreasure("Warrior", at("B2"))


@pytest.mark.parametrize(
    ("holds", "found"),
    [("nothing", []), ("random", ["Hare Boots"]), ("Lion Shield", ["Lion Shield"])],
)
def test_a_chest_yields_nothing_a_draw_or_a_named_treasure_once(holds, found):
    game = Scene("warrior A1", f"[chest at B2]; holds: {holds}")
    game.stack(treasure_deck=("hare-boots", "owl-helm")).do(SEARCH)
    assert game.carried("Warrior") == found
    game.next_round().refuses(SEARCH, "already been searched")


def test_a_treasure_search_needs_the_chest_to_be_adjacent():
    Scene("warrior D2", "[chest at B2]").refuses(SEARCH, "must be next to")


def test_an_empty_treasure_deck_gives_nothing():
    game = Scene("warrior A1", "[chest at B2]; holds: random").stack(treasure_deck=())
    assert game.do(SEARCH).told[-1] == "It held nothing."


@pytest.mark.parametrize(
    "subdue",
    [
        SetHitPoints("Orc 1", 0),
        SetStatus("Orc 1", "asleep", True),
        SetStatus("Orc 1", "bound", True),
    ],
)
def test_a_monster_can_be_searched_once_it_is_dead_asleep_or_tied_up(subdue):
    game = Scene("warrior A1", "[orc at B2]; carries: Owl Helm")
    game.refuses(SEARCH, "dead, asleep or tied up")
    assert game.do(subdue).do(SEARCH).carried("Warrior") == ["Owl Helm"]
    game.next_round().refuses(SEARCH, "already been searched")


def test_a_dead_heros_items_stay_on_that_square():
    game = Scene("warrior A1, dwarf B2", gifts="Owl Helm, Hare Boots").do(SetHitPoints("Dwarf", 0))
    assert game.next_round(4).do(SEARCH).carried("Warrior") == ["Owl Helm", "Hare Boots"]


TRAPPED = "[chest at B2]; holds: Owl Helm; trapped: yes"


def test_a_trapped_chest_springs_once_and_harm_means_searching_again():
    game = Scene("warrior A1", TRAPPED).stack(trap_deck=("darts", "darts")).do(SEARCH)
    assert (game["Warrior"].hit_points, game.carried("Warrior"), game.seat) == (7, [], 0)
    game.end_turn().do(SEARCH)
    assert (game["Warrior"].hit_points, game.carried("Warrior")) == (7, ["Owl Helm"])


def test_a_harmless_trap_on_a_chest_does_not_stop_the_search():
    game = Scene("warrior A1", TRAPPED).stack(trap_deck=("alarm-gong",)).do(SEARCH)
    assert game.carried("Warrior") == ["Owl Helm"]


@pytest.mark.parametrize(("face", "hit_points"), [(5, 7), (6, 8)])
def test_a_chest_can_be_disarmed_first(face, hit_points):
    game = Scene("warrior A1", TRAPPED).stack(trap_deck=("darts",))
    game.do(SearchChestForTraps("Warrior", at("B2")), face).next_round().do(SEARCH)
    assert game["Warrior"].hit_points == hit_points


def test_a_trap_springs_at_once_ends_the_turn_if_it_harms_and_is_then_gone():
    game = Scene("warrior A1", "[trap at C1]").stack(trap_deck=("darts", "darts"))
    game.walk("Warrior", "F1")
    assert (game["Warrior"].square, game["Warrior"].hit_points, game.seat) == (at("C1"), 7, 0)
    assert game.end_turn().walk("Warrior", "B1").walk("Warrior", "D1")["Warrior"].hit_points == 7


def test_a_harmless_trap_only_pauses_the_move():
    game = Scene("warrior A1", "[trap at C1]").stack(trap_deck=("alarm-gong",))
    assert game.walk("Warrior", "F1").walk("Warrior", "G1").known.turn.steps == 6


def test_monsters_never_spring_traps():
    game = Scene("warrior A1", "[trap at C1, D1]; [orc at E1]").to_master().walk("Orc 1", "C1")
    assert (len(game.secrets.traps), game.known.traps) == (2, ())


def test_a_trap_under_an_ally_leaves_the_hero_on_the_last_free_square():
    game = Scene("warrior A1", "[trap at C1]; [villager at C1]; state: ally")
    game.stack(trap_deck=("darts",)).walk("Warrior", "E1")
    assert (game["Warrior"].square, game["Warrior"].hit_points) == (at("B1"), 7)


def test_an_empty_trap_deck_is_shuffled_again():
    game = Scene("warrior A1", "[trap at B1]").stack(trap_deck=())
    game.walk("Warrior", "B1", *range(12, 1, -1))
    assert "Warrior sprang a trap on B1: Spiked Pit!" in game.told
    assert len(game.secrets.trap_deck) == 11


@pytest.mark.parametrize(
    ("scope", "face", "armed"),
    [("room", 6, "B2 G2"), ("nearby", 6, "B2 F1 G2"), ("room", 5, "B2 D2 F1 G2")],
)
def test_a_trap_search_disarms_all_in_its_area_on_a_six_and_is_safe_if_it_fails(scope, face, armed):
    game = Scene("warrior C2", "[trap at B2, D2, F1, G2]; [boulder at E1]", HOUSE)
    game.do(SearchForTraps("Warrior", scope), face)
    assert (set(game.secrets.traps), game["Warrior"].hit_points) == (squares(armed), 8)


def test_a_nearby_search_reaches_three_squares():
    game = Scene("warrior A1", "[trap at D4, E1]")
    game.refuses(SearchForTraps("Warrior", "room"), "not in a room")
    assert game.do(SearchForTraps("Warrior", "nearby"), 8).secrets.traps == (at("E1"),)


HIDDEN = "[passage at D3 south, H3 south]; [cache at C1]; holds: Owl Helm"


def test_a_passage_search_turns_passages_into_doors_and_finds_caches():
    game = Scene("warrior D2", HIDDEN, HOUSE).do(SearchForPassages("Warrior", "room"), 6)
    assert [game.known.door(edge(e)) for e in ("D3 D4", "H3 H4")] == ["closed", None]
    game.next_round().do(SearchForTreasure("Warrior", at("C1")))
    assert game.carried("Warrior") == ["Owl Helm"]
    game.walk("Warrior", "D3").do(OpenDoor("Warrior", edge("D3 D4")))
    assert at("D4") in game.reach("Warrior")


@pytest.mark.parametrize("search", [SearchForPassages, SearchForTraps])
def test_a_failed_search_looks_the_same_whether_or_not_anything_was_there(search):
    there = HIDDEN if search is SearchForPassages else "[trap at E2]"
    full, empty = (Scene("warrior D2", secrets, HOUSE) for secrets in (there, ""))
    move = search("Warrior", "room")
    assert (full.do(move, 5).events, full.known) == (empty.do(move, 5).events, empty.known)


def test_a_passage_search_springs_the_nearest_trap_and_harm_cancels_it():
    game = Scene("warrior D2", HIDDEN + "; [trap at F3, E1]", HOUSE).stack(trap_deck=("darts",))
    game.do(SearchForPassages("Warrior", "room"))
    assert "Warrior sprang a trap on E1: Darts!" in game.told
    assert (game.secrets.traps, len(game.secrets.passages)) == ((at("F3"),), 2)


def test_an_item_works_only_for_the_heroes_on_its_card():
    game = Scene("warrior A1, wizard A2", "[orc at C1]")
    wand = game.give("Warrior", "wand-of-sparks")
    game.refuses(UseItem("Warrior", wand, at("C1")), "Only the wizard or elf")
    game.give("Wizard", "silver-mail")
    assert game["Wizard"].armor(1) == 4


def test_trading_is_free_between_adjacent_heroes():
    game = Scene("warrior A1, dwarf C1", gifts="Owl Helm")
    game.refuses(Trade("Warrior", 1, "Dwarf"), "next to Dwarf")
    game.walk("Warrior", "B1").do(Trade("Warrior", 1, "Dwarf"))
    assert (game.carried("Warrior"), game.carried("Dwarf")) == ([], ["Owl Helm"])
    assert previews.has_action(game.known, "Warrior")


def test_an_item_works_once_a_round_whoever_holds_it():
    game = Scene("warrior A1, dwarf B1", gifts="Healer’s Salve").set("Warrior", hit_points=1)
    game.do(UseItem("Warrior", 1, at("A1"))).do(Trade("Warrior", 1, "Dwarf")).end_turn()
    game.refuses(UseItem("Dwarf", 1, at("A1")), "already been used this round")
    game.next_round().end_turn().do(UseItem("Dwarf", 1, at("A1")))
    assert (game["Warrior"].hit_points, game.carried("Dwarf")) == (3, [])


def test_a_sword_cannot_be_passed_along_to_serve_twice_in_a_round():
    game = Scene("warrior A1, dwarf B1", gifts="Magic Sword").do(Trade("Warrior", 1, "Dwarf"))
    assert [game["Dwarf"].bonus("attack", round) for round in (1, 2)] == [0, 1]


def test_healing_stops_at_starting_hit_points():
    game = Scene("warrior A1", gifts="Healing Potion")
    game.refuses(UseItem("Warrior", 1), "not hurt")
    assert game.set("Warrior", hit_points=7).do(UseItem("Warrior", 1)).hit_points("Warrior") == [8]


def test_advice_calls_a_cache_a_cache():
    game = Scene("warrior D2", HIDDEN, HOUSE).do(SearchForPassages("Warrior", "room"), 6)
    advice = GAME.advise(GAME.view(game.state, 1), SearchForTreasure("Warrior", at("C1")), ())
    assert advice == "search the cache on C1 for treasure"
