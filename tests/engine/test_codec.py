"""Only listed tags decode, and retired ones are upcast first."""

import pytest

from tabletop.engine.codec import Codec, encode
from tabletop.engine.errors import Undecodable
from tabletop.engine.values import Event


class Hopped(Event, frozen=True, tag="hopped/3"):
    to: int
    high: bool


class Rested(Event, frozen=True, tag="rested/1"):
    pass


class Dreamt(Event, frozen=True, tag="dreamt/1"):
    of: Hopped


UPCASTS = {
    "hopped/1": lambda old: {"type": "hopped/2", "to": old["path"].pop()},
    "hopped/2": lambda old: {**old, "type": "hopped/3", "high": False},
}
EVENTS = Codec(tuple[Hopped | Rested | Dreamt, ...], UPCASTS)


def test_a_value_is_one_line_of_json_under_its_own_tag():
    line = b'[{"type":"hopped/3","to":4,"high":true}]'
    assert encode([Hopped(4, high=True)]) == line
    assert EVENTS.decode(line) == (Hopped(4, high=True),)


def test_an_old_tag_is_upcast_through_each_later_version():
    old = b'[{"type":"rested/1"},{"type":"hopped/1","path":[2,4]},{"type":"hopped/2","to":5}]'
    assert EVENTS.decode(old) == (Rested(), Hopped(4, high=False), Hopped(5, high=False))


def test_an_old_tag_is_upcast_inside_another_value():
    old = b'[{"type":"dreamt/1","of":{"type":"hopped/2","to":5}}]'
    assert EVENTS.decode(old) == (Dreamt(Hopped(5, high=False)),)


@pytest.mark.parametrize("fields", [b"", b',"path":[]', b',"path":4'])
def test_a_damaged_value_under_an_old_tag_is_refused(fields):
    with pytest.raises(Undecodable, match="not a whole `hopped/1`"):
        EVENTS.decode(b'[{"type":"hopped/1"%b}]' % fields)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'[{"type":"hopped/4"}]', "hopped/4"),
        (b'[{"type":"os:system"}]', "os:system"),
        (b'[{"type":["hopped/1"]}]', "Expected `str`"),
        (b'[{"type":"rested/1","extra":1}]', "unknown field `extra`"),
        (b'[{"type":"hopped/3","to":"4","high":true}]', "Expected `int`"),
        (b'[{"type":"rested/1"', "truncated"),
        (b'[{"type":"\xff"}]', "(?i)utf-8"),
        pytest.param(b"[" * 5000 + b"]" * 5000, "recursion", id="deep"),
    ],
)
def test_anything_else_is_refused_with_the_cause(data, cause):
    with pytest.raises(Undecodable, match=cause):
        EVENTS.decode(data)


def test_the_cause_is_short_and_safe_to_print():
    with pytest.raises(Undecodable) as refused:
        EVENTS.decode(encode([{"type": "rested/1", "\x1b[2J" + "x" * 9000: 1}]))
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 250
