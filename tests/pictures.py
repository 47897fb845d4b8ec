"""Redraws the manual's pictures from the sample replays: `python -m tests.pictures`."""

import os
import tempfile
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtTest import QTest

from tabletop.engine.table import Table
from tabletop.games.dragonstrike.content.grid import distance
from tabletop.review.breakpoints import read_breakpoint
from tabletop.storage.replay import read_replay
from tabletop.storage.store import Store, library_path
from tabletop_ui.games.dragonstrike.terrain.geometry import middle
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.window import Window
from tests.support.tables import reopened

ROOT = Path(__file__).parents[1]

# For each sample, how many moves in the picture is taken.
MOMENTS = {
    "lava-dragon": 26,
    "dragonstrike": 177,
    "dragon-hunters": 208,
    "fluss-der-drachen": 95,
    "drachenturm": 22,
}


def part_played(game, moves):
    whole = Table(read_replay(ROOT / "replays" / f"{game}.jsonl"))
    return reopened(whole, whole.ledger.tree.line[moves].number).ledger


def photograph(window, name):
    QTest.qWait(1500)
    window.grab().save(str(ROOT / "docs" / "pictures" / f"{name}.png"), quality=0)


def look_over_the_masters_shoulder(window):
    """With a monster about to walk up to a hero and attack."""
    window.page.curtain.lift(0)
    scene = window.page.front.scene
    QTest.qWait(100)
    monster = max(
        (figure for figure in scene.known.in_play if not figure.friendly),
        key=lambda figure: figure.kind == "orc",
    )
    hero = min(scene.known.heroes, key=lambda hero: distance(hero.square, monster.square))
    for figure in (monster, hero) if scene.shown_figure != monster else (hero,):
        scene.tap(middle(figure.square))


def inspect_a_score(window):
    """Stopped by a breakpoint on the points, half way through Dragon Hunters."""
    window.open_replay(ROOT / "replays" / "dragon-hunters.jsonl")
    window.menus.inspect.trigger()
    probe = window.page.front.dock.inspector.probe
    for typed in ("board.points[*]", "feature-scored"):
        probe.set_breakpoint(read_breakpoint(probe.outline, typed), True)
    probe.go_to(420)
    QTest.qWait(100)
    probe.run(1)


def review(window):
    """A finished game at one of its key moments, with a note there, and at a turning point."""
    window.open_replay(ROOT / "replays" / "dragon-hunters.jsonl")
    screen = window.page.front
    screen.toggle_review()
    timeline = screen.viewpoint.timeline
    position = [at for at, kind in timeline.key_moments() if kind == "kill"][-1]
    note = replace(timeline.blank_note(position), text="This is where the game turned.")
    screen.viewpoint.host.annotate(lambda table: table.write_note(note))
    screen.bar.go_to(position)
    while screen.review.analyst.stage == "working":
        QTest.qWait(50)
    photograph(window, "review")
    screen.review.turn_to("Chances")
    analysis = screen.review.analyst.analysis
    screen.review.analyst.visit(analysis.swings[analysis.turning_points[0]])
    photograph(window, "winning-chances")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DRAGON_TABLE_HOME"] = folder
        window = Window(Store(library_path()))
        window.settings.learnt.wants_tips = False
        window.resize(1440, 900)
        window.show()
        for game, moves in MOMENTS.items():
            window.start_table(part_played(game, moves))
            if window.page.traits.master:
                look_over_the_masters_shoulder(window)
            photograph(window, game)
        inspect_a_score(window)
        photograph(window, "inspector")
        review(window)
        window.resize(1280, 800)
        window.show_lobby()
        photograph(window, "lobby")
        window.close()
        window.store.close()


if __name__ == "__main__":
    main()
