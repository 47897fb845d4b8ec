"""A player's own volcano: how it may be written, and why it may be refused."""

import re

import pytest

import tabletop
from tabletop.engine.errors import BadFile
from tabletop.engine.opening import rematch
from tabletop.games.lava_dragon.volcano import Volcano
from tabletop.games.lava_dragon.volcano_file import load_volcano
from tests.games.lava_dragon.positions import GAME
from tests.support.tables import new_table

TEXT = """\
name: Vésuve
# Small, with a gap.
   a   b   c   d
4  1S  1   1*  1S
3  1   2   3   1
2  .   2o  2   1
1  1S  1   1   1S
"""
VESUVE = Volcano(
    "Vésuve",
    rows=((1, 1, 1, 1), (1, 2, 3, 1), (0, 2, 2, 1), (1, 1, 1, 1)),
    starts=("a4", "d4", "d1", "a1"),
    lava=("c4",),
    holes=("b2",),
)
NAME, COMMENT, *MAP = TEXT.splitlines()
BARE = "\n".join(line[3:] for line in MAP[1:])


def spreadsheet(separator, quote=""):
    rows = [[NAME], [], ["", *MAP[0].split()], *map(str.split, MAP[1:])]
    padded = (row + [""] * (6 - len(row)) for row in rows)
    return "".join(separator.join(quote + cell + quote for cell in row) + "\r\n" for row in padded)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.txt"


