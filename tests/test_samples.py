"""What earlier releases saved still opens whole. Never regenerate a sample to make these pass."""

import shutil
from pathlib import Path

import pytest

import tabletop
from tabletop.games import GAMES
from tabletop.review.verify import audit
from tabletop.storage.replay import read_replay

REPLAYS = Path(__file__).parents[1] / "replays"
SAMPLES = Path(__file__).parent / "samples"

# Read from each file's own last lines: the winners, and the events on its main line.
RESULTS = {
    "lava-dragon.jsonl": (("Ada",), 138),
    "dragon-hunters.jsonl": (("Cleo",), 779),
    "dragonstrike.jsonl": (("Ada", "Ben", "Cleo", "Dev"), 747),
    "drachenturm.jsonl": (("Ada", "Ben", "Cleo"), 131),
    "fluss-der-drachen.jsonl": (("Ada",), 451),
}


def test_every_game_has_a_sample_and_every_sample_a_result():
    assert {path.name for path in REPLAYS.iterdir()} == RESULTS.keys()
    assert {read_replay(REPLAYS / name).created.game for name in RESULTS} == GAMES.keys()


@pytest.mark.parametrize("name", RESULTS)
def test_a_sample_replay_opens_with_its_result(name):
    table = tabletop.read_replay(REPLAYS / name)
    assert (table.outcome.winners, len(table.history) - 1) == RESULTS[name]


@pytest.mark.parametrize("name", RESULTS)
def test_a_sample_obeys_the_rules_unless_they_have_been_revised(name):
    ledger = read_replay(REPLAYS / name)
    is_current = ledger.created.rules == ledger.game.traits.revision
    assert read_replay(REPLAYS / name, audit if is_current else None).result == ledger.result


def test_a_library_of_format_1_opens_and_plays_on(tmp_path):
    with tabletop.Library(shutil.copy(SAMPLES / "library-1.sqlite", tmp_path)) as library:
        finished, going = library.tables()
        assert library.open(finished.id).outcome.winners == ("Ada",)
        assert going.players == ("Åsa", "明")
        table = library.open(going.id)
        assert table.to_act == ("Åsa",)
        assert table.redo()
        while table.outcome is None:
            table.autoplay()
        assert library.tables()[1].finished
