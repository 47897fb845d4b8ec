import json
import os
import signal
import sys
from functools import partialmethod
from pathlib import Path

import pytest
from msgspec.structs import replace

from tabletop.bots.simulation import Simulation, Tally
from tabletop.storage.replay import read_replay
from tabletop_ui.cli import simulate
from tests.cli.processes import launch
from tests.games.dragonstrike.scenes import GAME, adventure_text

THREE_GAMES = ("simulate", "lava-dragon", "--bots", "easy,EASY, easy", "--games", 3, "--seed", 7)


def test_the_report_gives_rates_intervals_and_lengths(run, monkeypatch):
    result = Tally(games=11, wins=(5, 5, 0), lengths=(20,) * 9 + (45,))
    monkeypatch.setattr(simulate, "tally", lambda trials, seats: result)
    assert run(*THREE_GAMES).out.splitlines() == [
        "Lava Dragon: 11 games, seed 7",
        "",
        "Seat  Level  Wins  Rate   95% interval",
        "1     easy   5     50.0%  23.7% to 76.3%",
        "2     easy   5     50.0%  23.7% to 76.3%",
        "3     easy   0     0.0%   0.0% to 27.8%",
        "",
        "Game length: 22.5 moves on average, 20 to 45.",
        "Left out: 1 game unfinished after 10,000 moves.",
    ]


def test_the_json_agrees_with_the_saved_replays(run, tmp_path):
    ran = run(*THREE_GAMES, "--json", "--save", "new/folder")
    result = json.loads(ran.out)
    files = sorted((tmp_path / "new/folder").iterdir())
    winners = [read_replay(file).result.winners for file in files]
    assert (ran.status, ran.err) == (0, "")
    assert [file.name for file in files] == [f"lava-dragon-seed7-{n}.jsonl" for n in (1, 2, 3)]
    assert (result["games"], result["finished"]) == (3, 3)
    assert result["wins"] == [winners.count((seat,)) for seat in range(3)]
    assert run("verify", *files).status == 0


def test_the_seed_that_is_reported_gives_the_same_result_again(run):
    call = ("simulate", "lava-dragon", "--games", 2, "--json")
    first = run(*call).out
    assert json.loads(first)["bots"] == ["normal", "normal"]
    assert run(*call, "--seed", json.loads(first)["seed"]).out == first


def test_any_number_of_cores_gives_the_same_report_and_the_same_games(run, monkeypatch, tmp_path):
    def played(folder):
        report = run(*THREE_GAMES, "--save", folder).out
        files = sorted((tmp_path / folder).iterdir())
        return report, [read_replay(file).records[1:] for file in files]

    alone = played("one")
    monkeypatch.setattr("tabletop_ui.cli.commands.cores", lambda: 2)
    assert played("two") == alone


@pytest.fixture
def interruptible():
    """A shell starts its background jobs deaf to Ctrl-C, and the tests may be one."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("interruptible")
@pytest.mark.parametrize("games", [0, 2])
def test_ctrl_c_reports_and_keeps_the_games_so_far(run, monkeypatch, tmp_path, games):
    play = Simulation.play

    def interrupted(simulation, index):
        if index == games:
            signal.raise_signal(signal.SIGINT)
        return play(simulation, index)

    monkeypatch.setattr(Simulation, "play", interrupted)
    ran = run(*THREE_GAMES, "--json", "--save", "games")
    assert (ran.status, ran.err) == (130, f"Stopped after {games} of 3 games.\n")
    result = json.loads(ran.out)
    assert result["games"] == sum(result["wins"]) == len(list(tmp_path.glob("games/*"))) == games


@pytest.mark.usefixtures("interruptible")
def test_ctrl_c_during_a_save_lets_that_game_be_counted(run, monkeypatch):
    monkeypatch.setattr(simulate, "write_whole", lambda *file: signal.raise_signal(signal.SIGINT))
    assert run(*THREE_GAMES, "--save", "games").err == "Stopped after 1 of 3 games.\n"


def test_games_that_all_go_unfinished_have_no_rates(run, monkeypatch):
    monkeypatch.setattr(Simulation, "play", partialmethod(Simulation.play, most_moves=3))
    assert run(*THREE_GAMES).out.splitlines()[1].startswith("Left out: 3 games unfinished")
    result = json.loads(run(*THREE_GAMES, "--json").out)
    assert (result["finished"], result["wins"], result["mean_moves"]) == (0, [0, 0, 0], None)


def test_saving_replaces_no_file(run, tmp_path):
    mine = tmp_path / "lava-dragon-seed7-1.jsonl"
    mine.write_text("mine")
    run(*THREE_GAMES, "--save", tmp_path)
    assert mine.read_text() == "mine"
    assert read_replay(tmp_path / "lava-dragon-seed7-1-2.jsonl").result


def test_replays_cannot_be_saved_in_a_file(run, replay):
    message = "Replays cannot be saved in game.jsonl: it is a file.\n"
    assert run(*THREE_GAMES, "--save", replay.name) == (1, "", message)


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [
        ("--bots", "easy", "for 2 to 4 players, not 1"),
        ("--bots", "", "for 2 to 4 players, not 0"),
        ("--bots", "easy,norml", 'Did you mean "normal"?'),
        ("--games", "0", "1 or more"),
        ("--jobs", "0", "1 or more"),
        ("--option", "rope=2", "true or false"),
    ],
)
def test_a_bad_call_is_refused_before_anything_is_made(run, tmp_path, flag, value, message):
    ran = run("simulate", "lava-dragon", flag, value, "--save", "games")
    assert (ran.status, ran.out, list(tmp_path.iterdir())) == (2, "", [])
    assert message in ran.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_the_json_stays_clean():
    ours, theirs = os.openpty()
    with os.fdopen(ours, "rb", buffering=0) as screen, os.fdopen(theirs, "wb") as terminal:
        ran = launch(*THREE_GAMES, "--json", stderr=terminal, TERM="xterm", COLUMNS="80")
        os.set_blocking(ours, False)
        shown = screen.read(4096)
    assert b"Playing" in shown
    assert json.loads(ran.out)["finished"] == 3


@pytest.mark.parametrize(("levels", "usual"), [(("easy",), "easy"), (("easy", "normal"), "normal")])
def test_the_default_level_is_one_that_the_game_has(levels, usual):
    assert replace(GAME.traits, levels=levels).usual_level == usual


def test_dragonstrike_seats_a_master_and_the_adventures_party_by_default(run):
    Path("mine.txt").write_text(adventure_text(heroes="2 to 3", goal="survive 1"), "utf-8")
    option = "adventure=mine.txt"
    _, out, _ = run("simulate", "dragonstrike", "--games", "1", "--option", option, "--json")
    assert json.loads(out)["bots"] == ["normal"] * 4
