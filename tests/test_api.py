"""The public API, used as a caller would."""

from pathlib import Path
from types import MappingProxyType

import pytest

import tabletop
from tests.support.registry import registered_toys

__all__ = ["registered_toys"]

pytestmark = pytest.mark.usefixtures("registered_toys")

PLAYERS = ["Ada", "Ben"]


@pytest.fixture
def library():
    with tabletop.Library() as library:
        yield library


@pytest.fixture
def table(library):
    return library.new("lava-dragon", PLAYERS, seed=7)


def finish(table):
    while table.outcome is None:
        table.autoplay()
    return table


def test_a_game_is_played_saved_exported_and_opened_again(tmp_path):
    with tabletop.Library(tmp_path / "games.sqlite") as library:
        table = library.new("lava-dragon", players=PLAYERS, options={"rope": True}, seed=7)
        table.play(table.legal_moves()[0])
        assert table.to_act == ("Ben",)
        table.autoplay(level="easy")
        assert [table.undo(), table.redo(), table.redo()] == [True, True, False]
        assert finish(table).outcome.winners in [("Ada",), ("Ben",)]
        table.export(str(tmp_path / "game.jsonl"))
    with tabletop.Library(str(tmp_path / "games.sqlite")) as library:
        assert library.tables() == [
            tabletop.SavedTable(table.id, "lava-dragon", ("Ada", "Ben"), finished=True)
        ]
        again = library.open(table.id)
    for copy in (again, tabletop.read_replay(tmp_path / "game.jsonl")):
        assert (copy.state, copy.outcome) == (table.state, table.outcome)
        assert copy.history == table.history


def test_a_move_is_on_disk_when_play_returns(tmp_path):
    path = tmp_path / "games.sqlite"
    with tabletop.Library(path) as library, tabletop.Library(path) as other:
        table = library.new("lava-dragon", PLAYERS)
        table.play(table.legal_moves()[0])
        assert other.open(table.id).state == table.state


def test_a_library_with_no_path_writes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with tabletop.Library() as library:
        library.new("lava-dragon", PLAYERS).autoplay()
    assert list(tmp_path.iterdir()) == []


def test_playing_on_from_a_replay_leaves_its_file_alone(table, tmp_path):
    path = tmp_path / "game.jsonl"
    table.export(path)
    before, replay = path.read_bytes(), tabletop.read_replay(path)
    finish(replay)
    assert (replay.id, path.read_bytes()) == (None, before)


def test_ids_names_options_and_levels_match_in_any_letter_case(library):
    one = library.new("LAVA-Dragon", PLAYERS, options={"ROPE": "Yes"}, bots={"BEN": "Normal"})
    other = library.new("lava-dragon", PLAYERS, options={"rope": True})
    assert one.view("ADA") == other.view("Ada")


def test_computers_are_remembered_and_play_at_their_own_level(library):
    saved = library.new("lava-dragon", PLAYERS, seed=3, bots=dict.fromkeys(PLAYERS, "normal"))
    told = library.new("lava-dragon", PLAYERS, seed=3)
    while told.outcome is None:
        told.autoplay("normal")
    assert finish(library.open(saved.id)).history == told.history


def test_tables_without_a_seed_each_have_their_own_luck(library):
    tables = [library.new("hands", PLAYERS, options={"cards": 9}) for _ in range(4)]
    assert len({table.state for table in tables}) > 1


@pytest.mark.parametrize("mapping", [dict, MappingProxyType])
def test_a_move_may_be_its_json_mapping(table, mapping):
    table.play(mapping({"type": "add-square/1", "face": 5}))
    assert table.history[-1].event.face == 5


def test_any_awaited_seat_may_be_named_and_the_first_is_the_default(library):
    table = library.new("vote", ["Ada", "Ben", "Cy"])
    table.play({"type": "stand/1"})
    assert (table.to_act, table.legal_moves("Ada")) == (("Ben", "Cy"), [])
    table.play(table.legal_moves("Cy")[0], seat="Cy")
    assert table.to_act == ("Ben",)


def test_a_view_holds_only_what_its_viewer_may_know(library):
    table = library.new("hands", PLAYERS)
    table.play({"type": "draw/1"})
    hands = [table.view(viewer).hands[0] for viewer in ("Ada", "Ben", None)]
    assert hands == [table.state.hands[0], (None,), (None,)]


def test_history_is_the_start_and_then_a_step_an_event(table):
    start = table.state
    table.autoplay()
    first, second = table.history
    assert (first.state, first.event, second.state) == (start, None, table.state)


def test_when_all_lose_there_are_no_winners(library):
    table = library.new("dungeon", PLAYERS)
    while table.outcome is None:
        table.play({"type": "place/1", "hero": 1, "at": 0}, "Ada")
        table.autoplay()
    assert table.outcome == tabletop.Outcome(winners=())
    assert library.tables()[0].finished


def test_a_finished_game_has_no_moves_until_it_is_undone(table):
    finish(table)
    assert (table.to_act, table.legal_moves(), table.legal_moves("Ada")) == ((), [], [])
    with pytest.raises(tabletop.IllegalMove, match="The game is over"):
        table.play({"type": "roll/1"})
    table.undo()
    assert table.outcome is None


