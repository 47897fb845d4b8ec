"""The `normal` heroes play every spell and treasure where it helps, and otherwise keep it."""

import pytest

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.events.base import publicly
from tabletop.games.dragonstrike.figures import Condition
from tests.games.dragonstrike.computers import of_kind, turn
from tests.games.dragonstrike.scenes import HOUSE, WILDS, Scene, edge

RING = "[item Ring]; [chest at L1]; holds: Ring"


def calm():
    game = Scene("wizard A5")
    floor = game.known.face.board.open_squares
    game.state = publicly(game.state, safe=floor, sounded=floor)
    return game


def brawl():
    return Scene("wizard A3", "[bugbear at D2, D3, D4]").set("Bugbear 1", hit_points=3)


def duel():
    return Scene("wizard A3", "[manscorpion at D3]")


def cornered():
    return Scene("wizard A1", "[manscorpion at B2]").set("Wizard", hit_points=2)


def wounded():
    return calm().set("Wizard", hit_points=1, full_hit_points=6)


def friend_in_a_web():
    return Scene("wizard A1, dwarf B1").set("Dwarf", conditions=(Condition("webbed"),))


def locked_out():
    game = Scene("wizard B2", "[lock at B2 east]", HOUSE, goal="enter Vault")
    return game.do(moves.OpenDoor("Wizard", edge("B2 C2")))


def fleeing(drawing=WILDS):
    game = Scene("wizard L5", RING, drawing, goal="recover Ring")
    game.give("Wizard", "Ring")
    return game


def far_from_home():
    game = Scene("wizard L4", RING, HOUSE, goal="recover Ring", exits="J1")
    game.give("Wizard", "Ring")
    return game


def under_the_dragon():
    return Scene("wizard A1").with_dragon("K3")


def late():
    return calm().do(moves.SetHourglass(2))


def by_a_strange_house():
    return Scene("wizard F4", "", HOUSE, goal="enter Vault")


def walled_out():
    sealed = "[wall at B2 east]; [passage at D3 south]"
    return Scene("wizard D4", f"{RING}; {sealed}".replace("L1", "D1"), HOUSE, goal="recover Ring")


def by_a_chest():
    return Scene("wizard J1", RING, goal="recover Ring")


OCCASIONS = {
    brawl: "spark-dart web flame-lance firestorm deep-freeze wand-of-sparks fire-flask",
    duel: "lullaby charm thunderbolt frost-wand spider-net glass-shield storm-javelin",
    cornered: "gust vanish vanishing-dust horn-of-gales giants-brew",
    wounded: "mend renewal healing-potion phoenix-feather healers-salve",
    friend_in_a_web: "smelling-salts",
    locked_out: "open-sesame skeleton-key",
    fleeing: "levitation potion-of-flight",
    far_from_home: "far-step potion-of-haste",
    under_the_dragon: "darkness fireproof-potion",
    late: "still-the-sands sands-of-time",
    by_a_strange_house: "seers-orb",
    walled_out: "masons-chalk",
    by_a_chest: "trapfinders-lantern",
}  # fmt: skip
PLAYS = [(card, occasion) for occasion, ids in OCCASIONS.items() for card in ids.split()]


def is_played(card, game):
    game.set("Wizard", spells=()).give("Wizard", card)
    return bool(of_kind(turn(game), moves.Cast | moves.UseItem))


def test_every_card_that_a_hero_can_play_has_its_occasion_here():
    playable = {c.id for c in (*cards.HERO_SPELLS, *cards.TREASURES) if c.use != "worn"}
    assert {card for card, _ in PLAYS} == playable


@pytest.mark.parametrize(("card", "occasion"), PLAYS)
def test_a_card_is_played_when_it_helps_and_kept_when_all_is_calm(card, occasion):
    assert is_played(card, occasion())
    assert not is_played(card, calm())


def test_a_blast_is_not_aimed_where_it_would_burn_a_friend_for_one_orc():
    game = Scene("wizard A3, thief F2, elf F4, dwarf H2, warrior H4", "[orc at G3]")
    assert not is_played("firestorm", game)


def test_fire_is_not_wasted_on_a_fire_elemental():
    assert not is_played("flame-lance", Scene("wizard A3", "[fire elemental at E3]"))
