"""`log` and `verify`."""

import json
from pathlib import Path

import pytest

from tabletop.bots.computer import autoplay
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.storage.replay import write_replay
from tests.storage.tables import finish, short_game
from tests.support.tables import new_table
from tests.support.toys import HANDS, TOSS


def test_the_log_is_an_event_a_line_along_the_line_to_the_head(run, replay):
    assert run("log", replay).out.splitlines() == [
        " 1  Ada added a square to the die.",
        " 2  Ben added a square to the die.",
        " 3  Ada has the die.",
        " 4  Ada rolled orange.",
        " 5  Ada added a square to the die.",
        " 6  Ada got 1 step.",
        " 7  Ada picked up the lava on e8.",
        " 8  Ada moved lava from e8 to b8.",
        " 9  Ada stayed put.",
        "10  Ben has the die.",
    ]


def test_the_diff_says_what_each_event_changed(run, replay):
    assert (
        " 7  Ada picked up the lava on e8.\n"
        '      board.lifted: null → "e8"\n'
        " 8  Ada moved lava from e8 to b8.\n"
        '      board.lava[0]: "e8" → "b8"\n'
    ) in run("log", replay, "--diff").out


def test_json_is_an_object_a_line(run, replay):
    plain, with_diff = (
        [json.loads(line) for line in run("log", replay, "--json", *more).out.splitlines()]
        for more in ([], ["--diff"])
    )
    assert [line["step"] for line in plain] == list(range(1, 11))
    assert plain[6] == {
        "step": 7,
        "round": 1,
        "seat": 0,
        "text": "Ada picked up the lava on e8.",
        "event": {"type": "lava-lifted/1", "seat": 0, "space": "e8"},
    }
    assert with_diff[6]["changes"] == [{"path": "board.lifted", "old": None, "new": "e8"}]
    assert with_diff[0]["changes"][0] == {"path": "board.die[0].squares[0]", "new": 0}


@pytest.fixture
def log_of_a_draw(run, replay, monkeypatch):
    """The log of a card game in which Ada has drawn one card, and that card."""
    monkeypatch.setitem(GAMES, HANDS.traits.id, HANDS)

    def log(seed, *flags):
        table = Table(new_ledger(HANDS, named_players(["Ada", "Ben"], [None, None]), {}, seed))
        table.play(0, {"type": "draw/1"})
        write_replay(table.ledger, replay)
        return run("log", replay, "--diff", *flags).out, table.head.state.hands[0][0]

    return log


@pytest.mark.parametrize("flags", [[], ["--json"], ["--as", "BEN"], ["--as", "ben", "--json"]])
def test_a_secret_leaves_no_trace_in_anothers_log(log_of_a_draw, flags):
    logs, cards = zip(*(log_of_a_draw(seed, *flags) for seed in range(4)), strict=True)
    assert len(set(cards)) > 1
    assert len(set(logs)) == 1
    assert "hands[0][0]" in logs[0]


@pytest.mark.parametrize("viewer", ["ada", "ALL"])
def test_a_secret_shows_to_its_owner_and_to_all(log_of_a_draw, viewer):
    log, card = log_of_a_draw(1, "--as", viewer)
    assert f"hands[0][0]: nothing → {card}\n" in log


def test_an_unknown_viewer_is_a_bad_call(run, replay):
    message = 'There is no player "Adda". Did you mean "Ada"?\n'
    assert run("log", replay, "--as", "Adda") == (2, "", message)


def test_a_damaged_file_has_no_log(run, replay):
    replay.write_bytes(replay.read_bytes()[:-9])
    ran = run("log", replay.name)
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith("game.jsonl, line 11: ")


def test_verify_counts_every_move_and_names_the_winner(run, replay, tmp_path):
    won = finish(short_game())
    write_replay(won.ledger, tmp_path / "won.jsonl")
    # One move, the step to a7, is off the line to the head.
    moves, winner = won.head.depth + 1, won.names[won.outcome.winners[0]]
    assert run("verify", replay.name, "won.jsonl") == (
        0,
        "game.jsonl: OK. Lava Dragon, 7 moves, not finished.\n"
        f"won.jsonl: OK. Lava Dragon, {moves} moves, won by {winner}.\n",
        "",
    )


