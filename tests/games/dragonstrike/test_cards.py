"""Casting, and what every card does."""

import pytest

from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.creatures import MONSTERS
from tabletop.games.dragonstrike.figures import Condition
from tabletop.games.dragonstrike.moves import (
    Attack,
    Breathe,
    Cast,
    EndTurn,
    UseItem,
)
from tests.games.dragonstrike.scenes import HOUSE, Scene, at, edge, squares

FAIL, SAVE = 5, 6
GIANT, ORC = "Giant 1", "Orc 1"


def arena(hero="wizard"):
    """The hero has a wounded, webbed friend to the south and two monsters to the east."""
    secrets = (
        "[giant at E2]; [orc at C3]; [door at B2 north]; [lock at B2 north]; [trap at F5, G5];"
        "[wall at G1 east, G2 east]; [passage at G1 east]; [boulder at H3]; [troll at H1]"
    )
    game = Scene(f"{hero} B2, dwarf A3", secrets).set(hero.title(), hit_points=1)
    return game.set("Dwarf", hit_points=1, conditions=(Condition("webbed"),))


def facts(game):
    """Whatever a card might change, under a short name."""
    known = game.known
    found = {
        "hourglass": known.hourglass,
        "dark": sum(len(dark.squares) for dark in known.darkness),
        "open doors": sum(door.state == "open" for door in known.doors),
        "traps": len(game.secrets.traps),
        "passages": len(game.secrets.passages),
    }
    for figure in known.figures:
        name = "hero" if figure is known.figures[0] else figure.name
        statuses = sorted(c.what for c in figure.conditions if not c.by)
        found |= {f"{name} hp": figure.hit_points, f"{name} at": str(figure.square)}
        found |= {f"{name} is": " ".join(statuses), f"{name} seat": figure.seat}
        for stat in (
            "armor",
            "speed",
            "attack",
            "save",
            "traps",
            "passages",
            "strength",
            "dexterity",
        ):
            found[f"{name} {stat}"] = figure.bonus(stat, known.round)
    return found


def changes(before, game):
    """A figure that has just appeared counts by its square alone."""
    after = facts(game).items()
    return {k: v for k, v in after if before.get(k, None if k.endswith(" at") else v) != v}


def aimed(aim):
    return (None, edge(aim)) if " " in aim else (at(aim), None) if aim else (None, None)


