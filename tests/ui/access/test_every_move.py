"""The list against the rules, in every game."""

from itertools import pairwise, product
from random import Random

import pytest

from tabletop.bots.computer import ask, autoplay
from tabletop.games import GAMES
from tabletop.games.dragon_hunters.base.moves import LayTile
from tabletop.games.dragon_hunters.bearings import bearing
from tabletop.games.dragon_hunters.tiles import census, face
from tests.support.tables import new_table
from tests.ui.positions import phases, played_to

LONGEST_STRETCH = 30


def effect(table, move):
    """The move itself, except that a tile may look the same after different turns."""
    if not isinstance(move, LayTile):
        return move
    segments = face(table.head.state.turn.tile, move.turns).segments
    return move.square, frozenset((each.kind, frozenset(each.ports)) for each in segments)


def legal_here(user):
    """What the rules let the person to move do, in front of whoever is looking."""
    viewpoint, table = user.page.viewpoint, user.table
    return table.game.legal_moves(table.view(viewpoint.viewer).in_hands_of(viewpoint.actor))


def check_choice(typist, tried):
    user, table, here = typist.user, typist.user.table, typist.user.table.head
    typist.lift_curtain_if_asked()
    routes, seat = typist.routes(), user.page.viewpoint.actor
    listed = [effect(table, move) for move, _ in routes]
    assert set(listed) == {effect(table, move) for move in legal_here(user)}
    assert len(set(listed)) == len(listed), "A move is listed twice."
    for path, page in typist.pages():
        labels = [entry.label for entry in page]
        assert len(set(labels)) == len(labels), (path, labels)
    lines = [route[-1] for _, route in routes]
    assert len(set(lines)) == len(lines), "A search would find two lines alike."
    for move, route in {type(move): (move, route) for move, route in routes}.values():
        if type(move) not in tried:
            tried.add(type(move))
            typist.go_to(here)
            user.keys("Ctrl+L")
            typist.lift_curtain_if_asked()
            typist.choose(*route)
            typist.answer_any_question()
            assert (table.head.parent, table.head.seat, table.head.move) == (here, seat, move)


@pytest.mark.parametrize("game", GAMES)
def test_at_each_kind_of_choice_every_legal_move_has_one_line_that_makes_it(typist, game):
    *choices, _ = phases(game)
    typist.sit_at(played_to(game, choices[-1]))
    tried = set()
    for node in choices:
        typist.go_to(node)
        check_choice(typist, tried)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_by_keys_alone_and_each_event_is_said_once_in_order(typist, heard, game):
    """Lava Dragon goes to its end, and the others for a stretch. Runs are not the list's."""
    user, rng = typist.user, Random(1)
    typist.sit_at(new_table(GAMES[game], seed=3))
    table, rules = user.table, GAMES[game]
    for _ in range(400 if game == "lava-dragon" else LONGEST_STRETCH):
        if table.outcome is not None:
            break
        typist.lift_curtain_if_asked()
        viewer, before = user.page.viewpoint.viewer, table.head
        routes = {effect(table, move): route for move, route in typist.routes()}
        advice = ask(table, user.page.viewpoint.actor, "easy").answer()
        heard.clear()
        typist.choose(*routes.get(effect(table, advice)) or rng.choice(list(routes.values())))
        typist.answer_any_question()
        assert table.head.parent is before
        if user.page.viewpoint.viewer == viewer:
            assert " ".join(heard).startswith(told(rules, table, viewer))
            assert " ".join(heard).count(told(rules, table, viewer)) == 1
        if table.head.in_run:
            user.page.viewpoint.host.play_on(lambda: autoplay(table, level="easy"))
            user.settle()
            if table.outcome is None:
                user.keys("M")
    assert table.outcome is not None or game != "lava-dragon"


def test_no_two_parts_of_any_tile_have_one_name():
    for tile, turns in product(census(), range(4)):
        names = [(each.kind, bearing(each)) for each in face(tile, turns).segments]
        assert len(set(names)) == len(names), (tile, turns)


def told(rules, table, viewer):
    steps = table.history[-len(table.head.steps) - 1 :]
    seen = (rules.observe(was.state, step.event, viewer) for was, step in pairwise(steps))
    return " ".join(rules.narrate(each, table.names).text for each in seen if each is not None)
