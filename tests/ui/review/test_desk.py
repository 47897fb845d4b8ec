"""The review, as a user works it."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from tabletop.engine.values import Audience
from tabletop.games.dragonstrike import moves
from tabletop.storage.replay import read_replay
from tabletop_ui.games.dragonstrike.figures import centre
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.shell.review.pages import branches
from tests.games.dragonstrike.scenes import HOUSE
from tests.support.tables import reopened
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.review.samples import REPLAYS, sample

KNOCKED_OFF, CLIMBED, AT_THE_SUMMIT, SUMMONED = 77, 98, 100, 138


def rows(user, tab):
    user.press(tab)
    return user.page.review.furniture.pages[tab].rows


def write(user, words):
    user.press("Note on this step")
    user.dialog.field.setPlainText(words)
    user.press("Save")


@pytest.fixture
def reviewer(user):
    """At the start of a finished game of Lava Dragon, in which one step was taken back."""
    user.window.settings.reduced_motion = True
    user.window.open_replay(REPLAYS / "lava-dragon.jsonl")
    user.settle()
    user.press("Review")
    return user


def test_key_moments_are_reached_by_list_by_keys_and_by_pins(reviewer):
    user, viewpoint, track = reviewer, reviewer.page.viewpoint, reviewer.page.bar.track
    listed = rows(user, "Moments")
    user.click(listed[1])
    assert user.prompt == "Cleo climbed the rope to f3."
    assert [row.is_current for row in listed] == [False, True, False, False, False]
    user.keys("[")
    assert viewpoint.position == KNOCKED_OFF
    user.keys("]", "]")
    assert (viewpoint.position, user.prompt) == (AT_THE_SUMMIT, "Cleo reached the summit, at e4!")
    user.keys("]", "]")
    assert viewpoint.position == SUMMONED
    user.click(track, QPoint(round(track.x_of(KNOCKED_OFF)) + 15, track.height() - 10))
    assert viewpoint.position == KNOCKED_OFF


def test_the_board_is_asked_to_show_a_key_moment_that_is_jumped_to_but_not_passed(reviewer):
    user, shown, timeline = reviewer, [], reviewer.page.viewpoint.timeline
    user.scene.point_out = shown.append
    user.drag_timeline(*(step / 200 for step in range(100, 125)))
    assert (user.page.viewpoint.position > KNOCKED_OFF, shown) == (True, [])
    user.keys("]")
    assert shown == [timeline.sighting(CLIMBED)]


def test_a_long_list_comes_in_batches_which_follow_the_timeline(user, monkeypatch):
    monkeypatch.setattr("tabletop_ui.shell.review.rows._BATCH", 1)
    user.resume(sample("lava-dragon"))
    user.press("Review")
    user.page.bar.go_to(CLIMBED)
    listed = rows(user, "Moments")
    assert [row.is_current for row in listed] == [False, True, False]
    assert [row.label[:4] for row in listed] == ["Earl", "Cleo", "Late"]
    user.press("Later ones")
    user.click(listed[1])
    assert user.page.viewpoint.position == AT_THE_SUMMIT


def test_a_list_is_worked_by_keys_and_by_a_finger(reviewer):
    user, listed = reviewer, rows(reviewer, "Moments")
    user.keys("Home")
    listed[0].setFocus()
    user.keys("Down", "Return")
    assert user.page.viewpoint.position == CLIMBED
    window, finger = user.window.windowHandle(), QTest.createTouchDevice()
    at = listed[0].mapTo(user.window, listed[0].rect().center())
    QTest.touchEvent(window, finger).press(0, at, window).commit()
    QTest.touchEvent(window, finger).release(0, at, window).commit()
    user.qtbot.waitUntil(lambda: user.page.viewpoint.position == KNOCKED_OFF)


def test_entering_a_variation_only_looks_and_the_main_line_leads_back(reviewer):
    user, ending = reviewer, reviewer.table.head
    main, taken_back = rows(user, "Lines")
    user.click(taken_back)
    assert (user.dialog, user.table.outcome) == (None, None)
    assert user.page.review.is_in_variation
    assert user.page.viewpoint.timeline.sentence(user.page.viewpoint.position).text == (
        taken_back.label
    )
    user.click(main)
    assert user.table.head is ending
    assert user.window.store.catalogue().entries == ()


def test_making_a_variation_the_main_line_is_saved_and_leaves_the_result(reviewer):
    user, result = reviewer, reviewer.table.ledger.result
    user.press("Lines")
    user.press("Make this the main line")
    assert ["The result" in row.label for row in rows(user, "Lines")] == [False, True]
    (entry,) = user.window.store.catalogue().entries
    saved = user.window.store.open(entry.id).ledger
    assert entry.result == saved.result == result
    assert saved.main is not saved.ending


def test_while_a_game_is_on_entering_a_line_needs_the_agreement_that_an_undo_does(user):
    whole = sample("lava-dragon")
    table = reopened(whole, whole.ledger.tree.line[25].number)
    table.undo()
    user.resume(table)
    head = user.table.head
    user.press("Review")
    user.click(rows(user, "Lines")[1])
    assert "Everyone should agree" in user.dialog.text
    user.press("Cancel")
    assert user.table.head is head
    user.click(rows(user, "Lines")[1])
    user.press("We all agree")
    assert user.table.head not in (head, *head.upwards())


def test_a_note_is_written_shown_as_text_changed_and_removed(reviewer):
    user, card = reviewer, reviewer.page.review.card
    user.keys(".")
    write(user, "<b>Hm</b> & so")
    assert "now in your library" in user.notice
    assert (card.isVisible(), card.label) == (True, "<b>Hm</b> & so")
    user.keys(".")
    assert not card.isVisible()
    user.click(rows(user, "Notes")[0])
    assert user.page.viewpoint.position == 1
    user.press("Change this note")
    user.keys("!", "Return")
    assert [row.label for row in rows(user, "Notes")] == ["<b>Hm</b> & so!"]
    user.press("Change this note")
    user.press("Remove")
    assert rows(user, "Notes") == []
    assert read_replay(REPLAYS / "lava-dragon.jsonl").notebook.read_by(Audience.ALL, True) == []


def test_a_note_on_another_line_leads_there(reviewer):
    user = reviewer
    main, taken_back = rows(user, "Lines")
    user.click(taken_back)
    write(user, "Why not this?")
    noted = user.table.head, user.page.viewpoint.position
    user.click(main)
    (row,) = rows(user, "Notes")
    assert row.entry.detail == "On another line"
    user.click(row)
    assert (user.table.head, user.page.viewpoint.position) == noted


def test_a_note_that_is_too_long_is_refused_with_its_words_kept(reviewer):
    write(reviewer, "x" * 1001)
    assert "1,000 characters at most" in reviewer.dialog.trouble.text()
    assert len(reviewer.dialog.field.toPlainText()) == 1001


def test_a_bookmark_is_a_stop_between_key_moments(reviewer):
    reviewer.keys(".", ".", "Ctrl+B", "Home", "]")
    assert reviewer.page.viewpoint.position == 2
    reviewer.press("Remove the bookmark")
    reviewer.keys("Home", "]")
    assert reviewer.page.viewpoint.position == KNOCKED_OFF


def test_a_note_written_behind_the_curtain_leaves_no_mark_on_the_open_table(user):
    user.window.settings.reduced_motion = True
    user.resume(small_table("warrior A1", "[orc at H2]", HOUSE))
    user.press("Review")
    user.press("Notes")
    before = user.page.bar.track.grab().toImage()
    user.window.page.curtain.lift(0)
    user.settle()
    write(user, "The orc waits at H2.")
    assert [row.label for row in rows(user, "Notes")] == ["The orc waits at H2."]
    user.press("Note on this step")
    user.window.page.curtain.fall()
    user.settle()
    assert (user.dialog, rows(user, "Notes")) == (None, [])
    assert user.page.bar.track.grab().toImage() == before
    user.page.viewpoint.host.play(0, [moves.SetHitPoints("Warrior", 0)])
    assert [row.label for row in rows(user, "Notes")] == ["The orc waits at H2."]


def test_a_rail_goes_down_as_far_as_its_last_variation():
    lines = [SimpleNamespace(depth=depth, has_head=False) for depth in (0, 1, 2, 2, 1, 2)]
    assert [set(branch.rails) for branch in branches(lines)] == [
        {0},
        {0, 1},
        {0, 1},
        {0},
        {1},
        set(),
    ]


@pytest.mark.parametrize(
    ("game", "size"), [("drachenturm", (1024, 640)), ("lava-dragon", (800, 1280))]
)
def test_nothing_of_the_review_is_clipped_or_too_small_for_a_finger(launch, game, size):
    user = launch(size)
    user.window.open_replay(REPLAYS / f"{game}.jsonl")
    user.settle()
    user.press("Review")
    window = user.window
    for tab in ("Game", "Moments", "Lines", "Notes"):
        user.press(tab)
        scrolled = [area.widget() for area in window.findChildren(QScrollArea)]
        for button in filter(Button.isVisible, user.page.findChildren(Button)):
            assert min(button.width(), button.height()) >= theme.TOUCH
            assert button.parentWidget().rect().contains(button.geometry())
            if not any(area.isAncestorOf(button) for area in scrolled):
                assert window.rect().contains(QRect(button.mapTo(window, QPoint()), button.size()))
    assert window.size().toTuple() == size


def test_arriving_at_a_death_in_dragonstrike_brings_the_fallen_into_sight(launch):
    user = launch((1024, 640))
    user.window.settings.reduced_motion = True
    user.window.open_replay(REPLAYS / "dragonstrike.jsonl")
    user.page.toggle_review()
    timeline = user.page.viewpoint.timeline
    deaths = [at for at, kind in timeline.key_moments() if kind == "kill"]
    assert len(deaths) > 1
    for position in deaths[:3]:
        user.page.bar.go_to(position)
        user.settle()
        fallen = user.scene.known.named[timeline.sighting(position).figure]
        assert user.scene.shown_figure == fallen
        assert user.page.pane.view.in_sight.contains(*centre(fallen))
