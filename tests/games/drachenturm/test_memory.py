"""A tile that was turned back is for the players to remember, and computers forget."""

from random import Random

import pytest

from tabletop.bots.computer import ask
from tabletop.engine.values import Audience
from tabletop.games.drachenturm.bot import FORGETTING, recall
from tabletop.games.drachenturm.events import TileTurned
from tabletop.games.drachenturm.moves import Place, Ready, TakeKnight, Turn
from tabletop.games.drachenturm.state import Turned
from tests.games.drachenturm.scripted import rescue
from tests.games.drachenturm.tables import board, build, built, new_game, play, square_of, turn


def account(table, viewer):
    """All that the log and the timeline offer."""
    timeline = table.timeline(viewer)
    steps = range(1, timeline.end + 1)
    return [(timeline.sighting(n), timeline.sentence(n), timeline.view(n)) for n in steps]


def test_everyone_sees_the_tile_as_it_is_turned():
    table = new_game()
    turn(table, "purple")
    assert table.view().board.turned == Turned(square_of(table, "purple"), "purple", True)
    assert table.view().faces is table.view(0).faces is None


@pytest.mark.parametrize("viewer", [Audience.PUBLIC, 0, 1])
@pytest.mark.parametrize(("one", "other"), [("purple", "level"), ("dragon", "dragon")])
def test_the_past_tells_neither_the_face_nor_the_square_even_if_tarax_moved(viewer, one, other):
    first, second = new_game(seed=1), new_game(seed=2)
    assert square_of(first, one) != square_of(second, other)
    turn(first, one)
    turn(second, other)
    assert account(first, viewer) == account(second, viewer)


def test_undoing_a_later_turn_does_not_show_the_tile_again():
    table = new_game()
    turn(table, "purple", "red")
    table.undo()
    assert table.timeline().view(table.timeline().end).board.turned is None


def test_the_log_keeps_a_tile_that_was_used_and_gives_the_rest_when_the_game_is_over():
    table = new_game(1, knights=0)
    dragon, red = square_of(table, "dragon") + 1, square_of(table, "red") + 1
    turn(table, *["dragon"] * 7, "red")

    def log():
        return [sentence.text for _, sentence, _ in account(table, Audience.PUBLIC)]

    assert log()[2:4] == ["Ada turned a tile over, and back again.", "Tarax moved back to field 1."]
    assert f"Ada found a red companion on tile {red}." in log()
    play(build(table), Ready())
    rescue(table, None, Random(0))
    assert log()[2] == f"Ada found a dragon on tile {dragon}, and turned it back."


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_avoids_the_dragon_that_was_just_shown(level):
    for seed in range(40):
        table = new_game(seed=seed)
        turn(table, "dragon")
        assert ask(table, 1, level).answer() != Turn(square_of(table, "dragon"))


def test_a_computer_goes_back_to_a_tile_once_it_can_be_used():
    right = 0
    for seed in range(40):
        table = new_game(seed=seed)
        turn(table, "red", "yellow", "green", "level", "blue")
        right += ask(table, 1, "normal").answer() == Turn(square_of(table, "level"))
    # It remembers 97 times in 100. A guess would be right once in 18.
    assert right >= 35


@pytest.mark.parametrize(("level", "kept"), [("easy", 0.85**10), ("normal", 0.97**10)])
def test_memory_fades_by_level(level, kept):
    seen = [TileTurned(0, 5, "level", True), *[TileTurned(0, 6, "dragon", True)] * 10]
    start, rng = board(new_game()), Random(0)
    recalled = sum(5 in recall(start, seen, FORGETTING[level], rng) for _ in range(1000))
    assert recalled / 1000 == pytest.approx(kept, abs=0.05)


def test_a_computer_spends_a_joker_on_a_colour_that_it_has_not_found():
    table = new_game(1)
    turn(table, "red", "yellow", "green", "blue", "red", "level", "yellow", "green", "joker")
    assert table.legal_moves(0) == [Place("red"), Place("purple")]
    assert ask(table, 0, "normal").answer() == Place("purple")


def test_a_computer_leaves_the_prince_to_others():
    assert ask(built(), 0, "normal").answer() == TakeKnight()
