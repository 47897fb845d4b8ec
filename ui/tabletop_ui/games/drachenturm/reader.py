"""Drachenturm in words. A tile that was turned back is for the players to remember."""

from collections.abc import Iterator, Sequence

from tabletop.engine.words import listed
from tabletop.games.drachenturm import moves as m
from tabletop.games.drachenturm.options import PROMPTS
from tabletop.games.drachenturm.state import LAST_FIELD, View
from tabletop_ui.kit.reader import Reader

_DETAILS = {
    m.TakePrince: "He pushes Zaffira down the scaffold.",
    m.TakeKnight: "He keeps Zaffira from falling off.",
    m.DealBlind: "Chance decides who has the prince.",
    m.Ready: "The rescue is in real time, and begins once everyone is ready.",
}


class DrachenturmReader(Reader[View]):
    def detail(self, view: View, move: m.Move, names: Sequence[str]) -> str:
        return _DETAILS.get(type(move), "")

    def survey(self, view: View, names: Sequence[str]) -> Iterator[str]:
        board = view.board
        yield f"Tarax is on field {board.field} of {LAST_FIELD}."
        if board.is_built:
            yield from (PROMPTS[obstacle] for obstacle in board.setting.obstacles)
            return
        yield f"Companions on this level: {listed(board.levels[-1]) or 'none'}."
        yield f"Face down: tiles {listed([str(square + 1) for square in board.lying])}."