def test_verify_goes_on_after_a_bad_file(run, replay, tmp_path):
    (tmp_path / "cheat.jsonl").write_bytes(replay.read_bytes().replace(b'"face":5', b'"face":1'))
    ran = run("verify", "absent.jsonl", "cheat.jsonl", replay.name)
    absent, cheat, summary = ran.err.splitlines()
    assert (ran.status, ran.out) == (1, "game.jsonl: OK. Lava Dragon, 7 moves, not finished.\n")
    assert absent.startswith("absent.jsonl: It cannot be read")
    assert cheat.startswith("cheat.jsonl, line 5: Event 4 is ")
    assert summary == "2 of 3 files failed."


def test_a_run_is_one_move_and_its_motion_is_left_out_of_the_log(run, monkeypatch, tmp_path):
    monkeypatch.setitem(GAMES, "toss", TOSS)
    table, path = new_table(TOSS), tmp_path / "toss.jsonl"
    autoplay(table)
    write_replay(table.ledger, path)
    assert [line.split()[0] for line in run("log", path).out.splitlines()] == ["1", "2", "5", "6"]
    assert "OK. Toss, 1 move, not finished." in run("verify", path).out


def test_kinds_pick_out_events_and_keep_their_numbers(run, replay):
    assert run("log", replay, "--kind", "DieRolled", "--kind", "lava-lifted").out.splitlines() == [
        " 4  Ada rolled orange.",
        " 7  Ada picked up the lava on e8.",
    ]


def test_a_kind_that_never_happened_prints_nothing(run, replay):
    assert run("log", replay, "--kind", "knight-knocked-off") == (0, "", "")


def test_a_path_picks_out_the_events_that_changed_it(run, replay):
    assert run("log", replay, "--path", "board.lifted").out.splitlines() == [
        " 7  Ada picked up the lava on e8.",
        '      board.lifted: null → "e8"',
        " 8  Ada moved lava from e8 to b8.",
        '      board.lifted: "e8" → null',
    ]


def test_with_a_path_the_diff_adds_the_events_other_changes(run, replay):
    ran = run("log", replay, "--path", "board.lifted", "--kind", "lava-dropped", "--diff", "--json")
    assert [change["path"] for change in json.loads(ran.out)["changes"]] == [
        "board.lava[0]",
        "board.duties[0]",
        "board.lifted",
    ]


@pytest.mark.parametrize(
    ("flag", "typed", "message"),
    [
        ("--kind", "die-roled", 'kind of event "die-roled". Did you mean "die-rolled"?'),
        ("--path", "knigts[1]", 'path "knigts[1]". Did you mean "board.knights[1]"?'),
    ],
)
def test_a_near_miss_of_a_kind_or_path_is_a_bad_call(run, replay, flag, typed, message):
    assert run("log", replay, flag, typed) == (2, "", f"There is no {message}\n")


def test_verify_names_the_event_whose_score_is_wrong(run, tmp_path):
    sample = Path(__file__).parents[2] / "replays" / "dragon-hunters.jsonl"
    header, *records = map(json.loads, sample.read_text("utf-8").splitlines())
    events = [(line, e) for line, r in enumerate(records, 2) for e in r.get("events", ())]
    scores = [n for n, (_, e) in enumerate(events, 1) if e["type"] == "feature-scored/1"]
    line, event = events[scores[3] - 1]
    honest = json.dumps(event, separators=(",", ":"))
    event["worth"]["count"] += 1
    planted = json.dumps(event, separators=(",", ":"))
    (tmp_path / "wrong.jsonl").write_text("\n".join(map(json.dumps, [header, *records])))
    ran = run("verify", "wrong.jsonl")
    assert ran.status == 1
    assert ran.err.splitlines()[0] == (
        f"wrong.jsonl, line {line}: Event {scores[3]} is {planted}, but the rules give {honest}."
    )
