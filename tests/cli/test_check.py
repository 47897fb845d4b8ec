"""`check`."""

from pathlib import Path

import pytest

import tabletop_resources
from tests.games.dragonstrike.scenes import FIELD, LEGEND, adventure_text

SEAL = tabletop_resources.read_text("dragonstrike/adventures/the-stolen-seal.txt")
CLASSIC = tabletop_resources.read_text("volcanoes/classic.txt")
BOARD = f"name: The Field{LEGEND}{FIELD}"


@pytest.fixture
def check(run):
    def check(text, name="mine.txt", encoding="utf-8"):
        Path(name).write_text(text, encoding)
        return run("check", name)

    return check


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (SEAL, "The Stolen Seal, a DragonStrike adventure for 1 to 5 heroes, graded easy"),
        (adventure_text(heroes="1"), "Test, a DragonStrike adventure for 1 hero, graded easy"),
        (BOARD, "The Field, a DragonStrike board of 12 by 5 squares"),
        (CLASSIC, "Classic, a Lava Dragon volcano of 8 by 8 spaces"),
    ],
    ids=["adventure", "solo", "board", "volcano"],
)
def test_a_good_file_gets_one_line_that_spoils_nothing(check, text, summary, encoding):
    assert check(text, encoding=encoding) == (0, f"mine.txt: OK. {summary}.\n", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (adventure_text("[ork at C3]"), ', line 10: There is no monster or thing called "ork".'),
        (adventure_text("[item Ring]", goal="recover Ring"), ", line 7: This goal cannot be"),
        (BOARD.replace("1 :.  .", "1 :."), ", line 16: The map is ragged"),
        (CLASSIC.replace("1   2*  3", "1   2x  3", 1), ', line 6: "2x" is not a space.'),
        ("title: Half done", ': It needs a line such as "board: …".'),
        ("Milk, eggs, dragon food", ": It is not an adventure or a board"),
        ("", ": It is not an adventure or a board"),
    ],
    ids=["monster", "goal", "ragged", "volcano", "unfinished", "other", "empty"],
)
def test_a_faulty_file_is_refused_with_its_line_and_cause(check, text, message):
    ran = check(text)
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith(f"mine.txt{message}")


def test_a_file_named_like_a_volcano_that_ships_is_itself_checked(check):
    assert "needs 4 starts, marked S, not 0" in check("1 2 1", name="classic").err


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_what_cannot_be_read_is_a_bad_file(run, name):
    ran = run("check", name)
    assert ran.status == 1
    assert ran.err.startswith(f"{name}: It cannot be read")


@pytest.mark.parametrize(
    "text", [adventure_text(), BOARD, CLASSIC], ids=["tale", "board", "volcano"]
)
def test_a_good_file_can_be_drawn(run, text):
    Path("mine.txt").write_text(text, "utf-8")
    assert run("check", "mine.txt", "--output", "map.png")[0] == 0
    assert Path("map.png").read_bytes().startswith(b"\x89PNG")


def test_the_map_shows_the_secrets(run):
    pictures = set()
    for secret in ("", "[trap at C3]", "[orc at C3]", "[orc at C3]; arrives: round 2"):
        Path("mine.txt").write_text(adventure_text(secret), "utf-8")
        run("check", "mine.txt", "--output", "map.png")
        pictures.add(Path("map.png").read_bytes())
    assert len(pictures) == 4


@pytest.mark.parametrize(
    ("text", "output", "status"),
    [(adventure_text("[ork at C3]"), "map.png", 1), (SEAL, "map.jpg", 2)],
    ids=["file", "call"],
)
def test_nothing_is_drawn_for_a_bad_file_or_a_bad_call(run, text, output, status):
    Path("mine.txt").write_text(text, "utf-8")
    assert run("check", "mine.txt", "--output", output)[0] == status
    assert not Path(output).exists()
