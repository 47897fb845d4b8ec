"""From a click to the painted frame, with the move on disk, all through a game's sample."""

from itertools import islice
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tabletop.engine.values import MASTER
from tabletop_ui.kit.controls import Button
from tabletop_ui.shell.sheet import Sheet
from tests.benchmarks.speed.rows import latency
from tests.benchmarks.speed.tables import fullest_board, unfinished_sample
from tests.benchmarks.speed.windows import FIRST_LOOK, open_window, painted, wait

MOVES = 120
TAPS_AT_A_PLACE = 8
LIMIT = 50


def click(widget, at):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at)


def on_offer(screen):
    """Where there is to click: the board's targets that are in sight, and the game's buttons."""
    pane, viewport = screen.pane, screen.pane.view.viewport()
    pixels = [pane.view.mapFromScene(*target.at) for target in screen.scene.targets()]
    buttons = [b for holder in (pane.prompt, pane.tray) for b in holder.findChildren(Button)]
    return [
        *((viewport, pixel) for pixel in pixels if pane.childAt(pixel) is viewport),
        *((b, b.rect().center()) for b in buttons if b.isVisible() and b.isEnabled()),
    ]


def random_taps(window):
    """A few from each of the sample's resting places. Each lap, and whether it made a move."""
    room, rng = window.page, Random(2)
    host, records = room.host, room.host.table.ledger.records
    places = [node for node in host.table.ledger.tree.line if not node.in_run]
    while True:
        painted(room.curtain.fall)
        host.table.abandon_run()
        painted(host.jump, rng.choice(places))
        for _ in range(TAPS_AT_A_PLACE):
            painted(room.front.scene.settle)
            offers, stored = on_offer(room.front), len(records)
            if not offers or room.front.viewpoint.actor is None:
                break
            yield painted(click, *rng.choice(offers)), len(records) > stored
            for sheet in window.findChildren(Sheet):
                sheet.close()


def walks(room):
    """Whoever is to move in DragonStrike shows a walk with one tap, and makes it with another."""
    from tabletop.games.dragonstrike import moves
    from tabletop_ui.games.dragonstrike.terrain.geometry import middle

    table, rng = room.host.table, Random(2)
    while True:
        if room.curtain.viewer != MASTER:
            # It falls whenever the Dragon Master passes play to a hero.
            painted(room.curtain.lift, MASTER)
        screen = room.front
        view, scene = screen.pane.view, screen.scene
        figure = scene.shown_figure.name
        ends = [m.to for m in scene.frame.moves if isinstance(m, moves.Walk) and m.figure == figure]
        if ends:
            to = middle(rng.choice(ends))
            for _ in range(2):
                head = table.head
                yield (
                    painted(click, view.viewport(), view.mapFromScene(*to)),
                    table.head is not head,
                )
        if not ends or rng.random() < 0.4:
            screen.viewpoint.play(table.next_seat, [moves.EndTurn()])
        painted(lambda: room.front.scene.settle())


def rows(title, taps):
    laps = {True: [], False: []}
    for lap, has_moved in islice(taps, 20 * MOVES):
        laps[has_moved].append(lap)
        if len(laps[True]) == MOVES:
            break
    assert len(laps[True]) == MOVES, "The taps make too few moves."
    yield latency(f"Tap that moves, saved and painted: {title}", laps[True], LIMIT)
    if laps[False]:
        yield latency(f"Any other tap, painted: {title}", laps[False], LIMIT)


def measure(game):
    with open_window() as window:
        painted(window.start_table, unfinished_sample(game).ledger)
        wait(FIRST_LOOK)
        yield from rows(game.traits.title, random_taps(window))
        if game.traits.id == "dragonstrike":
            painted(window.start_table, fullest_board().ledger)
            yield from rows("its fullest board", walks(window.page))
