"""What "Copy as test" gives is run, and must arrive at the very same position."""

import inspect
from pathlib import Path

import pytest

import tabletop
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop.review.outline import Outline
from tabletop.storage.replay import read_replay, write_replay
from tabletop_ui.shell.inspector.as_test import as_test
from tests.storage.tables import short_game
from tests.ui.inspector.debugger import SAMPLES

AWKWARD = ['O\'Brien "Bo" \\', '""" {x} # 🐉', "ليلى\u200d", "Зоя\u00a0%s"]


@pytest.fixture
def rebuilt(tmp_path):
    """Runs the test for a position, and gives its text and the state that it reached."""

    def rebuilt(table, position, viewer=Audience.ALL):
        text = as_test(Outline(table, viewer), position)
        last = text.splitlines()[-1]
        names = {}
        exec(f"{text}{last[: len(last) - len(last.lstrip())]}return step.state\n", names)
        (test,) = (value for name, value in names.items() if name.startswith("test_"))
        return text, test(*[tmp_path] * len(inspect.signature(test).parameters))

    return rebuilt


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_to_the_position_whatever_the_players_are_called(rebuilt, game):
    rules = GAMES[game]
    names = AWKWARD[: max(3, rules.traits.seats[0])]
    players = named_players(names, [None, "easy", None, None][: len(names)])
    table = Table(new_ledger(rules, players, {}, -5))
    for _ in range(12):
        if not table.head.in_run:
            tabletop.Table(table).autoplay("easy")
    table.undo()
    for position in (0, len(table.history) - 2):
        text, state = rebuilt(table, position)
        assert state == table.history[position].state
        assert "library.new(" in text


@pytest.mark.parametrize("game", GAMES)
def test_it_reaches_late_into_each_sample_and_into_runs(rebuilt, game):
    table = Table(read_replay(SAMPLES / f"{game}.jsonl"))
    assert rebuilt(table, 110)[1] == table.history[110].state


def test_it_fails_once_the_rules_give_something_else(tmp_path, monkeypatch):
    names = {}
    exec(as_test(Outline(short_game(), Audience.ALL), 4), names)
    monkeypatch.setattr("tabletop.engine.chance.derive", lambda *_: 0)
    with pytest.raises(AssertionError):
        names["test_lava_dragon_at_step_4"]()


def test_events_that_the_rules_would_not_give_again_are_carried_as_recorded(rebuilt, tmp_path):
    path = tmp_path / "edited.jsonl"
    write_replay(short_game().ledger, path)
    path.write_bytes(path.read_bytes().replace(b'"face":5,"tile"', b'"face":0,"tile"'))
    table = Table(read_replay(path))
    text, state = rebuilt(table, 10)
    assert state == table.head.state
    assert "read_replay" in text


def test_a_board_from_the_players_own_file_is_carried_too(rebuilt, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "volcanoes.md").read_text("utf-8")
    path = tmp_path / "molehill.txt"
    path.write_text(manual.split("```text\n")[1].split("```")[0])
    players = named_players(AWKWARD[:2], [None, None])
    table = Table(new_ledger(GAMES["lava-dragon"], players, {"volcano": path}, 1))
    table.play(0, table.legal_moves(0)[0])
    path.unlink()
    assert rebuilt(table, 1)[1] == table.history[1].state


def test_it_does_not_spell_out_a_tile_that_was_turned_back(rebuilt):
    table = Table(new_ledger(GAMES["drachenturm"], named_players(["A", "B"], [None] * 2), {}, 1))
    outline = Outline(table, Audience.PUBLIC)
    while not (hidden := [n for n in range(outline.end) if outline.kind(n) == "tile-turned-back"]):
        tabletop.Table(table).autoplay("easy")
        outline.follow()
    text, state = rebuilt(table, hidden[0], Audience.PUBLIC)
    assert state == table.history[hidden[0]].state
    assert '"tile"' not in text


def test_the_manuals_example_is_what_is_copied():
    manual = (Path(__file__).parents[3] / "docs" / "debugging.md").read_text("utf-8")
    assert as_test(Outline(short_game(), Audience.ALL), 4) in manual
