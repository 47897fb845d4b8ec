"""The commands that open a window, as far as its door."""

import pytest


def seated(ledger):
    return [(player.name, player.computer) for player in ledger.created.players]


def test_no_command_opens_the_lobby(run, windows):
    assert run() == (0, "", "")
    assert windows == [None]


def test_by_default_a_person_plays_the_computer(run, windows):
    assert run("play", "lava-dragon").status == 0
    assert seated(windows[0]) == [("Player 1", None), ("Computer 1", "normal")]


def test_by_default_the_computer_is_the_dragon_master_at_a_level_that_it_has(run, windows):
    assert run("play", "dragonstrike").status == 0
    assert seated(windows[0]) == [("Computer 1", "normal"), ("Player 1", None)]


def test_players_options_and_seed_reach_the_table_in_any_letter_case(run, windows):
    call = "play LAVA-Dragon --player Ada --player Ben:EASY --seed -7"
    run(*call.split(), "--option", "Rope=Yes", "--option", "volcano = Spiral")
    (ledger,) = windows
    assert seated(ledger) == [("Ada", None), ("Ben", "easy")]
    assert ledger.options == {"volcano": "spiral", "explosion": False, "rope": True}
    assert ledger.created.seed == -7


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        (":smile:", (":smile:", None)),
        (":D", (":D", None)),
        ("Sir Ben: the Brave", ("Sir Ben: the Brave", None)),
        ("Agent:007", ("Agent:007", None)),
        ("easy", ("easy", None)),
        ("Re:Zero:normal", ("Re:Zero", "normal")),
        ("Ben : easy", ("Ben", "easy")),
    ],
)
def test_a_name_may_hold_a_colon(run, windows, typed, player):
    run("play", "lava-dragon", "--player", "Ada", "--player", typed)
    assert seated(windows[0])[1] == player


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("lava-dargon", 'Did you mean "lava-dragon"?'),
        ("lava-dragon --player Ada", "for 2 to 4 players, not 1"),
        ("lava-dragon" + " --player A" * 7, "for 2 to 4 players, not 7"),
        ("lava-dragon --player Ada --player ADA:easy", "Two players are called"),
        ("lava-dragon --player Ada --player :easy", "cannot be empty"),
        ("lava-dragon --player Ada --player All", "means everyone"),
        ("lava-dragon --player Ada --player Ben:norml", 'Did you mean "normal"?'),
        ("lava-dragon --player Ada --player Ben:fiendish", "Choose easy, normal or hard."),
        ("dragonstrike --player Mum:fiendish --player Ada", "no DragonStrike computer level"),
        ("lava-dragon --player Ada --player Re:Zero", "put a space after it"),
        ("lava-dragon --option rop=true", 'Did you mean "rope"?'),
        ("lava-dragon --option rope", "needs a value, as in rope=true"),
        ("lava-dragon --option rope=maybe", "true or false"),
        ("lava-dragon --option rope=on --option rope=off", "given twice"),
        ("lava-dragon --option volcano=spirl", 'Did you mean "spiral"?'),
        ("lava-dragon --seed seven", "--seed"),
        (f"lava-dragon --seed {2**63}", "A seed is a whole number"),
    ],
)
def test_a_bad_call_is_refused_before_a_window_opens(run, windows, call, message):
    ran = run("play", *call.split())
    assert (ran.status, ran.out, windows) == (2, "", [])
    assert message in ran.err


def test_a_missing_volcano_is_a_bad_file(run, windows):
    ran = run("play", "lava-dragon", "--option", "volcano=etna.txt")
    assert (ran.status, windows) == (1, [])
    assert ran.err.startswith("etna.txt: It cannot be read")


def test_a_replay_goes_to_the_window(run, windows, replay):
    assert run("open", replay) == (0, "", "")
    assert windows == [replay]


def test_a_replay_with_a_whole_part_is_reported_and_still_goes_to_the_window(run, windows, replay):
    replay.write_bytes(replay.read_bytes()[:-9])
    ran = run("open", replay)
    assert (ran.status, windows) == (0, [replay])
    assert "line 11: It is cut off" in ran.err


@pytest.mark.parametrize("name", ["game.jsonl", "absent.jsonl"])
def test_a_file_that_cannot_be_opened_at_all_opens_no_window(run, windows, replay, name):
    replay.write_text("Milk, eggs, dragon food")
    ran = run("open", name)
    assert (ran.status, windows) == (1, [])
    assert ran.err.startswith(name)
