"""A plain blunder in each game: it is found, is not blamed on luck, and is bettered."""

import pytest

from tabletop.engine.values import Audience
from tabletop.games.dragon_hunters.base.moves import LayTile, Pass
from tabletop.games.dragonstrike import moves as strike
from tabletop.games.lava_dragon.moves import Stay, Step
from tabletop.review.chances import Study
from tests.games.drachenturm import tables as turm
from tests.review.studies import just_before, played_out, sample


class Blunder:
    """The swing that begins where the table stands now, once `judge` is called."""

    def __init__(self, table):
        self.table, self._start = table, table.timeline(Audience.ALL).end

    def judge(self, is_decisive=True):
        """To save time, the rest of the game is rated but not judged."""
        study = Study(self.table, Audience.ALL)
        place = study.sketch.swings.index(study.sketch.swing_at(self._start + 1))
        analysis = study.sketch.amended([study.finding(place)])
        swing = analysis.swings[place]
        side = analysis.side_of(swing.seat)
        assert (place in analysis.turning_points) or not is_decisive
        assert analysis.subject(swing) == side
        assert swing.crux == self._start
        assert analysis.account(side).slips == 1
        self.chosen, self.luck, self.better = swing.chosen(side), swing.luck(side), swing.better
        return self


def test_a_knight_who_could_reach_the_summit_stays_where_he_is():
    table, step = just_before("lava-dragon", lambda node: node.move == Step("e3"))
    blunder = Blunder(table)
    table.play(step.seat, Stay())
    blunder.judge()
    assert blunder.chosen < -0.1
    assert blunder.luck == 0
    assert isinstance(blunder.better.move, Step)


def test_a_tile_that_would_finish_ones_own_city_is_laid_elsewhere():
    def pays_the_mover(node):
        """The tile's points are counted after the move that follows it."""
        after = isinstance(node.move, LayTile) and line[node.depth + 1]
        return after and points(after, node.seat) - points(node, node.seat) >= 10

    def points(node, seat):
        return node.state.points[seat]

    line = sample("dragon-hunters").ledger.tree.line
    table, laying = just_before("dragon-hunters", pays_the_mover)
    blunder = Blunder(table)
    moves = table.legal_moves(laying.seat)
    table.play(laying.seat, next(move for move in moves if move.square != laying.move.square))
    table.play(laying.seat, Pass())
    # A dragon worth 25 points was shot earlier in the game.
    blunder.judge(is_decisive=False)
    assert blunder.chosen < -abs(blunder.luck)
    assert blunder.better.gain > 0.05
    assert blunder.better.move.square == laying.move.square


def test_a_hero_at_the_exit_with_the_goal_met_stays_to_face_the_dragon():
    table, leaving = just_before("dragonstrike", lambda node: isinstance(node.move, strike.Leave))
    blunder = Blunder(table)
    table.play(leaving.seat, strike.EndTurn())
    blunder.judge()
    assert blunder.luck == 0
    assert blunder.better.gain > 0.2
    assert blunder.better.move == leaving.move


def test_the_wrong_gems_are_taken_when_the_right_ones_would_have_won():
    table, winning = just_before("fluss-der-drachen", lambda node: node.state.board.winner == 0)
    blunder = Blunder(table)
    useless = (move for move in table.legal_moves(0) if not {*move.gems} >= {*winning.move.gems})
    table.play(0, next(useless))
    played_out(table, "normal")
    blunder.judge()
    assert blunder.chosen < -0.1
    assert abs(blunder.luck) < abs(blunder.chosen)
    assert blunder.better.move == winning.move


def test_a_dragon_that_everyone_has_seen_is_turned_again():
    table = turm.new_game()
    turm.turn(table, "dragon", "dragon")
    blunder = Blunder(table)
    known = turm.square_of(table, "dragon")
    turm.turn(table, "dragon")
    played_out(table, "normal")
    blunder.judge()
    assert blunder.chosen < -0.05
    assert blunder.luck == pytest.approx(0, abs=0.02)
    assert blunder.better.move.square != known
