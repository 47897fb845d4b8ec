"""Whatever a player draws is either playable to the end or refused with a cause."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tabletop_resources
from tabletop.bots.computer import autoplay
from tabletop.engine.errors import BadFile
from tabletop.games.lava_dragon.volcano_file import load_volcano
from tests.games.lava_dragon.positions import GAME
from tests.games.lava_dragon.routes import reach, to_summit
from tests.support.tables import new_table

CLASSIC = tabletop_resources.read_text("volcanoes/classic.txt").encode()
LONGEST_GAME = 3_000


def drawing(rng):
    """A small rough hill with gaps, lava and holes strewn over it. Most are not playable."""
    width, height = rng.randint(2, 5), rng.randint(3, 5)
    cells = [
        rng.choice("1111122234") + rng.choice(["", "", "", "*", "o"]) if rng.random() < 0.9 else "."
        for _ in range(width * height)
    ]
    for index in rng.sample(range(len(cells)), 4):
        cells[index] = "1S"
    return "\n".join(" ".join(cells[row * width :][:width]) for row in range(height))


def accepted_volcano(rng, path):
    while True:
        path.write_text(drawing(rng))
        try:
            return load_volcano(str(path))
        except BadFile:
            continue


@pytest.mark.parametrize("seed", range(40))
def test_an_accepted_volcano_can_always_be_finished(seed, tmp_path):
    rng, path = Random(seed), tmp_path / "hill.txt"
    volcano = accepted_volcano(rng, path)
    for start in volcano.starts:
        for rise in (1, 8):
            for space in reach(volcano, start, rise=rise):
                assert to_summit(volcano, space, rise=rise) is not None
    options = {"volcano": path, "rope": rng.random() < 0.5, "explosion": rng.random() < 0.5}
    table = new_table(GAME, rng.randint(2, 4), options=options, seed=seed)
    while table.outcome is None:
        autoplay(table, level=("easy", "normal")[seed % 2])
        assert table.head.depth < LONGEST_GAME


TYPING = st.sampled_from([bytes([byte]) for byte in b"0123456789S*o.#,; \t\n"] + [b""])
EDITS = st.tuples(st.integers(0, len(CLASSIC)), st.integers(0, 4), TYPING | st.binary(max_size=4))


@settings(max_examples=200)
@given(edits=st.lists(EDITS, min_size=1, max_size=3))
def test_a_mutated_file_opens_or_is_refused_with_a_cause(edits, tmp_path_factory):
    data, path = bytearray(CLASSIC), tmp_path_factory.getbasetemp() / "mutated.txt"
    for at, removed, typed in edits:
        data[at : at + removed] = typed
    path.write_bytes(data)
    try:
        table = new_table(GAME, 4, options={"volcano": path})
    except BadFile as refused:
        cause = refused.cause
    else:
        volcano = table.ledger.content
        assert all(to_summit(volcano, start) for start in volcano.starts)
        return
    assert cause.endswith(".")
    assert not any(code in cause for code in "\0\n\r\x1b")