SPELLS = {
    "spark-dart": ("E2", (), {"Giant 1 hp": 5}),
    "lullaby": ("E2", (FAIL,), {"Giant 1 is": "asleep"}),
    "mend": ("A3", (), {"Dwarf hp": 3}),
    "glass-shield": ("B2", (), {"hero armor": 2}),
    "open-sesame": ("B1 B2", (), {"open doors": 1}),
    "gust": ("C3", (), {"Orc 1 at": "E5", "Orc 1 speed": -2}),
    "web": ("D2", (FAIL, SAVE), {"Orc 1 is": "webbed"}),
    "charm": ("E2", (FAIL,), {"Giant 1 is": "charmed", "Giant 1 seat": 1}),
    "levitation": ("B2", (), {"hero is": "flying"}),
    "darkness": ("E4", (), {"dark": 9}),
    "flame-lance": ("E2", (FAIL,), {"Giant 1 hp": 4}),
    "vanish": ("B2", (), {"hero is": "invisible"}),
    "firestorm": ("D2", (SAVE, FAIL), {"Orc 1 hp": 0, "Giant 1 hp": 4}),
    "thunderbolt": ("E2", (FAIL,), {"Giant 1 hp": 3}),
    "deep-freeze": ("D2", (SAVE, FAIL), {"Giant 1 hp": 5, "Giant 1 is": "stunned"}),
    "renewal": ("A3", (), {"Dwarf hp": 5, "Dwarf is": ""}),
    "far-step": ("F2", (), {"hero at": "F2"}),
    "still-the-sands": ("", (), {"hourglass": 22}),
}
DARK_SPELLS = {
    "dark-bolt": ("A1", (FAIL,), {"hero hp": 6}),
    "dread": ("A1", (FAIL,), {"hero is": "stunned"}),
    "flame-ring": ("B1", (FAIL,), {"hero hp": 7}),
    "leech": ("A1", (FAIL,), {"hero hp": 7, "Teraptus hp": 2}),
    "iron-bonds": ("A1", (FAIL,), {"hero is": "bound"}),
    "wither": ("A1", (FAIL,), {"hero attack": -2}),
    "raise-the-guard": ("", (), {"Death Knight 1 at": "F1"}),
    "shadow-step": ("H4", (), {"Teraptus at": "H4"}),
    "bone-armor": ("", (), {"Teraptus armor": 2}),
    "call-the-dragon": ("", (), {"hourglass": 18}),
}
USED = {
    "healing-potion": ("", (), {"hero hp": 3}),
    "phoenix-feather": ("", (), {"hero hp": 6}),
    "healers-salve": ("A3", (), {"Dwarf hp": 2}),
    "fireproof-potion": ("", (), {"hero is": "fireproof"}),
    "potion-of-haste": ("", (), {"hero speed": 4}),
    "giants-brew": ("", (), {"hero attack": 3, "hero strength": 3}),
    "potion-of-flight": ("", (), {"hero is": "flying"}),
    "vanishing-dust": ("", (), {"hero is": "invisible"}),
    "smelling-salts": ("A3", (), {"Dwarf is": ""}),
    "wand-of-sparks": ("E2", (), {"Giant 1 hp": 5}),
    "frost-wand": ("E2", (FAIL,), {"Giant 1 is": "stunned"}),
    "fire-flask": ("D2", (SAVE, FAIL), {"Giant 1 hp": 4}),
    "storm-javelin": ("E2", (SAVE,), {"Giant 1 hp": 5}),
    "spider-net": ("E2", (FAIL,), {"Giant 1 is": "webbed"}),
    "horn-of-gales": ("C3", (FAIL,), {"Orc 1 at": "E5"}),
    "skeleton-key": ("B1 B2", (), {"open doors": 1}),
    "trapfinders-lantern": ("", (), {"traps": 1}),
    "masons-chalk": ("", (), {"passages": 0}),
    "sands-of-time": ("", (), {"hourglass": 22}),
}
WORN = {
    "magic-sword": ("elf", {"hero attack": 1}),
    "runed-axe": ("warrior", {"hero attack": 2}),
    "moonwood-bow": ("elf", {"hero attack": 2}),
    "whisper-dagger": ("thief", {"hero attack": 2}),
    "lion-shield": ("warrior", {"hero armor": 1}),
    "starry-robe": ("wizard", {"hero armor": 2}),
    "silver-mail": ("thief", {"hero armor": 1}),
    "warding-amulet": ("elf", {"hero save": 2}),
    "ember-ring": ("elf", {"hero save": 1, "hero speed": 1}),
    "hare-boots": ("elf", {"hero speed": 2}),
    "ogre-gauntlets": ("elf", {"hero strength": 3}),
    "cats-ring": ("elf", {"hero dexterity": 2}),
    "owl-helm": ("elf", {"hero traps": 2, "hero passages": 2}),
}
TRAPS = {
    "spiked-pit": ((), {"hero hp": 7, "hero speed": -2}),
    "darts": ((), {"hero hp": 7}),
    "falling-stones": ((FAIL,), {"hero hp": 6}),
    "fire-jet": ((SAVE, FAIL), {"Dwarf hp": 6}),
    "sleeping-gas": ((FAIL,), {"hero is": "asleep"}),
    "snare": ((), {"hero is": "webbed"}),
    "weakening-rune": ((FAIL,), {"hero attack": -2}),
    "acid-spray": ((), {"hero armor": 0}),
    "alarm-gong": ((), {"hourglass": 19}),
    "guards-hatch": ((), {"Orc 1 at": "B1"}),
    "smoke-pot": ((), {"dark": 9}),
}


