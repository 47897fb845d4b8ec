"""The ways in which a file comes to harm: a slip in an editor, a bad disk, a copy cut short."""

import re
from random import Random

from hypothesis import strategies as st

_WORD = re.compile(rb'[^\s",:;\[\]{}]+')
_STRAYS = [b"", b"0", b"-1", b"2", b"99", b"9" * 30, b"0.5", b"null", b"[]", b"Z99", b"\xff", b"\0"]


def mutated(sound):
    """A strategy for `sound` with up to three mishaps."""
    return st.integers(0, 2**32).map(lambda seed: _mutate(sound, Random(seed)))


def _mutate(data, rng):
    for _ in range(rng.choice((1, 1, 1, 2, 3))):
        mishap = rng.choice((_cut, _splice, _move_a_line, _change_a_word, _change_a_number))
        data = mishap(data, rng) if data else data
    return data


def _cut(data, rng):
    at = rng.randrange(len(data))
    return data[:at] if rng.random() < 0.8 else data[at:]


def _splice(data, rng):
    at, source = rng.randrange(len(data)), rng.randrange(len(data))
    patch = rng.choice([rng.randbytes(1), data[source : source + rng.randrange(40)], b""])
    return data[:at] + patch + data[at + rng.randrange(3) :]


def _move_a_line(data, rng):
    """It may also be lost, or doubled."""
    lines = data.splitlines(keepends=True)
    line = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randint(0, len(lines)), line)
    return b"".join(lines)


def _change_a_word(data, rng):
    words = list(_WORD.finditer(data))
    if not words:
        return data
    word, other = rng.choice(words), rng.choice([rng.choice(words)[0], rng.choice(_STRAYS)])
    return data[: word.start()] + other + data[word.end() :]


def _change_a_number(data, rng):
    """Such a file is still well formed, so this is the mishap that reaches the rules."""
    numbers = list(re.finditer(rb"[0-9]{1,9}", data))
    if not numbers:
        return data
    number = rng.choice(numbers)
    other = rng.choice([int(number[0]) + 1, int(number[0]) - 1, rng.randrange(10), 200])
    return data[: number.start()] + str(other).encode() + data[number.end() :]
