"""A hero's turn, by taps, buttons and keys."""

import pytest
from PySide6.QtCore import QPoint, QRect

from tabletop.games.dragonstrike import moves
from tests.games.dragonstrike.scenes import FIELD, HOUSE, WILDS, at, edge
from tests.ui.games.dragonstrike.tables import LUCKY

BARRED = HOUSE.replace("Dh", "Ph")


def test_a_walk_is_previewed_and_then_confirmed(start):
    hero = start()
    head, before = hero.table.head, hero.board_picture()
    hero.touch("C3")
    assert hero.table.head is head
    assert hero.board_picture() != before
    hero.press("Cancel")
    assert hero.board_picture() == before
    hero.touch("C3", "D2")
    assert hero.table.head is head
    hero.touch("D2")
    assert hero["Warrior"].square == at("D2")


def test_a_tap_on_a_distant_monster_walks_up_and_attacks(start):
    hero = start("warrior A1", "[troll at D1]")
    hero.touch("D1")
    hero.confirm()
    assert hero["Warrior"].square.x == 2
    assert hero.last_move == moves.Attack("Warrior", "Troll 1")


@pytest.mark.parametrize("surprise", ["[trap at J4, J5]", "[orc at K1]"])
def test_a_surprise_on_the_way_calls_the_attack_off(start, surprise):
    """The orc is round the corner, and is seen only from beside the troll."""
    hero = start("warrior G4", f"[darkfyre at A1]; [troll at L4]; {surprise}", HOUSE)
    assert (hero.known.traps, hero.known.named.get("Orc 1")) == ((), None)
    hero.touch("L4")
    assert "then attack" in hero.prompt
    hero.confirm()
    assert isinstance(hero.last_move, moves.Walk)
    assert hero.known.traps or "Orc 1" in hero.known.named


def test_a_door_is_walked_to_opened_and_closed(start):
    hero = start("warrior A1", "", HOUSE)
    hero.touch("B2 C2", "B2 C2")
    assert (hero["Warrior"].square, hero.known.door(edge("B2 C2"))) == (at("B2"), "open")
    hero.touch("B2 C2")
    hero.press("Other", "Close the door")
    hero.confirm()
    assert hero.known.door(edge("B2 C2")) == "closed"


def test_a_locked_door_offers_feats(start):
    hero = start("warrior B2", "[lock at B2 east]", HOUSE)
    hero.touch("B2 C2", "B2 C2")
    assert hero.known.door(edge("B2 C2")) == "locked"
    hero.touch("B2 C2")
    hero.press("Other", "kick")
    hero.confirm()
    assert hero.last_move == moves.Feat("Warrior", "kick-door", at("C2"))


def test_a_portcullis_can_be_lifted_or_bent(start):
    hero = start("warrior B2", "", BARRED)
    hero.touch("B2 C2")
    assert "raise" in hero.prompt
    hero.press("Other", "bend")
    hero.confirm()
    assert hero.last_move == moves.Feat("Warrior", "bend", at("C2"))


def test_a_chest_is_walked_to_and_its_treasure_shown(start):
    hero = start("warrior A1", "[chest at D1]; holds: Healing Potion")
    hero.touch("D1", "D1")
    assert [item.card.name for item in hero["Warrior"].items] == ["Healing Potion"]
    assert hero.find("Healing Potion")


def test_the_actions_take_the_place_of_whatever_was_being_read(start):
    hero = start()
    hero.press("The story", "Actions")
    assert hero.find("secret passages")


def test_a_spell_is_played_from_the_hand_and_aimed(start):
    hero = start("wizard A1", "[troll at D1]; [troll at D3]")
    hero.press("cards in hand", "Spark Dart")
    hero.touch("A3")
    assert hero.notice
    hero.touch("D3", "D3")
    assert hero.last_move == moves.Cast("Wizard", "spark-dart", at("D3"))


def test_an_area_can_be_centred_on_an_empty_square(start):
    hero = start(
        "wizard A1", "[troll at E1]; [troll at E3]", FIELD, moves.GiveCard("Wizard", "web")
    )
    hero.press("Actions", "spell", "Web")
    hero.touch("E2", "E2")
    assert hero.last_move == moves.Cast("Wizard", "web", at("E2"))


