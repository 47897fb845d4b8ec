"""A record whose events have been edited is refused as damaged, or else can be played on from."""

import json
from random import Random

import pytest
from msgspec import Raw
from msgspec.structs import replace

from tabletop.engine.errors import BadFile, BadRecord
from tabletop.engine.records import Played
from tabletop.games.dragon_hunters.bots.evaluation import expected_points
from tabletop.games.dragon_hunters.rules import points_if_ended
from tabletop.storage.replay import read_replay, write_replay
from tests.games.dragon_hunters.games import played
from tests.games.dragon_hunters.positions import GAME, FirstTile
from tests.games.dragon_hunters.staging import MOVES, hunting_table, play

WORDS = ("white", "boar", "machine", "princess-corner", "four-sided-pennant", "nonesuch")


@pytest.mark.parametrize(
    ("kind", "changes", "line"),
    [
        ("tile-laid/1", {"tile": "cap"}, 3),
        ("tile-laid/1", {"square": [5, 5]}, 3),
        ("tile-laid/1", {"turns": 0}, 3),
        ("tile-laid/1", {"seat": 2}, 3),
        ("flight-began/1", {"dragon": "white"}, 4),
        ("dragon-stepped/1", {"to": [0, 1]}, 4),
        ("dragon-stepped/1", {"to": [3, 3]}, 4),
        ("hunters-alerted/1", {"seats": [1, 2]}, 4),
        ("hunter-aimed/1", {"distance": 3}, 5),
        ("hunter-aimed/1", {"dragon": "white"}, 5),
        ("shot-fired/1", {"drawn": ["nonesuch"]}, 6),
        ("shot-fired/1", {"hits": 10**400}, 6),
        ("follower-eaten/1", {"spot": [[1, 1], 9]}, 8),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_edited_event_is_refused_with_its_line(monkeypatch, tmp_path, kind, changes, line):
    file = tmp_path / "hunt.jsonl"
    write_replay(play(hunting_table(monkeypatch), MOVES).ledger, file)
    records = [json.loads(text) for text in file.read_bytes().splitlines()]
    next(event for event in records[line - 1]["events"] if event["type"] == kind).update(changes)
    file.write_text("\n".join(map(json.dumps, records)))
    with pytest.raises(BadFile, match=r"damaged|do not fit|cannot have happened|nobody") as refusal:
        read_replay(file)
    assert refusal.value.line == line


def altered(value):
    """Values that differ from this piece of JSON in one place."""
    match value:
        case bool():
            return [not value]
        case int():
            return [value - 1, value + 1, 10**400]
        case str():
            return WORDS
        case list():
            return [
                [*value[:index], *instead, *value[index + 1 :]]
                for index, item in enumerate(value)
                for instead in ([], [item, item], *([other] for other in altered(item)))
            ]
        case dict():
            fields = (name for name in value if name != "type")
            return [{**value, name: other} for name in fields for other in altered(value[name])]


def edits(events, strays):
    """One value changed, the record cut short, or an event from elsewhere put in."""
    places = range(len(events) + 1)
    inserted = [[*events[:at], stray, *events[at:]] for at in places for stray in strays]
    return [altered(events), [events[:at] for at in places], inserted]


def test_whatever_edit_is_let_through_can_be_shown_and_played_on_from():
    table, rng = played("easy easy easy", seed=2, tiles=60, dual_dragon=True), Random(0)
    records = [record for record in table.ledger.records if isinstance(record, Played)]
    events = {record.number: json.loads(bytes(record.events)) for record in records}
    strays = list({event["type"]: event for each in events.values() for event in each}.values())
    refused = let_through = 0
    for record in records:
        for sort in edits(events[record.number], rng.sample(strays, 3)):
            for edit in rng.sample(sort, min(3, len(sort))):
                try:
                    node = table.ledger.grow(replace(record, events=Raw(json.dumps(edit))))
                except BadRecord:
                    refused += 1
                else:
                    let_through += 1
                    show_and_play_on(node, table.names, rng)
    assert refused > let_through > 100


def show_and_play_on(node, names, rng):
    for step in node.steps:
        GAME.narrate(step.event, names)
    assert len(points_if_ended(node.state)) == len(expected_points(node.state)) == len(names)
    for seat in GAME.to_act(node.state):
        move = GAME.choose(GAME.view(node.state, seat), (), "easy", rng)
        assert GAME.decide(node.state, seat, move, FirstTile())
