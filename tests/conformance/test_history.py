"""Undo, redo, jumps and branches, checked against a model made of plain lists."""

from random import Random

from tabletop.review.variations import Variations
from tests.conformance.cases import every_setup, one_setup_each
from tests.support.random_play import play_at_random
from tests.support.tables import reopened, viewers

ACTIONS = 80


class Model:
    """A line is a list of (record number, state), with an item for each place the head rested."""

    def __init__(self, start):
        self.line = [start]
        self.visited = [self.line]

    def go(self, line):
        self.line = line
        self.visited.append(line)

    def play(self, reached):
        self.go([*self.line, reached])

    def undo(self):
        if len(self.line) == 1:
            return False
        self.go(self.line[:-1])
        return True

    def redo(self):
        """One further along the latest line that went on from here."""
        here = len(self.line)
        onward = [line for line in self.visited if len(line) > here and line[:here] == self.line]
        if onward:
            self.go(onward[-1][: here + 1])
        return bool(onward)


def rests(table):
    return [(node.number, node.state) for node in table.ledger.tree.line if not node.in_run]


def act(table, model, rng):
    match rng.choice(["play", "play", "play", "undo", "undo", "redo", "redo", "jump"]):
        case "play" if table.outcome is None:
            play_at_random(table, rng)
            model.play((table.head.number, table.head.state))
        case "undo":
            assert table.undo() == model.undo()
        case "redo":
            assert table.redo() == model.redo()
        case _:
            line = rng.choice(model.visited)
            assert table.jump(table.ledger.node(line[-1][0])) == (line != model.line)
            model.go(line)


@every_setup
def test_moving_about_the_history_agrees_with_a_list_model(setup):
    table, rng = setup.new_table(), Random(setup.seed)
    model = Model(*rests(table))
    for action in range(ACTIONS):
        log = list(table.ledger.records)
        act(table, model, rng)
        assert rests(table) == model.line
        assert (table.head.number, table.history[-1].state) == model.line[-1]
        assert list(table.history) == [s for node in table.ledger.tree.line for s in node.steps]
        assert table.ledger.records[: len(log)] == log
        if action % 20 == 10:
            table = reopened(table)


@one_setup_each
def test_each_viewers_lines_agree_with_their_timeline_once_entered(setup):
    table, rng = setup.new_table(), Random(setup.seed)
    model = Model(*rests(table))
    for _ in range(ACTIONS // 2):
        act(table, model, rng)
    for viewer in viewers(table):
        variations = Variations(table.ledger, viewer)
        for index, line in enumerate(variations.lines()):
            table.jump(variations.entrance(line))
            timeline = table.timeline(viewer)
            assert (timeline.end, timeline.sentence(line.position)) == (line.end, line.sentence)
            assert [other.has_head for other in variations.lines()].index(True) == index
