"""A user who has only a keyboard, and knows the list of moves only as a screen reader does."""

from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop_ui.kit.listing import filed

LIFTS_THE_CURTAIN = ("Only I am looking", "Begin")
NOT_MOVES = ("The position", "Overrule", "Write down a clue…", "Let the computer play this turn")


class Typist:
    def __init__(self, user):
        self.user = user

    @property
    def card(self):
        return self.user.page.moves.card

    @property
    def labels(self):
        return [entry.label for entry in self.card.lines.entries]

    @property
    def read_out(self):
        """Each line of the page, as a screen reader is given it."""
        items = map(self.card.lines.item, range(self.card.lines.count()))
        return [item.data(Qt.ItemDataRole.AccessibleTextRole) for item in items]

    def sit_at(self, table):
        """With the list open. Nothing is painted, which is most of the cost of a key."""
        self.user.window.setUpdatesEnabled(False)
        self.user.resume(table)
        self.user.keys("M")

    def go_to(self, node):
        ledger = self.user.table.ledger
        self.user.window.page.curtain.fall()
        self.user.page.viewpoint.host.jump(ledger.tree.nodes[node.number], resume=True)
        self.user.settle()

    def hit(self, *keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), QKeySequence(key)[0].key())

    def type(self, text):
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget(), letter)

    def choose(self, *labels):
        """Arrow down to each in turn, and press Enter."""
        for label in labels:
            self.hit("Home", *["Down"] * self.labels.index(label), "Return")
        self.user.settle()

    def lift_curtain_if_asked(self):
        if self.labels[0] in LIFTS_THE_CURTAIN:
            self.choose(self.labels[0])

    def pages(self):
        """Every page under the one in view that leads to a move, with the labels that reach it."""
        return _pages((), [each for each in self.card.lines.entries if each.label not in NOT_MOVES])

    def routes(self):
        """For each move that some line would make, the labels that lead to that line."""
        found = []
        with self._holding_back() as asked:
            for path, page in self.pages():
                for entry in filter(lambda entry: entry.act, page):
                    entry.act()
                    found.append((asked.pop(), (*path, entry.label)))
        return found

    def answer_any_question(self):
        if self.user.dialog:
            QTest.keyClick(self.user.dialog.field, Qt.Key.Key_Return)
            self.user.settle()

    @contextmanager
    def _holding_back(self):
        """Moves are noted and not made, and a question is answered with no words."""
        screen, asked = self.user.page, []
        screen.viewpoint.play = lambda seat, moves: asked.extend(moves)
        wanted = screen.scene.words_wanted
        wanted.disconnect()
        wanted.connect(lambda question: question.take(""))
        yield asked
        del screen.viewpoint.play
        wanted.disconnect()
        wanted.connect(screen._ask_for_words)


def _pages(path, page):
    yield path, page
    for entry in page:
        if entry.inside:
            yield from _pages((*path, entry.label), filed(entry.inside()))
