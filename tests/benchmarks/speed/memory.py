"""A new process opens a game's sample, and looks at it from end to end."""

from tests.benchmarks.speed.rows import latency, under
from tests.benchmarks.speed.stopwatch import allocations, trace_if_profiling, weighed
from tests.benchmarks.speed.tables import sample
from tests.benchmarks.speed.windows import FIRST_LOOK, megabytes, open_window, painted, wait

PLACES = 50


def measure(game):
    title = game.traits.title
    trace_if_profiling()
    with open_window() as window:
        opening = painted(window.resume, window.store.add(sample(game).ledger).journal.id)
        yield latency(f"First opening of the sample, painted: {title}", [opening])
        wait(FIRST_LOOK)
        screen = window.page.front
        end = screen.viewpoint.timeline.end
        for place in range(PLACES + 1):
            painted(screen.bar.go_to, end * place // PLACES)
        name = f"Peak memory with its {end} events open: {title}"
        yield under(name, megabytes("VmHWM"), 300, " MB", allocations())
    if game.traits.id == "dragon-hunters":
        held, profile = weighed(lambda: sample(game))
        yield under(f"Of that, every state of the game: {title}", held / 1e6, 5, " MB", profile)
