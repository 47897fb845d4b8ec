"""How long the window takes to analyse each sample, and its longest pause meanwhile.

python -m tests.benchmarks.analysis_time
"""

import os
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

REPLAYS = Path(__file__).parents[2] / "replays"


def analysed(window, replay):
    """The seconds until the line is drawn, until all is judged, and of the longest pause."""
    # Imported here, since the analysing process imports this module too and needs no Qt.
    from PySide6.QtTest import QTest

    from tabletop.storage.replay import read_replay
    from tabletop_ui.kit.stylesheet import application

    window.start_table(read_replay(replay))
    QTest.qWait(1500)
    desk, started = window.page.front.review, perf_counter()
    desk.set_open(True)
    desk.turn_to("Chances")
    analyst, beats = desk.analyst, []
    while analyst.stage == "working":
        application().processEvents()
        sleep(0.005)
        # Until the first report, the board is being redrawn to make room for the review.
        if analyst.analysis.rests:
            beats.append(perf_counter() - started)
    assert analyst.stage == "done", analyst.failure
    return beats[0], beats[-1], max((later - beat for beat, later in pairwise(beats)), default=0)


def main():
    from tabletop.storage.store import Store
    from tabletop_ui.kit.stylesheet import application
    from tabletop_ui.shell.window import Window

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    with TemporaryDirectory() as folder:
        os.environ["DRAGON_TABLE_HOME"] = folder
        window = Window(Store())
        window.resize(1440, 900)
        window.show()
        print("| Sample | Line drawn | All judged | Longest pause |\n|---|---|---|---|")
        for replay in sorted(REPLAYS.iterdir()):
            drawn, done, pause = analysed(window, replay)
            print(f"| {replay.stem} | {drawn:.1f} s | {done:.1f} s | {1000 * pause:.0f} ms |")
        window.close()


if __name__ == "__main__":
    main()
