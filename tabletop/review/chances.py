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
from tabletop.review.analysis import Analysis, Better, Finding, Rest, Swing, turning_points
from tabletop.review.judge import Advice, Judge, ends_spell
from tabletop.review.odds import Oddsmaker
from tabletop.review.witness import Witness

_ALL = slice(None)
_TRIALS, _TRIALS_AT_A_TURNING_POINT = 12, 60
_MOST_JUDGED = 800
"""Twice the swings of a long game. It bounds the time that an endless one takes."""
_MOVES_TOLD, _SENTENCES_TOLD = 2, 2


class _Spell(NamedTuple):
    """One seat's moves up to something that they learn; or a whole run."""

    start: Node
    nodes: list[Node]
    """Where the head could rest on the way, the end included."""
    is_run: bool


class Study:
    """Of the line to a table's head. Making one rates every position, which is the quick part.

    Until the table has a result, every viewer gets the public's, without what was fleeting.
    """

    def __init__(self, table: Table, viewer: Viewer = Audience.PUBLIC) -> None:
        self._table, self._game = table, table.game
        self._is_on = table.ledger.result is None
        self._oddsmaker = Oddsmaker(table.game, len(table.players))
        self._witness = cache(partial(Witness, table, fading=self._is_on))
        self._eyes = self._witness(Audience.PUBLIC if self._is_on else viewer)
        self._positions = self._witness(viewer).positions
        self._spells = self._cut_into_spells()
        nodes = table.ledger.tree.line[0], *(node for each in self._spells for node in each.nodes)
        self._odds = {
            node: self._oddsmaker.odds(*self._eyes.at(node), self._game.outcome(node.state))
            for node in nodes
        }
        swings = [self._swing(spell) for spell in self._spells]
        chosen = (place for place, swing in enumerate(swings) if swing.kind == "pending")
        ranked = sorted(chosen, key=lambda place: -swings[place].size)
        self._order = ranked[:_MOST_JUDGED]
        for place in ranked[_MOST_JUDGED:]:
            swings[place] = replace(swings[place], kind="slight")
        rests = {self._positions[node]: odds for node, odds in self._odds.items()}
        self.sketch = Analysis(
            self._oddsmaker.sides,
            tuple(Rest(*rest) for rest in rests.items()),
            tuple(swings),
            turning_points(swings, range(len(swings))),
            to_judge=len(self._order),
        )
        """The whole graph, with nothing judged yet."""

    def findings(self, share: slice = _ALL) -> Iterator[Finding]:
        """The largest swings first. `share` picks some, so that processes can divide them."""
        return map(self.finding, self._order[share])

    def finding(self, place: int) -> Finding:
        trials = _TRIALS_AT_A_TURNING_POINT if place in self.sketch.turning_points else _TRIALS
        return Finding(place, self._judged(self._spells[place], self.sketch.swings[place], trials))

    def _cut_into_spells(self) -> list[_Spell]:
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
        names, seat = self._table.names, spell.nodes[-1].seat
        passed = [] if own or seat is None else [f"{names[seat]} ended the turn."]
        return " ".join([*passed, *(self._game.narrate(each, names).text for each in told)])

    def _judged(self, spell: _Spell, swing: Swing, trials: int) -> Swing:
        seat = swing.seat
        assert seat is not None
        if self._is_on and (self._knew_more(seat, spell.start) or self._has_faded(spell)):
            return replace(swing, kind="veiled")
        witness = self._eyes if self._is_on else self._witness(seat)
        made = [node.move for node in spell.nodes if node.move is not None]
        judge = Judge(self._oddsmaker, witness, seat, witness.at(spell.start), made, trials)
        if judge.was_forced:
            return replace(swing, kind="judged", choice=(0.0,) * len(swing.change))
        was_open = any(each.reveals for each in witness.between(spell.start, spell.nodes[-1]))
        choice = judge.foreseeable(swing.change) if was_open else swing.change
        advice = judge.better()
        better = advice and self._better(spell, seat, advice)
        return replace(swing, kind="judged", choice=choice, better=better)

    def _better(self, spell: _Spell, seat: Seat, advice: Advice) -> Better:
        position = self._positions[[spell.start, *spell.nodes][advice.agreed]]
        if self._knew_more(seat, spell.start):
            return Better(position, advice.gain)
        names, instead = self._table.names, advice.instead[:_MOVES_TOLD]
        words = ", then ".join(self._game.advise(*each, names) for each in instead)
        return Better(position, advice.gain, words, tuple(move for _, move in advice.instead))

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
