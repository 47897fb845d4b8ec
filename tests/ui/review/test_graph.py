from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint

from tabletop.bots.computer import autoplay
from tabletop.engine.sides import Side
from tabletop.games import GAMES
from tabletop.games.lava_dragon.moves import Stay
from tabletop.review.analysis import Analysis, Better, Swing
from tabletop_ui.kit import theme
from tabletop_ui.shell.review.chances import analyst
from tabletop_ui.shell.review.chances.words import percent, signed, split
from tests.support.tables import new_table
from tests.ui.hand_job import HandJob
from tests.ui.review.samples import sample


@pytest.fixture
def jobs(monkeypatch):
    started = []

    def start(*task):
        started.append(HandJob(*task))
        return started[-1]

    monkeypatch.setattr(analyst, "Job", start)
    monkeypatch.setattr(analyst, "_LOOK_AGAIN", 0)
    monkeypatch.setattr(analyst, "_PLAY_SETTLES", 0)
    return started


def review(user, table="lava-dragon"):
    user.window.settings.reduced_motion = True
    user.resume(sample(table) if isinstance(table, str) else table)
    desk = user.page.review
    desk.set_open(True)
    desk.turn_to("Chances")
    user.settle()
    return SimpleNamespace(
        analyst=desk.analyst, graph=desk.furniture.graph, points=desk.furniture.points
    )


def work(user, jobs, until=1):
    jobs[-1].work(until)
    user.settle()


@pytest.mark.parametrize(
    ("chance", "words"), [(0, "0%"), (0.004, "<1%"), (0.5, "50%"), (0.996, ">99%"), (1, "100%")]
)
def test_only_a_finished_game_is_rounded_to_all_or_nothing(chance, words):
    assert percent(chance) == words


def test_a_change_is_given_in_points_with_its_sign():
    assert [signed(change) for change in (0.12, -0.12, -0.001)] == ["+12", "−12", "0"]


@pytest.mark.parametrize(
    ("mover", "change", "better", "words"),
    [
        (0, 0.3, None, "Choice +10 · Luck +20"),
        (1, 0.3, None, "Helped by Ben +10 · Luck +20"),
        (0, 0.1, None, "Choice +10"),
        (0, 0.01, Better(0, 0.25), "Choice: a chance missed −25"),
    ],
)
def test_a_swing_says_whose_choice_it_was(mover, change, better, words):
    analysis = Analysis((Side((0,)), Side((1,)), Side((2,))))
    odds = change, -change / 2, -change / 2
    swing = Swing(0, 1, mover, odds, "judged", (0.1, -0.05, -0.05), better)
    assert split(analysis, swing, ("Ada", "Ben", "Cy")) == words


def test_the_graph_and_the_turning_points_can_be_read_aloud(user, jobs):
    chances = review(user)
    work(user, jobs)
    assert chances.graph.accessibleDescription() == "Ada 100%, Ben 0%, Cleo 0%"
    assert "Ada summoned the dragon" in chances.points.cards[-1].label
    assert "Cancel" not in user.buttons()


