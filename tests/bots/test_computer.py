"""Computer players are repeatable, and know no more than their seat."""

from random import Random

import pytest

from tabletop.bots.computer import ask, autoplay
from tabletop.engine.errors import IllegalMove
from tabletop.engine.table import Table
from tabletop.engine.values import Event
from tests.support.random_play import play_out
from tests.support.tables import new_table, stored
from tests.support.toys import HANDS, VOTE
from tests.support.toys.hands import Draw, Flash, Flashed, Hands, Mark, Shuffled
from tests.support.toys.vote import Stand, Vote


class Stacked(Hands):
    """The deck's order is given, so that two tables can differ in their secrets alone."""

    def __init__(self, deck: tuple[int, ...]) -> None:
        super().__init__()
        self.deck = deck

    def start(self, state, chance) -> list[Event]:
        return [Shuffled(self.deck), state.turn]


class Obliging(Vote):
    """Notes the level that it is asked to play at."""

    def choose(self, view, seen, level, rng):
        self.asked = level
        return super().choose(view, seen, level, rng)


def computers_game(seed: int) -> Table:
    table = new_table(Stacked((1, 2, 3, 4, 5, 6)), seed=seed)
    while table.outcome is None:
        autoplay(table)
    return table


def test_the_seed_decides_what_computers_play():
    games = [computers_game(seed).history for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_a_computer_repeats_a_move_that_was_undone():
    table = new_table(HANDS, 3, options={"cards": 9})
    while table.outcome is None:
        autoplay(table)
        undone = table.head.move
        table.undo()
        autoplay(table)
        assert table.head.move == undone


@pytest.mark.parametrize("seed", range(5))
def test_a_move_does_not_change_when_only_secrets_do(seed):
    known = []
    for deck, marks in [((1, 2, 3, 4, 5, 6), []), ((6, 2, 5, 1, 3, 4), [Mark(6)])]:
        table = new_table(Stacked(deck), seed=seed)
        for move in (Draw(), Draw(), *marks, Draw()):
            table.play(table.to_act[0], move)
        question = ask(table, 1, "normal")
        known.append((question.view, question.seen, question.whim, question.answer()))
    assert known[0] == known[1]


def test_a_computer_is_told_what_was_fleeting():
    table = new_table(Stacked((4, 1, 2, 3, 5, 6)))
    table.play(0, Flash())
    table.play(0, Draw())
    assert Flashed(0, 4) in ask(table, 1, "easy").seen


def test_a_question_keeps_its_answer_while_the_table_moves_on():
    table = new_table(HANDS)
    question = ask(table, 0, "easy")
    before = question.view, list(question.seen), question.answer()
    play_out(table, Random(0))
    assert (question.view, list(question.seen), question.answer()) == before


@pytest.mark.parametrize(
    ("own", "given", "played"),
    [(None, None, "easy"), ("normal", None, "normal"), ("normal", "easy", "easy")],
)
def test_the_level_is_the_one_given_or_the_seats_own_or_easy(own, given, played):
    game = Obliging()
    autoplay(new_table(game, computers={0: own}), level=given)
    assert game.asked == played


@pytest.mark.parametrize(("seat", "mover"), [(None, 1), (2, 2)])
def test_the_seat_is_the_one_given_or_the_first_awaited(seat, mover):
    table = new_table(VOTE, 3)
    table.play(0, Stand())
    autoplay(table, seat)
    assert table.head.seat == mover


def test_a_computer_cannot_move_out_of_turn():
    table = new_table(VOTE)
    with pytest.raises(IllegalMove, match="not your move"):
        autoplay(table, 1)
    assert len(stored(table)) == 2


def test_a_computer_cannot_move_once_the_game_is_over():
    with pytest.raises(IllegalMove, match="game is over"):
        autoplay(computers_game(1))
