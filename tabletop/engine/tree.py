"""The history tree: every position that a table has reached, and the line to its head."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, SupportsIndex, overload

from msgspec import Struct

from tabletop.engine.errors import NoSuchStep
from tabletop.engine.values import Event, Move, Seat
from tabletop.engine.words import counted, quote


class Step(Struct, frozen=True, gc=False):
    """A position in the history: an event, and the state after it. The start has no event."""

    event: Event | None
    state: Any


class History(tuple[Step, ...]):
    """Steps as callers get them: a tuple, whose errors are our own."""

    __slots__ = ()

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> Step: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[Step, ...]: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> Step | tuple[Step, ...]:
        try:
            return super().__getitem__(index)
        except (IndexError, TypeError, ValueError):
            steps = counted(len(self), "step")
            raise NoSuchStep(f"The history has {steps}, from 0, and no {quote(index)}.") from None


class Node(Struct, eq=False):
    """A move, or at the root the game's start, and the position that it reached.

    It points only to its parent. With no cycles, a closed table is freed at once, with no pause.
    """

    number: int
    """Of the record that made it."""
    parent: "Node | None"
    seat: Seat | None
    move: Move | None
    steps: tuple[Step, ...]
    state: Any
    drawn: Mapping[str, int]
    """The draws made from each stream of chance, from the start to here."""
    in_run: bool
    depth: int = 0
    step_count: int = 0
    """The steps from the start to here."""

    def __post_init__(self) -> None:
        self.step_count = len(self.steps)
        if self.parent is not None:
            self.depth = self.parent.depth + 1
            self.step_count += self.parent.step_count

    def __repr__(self) -> str:
        return f"<Node {self.number}>"

    @property
    def reveals(self) -> bool:
        """Whether players learned something here that they could not have known before."""
        return self.in_run or any(step.event and step.event.reveals for step in self.steps)

    def transitions(self) -> Iterator[tuple[Any, Event]]:
        """Each event, after the state that it was applied to."""
        before = self.parent.state if self.parent else None
        for step in self.steps:
            if step.event is not None:
                yield before, step.event
            before = step.state

    def upwards(self) -> Iterator["Node"]:
        """This node, its parent, and so on to the root."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    def last_rest(self) -> "Node":
        """This node, or if it is inside a run, the position that the run began from."""
        return next(node for node in self.upwards() if not node.in_run)

    def rest_before(self) -> "Node | None":
        """Where the head goes when this move, or the run it belongs to, is taken back."""
        return self.parent.last_rest() if self.parent else None


class Tree:
    """Moving the head costs the distance moved; reading any step of its line is a look-up."""

    def __init__(self, root: Node) -> None:
        self.nodes = {root.number: root}
        self._onward: dict[Node, Node] = {}
        """For each node, the child that the head's line last passed through: where redo goes."""
        self._line = [root]
        self._steps = list(root.steps)

    @property
    def head(self) -> Node:
        return self._line[-1]

    @property
    def line(self) -> Sequence[Node]:
        """The nodes from the root to the head. It changes as the head moves."""
        return self._line

    @property
    def steps(self) -> Sequence[Step]:
        """The start, then a step for each event up to the head. It changes as the head moves."""
        return self._steps

    def add(self, node: Node) -> None:
        """Hang `node` under its parent, and make it the head."""
        self.nodes[node.number] = node
        if node.parent is self._line[-1]:
            self._go_on_to(node)
        else:
            self.move_head(node)

    def rest_after(self, node: Node) -> Node | None:
        """Where redo goes from `node`. A run that was never finished leads nowhere."""
        further = self._onward.get(node)
        while further is not None and further.in_run:
            further = self._onward.get(further)
        return further

    def fork(self, node: Node) -> Node:
        """The last node that the way to `node` shares with the head's line."""
        line = self._line
        return next(up for up in node.upwards() if up.depth < len(line) and line[up.depth] is up)

    def move_head(self, to: Node) -> None:
        fork = self.fork(to)
        branch = list(islice(to.upwards(), to.depth - fork.depth))
        del self._line[fork.depth + 1 :], self._steps[fork.step_count :]
        for node in reversed(branch):
            self._go_on_to(node)

    def _go_on_to(self, child: Node) -> None:
        self._onward[self._line[-1]] = child
        self._line.append(child)
        self._steps += child.steps
