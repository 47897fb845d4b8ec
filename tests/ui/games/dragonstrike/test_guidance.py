"""The screen leads someone who has never played to what they most likely want."""

from tabletop.games.dragonstrike import moves
from tabletop_ui.games.dragonstrike.panels import HandPanel, seat_label
from tabletop_ui.games.dragonstrike.presentation import DragonStrikePresentation
from tabletop_ui.kit import theme
from tabletop_ui.kit.text import width_of
from tests.games.dragonstrike.scenes import FIELD, HOUSE, adventure_text, at, edge

BARRED = HOUSE.replace("Dh", "Ph")
MOG = "[orc at D1]; name: Mog; ask Turnips: In the cellar.; ask Geese: On the pond."


def test_the_last_button_puts_a_found_card_away_and_keeps_the_turn(start):
    hero = start("warrior A1", "[chest at B1]; holds: Healing Potion")
    hero.touch("B1", "B1")
    head = hero.table.head
    assert hero.reading.startswith("Treasure for Warrior")
    hero.click(hero.page.pane.prompt.buttons[-1])
    assert (hero.reading, hero.table.head) == ("", head)
    hero.press("cards in hand")
    assert "Continue" not in hero.buttons()


def test_a_tap_on_a_named_monster_offers_to_question_it_once(start):
    hero = start("warrior C1", MOG)
    hero.touch("D1")
    hero.press("Question")
    hero.confirm()
    assert hero.last_move == moves.Question("Warrior", "Mog")
    hero.press("No more questions", "End turn", "End turn")
    hero.touch("D1")
    assert "attack Mog?" in hero.prompt
    assert "Question" not in hero.buttons()


def test_a_tap_on_a_nameless_monster_does_not(start):
    hero = start("warrior C1", "[orc at D1]")
    hero.touch("D1")
    assert "attack Orc 1?" in hero.prompt
    assert "Question" not in hero.buttons()


def test_a_topic_that_has_been_answered_is_not_offered_again(start):
    hero = start("warrior A1", MOG)
    hero.make(moves.Question("Warrior", "Mog"))
    hero.press("Turnips")
    assert "In the cellar." in hero.reading
    assert [label for label in hero.buttons() if label.startswith("Ask:")] == ["Ask: Geese"]


def test_a_tap_beyond_a_portcullis_offers_to_raise_it_before_climbing_it(start):
    hero = start("warrior B2", "", BARRED)
    hero.touch("C2")
    assert "raise the portcullis?" in hero.prompt
    hero.press("Other", "climb")
    hero.confirm()
    assert hero.last_move == moves.Feat("Warrior", "climb", at("C2"))


def test_a_tap_beyond_a_raised_portcullis_never_offers_to_lower_it(start):
    hero = start("warrior B2", "", BARRED, moves.SetPortcullis(edge("B2 C2"), "raised"))
    while "move Warrior" in hero.prompt:
        there = "A2" if hero["Warrior"].square == at("B2") else "B2"
        hero.touch(there, there)
    assert hero["Warrior"].square == at("B2")
    hero.touch("C2")
    assert "lower" not in hero.prompt
    assert hero.notice


def test_a_hero_on_the_exit_is_not_told_to_head_for_one(start):
    secrets = "[chest at B1]; holds: Ring; [item Ring]"
    hero = start("warrior A1", secrets, goal="recover Ring", exits="A2")
    hero.touch("B1", "B1")
    hero.press("Continue")
    assert "Head for an exit!" in hero.prompt
    hero.touch("A2", "A2")
    assert "This is the way out!" in hero.prompt


def test_gifts_keep_their_title_when_a_sign_is_read_at_the_start(player, tmp_path):
    text = adventure_text("[object at B1]; name: Sign; text: No.", start="A1", gifts="Magic Sword")
    (tmp_path / "mine.txt").write_text(text, "utf-8")
    player.paint_only_for_pictures()
    player.sit_down("Ada", "Ben", game="dragonstrike", adventure=tmp_path / "mine.txt")
    player.press("Begin", "Suggested")
    assert player.reading == "Gifts for the journey Sign: No."


def test_the_hand_says_tap_to_play_only_while_a_card_can_be_played(start):
    hero = start("wizard A1", "[troll at D1]")
    panel = hero.page.findChild(HandPanel)
    assert panel.note(hero["Wizard"])[0] == "Tap to play"
    hero.end_turn()
    assert panel.note(hero["Wizard"])[0] == "Tap to read"


def test_a_seat_too_narrow_for_its_player_is_named_for_its_hero(start):
    warrior, font = start()["Warrior"], theme.font(11, bold=True)
    width = width_of("Warrior", font) + 2
    assert seat_label("Ada", warrior, font, width) == "Ada"
    assert seat_label("Computer 3", warrior, font, width) == "Warrior"


def test_the_standings_count_fallen_monsters_as_the_dragon_masters_loss(start):
    hero = start("warrior A1", "[orc at D1]", FIELD, moves.SetHitPoints("Orc 1", 0))
    master, _ = DragonStrikePresentation().standings(hero.scene.frame.view)
    assert dict(master.figures)["In the end"] == "Lost 1 monster"
