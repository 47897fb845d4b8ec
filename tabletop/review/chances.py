"""Works out a table's winning chances for one viewer: first the line, and then each swing."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import takewhile
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.engine.table import Table
from tabletop.engine.tree import Node
from tabletop.engine.values import Audience, Seat, TurnBegan, Viewer
from tabletop.review.analysis import Analysis, Better, Rest, Swing, turning_points
from tabletop.review.judge import Judge, Verdict, ends_spell
from tabletop.review.odds import Odds, Oddsmaker
from tabletop.review.witness import Witness

_ALL = slice(None)
_TRIALS, _TRIALS_AT_A_TURNING_POINT = 12, 60
_WORTH_TELLING = 0.02
"""The least by which another move must be better."""
_MOVES_TOLD, _SENTENCES_TOLD = 2, 2
_SHARE_OF_THE_LINE = 0.2
"""Of the work."""


class _Spell(NamedTuple):
    """One seat's moves up to something that they learn; or a whole run."""

    start: Node
    nodes: list[Node]
    """Where the head could rest on the way, the end included."""
    is_run: bool


def analyse(
    table: Table, viewer: Viewer = Audience.PUBLIC, share: slice = _ALL
) -> Iterator[Analysis]:
    """Ever fuller analyses of the line to the head, a few milliseconds of work apart.

    Until the table has a result, every viewer gets the public's, without what was fleeting.
    `share` picks the swings to judge, so that several processes can divide them.
    """
    return _Analyst(table, viewer).drafts(share)


class _Analyst:
    def __init__(self, table: Table, viewer: Viewer) -> None:
        self._table, self._game, self._viewer = table, table.game, viewer
        self._is_on = table.ledger.result is None
        self._oddsmaker = Oddsmaker(table.game, len(table.players))
        self._witness = cache(partial(Witness, table, fading=self._is_on))
        self._eyes = self._witness(Audience.PUBLIC if self._is_on else viewer)
        self._positions = self._witness(viewer).positions
        self._odds: dict[Node, Odds] = {}

    def drafts(self, share: slice) -> Iterator[Analysis]:
        spells, analysis = self._spells(), Analysis(self._oddsmaker.sides)
        nodes = [self._table.ledger.tree.line[0], *(n for spell in spells for n in spell.nodes)]
        for count, node in enumerate(nodes):
            outcome = self._game.outcome(node.state)
            self._odds[node] = self._oddsmaker.odds(*self._eyes.at(node), outcome)
            yield replace(analysis, progress=_SHARE_OF_THE_LINE * count / len(nodes))
        rests = {self._positions[node]: self._odds[node] for node in nodes}
        swings = [self._swing(spell) for spell in spells]
        turning = turning_points(swings)
        line = tuple(Rest(*rest) for rest in rests.items())
        analysis = replace(analysis, rests=line, turning_points=turning)
        order = [*turning, *(place for place in range(len(swings)) if place not in turning)][share]
        for count, place in enumerate(order):
            progress = _SHARE_OF_THE_LINE + (1 - _SHARE_OF_THE_LINE) * count / len(order)
            yield replace(analysis, swings=tuple(swings), progress=progress)
            trials = _TRIALS_AT_A_TURNING_POINT if place in turning else _TRIALS
            swings[place] = self._judged(spells[place], swings[place], trials)
        yield replace(analysis, swings=tuple(swings), progress=1)

    def _spells(self) -> list[_Spell]:
        """Moves of which the viewer saw nothing leave no trace, even in how these are cut."""
        spells: list[_Spell] = []
        start, *line = self._table.ledger.tree.line
        is_open = was_in_run = False
        for node in line:
            is_run, was_in_run = was_in_run, node.in_run
            if node.in_run or self._eyes.positions[node] == self._eyes.positions[start]:
                continue
            if not (is_open and not is_run and spells[-1].nodes[-1].seat == node.seat):
                spells.append(_Spell(start, [], is_run))
            spells[-1].nodes.append(node)
            is_open = not (is_run or ends_spell(self._eyes.between(start, node)))
            start = node
        return spells

    def _swing(self, spell: _Spell) -> Swing:
        start, end = spell.start, spell.nodes[-1]
        change = (now - was for now, was in zip(self._odds[end], self._odds[start], strict=True))
        return Swing(
            self._positions[start],
            self._positions[end],
            None if spell.is_run else end.seat,
            tuple(change),
            "run" if spell.is_run else "pending",
            story=self._story(spell),
        )

    def _story(self, spell: _Spell) -> str:
        """How it began, its key moments or its end, and whatever was drawn for the next turn."""
        seen = self._eyes.between(spell.start, spell.nodes[-1])
        own = list(takewhile(lambda each: not isinstance(each, TurnBegan), seen))
        drawn = [each for each in seen[len(own) :] if each.reveals]
        opening = [] if spell.is_run else own[:1]
        rest = own[len(opening) :]
        telling = [each for each in rest if each.highlight()] or rest
        told = *opening, *telling[-_SENTENCES_TOLD:], *drawn[-1:]
        return " ".join(self._game.narrate(each, self._table.names).text for each in told or seen)

    def _judged(self, spell: _Spell, swing: Swing, trials: int) -> Swing:
        if (seat := swing.seat) is None:
            return swing
        if self._is_on and (self._knew_more(seat, spell.start) or self._has_faded(spell)):
            return replace(swing, kind="veiled")
        witness = self._eyes if self._is_on else self._witness(seat)
        made = [node.move for node in spell.nodes if node.move is not None]
        verdict = Judge(self._oddsmaker, witness, seat, witness.at(spell.start)).verdict(
            made, trials
        )
        better = self._better(spell, seat, verdict)
        return replace(swing, kind="judged", choice=verdict.choice, better=better)

    def _better(self, spell: _Spell, seat: Seat, verdict: Verdict) -> Better | None:
        side = next(n for n, side in enumerate(self._oddsmaker.sides) if seat in side.seats)
        if verdict.choice[side] > -_WORTH_TELLING:
            return None
        position = self._positions[[spell.start, *spell.nodes][verdict.agreed]]
        if self._knew_more(seat, spell.start):
            return Better(position, "")
        names, instead = self._table.names, verdict.instead[:_MOVES_TOLD]
        return Better(position, ", then ".join(self._game.advise(*each, names) for each in instead))

    def _knew_more(self, seat: Seat, node: Node) -> bool:
        """Whether the seat sees what the viewer does not. Imagining tells that without a secret."""
        if self._eyes.viewer in (seat, Audience.ALL):
            return False
        state = self._game.imagine(self._game.view(node.state, self._eyes.viewer), Random(0))
        public = self._game.view(state, Audience.PUBLIC)
        return bool(self._game.view(state, seat) != public.in_hands_of(seat))

    def _has_faded(self, spell: _Spell) -> bool:
        """If so, the moves themselves would tell what was fleeting."""
        timeline, positions = self._table.timeline(), self._eyes.positions
        first, last = positions[spell.start], positions[spell.nodes[-1]]
        return any(each.faded() != each for each in timeline.witnessed(first)[: last - first])
