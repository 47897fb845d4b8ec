"""What is stored is the same everywhere, and can be told from its later versions."""

import json
import os
import re
import subprocess
import sys

import pytest
from msgspec import Struct, inspect

from tabletop.engine.records import Record
from tabletop.engine.values import Event, Move, Value
from tests.conformance import digests
from tests.conformance.cases import every_game

VERSIONED = re.compile(r"[a-z]+(-[a-z]+)*/[1-9][0-9]*")
STEADY = (
    inspect.BoolType,
    inspect.FloatType,
    inspect.IntType,
    inspect.LiteralType,
    inspect.EnumType,
    inspect.NoneType,
    inspect.RawType,
    inspect.StrType,
)


def flaws(kind):
    """Everything inside `kind` that cannot safely be stored."""
    waiting, met = [inspect.type_info(kind)], set()
    while waiting:
        match info := waiting.pop():
            case inspect.StructType(cls=cls) if cls not in met:
                met.add(cls)
                waiting += [field.type for field in info.fields]
                yield from _struct_flaws(cls, info.tag)
            case inspect.NamedTupleType(fields=fields):
                waiting += [field.type for field in fields]
            case inspect.UnionType(types=inner) | inspect.TupleType(item_types=inner):
                waiting += inner
            case inspect.VarTupleType(item_type=inner) | inspect.Metadata(type=inner):
                waiting.append(inner)
            case _ if not isinstance(info, (inspect.StructType, *STEADY)):
                yield f"it holds a {type(info).__name__}"


def _struct_flaws(cls, tag):
    if not cls.__struct_config__.frozen:
        yield f"{cls.__name__} is not frozen"
    if (tag is not None or issubclass(cls, Move | Event)) and not VERSIONED.fullmatch(str(tag)):
        yield f"{cls.__name__} has no versioned tag"


@every_game
def test_a_games_stored_types_are_frozen_versioned_and_free_of_sets_and_dicts(game):
    codecs = game.codecs.content, game.codecs.move, game.codecs.events
    assert [flaw for codec in codecs for flaw in flaws(codec.kind)] == []


def test_the_records_are_too():
    assert list(flaws(Record)) == []


class Hoard(Value, frozen=True):
    piles: tuple[frozenset[int] | None, ...]


class Index(Value, frozen=True):
    pages: dict[str, int]


class Unversioned(Move, frozen=True, tag="unversioned"):
    pass


class Thawed(Struct):
    pass


@pytest.mark.parametrize(
    ("kind", "flaw"),
    [
        (Hoard, "it holds a FrozenSetType"),
        (Index, "it holds a DictType"),
        (Unversioned, "Unversioned has no versioned tag"),
        (Thawed, "Thawed is not frozen"),
    ],
)
def test_a_type_that_cannot_safely_be_stored_is_caught(kind, flaw):
    assert list(flaws(tuple[kind, ...])) == [flaw]


def test_the_same_seed_and_moves_give_the_same_log_under_another_hash_seed(pytestconfig):
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, "-m", digests.__name__],
        cwd=pytestconfig.rootpath,
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
    )
    assert json.loads(printed) == digests.digests()
