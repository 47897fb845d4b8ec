"""What the list of moves holds. Like the board, it is made from one screen's frame alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from tabletop.engine.values import Move, Seat
from tabletop.engine.words import capital
from tabletop_ui.kit.listing import Entry, saying
from tabletop_ui.kit.presentation import AnyPresentation, AnyScene, GamePanel
from tabletop_ui.kit.speech import announce
from tabletop_ui.shell.table.board_pane import BoardPane
from tabletop_ui.shell.table.viewpoint import Viewpoint

POSITION = "The position"

_IN_WORDS = "The whole table, in words."


@dataclass(frozen=True)
class Entries:
    viewpoint: Viewpoint
    pane: BoardPane
    panels: Sequence[GamePanel[Any]]
    presentation: AnyPresentation

    @property
    def _scene(self) -> AnyScene:
        return self.pane.view.board

    @property
    def mover(self) -> Seat | None:
        """Whose moves are listed. A private choice is not, on a screen that others watch."""
        prompt, actor = self._scene.prompt(), self._scene.frame.actor
        if actor is None or not self._scene.frame.moves:
            return None
        return None if prompt and prompt.private and not self.viewpoint.sees_as(actor) else actor

    def first_page(self) -> list[Entry]:
        return [
            *(self._waiting() if self.mover is None else self._moves()),
            *self.presentation.reader.unlisted(self._scene),
            Entry(POSITION, inside=self.position, describe=saying(_IN_WORDS), stays_open=True),
        ]

    def position(self) -> list[Entry]:
        """The prompt and its tray, then the panels, and then the board."""
        cue, reader = self.pane.prompt.cue, self.presentation.reader
        read_out = "".join(run.text for run in cue.tray.text) if cue.tray else ""
        sentences = (
            cue.text,
            *read_out.splitlines(),
            *(sentence for panel in self.panels for sentence in panel.describe()),
            *reader.survey(self._scene.frame.view, self.viewpoint.table.names),
        )
        lines = [Entry(" ".join(sentence.split())) for sentence in sentences if sentence.strip()]
        return [lines[0], *self._small_secrets(), *lines[1:]]

    def _waiting(self) -> Iterator[Entry]:
        """With no move to make, the prompt's own buttons are the way on."""
        cue = self.pane.prompt.cue
        if not cue.choices:
            yield Entry(cue.text)
        for place, choice in enumerate(sorted(cue.choices, key=lambda choice: not choice.main)):
            yield Entry(choice.label, choice.act, describe=saying("" if place else cue.text))

    def _moves(self) -> Iterator[Entry]:
        scene, reader, table = self._scene, self.presentation.reader, self.viewpoint.table
        view, names = scene.frame.view, table.names
        for move in dict.fromkeys(reader.moves(scene)):
            words = reader.label(view, move) or table.game.advise(view, move, names)
            entry = Entry(
                capital(words),
                partial(self._make, move),
                describe=cache(partial(reader.detail, view, move, names)),
                pointer=partial(scene.pointer, move),
                headings=reader.headings(view, move, names),
            )
            if reader.is_rash(view, move):
                sure = Entry("Are you sure?"), replace(entry, label=f"Yes, {words}")
                entry = replace(entry, act=None, inside=partial(list, sure))
            yield entry

    def _make(self, move: Move) -> None:
        # As with a tap on the board, whatever was being read is done with.
        self.pane.tray.dismiss()
        if (wanted := self.presentation.reader.question(self._scene, move)) is not None:
            self._scene.words_wanted.emit(wanted)
        else:
            self._scene.play(move)

    def _small_secrets(self) -> Iterator[Entry]:
        table, how = self.viewpoint.table, "A screen reader says it, and nothing is shown."
        for spot in self._scene.peek_spots() if self.viewpoint.is_live else ():
            if table.players[spot.seat].computer is None:
                label = f"Hear {table.names[spot.seat]}’s secret"
                yield Entry(label, partial(self._whisper, spot.seat), describe=saying(how))

    def _whisper(self, seat: Seat) -> None:
        secret = self.presentation.reader.small_secret(self.viewpoint.table.view(seat), seat)
        announce(self.pane, secret, urgent=True)
