import pytest

import tabletop_resources
from tabletop.bots.simulation import Result, Simulation, Tally, tally, wilson_interval
from tabletop.engine.errors import BadRequest
from tabletop.games import GAMES

LAVA_DRAGON = GAMES["lava-dragon"]


def simulation(seed=7, **options):
    return Simulation(LAVA_DRAGON, ["easy", "easy"], options, seed)


def test_a_game_depends_only_on_the_seed_and_its_index():
    third = list(simulation().trials(3))[2]
    assert simulation().play(2).table.ledger.records == third.table.ledger.records


def test_neighbouring_seeds_share_no_game():
    games = [simulation(seed).play(index, 0) for seed in (7, 8) for index in range(5)]
    assert len({trial.table.ledger.created.seed for trial in games}) == 10


def test_a_game_is_played_to_its_end():
    trial = simulation().play(0)
    assert trial.table.outcome is not None
    assert trial.moves == trial.table.head.depth


def test_a_game_that_goes_on_too_long_is_given_up():
    trial = simulation().play(0, most_moves=5)
    assert (trial.moves, trial.table.outcome) == (5, None)


def test_a_players_own_file_is_read_once(tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text(tabletop_resources.read_text("volcanoes/spiral.txt"), "utf-8")
    prepared = simulation(volcano=str(file))
    file.unlink()
    assert prepared.play(0).table.ledger.content.name == "Spiral"


def test_a_bad_request_is_refused_before_any_play():
    with pytest.raises(BadRequest, match="2 to 4 players, not 1"):
        Simulation(LAVA_DRAGON, ["easy"], {})


def test_a_tally_counts_shared_wins_and_losses_but_not_unfinished_games():
    endings = [((0,), 10), ((0, 2), 20), ((), 30), (None, 99)]
    trials = [Result(0, moves, winners) for winners, moves in endings]
    result = tally(trials, seats=3)
    assert result == Tally(games=4, wins=(2, 0, 1), lengths=(10, 20, 30))
    assert result.finished == 3


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        # With no wins, the top is z² / (games + z²), and z² is 3.8415.
        (0, 10, (0.0, 0.2775)),
        (10, 10, (0.7225, 1.0)),
        # With half, it reaches z / (2 * sqrt(games + z²)) each way.
        (50, 100, (0.4038, 0.5962)),
        # (1 + 1.9207 ± 1.96 * sqrt(0.9 + 0.9604)) / 13.8415
        (1, 10, (0.0179, 0.4042)),
        (0, 0, (0.0, 1.0)),
    ],
)
def test_wilsons_interval(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)