def load(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return load_volcano(str(path))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_gives_the_same_volcano(path, encoding):
    assert load(path, TEXT, encoding) == VESUVE


FORMS = {
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "tabs": re.sub(" +", "\t", TEXT),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "zero-width spaces": TEXT.replace("1S", "1S\u200b"),
    "full-width digits": TEXT.replace("1", "\uff11"),
    "upper case": TEXT.upper().replace("VÉSUVE", "Vésuve"),
    "lower case": TEXT.replace("S ", "s "),
    "trailing spaces": TEXT.replace("\n", "  \t\n"),
    "blank lines": TEXT.replace("\n", "\n\n"),
    "no last newline": TEXT.rstrip(),
    "comment on a row": TEXT.replace("3   1", "3   1  # the top"),
    "no letters or numbers": f"{NAME}\n{BARE}",
    "letters alone": f"{NAME}\n{MAP[0]}\n{BARE}",
    "commas": spreadsheet(","),
    "semicolons": spreadsheet(";"),
    "quoted cells": spreadsheet(",", '"'),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=list(FORMS))
def test_any_usual_way_of_typing_gives_the_same_volcano(path, text):
    assert load(path, text) == VESUVE


@pytest.mark.parametrize(("file", "name"), [("Etna.txt", "Etna"), (" .txt", "Volcano")])
def test_a_volcano_with_no_name_takes_its_files(tmp_path, file, name):
    assert load(tmp_path / file, BARE).name == name


def test_levels_that_count_down_the_left_are_not_taken_for_row_numbers(path):
    volcano = load(path, "a b c\n3 1S 1S\n2 1* 1\n1 1S 1S")
    assert volcano.rows == ((3, 1, 1), (2, 1, 1), (1, 1, 1))


def test_starts_are_seated_clockwise_wherever_they_stand(path):
    assert load(path, "1 1S 1*\n1S 2 1S\n1 1S 1").starts == ("b3", "c2", "b1", "a2")


def edit(old, new):
    assert TEXT.count(old) == 1
    return TEXT.replace(old, new)


REFUSALS = [
    ("", None, "It holds no map"),
    (f"{NAME}\n{COMMENT}\n{MAP[0]}", None, "It holds no map"),
    (edit("Vésuve", ""), 1, "name cannot be empty"),
    (edit("Vésuve", "\x1b[2J"), 1, "control codes"),
    (edit("2o", "2x"), 6, '"2x" is not a space'),
    (edit("2o", "0"), 6, '"0" is not a space'),
    (edit("2o", "10"), 6, '"10" is not a space'),
    (edit("2o", "\0"), 6, '"\\x00" is not a space'),
    (edit("# Small, with", "# Small,\fwith").replace("2o", "2x"), 6, '"2x" is not a space'),
    (edit("2o", ""), 6, "This row has 3 spaces, but the first has 4"),
    (BARE.replace("2o", "2 2"), 3, "This row has 5 spaces, but the first has 4"),
    ("1S,,1*,1S\n1,2,,1\n1S,1,,1S", 1, "A cell is empty"),
    (edit("\n2  .", "\n5  ."), 6, 'should be numbered 2, not "5"'),
    (edit("c   d", "c"), 4, "This row has 4 spaces, but the letters above name 3"),
    ("1 " * 13, 1, "at most 12 spaces each way"),
    ("1\n" * 13, 13, "at most 12 spaces each way"),
    (edit("1*  1S", "1*  1"), None, "needs 4 starts, marked S, not 3"),
    (edit("1*", "1S"), None, "needs 4 starts, marked S, not 5"),
    ("1S 1 1S\n1S 1* 1S", None, "The volcano is flat"),
    (edit("1*  1S", "1*  2S"), 4, "The start at d4 is not on the lowest level"),
    (edit("1*  1S", "1*  1S*"), 4, "The start at d4 has lava on it"),
    (edit("1*", "1"), None, "at least one lava block"),
    ("1S 2* 1S\n1S 1* 1S", None, "The volcano is full"),
    ("1S 2o 1S\n1S 2* 1S", None, "the lowest level needs 5 spaces"),
    (edit("3   1", "4   1"), 5, "A knight can get to b3, but not from there to the summit"),
    ("1S 1 1S 1 2\n1* 2 3 1 1\n1S 1 1S 1 1", 1, "can get to e3, but not"),
    ("1S 1 1S 1 3\n1* 2 3 . .\n1S 1 4 . .\n1S 1 1 . .", 1, "can get to e4 by rope, but not"),
    ("1S 1 1S . 1\n1* 2o 3 . .\n1S 1 1S . .", 1, "can get to e3, but not"),
    (TEXT + "#" * 65_536, None, "larger than the limit of 64 KB"),
]


@pytest.mark.parametrize(("text", "line", "cause"), REFUSALS, ids=[case[2] for case in REFUSALS])
def test_a_bad_volcano_is_refused_with_its_line_and_cause(path, text, line, cause):
    with pytest.raises(BadFile, match=re.escape(cause)) as refused:
        load(path, text)
    place = f"{path}, line {line}: " if line else f"{path}: "
    assert str(refused.value).startswith(place)


def test_a_space_that_no_knight_can_get_to_needs_no_way_up(path):
    assert "e3" in load(path, "1S 1 1S . 1\n1* 2 3 . .\n1S 1 1S . .").level


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read_is_refused(tmp_path, name):
    with pytest.raises(BadFile, match="It cannot be read"):
        load_volcano(str(tmp_path / name))


@pytest.mark.parametrize(
    "harm",
    [lambda path: path.write_text(BARE.replace("1*  1S", "1S  1*")), lambda path: path.unlink()],
    ids=["edited", "deleted"],
)
def test_a_saved_table_does_not_need_its_volcano_file(path, tmp_path, harm):
    load(path, TEXT)
    with tabletop.Library(tmp_path / "library.sqlite") as library:
        table = library.new("lava-dragon", ["Ada", "Ben"], options={"volcano": path}, seed=7)
        table.export(tmp_path / "game.jsonl")
        harm(path)
        for again in (library.open(table.id), tabletop.read_replay(tmp_path / "game.jsonl")):
            while again.outcome is None:
                again.autoplay()
            assert again.state.volcano == VESUVE


def test_a_rematch_does_not_need_the_file_either(path):
    load(path, TEXT)
    table = new_table(GAME, options={"volcano": path})
    path.unlink()
    assert rematch(table.ledger, table.players).content == VESUVE


def test_a_table_records_the_files_name_but_not_its_folder(path):
    load(path, TEXT)
    assert new_table(GAME, options={"volcano": path}).ledger.options["volcano"] == "./mine.txt"
