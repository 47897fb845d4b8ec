"""`verify`: replay files, checked against the rules."""

from collections.abc import Sequence
from pathlib import Path

from tabletop.engine.errors import BadFile
from tabletop.engine.ledger import Ledger
from tabletop.engine.words import counted, listed
from tabletop.review.verify import audit
from tabletop.storage.replay import read_replay
from tabletop_ui.cli.terminal import complain, say


def verify(paths: Sequence[Path]) -> bool:
    """Check every file, whatever became of those before it, and say whether all passed."""
    failed = sum(not _check(path) for path in paths)
    if failed and len(paths) > 1:
        complain(f"{failed:,} of {counted(len(paths), 'file')} failed.")
    return not failed


def _check(path: Path) -> bool:
    try:
        ledger = read_replay(path, audit)
    except BadFile as error:
        complain(error)
        return False
    begun = (node.parent for node in ledger.tree.nodes.values())
    moves = counted(sum(node is not None and not node.in_run for node in begun), "move")
    say(f"{path}: OK. {ledger.game.traits.title}, {moves}, {_result(ledger)}.")
    return True


def _result(ledger: Ledger) -> str:
    if ledger.result is None:
        return "not finished"
    winners = [ledger.created.players[seat].name for seat in ledger.result.winners]
    return f"won by {listed(winners) or 'nobody'}"
