"""Replay files that are damaged, cut off, foreign, newer or past a limit."""

import json
import re
from random import Random

import pytest

from tabletop.engine.errors import BadFile
from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.review.verify import audit
from tabletop.storage.replay import BadReplay, read_replay, write_replay
from tests.storage.tables import short_game
from tests.support.tables import children

MB = 1024 * 1024


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def sound(file):
    """Eleven lines: record n is on line n + 1."""
    write_replay(short_game().ledger, file)
    return file.read_bytes()


def refusal_of(file, data):
    file.write_bytes(data)
    with pytest.raises(BadFile) as refusal:
        read_replay(file)
    assert file.read_bytes() == data
    return refusal.value


FAULTS = [
    (b'"version":1', b'"version":2,"novelty":[]', 1, "newer Dragon Table, in format 2"),
    (b'"version":1', b'"version":"1"', 1, "header is damaged"),
    (b"dragon-table-replay", b"chess", 1, "not a Dragon Table replay"),
    (b'"lava-dragon"', b'"ice-dragon"', 1, '"ice-dragon", is not one'),
    (b'"Ben"', b'"ADA"', 1, "Two players are called"),
    (b'"Ben"', b'"B\\u001b[31m"', 1, "control codes"),
    (b'"Ben"', b'"B\xe9n"', 1, "not UTF-8"),
    (b'["rope",false]', b'["rope","maybe"]', 1, "rope is true or false"),
    (b'["rope",false]', b'["rope",false],["rope",true]', 1, "rope is given twice"),
    (b'"records":10', b'"records":9', 11, "promises 9 records, but there are more"),
    (b'"records":10', b'"records":11', 11, "cut off here, after 10 of 11 records"),
    (b'"number":4', b'"number":5', 5, "Record 4 should come next, not 5"),
    (b'"parent":3', b'"parent":7', 5, "record 7, which is not an earlier move"),
    (b'"face":5', b'"face":6', 5, "damaged"),
    (b"head-moved/1", b"head-moved/2", 9, "newer Dragon Table"),
    (b"head-moved/1", b"os:system", 9, "unknown kind"),
    (b"Sunday", b"Sund\xe6g", 11, "not UTF-8"),
    (b'renamed/1","number":10,"title":"Sunday"', b'deleted/1","number":10', 11, "a deletion"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_is_named_with_its_line(file, sound, old, new, line, cause):
    refusal = refusal_of(file, sound.replace(old, new, 1))
    assert str(refusal).startswith(f"{file}, line {line}: ")
    assert cause in refusal.cause


def test_blank_lines_count_towards_the_line_that_is_named(file, sound):
    spaced = sound.replace(b"\n", b"\r\n\r\n").replace(b'"number":4', b'"number":5')
    assert refusal_of(file, spaced).line == 9


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\n \n",
        b"\x89PNG\r\n\x1a\n",
        b"SQLite format 3\0",
        b"[1, 2]\n",
        b'{"a": 1}',
        bytes(99),
    ],
)
def test_a_foreign_file_is_said_to_be_no_replay(file, data):
    refusal = refusal_of(file, data)
    assert "not a Dragon Table replay" in refusal.cause
    assert refusal.whole is None


def test_a_replay_that_an_editor_has_spread_over_more_lines_says_so(file, sound):
    spread = "\n".join(json.dumps(json.loads(line), indent=2) for line in sound.splitlines())
    assert 'all on one line, not with "{"' in refusal_of(file, spread.encode()).cause


def test_text_above_the_header_is_quoted(file, sound):
    assert 'not with "# Sunday"' in refusal_of(file, b"# Sunday\n" + sound).cause


def test_an_unknown_event_from_later_rules_asks_for_an_update(file, sound):
    later = sound.replace(b'"rules":1', b'"rules":99').replace(b"die-rolled/1", b"die-rolled/2")
    refusal = refusal_of(file, later)
    assert refusal.line == 5
    assert refusal.cause.endswith("a later revision of the rules: update to open it.")


def test_a_replay_whose_lines_end_in_carriage_returns_says_so(file, sound):
    assert "line feed" in refusal_of(file, sound.replace(b"\n", b"\r")).cause


@pytest.mark.parametrize("name", ["absent.jsonl", "."])
def test_what_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(BadFile, match="It cannot be read"):
        read_replay(tmp_path / name)


def test_a_file_past_64_mb_is_refused(file):
    with file.open("wb") as sparse:
        sparse.truncate(64 * MB + 1)
    with pytest.raises(BadFile, match="larger than the limit of 64 MB"):
        read_replay(file)


def test_a_file_may_have_500_000_lines_and_no_more(file, sound):
    longest = sound + b"\n" * (500_000 - 11)
    file.write_bytes(longest)
    assert read_replay(file).title == "Sunday"
    assert "limit of 500,000 lines" in refusal_of(file, longest + b"\n").cause