@pytest.mark.parametrize("kind", ["thief", "wizard"])
def test_every_kind_of_listed_move_can_be_found_through_the_actions_tray(start, kind):
    name = kind.title()
    gifts = [moves.GiveCard(name, "healing-potion"), moves.SetHitPoints(name, 1)]
    secrets = "[troll at B4]; [orc at E4]; [chest at A4]; holds: random"
    hero = start(f"{kind.replace('th', 'male-th')} A5", secrets, WILDS, *gifts)
    head, tried = hero.table.head, {}
    for move in hero.scene.frame.moves:
        if not isinstance(move, moves.ProposeFeat):
            traits = (getattr(move, trait, None) for trait in ("kind", "card", "sneak", "scope"))
            tried[type(move), *traits] = move
    for move in tried.values():
        hero.make(move)
        hero.room.host.jump(head)
        hero.settle()
    assert {key[0] for key in tried} >= {
        moves.Attack, moves.UseItem, moves.SearchForTreasure, moves.SearchForTraps,
        moves.SearchForPassages, moves.Question, moves.Feat, moves.Leave,
        moves.Cast if kind == "wizard" else moves.SearchChestForTraps,
    }  # fmt: skip


def test_a_treasure_is_given_to_a_friend(player):
    player.sit_down("Ada", "Ben", "Cy", **LUCKY)
    while player.known.turn is None:
        player.make(moves.TakeSuggestion())
    player.room.host.play(0, [moves.GiveCard(player.known.turn.figure, "healing-potion")])
    trade = next(move for move in player.scene.frame.moves if isinstance(move, moves.Trade))
    player.make(trade)
    assert trade.item in [item.number for item in player[trade.to].items]


def test_a_gargoyle_hovers(start):
    master = start("warrior A1", "[gargoyle at E1]")
    master.end_turn()
    master.make(moves.SetHeight("Gargoyle 1", hover=True))
    assert master["Gargoyle 1"].hovering


def test_a_hero_at_an_exit_may_stay_though_the_goal_is_met(start):
    hero = start("warrior A5", "[orc at E1]; name: Grub", FIELD, goal="slay Grub")
    hero.room.host.play(0, [moves.SetHitPoints("Grub", 0)])
    assert hero.known.goal_met
    assert hero.find("Leave")
    hero.make(moves.EndTurn())


def test_a_tap_that_can_do_nothing_says_why(start):
    hero = start("warrior A4", "[chest at L4]; holds: random", HOUSE)
    head = hero.table.head
    for place in ("L5", "H2", "F2 G2", "L4"):
        hero.page.pane.notice.clear()
        hero.touch(place)
        assert hero.notice.endswith("."), place
        assert hero.table.head is head


def test_a_turn_by_keyboard(start):
    hero = start()
    hero.keys("Right", "Right", "Return", "Return")
    assert hero["Warrior"].square != at("A1")
    for _ in range(30):
        if not hero.find("End turn").hasFocus():
            hero.keys("Tab")
    hero.keys("Return")
    assert hero.last_move == moves.EndTurn()


def test_heroes_and_spells_are_chosen_from_their_cards(player):
    player.sit_down("Ada", "Ben", game="dragonstrike")
    for move in (moves.ChooseHero("wizard"), moves.PickSpell("gust"), moves.TakeSuggestion()):
        player.make(move)
    assert "gust" in player["Wizard"].spells
    assert player.known.turn is not None


def test_a_tap_on_a_card_in_hand_takes_it_up(start):
    player = start("warrior A1", "[orc at H2]", HOUSE)
    player.room.host.play(0, [moves.GiveCard("Warrior", "healing-potion")])
    player.room.host.play(0, [moves.SetHitPoints("Warrior", 3)])
    panel = player.page.panels[1]
    player.click(panel, QPoint(40, 72))
    assert "use Healing Potion?" in player.prompt
    player.confirm()
    assert player["Warrior"].hit_points == 5


def test_the_hero_card_counts_what_is_worn(start):
    player = start("warrior A1", "[orc at H2]", HOUSE)
    card = QRect(0, 104, 288, 166)
    before = player.page.panels[0].grab(card).toImage()
    player.room.host.play(0, [moves.GiveCard("Warrior", "lion-shield")])
    assert player.page.panels[0].grab(card).toImage() != before
