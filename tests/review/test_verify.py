import pytest
from msgspec.structs import replace

from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.review.verify import audit
from tabletop.storage.replay import BadReplay, read_replay, write_replay
from tests.storage.tables import finish, fresh_ledger, short_game

WRONG_DRAWS = (b'[["die",1]]', b'[["die",2]]')


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def verdict(file):
    """The line and cause that `audit` finds in an edited game, which opens without it."""

    def verdict(*edits):
        write_replay(short_game().ledger, file)
        for old, new in edits:
            assert old in file.read_bytes()
            file.write_bytes(file.read_bytes().replace(old, new))
        assert read_replay(file).title == "Sunday"
        with pytest.raises(BadReplay) as refusal:
            read_replay(file, audit)
        return refusal.value.line, refusal.value.cause

    return verdict


def test_an_honest_game_passes_with_its_variations(file):
    table = finish(short_game())
    table.jump(table.ledger.node(7))
    write_replay(finish(table).ledger, file)
    assert read_replay(file, audit).records == table.ledger.records


def test_a_wrong_roll_is_named(verdict):
    assert verdict((b'"face":5,"tile"', b'"face":0,"tile"')) == (
        5,
        'Event 4 is {"type":"die-rolled/1","seat":0,"face":0,"tile":"orange"},'
        ' but the rules give {"type":"die-rolled/1","seat":0,"face":5,"tile":"orange"}.',
    )


def test_a_step_that_the_rules_refuse_is_named_even_in_a_variation(verdict):
    assert verdict((b'"to":"a7"', b'"to":"d5"')) == (
        8,
        'The rules refuse Ada\'s move {"type":"step/1","to":"d5"}:'
        " Knights move one space at a time, never diagonally.",
    )


def test_a_step_that_is_not_the_one_asked_for_is_named(verdict):
    line, cause = verdict((b'"seat":0,"to":"a7"', b'"seat":0,"to":"d5"'))
    assert line == 8
    assert cause.startswith('Event 9 is {"type":"knight-stepped/1","seat":0,"to":"d5"}, but')


def test_wrong_draws_are_named(verdict):
    assert verdict(WRONG_DRAWS) == (5, 'Its draws are [["die",2]], but the rules make [["die",1]].')


def test_an_event_added_to_the_start_is_named(verdict):
    added = b'{"type":"lava-lifted/1","seat":1,"space":"e8"}'
    assert verdict((b'"events":[]', b'"events":[%s]' % added)) == (
        2,
        f"Event 1 is {added.decode()}, but the rules give nothing.",
    )


def test_only_the_first_difference_is_named(verdict):
    assert verdict((b'"to":"a7"', b'"to":"d5"'), WRONG_DRAWS)[0] == 5


def test_a_difference_under_earlier_rules_says_so(file, monkeypatch):
    write_replay(short_game().ledger, file)
    file.write_bytes(file.read_bytes().replace(*WRONG_DRAWS))
    game = GAMES["lava-dragon"]
    monkeypatch.setattr(game, "traits", replace(game.traits, revision=3))
    with pytest.raises(BadReplay, match=r"under an earlier revision of the rules \(1, not 3\)"):
        read_replay(file, audit)


def test_a_difference_under_later_rules_says_so(verdict):
    _, cause = verdict(WRONG_DRAWS, (b'"rules":1', b'"rules":99'))
    assert cause.endswith("The game was played under a later revision of the rules (99, not 1).")


def test_a_changed_seed_shows_in_the_rolls(file):
    write_replay(finish(Table(fresh_ledger(seed=7))).ledger, file)
    file.write_bytes(file.read_bytes().replace(b'"seed":7', b'"seed":8'))
    with pytest.raises(BadReplay, match=r'Event \d+ is \{"type":"die-rolled/1"'):
        read_replay(file, audit)