def test_each_side_has_a_band_in_its_own_colour(user, jobs):
    chances = review(user)
    work(user, jobs)
    graph = chances.graph
    picture, x = graph.grab().toImage(), round(graph.x_of(graph.maximum() // 8))
    hues = [picture.pixelColor(x, y).hue() for y in range(16, graph.height() - 8)]
    blue, green, pink = (
        next(y for y, hue in enumerate(hues) if low <= hue <= high)
        for low, high in ((205, 225), (140, 170), (310, 340))
    )
    assert blue < green < pink


def test_a_tap_on_the_graph_goes_there(user, jobs):
    graph = review(user).graph
    work(user, jobs)
    user.click(graph, QPoint(round(graph.x_of(40)), graph.height() // 2))
    assert user.page.viewpoint.position == 40


def test_the_keys_go_from_rest_to_rest_and_between_turning_points(user, jobs):
    chances = review(user)
    work(user, jobs)
    analysis, viewpoint = chances.analyst.analysis, user.page.viewpoint
    first, second, _ = (analysis.swings[place].crux for place in analysis.turning_points)
    user.keys()
    chances.graph.setFocus()
    user.keys("Home", "Right", "Right", "Right", "Left")
    assert viewpoint.position == analysis.rests[2].position
    user.keys("PgDown", "PgDown")
    assert viewpoint.position == second
    user.keys("PgUp")
    assert viewpoint.position == first


def dawdled(times=1):
    """A game in which a knight with steps in hand stayed put, and the position before he did."""
    table = new_table(GAMES["lava-dragon"])
    for _ in range(times):
        while (duty := table.head.state.duty).kind != "steps" or duty.steps < 2:
            autoplay(table, level="normal")
        before = table.timeline().end
        table.play(duty.seat, Stay())
    return table, duty.seat, before


@pytest.fixture
def slip(user, jobs):
    """The better move that the user has just tapped the card of."""
    table, seat, before = dawdled()
    cards = review(user, table).points.cards
    work(user, jobs)
    (card,) = (card for card in cards if f"Better for {table.names[seat]}" in card.label)
    card.click()
    assert user.page.viewpoint.position == before
    return card.swing


def test_a_better_move_is_named_in_the_prompt_and_marked_on_the_board(user, slip):
    view = user.page.pane.view
    assert user.prompt.endswith(f": {slip.better.words}.")
    assert view.pointer == user.scene.pointer(slip.better.move) is not None
    user.press("Step back")
    assert ("Better" in user.prompt, view.pointer) == (False, None)


def test_trying_a_better_move_plays_it_all_and_keeps_the_old_one_as_a_variation(user, slip):
    old = user.table.head
    user.press("Try it")
    tried = user.table.ledger.tree.line[old.depth :]
    assert (len(tried) > 1, tried[0].parent) == (True, old.parent)
    assert tuple(node.move for node in tried) == slip.better.moves
    assert user.page.viewpoint.is_live
    assert len(user.page.review.landmarks.lines) == 2
    assert user.page.review.tab == "Game"


def test_closing_the_review_takes_the_better_move_off_the_board(user, slip):
    user.press("Review")
    assert ("Better" in user.prompt, user.page.pane.view.pointer) == (False, None)


def test_watching_a_turning_point_plays_it_and_stops_at_its_end(user, jobs, qtbot):
    card = review(user).points.cards[0]
    work(user, jobs)
    card.click()
    assert user.prompt.startswith("Next: Cleo rolled")
    user.press("Watch")
    qtbot.waitUntil(lambda: not user.page.bar.is_playing)
    assert user.page.viewpoint.position == card.swing.end


def test_a_slip_that_is_no_turning_point_has_a_card_a_key_and_a_notch(user, jobs):
    chances = review(user, dawdled(times=5)[0])
    work(user, jobs)
    graph, swing, viewpoint = chances.graph, chances.points.slips[0].swing, user.page.viewpoint
    assert chances.points.slips[0].label.startswith("A better move")
    user.keys()
    graph.setFocus()
    viewpoint.seek(swing.crux - 1)
    user.keys("Up")
    assert (viewpoint.position, chances.analyst.visited) == (swing.crux, swing)
    user.keys("Home")
    user.click(graph, QPoint(round(graph.x_of(swing.crux)) + 3, graph.height() - 20))
    assert (viewpoint.position, chances.analyst.visited) == (swing.crux, swing)


def test_a_run_is_said_to_be_down_to_the_players_hands(user, jobs):
    cards = review(user, "drachenturm").points.cards
    work(user, jobs)
    assert "Down to the players’ hands" in cards[-1].label


def test_cancelling_keeps_the_line_and_can_be_taken_up_again(user, jobs):
    chances = review(user)
    work(user, jobs, until=0.5)
    assert chances.points.progress.accessibleName() in (
        "Judging the moves: 49%",
        "Judging the moves: 51%",
    )
    user.press("Cancel")
    assert jobs[0].is_over
    assert chances.analyst.analysis.rests
    user.press("Analyse")
    work(user, jobs)
    assert (len(jobs), chances.analyst.stage) == (2, "done")


def test_a_failure_is_told_and_the_table_stays_open(user, jobs):
    chances = review(user)
    jobs[0].failure, jobs[0].is_over = "Its process was stopped.", True
    user.settle()
    assert chances.points.progress.accessibleName() == "The analysis failed"
    assert "Analyse" in user.buttons()


@pytest.mark.parametrize("way_out", ["close the review", "leave the table"])
def test_nothing_is_left_working(user, jobs, way_out):
    review(user)
    if way_out == "close the review":
        user.page.review.set_open(False)
    else:
        user.window.show_lobby()
    assert jobs[0].is_over


def test_reopening_the_review_does_not_work_it_out_again(user, jobs):
    review(user)
    work(user, jobs)
    user.page.review.set_open(False)
    user.page.review.set_open(True)
    assert len(jobs) == 1


def test_a_move_begins_a_new_analysis_and_an_undo_clears_the_old_line(user, jobs):
    chances = review(user, new_table(GAMES["lava-dragon"]))
    work(user, jobs)
    user.page.viewpoint.play(0, user.table.legal_moves(0)[:1])
    user.settle()
    assert (len(jobs), len(chances.analyst.analysis.rests)) == (2, 1)
    work(user, jobs)
    assert len(chances.analyst.analysis.rests) == 2
    user.press("Undo")
    assert chances.analyst.analysis.rests == ()


def test_six_sides_and_their_turning_points_fit(launch, jobs):
    table = new_table(GAMES["dragon-hunters"], 6, options={"tiles": 12})
    while table.outcome is None:
        autoplay(table, level="easy")
    user = launch(theme.SMALLEST_WINDOW)
    points = review(user, table).points
    work(user, jobs)
    user.page.grab()
    parts = [part.geometry() for part in (*points.cards, points.accounts)]
    assert all(points.rect().contains(part) for part in parts)
    assert not any(one.intersects(other) for one in parts for other in parts if one is not other)
