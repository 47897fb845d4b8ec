"""Tapping and scrubbing on DragonStrike's fullest board, on the Dragon Master's own screen."""

from itertools import cycle, islice
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tabletop.bots.computer import autoplay
from tabletop.engine.values import MASTER
from tabletop.games import GAMES
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.files import load_adventure, shipped
from tabletop.storage.store import Store
from tabletop_ui.games.dragonstrike.terrain.geometry import middle
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.window import Window
from tests.benchmarks.figures import Figure, painted
from tests.support.tables import new_table

TAPS = 150
STEPS = 500
MONSTERS = 18
"""With five heroes and Darkfyre, as many figures as the boxed game has."""


def crowded_table():
    """The adventure with most monsters, all explored and topped up, and Darkfyre on the board."""
    adventure = max(shipped("adventures"), key=lambda name: len(load_adventure(name).plot.monsters))
    table = new_table(GAMES["dragonstrike"], 6, options={"adventure": adventure})
    while table.head.state.known.round < 4:
        autoplay(table)
    for square in sorted(table.head.state.known.face.board.open_squares):
        if square not in table.head.state.known.explored:
            table.play(MASTER, moves.RevealSquare(square))
    table.play(MASTER, moves.SetHourglass(0))
    rng, kinds = Random(1), cycle(("orc", "bugbear", "gargoyle", "death-knight"))
    while len((known := table.head.state.known).in_play) < MONSTERS + 6:
        free = sorted(filter(known.is_free, known.explored))
        table.play(MASTER, moves.AddMonster(next(kinds), rng.choice(free)))
    for hero in known.heroes:
        table.play(MASTER, moves.SetHitPoints(hero.name, 99))
    return table


def taps(screen):
    """Whoever is to move shows a walk with one tap, and makes it, on disk, with another."""
    view, scene, rng = screen.pane.view, screen.scene, Random(2)

    def tap(square):
        at = view.mapFromScene(*middle(square))
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at)

    while True:
        table, figure = screen.viewpoint.table, scene.shown_figure.name
        walks = [
            m.to for m in scene.frame.moves if isinstance(m, moves.Walk) and m.figure == figure
        ]
        if walks:
            to = rng.choice(walks)
            yield painted(tap, to), painted(tap, to)
        if not walks or rng.random() < 0.4:
            screen.viewpoint.play(table.next_seat, [moves.EndTurn()])
        painted(scene.settle)


def measure(home):
    application()
    store = Store(home / "library.sqlite")
    window = Window(store)
    window.resize(1440, 900)
    window.show()
    window.start_table(crowded_table().ledger)
    painted(window.page.curtain.lift, MASTER)
    screen = window.page.front
    previews, commits = zip(*islice(taps(screen), TAPS), strict=True)
    yield Figure("DragonStrike: a tap that previews, painted", previews, 50)
    yield Figure("DragonStrike: a tap that moves, saved and painted", commits, 50)

    viewpoint, end = screen.viewpoint, screen.viewpoint.timeline.end
    painted(viewpoint.seek, end - 1)
    steps = [painted(viewpoint.seek, at) for at in range(end - 2, max(0, end - 2 - STEPS), -1)]
    yield Figure("DragonStrike: a scrub step, painted", steps, 16)
    window.close()
    store.close()