def test_a_run_goes_on_with_the_seat_that_moved_last(library):
    table = library.new("toss", PLAYERS)
    table.autoplay()
    for move in (
        {"type": "throw/1"},
        {
            "type": "motion/1",
            "start": 0,
            "end": 5,
            "every": 8,
            "smooth": 2,
            "columns": [[0], [0, 5]],
        },
        {"type": "catch/1"},
    ):
        table.play(move)
    assert table.state.heights[1] == 5


@pytest.mark.parametrize(
    ("move", "seat", "message"),
    [
        ({"type": "roll/1"}, None, "First put one of your squares"),
        ({"type": "add-square/1", "face": 0}, "Ben", "It is not your move"),
        ({"type": "add-square/1", "face": 0}, "Bem", 'Did you mean "Ben"'),
        ({"type": "add-square/1", "face": 6}, None, "not a Lava Dragon move.*<= 5"),
        ({"type": "add-square/1"}, None, "missing required field `face`"),
        ("roll", None, "not a Lava Dragon move"),
    ],
)
def test_a_refused_move_says_why_and_stores_nothing(library, table, tmp_path, move, seat, message):
    table.export(tmp_path / "before")
    with pytest.raises(tabletop.TabletopError, match=message):
        table.play(move, seat)
    library.open(table.id).export(tmp_path / "after")
    assert (tmp_path / "after").read_bytes() == (tmp_path / "before").read_bytes()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"game": "lava"}, 'There is no game "lava"'),
        ({"game": "lava dragon"}, 'Did you mean "lava-dragon"'),
        ({"players": ["Ada"]}, "for 2 to 4 players, not 1"),
        ({"players": "Ada"}, "a list of names"),
        ({"players": {"Ada", "Ben"}}, "in order of play"),
        ({"players": {"Ada": None, "Ben": "easy"}}, "a list of names"),
        ({"options": ["rope"]}, "options as a mapping, not as list"),
        ({"options": {"volcano": "nowhere.txt"}}, "nowhere.txt: It cannot be read"),
        ({"bots": {"Cy": "easy"}}, 'There is no player "Cy"'),
        ({"bots": {"Ben": "fiendish"}}, "Choose easy, normal or hard"),
        ({"bots": {"Ben": "easy", "BEN": "normal"}}, '"Ben" is given two levels'),
        *(({"seed": seed}, "A seed is a whole number") for seed in ("7", 7.0, True, 2**63)),
    ],
)
def test_a_refused_table_says_why_and_is_not_saved(library, given, message):
    with pytest.raises(tabletop.TabletopError, match=message):
        library.new(**{"game": "lava-dragon", "players": PLAYERS, **given})
    assert library.tables() == []


def test_a_closed_library_says_so(library, table):
    library.close()
    for call in (table.autoplay, library.tables, lambda: library.open(table.id)):
        with pytest.raises(tabletop.TabletopError, match="closed"):
            call()


def test_a_step_that_is_not_there_is_also_an_index_error(table):
    with pytest.raises(tabletop.TabletopError, match="The history has 1 step") as refused:
        table.history[12]
    assert isinstance(refused.value, IndexError)


class BytesPath:
    def __fspath__(self):
        return b"nowhere/game"


NONSENSE = [
    *(-7.5, 10**5000, b"Ada", object(), len, [[]], {1: 2}, {"type": None}, {"type": 10**5000}),
    *("no/such\0.txt", "no/\ud800.txt", "x" * 9000, Path(), BytesPath()),
]
CALLS = {
    "Library": lambda library, table, it: tabletop.Library(it),
    "read_replay": lambda library, table, it: tabletop.read_replay(it),
    "game": lambda library, table, it: library.new(it, PLAYERS),
    "players": lambda library, table, it: library.new("lava-dragon", it),
    "options": lambda library, table, it: library.new("lava-dragon", PLAYERS, options=it),
    "switch": lambda library, table, it: library.new("lava-dragon", PLAYERS, options={"rope": it}),
    "file": lambda library, table, it: library.new("lava-dragon", PLAYERS, options={"volcano": it}),
    "seed": lambda library, table, it: library.new("lava-dragon", PLAYERS, seed=it),
    "bots": lambda library, table, it: library.new("lava-dragon", PLAYERS, bots=it),
    "level": lambda library, table, it: library.new("lava-dragon", PLAYERS, bots={"Ben": it}),
    "open": lambda library, table, it: library.open(it),
    "view": lambda library, table, it: table.view(it),
    "legal_moves": lambda library, table, it: table.legal_moves(it),
    "move": lambda library, table, it: table.play(it),
    "seat": lambda library, table, it: table.play(table.legal_moves()[0], it),
    "autoplay": lambda library, table, it: table.autoplay(it),
    "history": lambda library, table, it: table.history[it],
    "export": lambda library, table, it: table.export(it),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=list(CALLS))
def test_nonsense_in_any_argument_is_a_tabletop_error(library, table, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for nonsense in NONSENSE:
        with pytest.raises(tabletop.TabletopError) as refused:
            call(library, table, nonsense)
        assert str(refused.value).isprintable()
    assert (len(library.tables()), len(table.history)) == (1, 1)
