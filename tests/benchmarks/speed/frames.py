"""Every frame of real-time runs by four people's fingers: physics, saving and painting."""

from tabletop.games.fluss_der_drachen import moves
from tabletop_ui.shell.runs.conductor import Phase
from tests.benchmarks.speed.rows import latency
from tests.benchmarks.speed.windows import open_window, painted
from tests.ui.games.drachenturm.rescuers import WithFingers, readying
from tests.ui.games.fluss_der_drachen.crew import Crew, placed
from tests.ui.real_time import FRAME, HandClock
from tests.ui.user import User

RACES = 3


def rescue(user):
    user.resume(readying(seats=4))
    team = WithFingers(user)
    user.settle()
    while team.controls.phase is Phase.PLAYING:
        team.act()
        for _ in range(2):
            yield painted(user.window.clock.advance, FRAME)
    assert user.table.outcome.winners


def races(user):
    """From the harbour towards the farthest mooring."""
    for seed in range(RACES):
        user.resume(placed(4, seed=seed))
        painted(user.page.viewpoint.play, 0, [moves.NameMooring("steppe")])
        painted(user.page.viewpoint.play, 1, [moves.Go()])
        crew = Crew(user)
        while crew.phase is Phase.COUNTING:
            painted(crew.clock.advance, 0.1)
        while crew.phase is Phase.PLAYING:
            crew.blow_by_touch()
            crew.roll_by_touch()
            yield painted(crew.clock.advance, FRAME)
        crew.touch({})


RUNS = {"drachenturm": rescue, "fluss-der-drachen": races}


def measure(game):
    with open_window((1920, 1080)) as window:
        window.clock = HandClock(window)
        laps = list(RUNS[game.traits.id](User(None, window)))
        yield latency(f"Real-time frame: {game.traits.title}", laps, 16)