def test_a_line_may_be_2_mb_and_no_more(file, sound):
    padding = b" " * (2 * MB - len(b'{"type":"head-moved/1","number":8,"to":6}'))
    file.write_bytes(sound.replace(b'"to":6}', b'"to":6%s}' % padding))
    assert read_replay(file).title == "Sunday"
    refusal = refusal_of(file, sound.replace(b'"to":6}', b'"to":6%s }' % padding))
    assert (refusal.line, refusal.cause) == (9, "It is longer than the limit of 2 MB.")


@pytest.mark.parametrize(
    ("value", "is_too_deep"),
    [
        (b"[" * 31 + b"]" * 31, False),
        (b"[" * 32 + b"]" * 32, True),
        (b'{"a":' * 32 + b"1" + b"}" * 32, True),
        (b"[" * MB, True),
        (b"[" + b"[]," * 99 + b"[]]", False),
        (b'"\\"' + b"[" * 99 + b'"', False),
    ],
    ids=["32 levels", "33 levels", "objects", "never closed", "side by side", "in a string"],
)
def test_a_line_may_nest_32_levels_and_no_more(file, sound, value, is_too_deep):
    refusal = refusal_of(file, sound.replace(b'"to":6}', b'"to":%s}' % value))
    assert refusal.line == 9
    assert ("limit of 32 levels" in refusal.cause) == is_too_deep


def test_a_replay_cut_at_any_byte_offers_the_lines_that_are_whole(file, sound):
    records = short_game().ledger.records
    for size in range(len(sound) - 1):
        refusal = refusal_of(file, sound[:size])
        whole_lines = sound[: size + 1].count(b"\n")
        if size >= len(b'{"format":"dragon-table-replay'):
            assert refusal.line == sound[: size - 1].count(b"\n") + 1
            assert "cut off" in refusal.cause
        if whole_lines < 2:
            assert refusal.whole is None
        else:
            assert refusal.whole.records == records[:whole_lines]


def assert_can_be_shown(ledger):
    """Every step of every variation, to every viewer."""
    table = Table(ledger)
    for leaf in [node for node in ledger.tree.nodes.values() if not children(ledger, node)]:
        table.jump(leaf)
        for viewer in (*Audience, 0, 1):
            timeline = table.timeline(viewer)
            assert all(timeline.view(position) for position in range(timeline.end + 1))
            assert all(timeline.sentence(position + 1).text for position in range(timeline.end))
        for seat in table.to_act:
            table.legal_moves(seat)
    assert all(name.isprintable() and len(name) <= 40 for name in table.names)


def opens_or_is_refused(file, data):
    """Whether it opened."""
    file.write_bytes(data)
    faults = []
    for check in (audit, None):
        try:
            ledger = read_replay(file, check)
        except BadReplay as refusal:
            faults.append(refusal)
            ledger = refusal.whole
    for fault in faults:
        assert 1 <= fault.line <= data.count(b"\n") + 1
        assert fault.cause.isprintable()
    if ledger:
        assert_can_be_shown(ledger)
    assert file.read_bytes() == data
    return len(faults) < 2


def test_a_replay_with_any_bytes_changed_opens_or_is_refused(file, sound):
    rng = Random(1)
    opened = 0
    for _ in range(300):
        at, source = rng.randrange(len(sound)), rng.randrange(len(sound))
        patch = rng.choice([rng.randbytes(1), sound[source : source + rng.randrange(40)], b""])
        opened += opens_or_is_refused(file, sound[:at] + patch + sound[at + rng.randrange(3) :])
    assert 0 < opened < 150


def test_a_replay_with_any_values_changed_opens_or_is_refused(file, sound):
    rng = Random(2)
    values = list(re.finditer(rb'(?<=[:,\[])(\d+|"[^"]*"(?!:)|null|false|\[\])', sound))
    strays = [b"-1", b"2", b"9", b"9" * 30, b"9" * 5000, b"0.5", b'"z99"', b'""', b"[]", b"null"]
    opened = 0
    for value in values:
        for other in (rng.choice(strays), rng.choice(values)[0]):
            opened += opens_or_is_refused(
                file, sound[: value.start()] + other + sound[value.end() :]
            )
    assert 0 < opened < len(values)


def test_an_event_that_cannot_be_told_is_refused_though_it_leaves_no_trace(file, sound):
    given = b'{"type":"duties-given/1","seat":0,"duties":[{"seat":3,"kind":"steps","steps":1}]},'
    planted = sound.replace(b'{"type":"die-rolled/1"', given + b'{"type":"die-rolled/1"')
    assert not opens_or_is_refused(file, planted)


def test_line_breaks_round_a_name_are_not_let_through(file, sound):
    file.write_bytes(sound.replace(b'"Ben"', b'"\\nBen\\r"'))
    assert Table(read_replay(file)).names == ("Ada", "Ben")
