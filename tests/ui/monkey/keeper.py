"""Keeps a monkey at one table, through any number of windows, and checks what it leaves."""

from collections import Counter

from PySide6.QtWidgets import QApplication, QTextBrowser

from tabletop.bots.computer import autoplay
from tabletop.engine.records import Played
from tests.ui.monkey import tidying
from tests.ui.monkey.monkey import Monkey
from tests.ui.pixels import assert_same, on_screen

_WANDERS_FOR = 5
_LOOKS_EVERY = 4
"""Both in whims."""


class Keeper:
    def __init__(self, launch, rng, time, table):
        self._launch, self._rng, self._time = launch, rng, time
        self.diary = []
        self.moves = Counter()
        """Those that the monkey made itself, by kind."""
        self.monkey = self._open_a_window((1024, 640))
        self._store = self.monkey.window.store
        self.table = self._store.add(table.ledger)
        """The monkey's table, as another window would have it."""
        self._lead_back()

    def let_loose(self, whims):
        away = 0
        for whim in range(whims):
            away = 0 if self._is_at_its_table() else away + 1
            if away > _WANDERS_FOR or not self.monkey.window.isVisible():
                self._lead_back()
            self._note(self.monkey.act())
            self._count_moves()
            if whim % _LOOKS_EVERY == 0:
                self._look_for_stale_pixels()

    def leap(self, moves):
        """Computers play on elsewhere, since a monkey alone would never finish a long game."""
        self._lead_back()
        for _ in range(moves):
            if self.table.outcome is None:
                autoplay(self.table, level="easy")
        self._note(f"leap to {self.table.head.depth}")
        self.monkey.window.page.catch_up()
        self.monkey.settle()

    def close_in_mid_animation(self):
        """With whatever is open, and whatever hands are down. A step of the timeline will do."""
        self._lead_back()
        monkey = self.monkey
        monkey.window.settings.reduced_motion = False
        viewpoint = monkey.page.viewpoint
        for position in reversed(range(viewpoint.timeline.end)):
            if not monkey.scene.is_moving:
                viewpoint.seek(position)
                viewpoint.seek(position + 1)
        self._note(f"close, {'moving' if monkey.scene.is_moving else 'still'}")
        monkey.wait(30)
        monkey.window.close()
        self._lead_back()

    def compare_with_a_fresh_load(self):
        self._lead_back()
        worn = self.monkey
        tidying.put_everything_away(worn)
        picture = tidying.picture(worn)
        worn.window.close()
        self._lead_back()
        tidying.look_as(self.monkey, worn)
        assert_same(picture, tidying.picture(self.monkey), "A fresh load looks otherwise.")

    def _look_for_stale_pixels(self):
        """Qt itself leaves a button lit under a menu, and lays out a long page in its own time."""
        window = self.monkey.window
        is_reading = any(page.isVisible() for page in window.findChildren(QTextBrowser))
        if window.isVisible() and QApplication.activePopupWidget() is None and not is_reading:
            assert_same(on_screen(window), window.grab().toImage(), "The screen is stale.")

    def _is_at_its_table(self):
        return self.monkey.is_at_a_table and self.monkey.table.journal.id == self.table.journal.id

    def _lead_back(self):
        """It may have quit, left for another table, or deleted this one."""
        if not (old := self.monkey).window.isVisible():
            old.glass.set({})
            while popup := QApplication.activePopupWidget():
                popup.close()
            self.monkey = self._open_a_window(old.window.size().toTuple())
            old.wait(5000)
        self.table.catch_up()
        if self.table.ledger.deleted:
            self.table = self._store.add(tidying.undeleted(self.table.ledger))
        if not self._is_at_its_table():
            tidying.close_sheets(self.monkey)
            self.monkey.window.resume(self.table.journal.id)
            self.monkey.settle()

    def _open_a_window(self, size):
        user = self._launch(size)
        user.window.activateWindow()
        return Monkey(user.qtbot, user.window, self._rng, self._time)

    def _count_moves(self):
        """Folding them in checks the game's invariants too."""
        ledger = self.table.ledger
        known = len(ledger.records)
        self.table.catch_up()
        for record in ledger.records[known:]:
            is_a_persons = (
                isinstance(record, Played) and not self.table.players[record.seat].computer
            )
            if is_a_persons and not (node := ledger.node(record.number)).parent.in_run:
                self.moves[type(node.move).__name__] += 1

    def _note(self, deed):
        self.diary.append(deed)
        # Shown if the test fails.
        print(len(self.diary), deed)
