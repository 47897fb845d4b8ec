"""Tips at the table."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect

from tabletop.engine.players import Player
from tabletop.engine.values import MASTER, Audience
from tabletop.games import GAMES
from tabletop.games.dragonstrike.moves import Feat
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.games.drachenturm.teacher import TARAX, TARAX_STAYS
from tabletop_ui.games.dragonstrike.teacher import MAP, PEEK
from tabletop_ui.games.lava_dragon.teacher import ROLL, SQUARE
from tabletop_ui.kit.frame import Frame
from tabletop_ui.shell.teaching import coach
from tabletop_ui.shell.teaching.coach import THE_TABLE, Coach
from tabletop_ui.shell.teaching.primer import Primer
from tests.games.drachenturm.tables import new_game, turn
from tests.games.dragonstrike.scenes import HOUSE, at
from tests.support.redeals import redeal
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.positions import phases, played_to, rests
from tests.ui.reach import buttons_in_reach


def card(user):
    return user.page.findChild(Coach).card


def tip(user):
    user.settle()
    return card(user).tip if card(user).isVisible() else None


def tap_the_board(user):
    user.scene.settle()
    user.tap(user.scene.targets()[0].at)


def tips_at(game, state, viewer=Audience.PUBLIC):
    """The open screen is given the public view, but the moves of whoever is to act."""
    rules = GAMES[game]
    seat = rules.to_act(state)[0]
    moves = rules.legal_moves(rules.view(state, seat))
    frame = Frame(rules.view(state, viewer), actor=seat, moves=moves)
    return list(PRESENTATIONS[game].teacher.tips(frame))


def test_a_tip_shows_when_its_phase_is_first_met_and_making_the_move_puts_it_away(user):
    user.sit_down()
    assert tip(user) == SQUARE
    assert card(user).accessibleName() == f"Tip: {SQUARE.title}. {SQUARE.text}"
    tap_the_board(user)
    assert user.prompt.startswith("Ben")
    assert tip(user) == THE_TABLE
    tap_the_board(user)
    assert tip(user) == ROLL
    user.press("Undo")
    assert tip(user) is None
    user.press("Redo")
    assert tip(user) == ROLL, "Taking a move back is not reading its tip."


def test_a_tip_that_was_read_stays_away_until_the_settings_bring_it_back(launch):
    user = launch()
    user.sit_down()
    user.press("Got it")
    assert tip(user) is None
    user = launch()
    user.sit_down()
    assert tip(user) == THE_TABLE
    user.press("Got it")
    assert tip(user) is None
    user.window.menus.settings.trigger()
    user.press("Show them again")
    user.press("Done")
    assert tip(user) == SQUARE


def test_tips_are_switched_off_on_the_card_and_on_again_in_the_settings(launch):
    user = launch()
    user.sit_down()
    user.press("How to play")
    assert isinstance(user.dialog, Primer)
    user.press("Close")
    tap_the_board(user)
    user.press("No more tips")
    assert tip(user) is None
    assert "Settings" in user.notice
    user = launch()
    user.sit_down(game="drachenturm")
    assert tip(user) is None
    user.window.menus.settings.trigger()
    user.press("Tips")
    assert tip(user).title == "Find the builders"


def test_there_is_none_for_a_computer_in_the_past_or_in_a_review(user):
    user.sit_down(Player("Hal", "blue", "easy"), Player("Ada", "green"))
    user.wait_for_a_person()
    assert user.window.settings.learnt.tips == {}
    assert tip(user) == SQUARE
    user.page.bar.go_to_start()
    assert tip(user) is None
    user.page.bar.go_to_end()
    assert tip(user) == SQUARE
    user.press("Review")
    assert tip(user) is None


@pytest.mark.parametrize("game", GAMES)
def test_a_tip_is_clear_of_the_board_and_of_the_games_own_panel(user, game):
    user.resume(played_to(game, phases(game)[0]))
    screen, settings = user.page, user.window.settings
    for text_size in ("usual", "largest"):
        settings.text_size = text_size
        settings.save()
        for size in ((1280, 800), (800, 1280), (1024, 640)):
            user.window.resize(*size)
            user.settle()
            assert tip(user)
            box = card(user).geometry()
            assert screen.rect().contains(box)
            assert len(buttons_in_reach(card(user))) == 2
            for part in (screen.pane, *screen.panels[1:]):
                place = QRect(part.mapTo(screen, QPoint()), part.size())
                in_sight = place & QRect(
                    screen.spread.mapTo(screen, QPoint()), screen.spread.size()
                )
                assert not box.intersects(in_sight), (text_size, size, part)
            strip = box.top() - screen.log.mapTo(screen, QPoint()).y()
            assert not 0 < strip < 44, "The log's heading is cut in half."


@pytest.mark.parametrize("game", GAMES)
def test_every_phase_has_a_tip_and_no_secret_decides_which(game):
    rules, rng, texts = GAMES[game], Random(1), {}
    for node in (*phases(game)[:-1], *rests(game)[:-1:7]):
        tips = tips_at(game, node.state)
        assert tips
        assert tips == tips_at(game, redeal(rules, node.state, Audience.PUBLIC, rng))
        assert tips == tips_at(game, node.state, Audience.ALL)
        for title, text in tips:
            assert texts.setdefault(title, text) == text, "Tips are remembered by their titles."


def test_the_masters_map_is_explained_only_behind_the_curtain(user):
    game = "dragonstrike"
    node = next(each for each in rests(game) if PEEK in tips_at(game, each.state))
    user.resume(played_to(game, node))
    on_the_open_screen = []
    while tip(user):
        on_the_open_screen.append(tip(user))
        user.press("Next tip" if "Next tip" in user.buttons() else "Got it")
    assert PEEK in on_the_open_screen
    assert MAP not in on_the_open_screen
    user.window.page.curtain.lift(MASTER)
    assert tip(user) == MAP
    user.window.page.curtain.fall()
    assert tip(user) != MAP


@pytest.mark.parametrize(("beginners", "told"), [(True, TARAX), (False, TARAX_STAYS)])
def test_only_those_who_can_meet_a_dragon_tile_twice_are_told_to_remember_it(beginners, told):
    table = new_game(beginners=beginners)
    turn(table, "dragon")
    assert told in tips_at("drachenturm", table.head.state)


def test_with_the_list_of_moves_open_each_tip_is_said_once_and_not_shown(user, monkeypatch):
    said = []
    monkeypatch.setattr(coach, "announce", lambda _, words: said.append(words))
    user.sit_down()
    user.press("Moves")
    for _ in range(2):
        user.scene.play(user.scene.frame.moves[0])
        assert tip(user) is None
    assert said == [f"Tip: {each.title}. {each.text}" for each in (SQUARE, ROLL)]


def test_a_tip_leaves_the_result_of_a_roll_readable(user):
    user.resume(small_table("warrior B2", "", HOUSE.replace("Dh", "Ph")))
    user.scene.play(Feat("Warrior", "lift", at("C2")))
    assert tip(user) is not None
    log = user.page.log
    newest = next(log.lines())
    line = QRect(0, int(newest.top), log.width(), int(newest.height))
    assert not card(user).geometry().intersects(line.translated(log.mapTo(user.page, QPoint())))
