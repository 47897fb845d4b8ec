"""Frames of a race in Fluss der Drachen at 1920×1080: physics, saving and painting."""

from tabletop.games.fluss_der_drachen import moves as m
from tabletop.storage.store import Store
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.runs.conductor import Phase
from tabletop_ui.shell.window import Window
from tests.benchmarks.figures import Figure, painted
from tests.ui.games.fluss_der_drachen.crew import Crew, placed
from tests.ui.real_time import FRAME, HandClock
from tests.ui.user import User

RACES = 5


def race(user, seed):
    """Four people by touch, from the harbour towards the farthest mooring. No frame is left out."""
    user.resume(placed(4, seed=seed))
    painted(user.page.viewpoint.play, 0, [m.NameMooring("steppe")])
    painted(user.page.viewpoint.play, 1, [m.Go()])
    crew = Crew(user)
    while crew.phase is Phase.COUNTING:
        painted(crew.clock.advance, 0.1)
    while crew.phase is Phase.PLAYING:
        crew.blow_by_touch()
        crew.roll_by_touch()
        yield painted(crew.clock.advance, FRAME)
    crew.touch({})


def measure(home):
    application()
    store = Store(home / "library.sqlite")
    window = Window(store)
    window.clock = HandClock(window)
    window.resize(1920, 1080)
    window.show()
    frames = [frame for seed in range(RACES) for frame in race(User(None, window), seed)]
    yield Figure("Fluss der Drachen: a frame of a race", frames, 16)
    window.close()
    store.close()
