"""The words of the open table are the same whatever the secrets are."""

from random import Random

import pytest
from msgspec.structs import force_setattr

from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tests.support.redeals import redeal
from tests.ui.games.dragonstrike.twins import next_move, twins
from tests.ui.positions import phases, played_to

GAMES_WITH_SECRETS = ("dragonstrike", "drachenturm", "fluss-der-drachen")


def swap_state(node, state):
    node.state = state
    force_setattr(node.steps[-1], "state", state)


def all_words(typist):
    """Of every page of moves, and of the position."""
    typist.user.keys("Ctrl+L")
    words = [(each.label, each.detail) for _, page in typist.pages() for each in page]
    words += typist.read_out
    typist.user.keys("Ctrl+I")
    return words + typist.read_out


@pytest.mark.parametrize("game", GAMES_WITH_SECRETS)
def test_the_list_and_the_position_are_the_same_with_the_secrets_dealt_anew(typist, game):
    *choices, _ = phases(game)
    typist.sit_at(played_to(game, choices[-1]))
    table, differed = typist.user.table, False
    for node in choices:
        typist.go_to(node)
        words, head, state = all_words(typist), table.head, table.head.state
        swap_state(head, redeal(GAMES[game], state, Audience.PUBLIC, Random(1)))
        differed |= head.state != state
        typist.user.page.viewpoint.host.hold(False)
        assert all_words(typist) == words
        swap_state(head, state)
    assert differed


def test_two_dungeons_with_no_secret_in_common_sound_the_same(typist, heard):
    tables, rng, moves = twins("the-stolen-seal"), Random(2), []
    start = [table.head for table in tables]
    for _ in range(16):
        moves.append((tables[0].next_seat, next_move(tables, rng)))
        for table in tables:
            table.play(*moves[-1])
    transcripts = []
    for table, node in zip(tables, start, strict=True):
        table.jump(node)
        heard.clear()
        typist.sit_at(table)
        for seat, move in moves:
            typist.user.page.viewpoint.play(seat, [move])
            typist.user.settle()
        transcripts.append([*heard, *all_words(typist)])
    assert len(heard) > len(moves) / 2
    assert transcripts[0] == transcripts[1]


def test_the_dragon_master_has_his_secrets_in_words_only_behind_the_curtain(typist):
    typist.sit_at(twins("the-stolen-seal")[0])
    user, curtain = typist.user, typist.user.window.page.curtain

    def has_secrets():
        user.keys("Ctrl+L")
        may_overrule = "Overrule" in typist.labels
        user.keys("Ctrl+I")
        return may_overrule, any(label.startswith("Secret:") for label in typist.labels)

    assert has_secrets() == (False, False)
    curtain.lift(0)
    user.settle()
    assert has_secrets() == (True, True)
    user.keys("Esc")
    assert has_secrets() == (False, False)


def test_a_cave_card_is_said_when_asked_for_and_never_shown(typist, heard):
    game = "fluss-der-drachen"
    typist.sit_at(played_to(game, phases(game)[-2]))
    typist.user.keys("Ctrl+I")
    shown, table = typist.read_out, typist.user.table
    assert not any("cave card shows" in words for words in (*heard, *shown))
    heard.clear()
    typist.choose("Hear Ben’s secret")
    (said,) = heard
    card = said.partition(".")[0]
    assert {gem for gem in ("red", "yellow", "green", "blue") if gem in card} == set(
        table.head.state.caves[table.seat("Ben")]
    )
    assert typist.read_out == shown
