"""A position as a pytest case, which uses nothing but the public API."""

import json
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from tabletop.engine.codec import encode
from tabletop.engine.ledger import Ledger
from tabletop.engine.opening import new_ledger
from tabletop.engine.records import Played
from tabletop.engine.table import Table
from tabletop.engine.tree import Node
from tabletop.review.outline import Outline
from tabletop.storage.replay_format import header_of


def as_test(outline: Outline, position: int) -> str:
    """It holds the seed, and so every secret.

    The moves are played again where that gives the same events, so that a mended rule shows in
    the test. Otherwise the events are read as they were recorded.
    """
    ledger, node, step = outline.table.ledger, outline.node(position), outline.step_at(position)
    line = ledger.tree.line[: node.depth + 1]
    name = f"def test_{ledger.created.game.replace('-', '_')}_at_step_{step}"
    event = ledger.tree.steps[step].event
    checks = [f"step = table.history[{step}]  # step.state is the position after this event."]
    if event is None:
        checks += ["assert step.event is None"]
    elif outline.event(position) == event:
        checks += [
            "event = json.loads(msgspec.json.encode(step.event))",
            f"assert event == {_literal(event)}",
        ]
    else:
        checks += ["assert step.event is not None"]
    if _plays_the_same(ledger, line):
        awaited = [outline.table.names[seat] for seat in ledger.game.to_act(node.state)]
        checks += [f"assert list(table.to_act) == {_literal(awaited)}"]
        body = [f"{name}():", *_indented([*_played(ledger, line), *_indented(["", *checks])])]
    else:
        body = [f"{name}(tmp_path):", *_indented([*_recorded(ledger, line), "", *checks])]
    imports = ["import json", "", "import msgspec", ""] if "msgspec" in checks[1] else []
    return "\n".join([*imports, "import tabletop", "", "", *body, ""])


def _plays_the_same(ledger: Ledger, line: Sequence[Node]) -> bool:
    created, traits = ledger.created, ledger.game.traits
    if any(o.takes_file and ledger.options[o.name] not in o.choices for o in traits.options):
        return False
    try:
        again = Table(new_ledger(ledger.game, created.players, ledger.options, created.seed))
        for node in line[1:]:
            again.play(node.seat or 0, node.move)
    except Exception:  # noqa: BLE001  (rules that now raise are a good reason to want a test)
        return False
    return list(again.ledger.tree.steps) == [step for node in line for step in node.steps]


def _played(ledger: Ledger, line: Sequence[Node]) -> Iterator[str]:
    created = ledger.created
    names = [player.name for player in created.players]
    bots = {player.name: player.computer for player in created.players if player.computer}
    yield "with tabletop.Library() as library:"
    yield "    table = library.new("
    yield f"        {_literal(created.game)},"
    settings = {"players": names, "options": ledger.options, "seed": created.seed}
    for keyword, value in (settings | ({"bots": bots} if bots else {})).items():
        yield f"        {keyword}={_literal(value)},"
    yield "    )"
    for node in line[1:]:
        yield f"    table.play({_literal(node.move)}, {_literal(names[node.seat or 0])})"


def _recorded(ledger: Ledger, line: Sequence[Node]) -> Iterator[str]:
    """A replay of this line alone, without the table's variations and notes."""
    records = [ledger.records[1]]
    for node in line[1:]:
        played = ledger.records[node.number]
        assert isinstance(played, Played)
        records.append(replace(played, number=len(records) + 1, parent=len(records)))
    yield "# Playing the moves again would not give these events, or needs a file of the player's."
    yield "lines = ["
    for record in (header_of(ledger.created, len(records)), *records):
        yield f"    {encode(record).decode()!r},"
    yield "]"
    yield '(tmp_path / "game.jsonl").write_text("\\n".join(lines), encoding="utf-8")'
    yield 'table = tabletop.read_replay(tmp_path / "game.jsonl")'


def _literal(value: object) -> str:
    """The Python that spells `value`'s JSON."""
    return _python(msgspec.json.decode(encode(value)))


def _python(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_python(k)}: {_python(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_python, value))}]"
    if isinstance(value, str) and value.isprintable():
        return json.dumps(value, ensure_ascii=False)
    return repr(value)


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]
