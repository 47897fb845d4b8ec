"""Whole games of Dragon Hunters, and each kind of move in one, made by clicking."""

from random import Random
from typing import get_args

import pytest

from tabletop.games.dragon_hunters import rules
from tabletop.games.dragon_hunters.bots.computer import choose
from tests.support.tables import reopened
from tests.ui.games.dragon_hunters.clicker import make


def test_two_people_finish_a_game_by_clicking(user):
    user.press("Dragon Hunters")
    tiles = user.page.options[0].control
    tiles.setCurrentIndex(tiles.findData(24))
    tiles.activated.emit(tiles.currentIndex())
    user.page.seats.rows[1].who.choose(None)
    user.press("Start the game")
    rng = Random(1)
    while user.table.outcome is None:
        head = user.table.head
        make(user, choose(user.scene.frame.view, (), "easy", rng))
        assert user.table.head.parent is head
    board = user.scene.board
    assert len(board.land.tiles) + len(board.discarded) + len(board.aside) == 24
    user.scene.settle()
    user.qtbot.waitUntil(lambda: "Rematch" in user.buttons())
    user.press("See the board")
    assert "Rematch" not in user.buttons()
    user.press("Result")
    assert "Rematch" in user.buttons()


@pytest.mark.parametrize("kind", get_args(rules.Move), ids=lambda kind: kind.__name__)
def test_every_kind_of_move_can_be_made_by_clicking(user, sample, kind):
    node = next(node for node in sample.ledger.tree.line if isinstance(node.move, kind))
    user.resume(reopened(sample, node.parent.number))
    make(user, node.move)
    assert type(user.table.head.move) is kind
    assert user.table.head.state.points == node.state.points
    assert user.table.head.state.turn == node.state.turn
    assert user.table.head.state.followers == node.state.followers
