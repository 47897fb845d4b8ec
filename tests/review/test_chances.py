from contextlib import closing
from multiprocessing import active_children
from random import Random

import pytest

from tabletop.bots.computer import autoplay
from tabletop.engine.tree import Step
from tabletop.engine.values import MASTER, Audience
from tabletop.games import GAMES
from tabletop.games.drachenturm.moves import Turn
from tabletop.games.lava_dragon.moves import Roll, Stay
from tabletop.review import background, chances
from tabletop.review.analysis import Better, Swing, turning_points
from tabletop.review.background import Job
from tabletop.review.chances import Study
from tests.games.drachenturm import tables as turm
from tests.review.studies import analysed, played_out, sample
from tests.support.redeals import redeal
from tests.support.tables import new_table, reopened
from tests.support.toys import TOYS


def begun(game, moves):
    """The first moves of a sample, as a game that is still on."""
    line = sample(game).ledger.tree.line
    return reopened(sample(game), line[moves].last_rest().number)


@pytest.fixture(scope="module", params=["lava-dragon", "drachenturm", "fluss-der-drachen"])
def finished(request):
    return sample(request.param), analysed(sample(request.param))


def test_there_are_chances_at_every_resting_position_and_they_add_up(finished):
    table, analysis = finished
    assert len(analysis.rests) == sum(not node.in_run for node in table.ledger.tree.line)
    assert analysis.rests[-1].position == table.timeline().end
    assert all(sum(rest.odds) == pytest.approx(1) for rest in analysis.rests)


def test_the_line_ends_with_the_winner_certain(finished):
    table, analysis = finished
    assert analysis.rests[-1].odds[analysis.side_of(table.outcome.winners[0])] == 1


def test_choices_luck_and_hands_account_for_the_whole_change(finished):
    _, analysis = finished
    account, chosen = analysis.account(0), sum(swing.chosen(0) for swing in analysis.swings)
    change = analysis.rests[-1].odds[0] - analysis.rests[0].odds[0]
    assert chosen + account.luck + account.hands == pytest.approx(change)


def test_a_run_is_one_swing_that_is_put_down_to_hands():
    table = sample("drachenturm")
    analysis, (reel,) = analysed(table), table.timeline().reels
    run = analysis.swing_at(reel.last)
    assert (run.kind, run.seat, run.luck(0), run.chosen(0)) == ("run", None, 0, 0)
    assert run.start < reel.first
    assert analysis.account(0).hands == run.change[0]


def test_the_turning_points_are_the_three_largest_swings_in_the_order_of_play():
    changes = 0.1, -0.3, 0.05, 0.2, -0.4
    swings = [Swing(n, n + 1, 0, (change, -change)) for n, change in enumerate(changes)]
    assert turning_points(swings, range(5)) == (1, 3, 4)


def test_a_chance_that_was_missed_is_a_turning_point_though_nothing_moved():
    swings = [Swing(n, n + 1, 0, (0.1, -0.1)) for n in range(3)]
    swings.append(Swing(3, 4, 0, (0, 0), better=Better(3, 0.3)))
    assert turning_points(swings, range(4)) == (0, 1, 3)


def test_a_swing_of_less_than_a_point_is_no_turning_point():
    assert turning_points([Swing(0, 1, 0, (0.004, -0.004))], [0]) == ()


def test_a_roll_is_all_luck():
    table = sample("lava-dragon")
    analysis, timeline = analysed(table), table.timeline()
    rolls = (node for node in table.ledger.tree.line if node.move == Roll())
    swings = [analysis.swing_at(timeline.position_after(node)) for node in rolls]
    assert any(swing.size > 0.1 for swing in swings)
    assert all(swing.luck(0) == swing.change[0] for swing in swings)


def test_staying_put_with_steps_in_hand_is_a_bad_choice_and_stepping_was_better():
    table = new_table(GAMES["lava-dragon"])
    while (duty := table.head.state.duty).kind != "steps" or duty.steps < 2:
        autoplay(table, level="normal")
    before = table.timeline().end
    table.play(duty.seat, Stay())
    swing = analysed(table).swings[-1]
    assert swing.chosen(duty.seat) < -0.02
    assert swing.better.position == before
    assert swing.better.words.startswith("step")


def tower_after(*tiles, to_the_end=True):
    """The swing of each tile that is turned. Turning `dragon` twice turns the same one."""
    table = turm.new_game()
    turm.turn(table, *tiles)
    return analysed(played_out(table) if to_the_end else table).swings[: len(tiles)]