def test_the_box_holds_110_cards_and_each_that_is_played_is_tested_here():
    decks = (
        cards.HERO_SPELLS,
        cards.TERAPTUS_SPELLS,
        cards.TREASURES,
        cards.TRAPS,
        cards.REFERENCE,
    )
    counts = [len(cards.every_copy(deck)) for deck in decks]
    assert (counts, cards.SNEAK_ATTACK.copies, len(MONSTERS)) == ([30, 10, 38, 12, 5], 5, 10)
    by_level = [sum(c.copies for c in cards.HERO_SPELLS if c.level == n) for n in (1, 2, 3)]
    assert by_level == [12, 12, 6]
    tested = [*SPELLS, *DARK_SPELLS, *USED, "seers-orb", *WORN, *TRAPS]
    assert sorted(tested) == sorted(card.id for deck in decks[:4] for card in deck)
    assert max(len(card.text) for card in cards.CARDS.values()) <= 90


@pytest.mark.parametrize("spell", SPELLS)
def test_what_a_heros_spell_does(spell):
    aim, faces, expected = SPELLS[spell]
    game = arena().set("Wizard", spells=(spell,))
    before = facts(game)
    assert changes(before, game.do(Cast("Wizard", spell, *aimed(aim)), *faces)) == expected
    assert game["Wizard"].spells == ()


@pytest.mark.parametrize("spell", DARK_SPELLS)
def test_what_a_spell_of_teraptus_does(spell):
    aim, faces, expected = DARK_SPELLS[spell]
    game = Scene("warrior A1", "[teraptus at E1]").stack(spells=(spell,)).to_master()
    before = facts(game.set("Teraptus", hit_points=1))
    assert changes(before, game.do(Cast("Teraptus", spell, *aimed(aim)), *faces)) == expected
    assert game.secrets.spells == ()
    game.refuses(Attack("Teraptus", "Warrior"), "already acted")


@pytest.mark.parametrize("treasure", USED)
def test_what_using_a_treasure_does(treasure):
    aim, faces, expected = USED[treasure]
    game, card = arena("elf"), cards.CARDS[treasure]
    move = UseItem("Elf", game.give("Elf", treasure), *aimed(aim))
    before = facts(game)
    assert changes(before, game.do(move, *faces)) == expected
    assert bool(game["Elf"].items) == (card.uses != 1)
    assert previews.has_action(game.known, "Elf") == (card.use == "free")


def test_the_seers_orb_shows_what_is_behind_walls():
    game = Scene("elf A2", "[orc at D2, H2]", HOUSE)
    game.do(UseItem("Elf", game.give("Elf", "seers-orb")))
    assert [figure.square for figure in game.known.figures] == [at("A2"), at("D2")]


@pytest.mark.parametrize("treasure", WORN)
def test_what_carrying_a_treasure_does(treasure):
    hero, expected = WORN[treasure]
    game = Scene(f"{hero} A1")
    before = facts(game)
    game.refuses(UseItem(hero.title(), game.give(hero.title(), treasure)), "only carry")
    assert changes(before, game) == expected


@pytest.mark.parametrize("trap", TRAPS)
def test_what_a_trap_does(trap):
    faces, expected = TRAPS[trap]
    game = Scene("warrior A2, dwarf C3", "[trap at B2]", gifts="Lion Shield")
    before = facts(game.stack(trap_deck=(trap,)))
    game.walk("Warrior", "B2", *faces)
    assert changes(before, game) == expected | {"hero at": "B2", "traps": 0}


def test_bonuses_count_in_rolls_armor_and_speed():
    game = Scene("warrior A1", "[orc at A2]", gifts="Hare Boots, Lion Shield, Cat’s Ring")
    assert at("I1") in game.reach("Warrior")
    game.to_master().do(Attack("Orc 1", "Warrior"), 6).end_turn().feat("Warrior", "leap", "C1", 4)
    assert (game["Warrior"].hit_points, game["Warrior"].square) == (8, at("C1"))


def test_casting_is_an_action_and_each_copy_of_a_card_is_one_casting():
    game, dart = (
        arena().set("Wizard", spells=("spark-dart",) * 2),
        Cast("Wizard", "spark-dart", at("E2")),
    )
    game.do(dart).refuses(dart, "already acted")
    game.next_round().do(dart).next_round().refuses(dart, "does not have that spell")


