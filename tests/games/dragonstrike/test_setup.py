"""Choosing heroes and spells, and the order of turns."""

from collections import Counter

from tabletop.games.dragonstrike.content.cards import CARDS, TRAPS, TREASURES, every_copy
from tabletop.games.dragonstrike.moves import (
    Attack,
    Cast,
    ChooseHero,
    EndTurn,
    PickSpell,
    SearchForTraps,
    TakeSuggestion,
    Walk,
)
from tests.games.dragonstrike.scenes import GAME, Scene, at


def levels(hero):
    return Counter(CARDS[spell].level for spell in hero.spells)


def test_one_dragon_master_faces_one_to_five_heroes():
    assert GAME.traits.master
    assert GAME.traits.seats == (2, 3, 4, 5, 6)


def test_heroes_are_chosen_in_seat_order_and_never_both_thieves():
    game = Scene(3)
    game.refuses(ChooseHero("elf"), "not your move", seat=2)
    game.refuses(EndTurn(), "First choose your hero")
    game.do(ChooseHero("male-thief"))
    assert game.seat == 2
    game.refuses(ChooseHero("female-thief"), "already has a thief")


def test_heroes_begin_together_at_full_hit_points():
    game = Scene(2).do(ChooseHero("warrior")).do(ChooseHero("dwarf"))
    assert [(hero.square, hero.hit_points) for hero in game.known.heroes] == [
        (at("L5"), 8),
        (at("L4"), 7),
    ]


def test_the_thief_holds_five_sneak_attacks():
    assert Scene(1).do(ChooseHero("female-thief"))["Thief"].sneak_attacks == 5


def test_the_wizard_picks_first_and_the_elf_from_what_is_left():
    game = Scene(2).do(ChooseHero("elf")).do(ChooseHero("wizard"))
    assert game.seat == 2
    game.do(PickSpell("mend")).do(PickSpell("mend"))
    game.refuses(PickSpell("mend"), "still there")
    game.do(TakeSuggestion())
    assert levels(game["Wizard"]) == {1: 4, 2: 3, 3: 2}
    assert game.seat == 1
    game.refuses(PickSpell("mend"), "still there")
    game.refuses(PickSpell("far-step"), "room for")
    game.do(TakeSuggestion())
    assert levels(game["Elf"]) == {1: 2, 2: 1}
    game.refuses(PickSpell("gust"), "already set out")


def test_the_suggested_party_has_a_warrior_and_a_wizard():
    game = Scene(2).do(TakeSuggestion()).do(TakeSuggestion())
    assert [hero.kind for hero in game.known.heroes] == ["warrior", "wizard"]


def test_named_treasures_are_set_aside_and_the_rest_shuffled():
    game = Scene(1, "[chest at A1]; holds: Magic Sword", gifts="Healing Potion")
    aside = Counter(every_copy(TREASURES)) - Counter(game.secrets.treasure_deck)
    assert aside == {"magic-sword": 1, "healing-potion": 1}
    assert sorted(game.secrets.trap_deck) == sorted(every_copy(TRAPS))
    assert game.secrets.trap_deck != every_copy(TRAPS)


def test_gifts_go_to_heroes_who_can_use_them():
    game = Scene("wizard A1, warrior B1", gifts="Magic Sword, Healing Potion")
    assert game.carried("Warrior") == ["Magic Sword"]
    assert game.carried("Wizard") == ["Healing Potion"]


def test_teraptus_has_the_adventures_spells_or_else_four_at_random():
    assert Scene(1, spells="Dread, Leech").secrets.spells == ("dread", "leech")
    assert len(set(Scene(1).secrets.spells)) == 4


def test_a_monster_for_a_larger_party_is_left_out():
    secrets = "[orc at A1]; party: 2"
    assert [len(Scene(heroes, secrets).secrets.lurkers) for heroes in (1, 2)] == [0, 1]


def test_heroes_play_in_seat_order_and_the_dragon_master_ends_the_round():
    game = Scene("warrior A1, dwarf B1")
    order = [(game.known.round, game.seat)]
    order += [(game.end_turn().known.round, game.seat) for _ in range(3)]
    assert order == [(1, 1), (1, 2), (1, 0), (2, 1)]


def test_a_hero_may_act_and_then_move():
    game = Scene("warrior A1", "[troll at B1]").do(Attack("Warrior", "Troll 1"), 1)
    game.refuses(Attack("Warrior", "Troll 1"), "already acted")
    assert game.walk("Warrior", "A4")["Warrior"].square == at("A4")


def test_a_hero_may_not_move_act_and_move_again():
    game = Scene("warrior A1", "[troll at C1]").walk("Warrior", "B1")
    game.do(Attack("Warrior", "Troll 1"), 1).refuses(Walk("Warrior", at("A1")), "any further")


def test_a_hero_cannot_move_another_figure():
    game = Scene("warrior A1, dwarf B1", "[orc at E1]")
    game.refuses(Walk("Dwarf", at("B2")), "not Dwarf’s turn")
    game.to_master().refuses(Walk("Dwarf", at("B2")), "not one of your monsters")


def test_monsters_go_one_at_a_time_once_each_in_any_order():
    game = Scene("warrior A1", "[orc at E1, E3]").to_master()
    game.walk("Orc 2", "D3").walk("Orc 1", "D1")
    game.refuses(Walk("Orc 2", at("C3")), "already had its go")


def test_a_monster_moves_and_attacks_in_either_order():
    game = Scene("warrior A1", "[orc at B1, E3]").to_master()
    game.do(Attack("Orc 1", "Warrior"), 6).walk("Orc 1", "D1")
    game.walk("Orc 2", "B2").do(Attack("Orc 2", "Warrior"), 6)
    assert game["Warrior"].hit_points == 6
    game.refuses(Walk("Orc 2", at("C2")), "any further")


def test_a_monster_can_do_nothing_but_move_and_attack():
    game = Scene("warrior A1", "[orc at B1]").to_master()
    game.refuses(SearchForTraps("Orc 1", "nearby"), "Only heroes")
    game.refuses(Cast("Orc 1", game.secrets.spells[0]), "does not have that spell")


def test_allies_act_after_the_heroes_and_just_before_the_dragon_master():
    game = Scene("warrior A1, dwarf B1", "[villager at C1]; name: Pip; state: ally")
    game.end_turn().end_turn()
    assert (game.seat, game.known.turn.figure) == (1, "Pip")
    assert game.walk("Pip", "C3").end_turn().seat == 0


def test_a_player_has_one_ally_at_most():
    game = Scene("wizard A1", "[villager at B1]; state: ally; [orc at A3]")
    game.refuses(Cast("Wizard", "charm", at("A3")), "only one ally")