def test_turning_a_dragon_is_bad_luck_the_first_time_and_a_bad_choice_the_second():
    first, second = tower_after("dragon", "dragon")
    assert (first.chosen(0), first.better) == (0, None)
    assert second.chosen(0) < -0.02
    assert second.better is not None


def test_until_there_is_a_result_a_tile_that_was_turned_back_is_not_judged_or_named():
    for swing in tower_after("dragon", "dragon", to_the_end=False):
        assert (swing.kind, swing.better) == ("veiled", None)
        assert "dragon" not in swing.story


def test_until_there_is_a_result_it_does_not_show_which_tiles_were_turned_back():
    same, different = turm.new_game(), turm.new_game()
    dragons = [square for square, tile in enumerate(same.head.state.faces) if tile == "dragon"]
    for table, squares in ((same, dragons[:1] * 2), (different, dragons[:2])):
        for square in squares:
            turm.play(table, Turn(square))
    assert analysed(same) == analysed(different)


@pytest.mark.parametrize("game", ["dragonstrike", "drachenturm", "fluss-der-drachen"])
def test_until_there_is_a_result_dealing_the_secrets_anew_changes_nothing(game):
    table, other, rng = begun(game, 40), begun(game, 40), Random(1)
    for node in other.ledger.tree.line[1:]:
        node.state = redeal(table.game, node.state, Audience.PUBLIC, rng)
        node.steps = (*node.steps[:-1], Step(node.steps[-1].event, node.state))
    assert other.head.state != table.head.state
    assert analysed(other, Audience.ALL) == analysed(table, Audience.ALL)


def test_until_there_is_a_result_the_dragon_masters_moves_are_not_judged():
    swings = analysed(begun("dragonstrike", 40)).swings
    assert {swing.kind for swing in swings if swing.seat == MASTER} == {"veiled"}
    assert {swing.kind for swing in swings if swing.seat != MASTER} == {"judged"}


def test_with_a_result_a_viewer_who_sees_the_cave_cards_gets_other_chances():
    table = sample("fluss-der-drachen")
    lines = [[rest.odds for rest in analysed(table, who).rests] for who in (Audience.PUBLIC, 0)]
    assert lines[0] != lines[1]


def test_a_better_move_that_rests_on_a_secret_is_told_only_to_those_who_know_it():
    table = played_out(new_table(GAMES["fluss-der-drachen"], seed=3))

    def told_of_ada(viewer):
        swings = analysed(table, viewer).swings
        return {bool(swing.better.words) for swing in swings if swing.better and swing.seat == 0}

    assert told_of_ada(0) == told_of_ada(Audience.ALL) == {True}
    assert told_of_ada(1) == told_of_ada(Audience.PUBLIC) == {False}


def test_a_game_that_gives_no_signs_is_even_until_it_ends():
    analysis = analysed(played_out(new_table(TOYS["hands"])))
    assert {rest.odds for rest in analysis.rests[:-1]} == {(0.5, 0.5)}


def test_the_line_comes_first_and_then_the_largest_swings_are_judged():
    study = Study(sample("lava-dragon"))
    assert {swing.kind for swing in study.sketch.swings} == {"pending"}
    findings = list(study.findings())
    assert {place for place, _ in findings[:3]} == set(study.sketch.turning_points)
    assert study.sketch.amended(findings[:1]).progress == 1 / len(study.sketch.swings)
    assert study.sketch.amended(findings).progress == 1


def test_in_an_endless_game_only_the_largest_swings_are_judged(monkeypatch):
    monkeypatch.setattr(chances, "_MOST_JUDGED", 5)
    analysis = analysed(sample("lava-dragon"))
    kinds = [swing.kind for swing in sorted(analysis.swings, key=lambda swing: -swing.size)]
    assert (set(kinds[:5]), set(kinds[5:]), analysis.progress) == ({"judged"}, {"slight"}, 1)


def test_two_other_processes_come_to_the_same_analysis_of_the_line_to_the_head(qtbot, monkeypatch):
    monkeypatch.setattr(background, "_MOVES_FOR_ONE", 0)
    table = reopened(sample("lava-dragon"))
    table.undo()
    job = Job(table, Audience.PUBLIC)
    with closing(job):
        qtbot.waitUntil(lambda: job.collect() or job.is_over, timeout=60_000)
    assert (job.failure, job.latest) == ("", analysed(table))


def test_a_job_that_is_closed_at_once_leaves_no_process():
    before = set(active_children())
    Job(sample("lava-dragon"), Audience.PUBLIC).close()
    assert set(active_children()) <= before