def test_a_spell_needs_sight_and_a_clear_shot_unless_its_card_differs():
    game = Scene("wizard A1, dwarf B1, elf D5", "[orc at D1, A5]; [boulder at A3]")
    game.refuses(Cast("Wizard", "spark-dart", at("A5")), "cannot see")
    game.refuses(Cast("Wizard", "thunderbolt", at("D1")), "in the way")
    assert Cast("Wizard", "spark-dart", at("D1")) in game.listed


def test_a_spell_passes_a_portcullis():
    game = Scene("wizard A1", "[orc at D1]; [portcullis at B1 east]")
    assert Cast("Wizard", "thunderbolt", at("D1")) in game.listed


def test_an_area_is_cut_by_walls_and_closed_doors_and_hits_friends_too():
    game = Scene("wizard F2, dwarf D3", "[troll at C1]", HOUSE)
    blast = Cast("Wizard", "firestorm", at("C2"))
    assert set(previews.area(game.known, blast)) == squares("C1 D1 C2 D2 C3 D3")
    assert game.do(blast, FAIL, SAVE).hit_points("Dwarf", "Troll 1") == [5, 2]


def test_a_save_of_six_spares_the_target():
    assert not arena().do(Cast("Wizard", "lullaby", at("E2")), SAVE)[GIANT].helpless


def test_a_spell_stays_in_play_for_the_targets_turns_and_is_then_discarded():
    game = arena().do(Cast("Wizard", "lullaby", at("C3")), FAIL).walk("Wizard", "B3")
    assert [condition.card for condition in game[ORC].conditions] == ["lullaby"]
    assert [game.next_round()[ORC].helpless for _ in range(3)] == ["asleep", "asleep", None]


def test_a_stunned_hero_loses_exactly_one_turn():
    game = Scene("warrior A1", "[teraptus at E1]", spells="Dread").to_master()
    assert game.do(Cast("Teraptus", "dread", at("A1")), FAIL).end_turn().listed == [EndTurn()]
    assert game.next_round().reach("Warrior")


def test_a_charmed_monster_fights_for_the_caster_until_the_charm_ends():
    game = arena().do(Cast("Wizard", "charm", at("E2")), FAIL).end_turn().end_turn()
    assert game.do(Attack(GIANT, ORC), 5)[ORC].fate == "dead"
    assert [game.next_round()[GIANT].seat for _ in range(4)] == [1, 1, 1, 0]


def test_levitation_shifts_a_boulder():
    game = Scene("wizard A1", "[boulder at D1]").set("Wizard", spells=("levitation",))
    assert game.do(Cast("Wizard", "levitation", at("D1"))).known.boulders == (at("E1"),)


def test_darkness_blocks_sight_for_two_rounds():
    game = Scene("wizard A1").set("Wizard", spells=("darkness",))
    assert not game.do(Cast("Wizard", "darkness", at("D1"))).sees("Wizard", "G1")
    assert [game.next_round().sees("Wizard", "G1") for _ in range(2)] == [False, True]


def test_an_invisible_hero_cannot_be_targeted_until_attacking():
    game = Scene("warrior A1", "[orc at B1]", gifts="Vanishing Dust").do(UseItem("Warrior", 1))
    game.to_master().refuses(Attack(ORC, "Warrior"), "invisible")
    game.end_turn().do(Attack("Warrior", ORC), 1)
    assert Attack(ORC, "Warrior") in game.to_master().listed


def test_fire_harms_neither_the_fire_elemental_nor_a_fireproof_hero():
    game = Scene("wizard A1", "[fire elemental at A4]", gifts="Fireproof Potion").with_dragon("D1")
    game.do(Cast("Wizard", "flame-lance", at("A4")), FAIL).do(UseItem("Wizard", 1))
    game.to_master().do(Breathe("Darkfyre", at("C1")), FAIL)
    assert game.hit_points("Wizard", "Fire Elemental 1") == [4, 4]


def test_a_spell_that_could_do_nothing_is_refused():
    game = Scene("wizard A1", "[death knight at A4]").with_dragon("D1")
    game.refuses(Cast("Wizard", "lullaby", at("A4")), "no power over")
    game.refuses(Cast("Wizard", "charm", at("D1")), "no power over")
    game.refuses(Cast("Wizard", "web", at("A1")), "not catch any enemy")
