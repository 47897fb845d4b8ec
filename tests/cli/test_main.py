import json
import os
import re
import sys
from importlib import metadata
from pathlib import Path

import pytest

from tabletop.storage.replay import write_replay
from tests.cli.processes import launch, python
from tests.storage.tables import short_game

FLAGS = {
    "play": {"--player", "--option", "--seed"},
    "open": set(),
    "games": {"--json"},
    "simulate": {"--bots", "--games", "--option", "--seed", "--save", "--jobs", "--json"},
    "verify": set(),
    "backup": set(),
    "check": {"--output"},
    "log": {"--as", "--diff", "--kind", "--path", "--json"},
    "transcript": {"--as"},
    "render": {"--output", "--at", "--as"},
}


def test_the_commands_are_those_promised(run):
    help_text = run("--help").out
    assert re.findall(r"^  (\w+)  ", help_text, re.MULTILINE) == list(FLAGS)
    assert re.findall(r"--\w+", help_text) == ["--version", "--help"]


@pytest.mark.parametrize("command", FLAGS)
def test_the_flags_are_those_promised(run, command):
    assert set(re.findall(r"--\w+", run(command, "--help").out)) == FLAGS[command] | {"--help"}


def test_the_version_is_the_installed_one(run):
    assert run("--version") == (0, f"dragon-table {metadata.version('dragon-table')}\n", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulat"], "Did you mean 'simulate'?"),
        (["games", "--jsn"], "--json"),
        (["verify"], "Missing argument"),
        (["games", "[red]\x1b[2J"], "[red]\\x1b[2J"),
    ],
)
def test_a_bad_call_has_status_2(run, arguments, message):
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_games_are_listed_with_their_seats_and_options(run):
    lines = run("GAMES").out.splitlines()
    assert lines[0] == "lava-dragon: Lava Dragon, for 2 to 4 players"
    assert lines[4].strip() == "classic, twin-peaks, spiral or a file's path (default: classic)"


def test_games_are_listed_as_json(run):
    game = json.loads(run("games", "--json").out)[0]
    assert game.pop("options")["rope"] == {
        "default": False,
        "choices": [False, True],
        "help": "One face of the die lets you climb a wall of any height.",
    }
    assert game == {"id": "lava-dragon", "title": "Lava Dragon", "players": [2, 3, 4]}


@pytest.mark.parametrize("name", ["[red]", "[/red]", "<b>Ada</b>", ":smile:", "Зоя 龍 🐉", "{0}%s"])
def test_a_name_shows_as_typed(run, replay, name):
    write_replay(short_game([name, "Ben"]).ledger, replay)
    assert run("log", replay).out.startswith(f" 1  {name} added a square to the die.\n")
    assert f'"text": "{name} added' in run("log", replay, "--json").out
    assert f"Choose {name} or Ben." in run("log", replay, "--as", "qqqqqq").err


def test_control_codes_in_a_files_name_are_spelled_out(run):
    ran = run("verify", "\x1b[2J\n\udcff.jsonl")
    assert ran.status == 1
    assert ran.err.startswith("\\x1b[2J\\n\\udcff.jsonl: It cannot be read")


def test_output_that_lacks_a_character_gets_an_escape(replay):
    write_replay(short_game(["Zoë 🐉", "Ben"]).ledger, replay)
    text = launch("log", replay, "--diff", PYTHONIOENCODING="ascii")
    assert (text.status, text.err) == (0, "")
    assert " 1  Zo\\xeb \\U0001f409 added a square" in text.out
    assert "board.squares_left[0]: 9 -> 8" in text.out
    lines = launch("log", replay, "--json", PYTHONIOENCODING="ascii").out.splitlines()
    assert json.loads(lines[0])["text"] == "Zoë 🐉 added a square to the die."


def test_a_reader_that_leaves_changes_neither_the_errors_nor_the_status(replay):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert launch("log", replay, stdout=pipe) == (0, "", "")
        ran = launch("verify", replay, replay.with_name("absent.jsonl"), stdout=pipe)
    assert ran.status == 1
    assert ran.err.splitlines()[1:] == ["1 of 2 files failed."]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("argument", ["games", "--help"])
def test_output_to_a_full_disk_is_a_failure_in_one_line(argument):
    with Path("/dev/full").open("w") as full:
        ran = launch(argument, stdout=full)
    assert ran.status == 1
    assert re.fullmatch(r".*o space left on device\.?\n", ran.err)


def test_a_command_that_does_not_draw_imports_neither_qt_nor_rich():
    ran = python("-X", "importtime", "-m", "tabletop_ui", "simulate", "lava-dragon", "--games", 1)
    imported = {line.rpartition("|")[2].strip() for line in ran.err.splitlines()}
    assert ran.status == 0
    assert imported & {"typer", "PySide6", "rich"} == {"typer"}
