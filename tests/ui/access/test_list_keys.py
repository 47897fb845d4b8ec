"""Getting about in the list of moves."""

from tabletop.games import GAMES
from tabletop.games.lava_dragon.moves import Step
from tabletop_ui.kit.listing import Entry, filed
from tests.support.tables import new_table
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.positions import phases, played_to, rests


def tiles(typist):
    """Drachenturm's first turn: any of 22 tiles may be turned over."""
    typist.sit_at(new_table(GAMES["drachenturm"]))
    return typist.user.table


def test_m_opens_it_with_the_focus_and_escape_gives_that_back_to_the_board(typist):
    tiles(typist)
    assert typist.card.lines.hasFocus()
    assert typist.card.lines.accessibleName() == "Ada’s moves"
    assert typist.read_out[:22] == [f"Turn over tile {number}." for number in range(1, 23)]
    assert typist.read_out[22].endswith("Opens a list.")
    typist.user.keys("Esc")
    assert typist.card is None
    assert typist.user.page.pane.view.hasFocus()


def test_typing_finds_a_move_and_a_whole_word_comes_first(typist):
    table = tiles(typist)
    typist.type("tile 2")
    assert typist.labels == [f"Turn over tile {number}" for number in (2, 20, 21, 22)]
    typist.hit("Down", "Return")
    assert table.head.move.square == 19
    assert typist.card.field.text() == ""


def test_a_search_that_finds_nothing_makes_no_move_and_can_be_rubbed_out(typist):
    table = tiles(typist)
    typist.type("pw,")
    typist.hit("Return")
    assert typist.labels == ["Nothing here has those words."]
    typist.hit(*["Backspace"] * 3)
    assert len(typist.labels) == 23
    assert table.head.move is None


def test_what_a_search_found_is_said_once_the_typing_stops(typist, heard, qtbot):
    tiles(typist)
    heard.clear()
    typist.type("tile 2")
    qtbot.waitUntil(lambda: bool(heard))
    assert heard == ["4 lines with “tile 2”."]


def test_space_chooses_unless_it_is_part_of_a_search(typist):
    table = tiles(typist)
    typist.type("turn ")
    assert table.head.move is None
    typist.hit("Left", "Down")
    typist.type(" ")
    assert table.head.move.square == 1


def test_right_opens_a_page_and_left_returns_to_its_line(typist):
    typist.sit_at(small_table())
    first_page = typist.labels
    typist.hit("End", "Right")
    assert typist.card.lines.accessibleName() == "The position"
    typist.hit("Left")
    assert (typist.labels, typist.card.lines.current.label) == (first_page, "The position")


def test_the_position_stays_open_and_up_to_date_through_an_undo(typist):
    step = next(node for node in rests("lava-dragon") if isinstance(node.move, Step))
    typist.sit_at(played_to("lava-dragon", step))
    typist.user.keys("Ctrl+I")
    there, back = (f": on {node.state.knights[step.seat]}," for node in (step, step.parent))
    assert there in " ".join(typist.labels)
    typist.user.keys("Ctrl+Z")
    assert back in " ".join(typist.labels)
    assert there not in " ".join(typist.labels)


def test_the_past_offers_no_moves_but_the_way_back(typist):
    typist.sit_at(played_to("lava-dragon", phases("lava-dragon")[2]))
    typist.user.page.viewpoint.seek(1)
    assert typist.labels == ["Back to the game", "Play from here", "The position"]
    typist.choose("Back to the game")
    assert typist.user.page.viewpoint.is_live


def test_a_heading_over_everything_there_is_to_do_is_left_out():
    moves = [Entry(str(n), print, headings=("All", "Odd" if n % 2 else "Even")) for n in range(14)]
    page, stop = Entry("A page", inside=list), Entry("Stop", print)
    assert [each.label for each in filed([*moves, page])] == ["Even", "Odd", "A page"]
    assert [each.label for each in filed([*moves, stop])] == ["All", "Stop"]
