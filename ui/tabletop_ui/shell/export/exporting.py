"""From the Export button to a file. Whatever shows more than the screen does is guarded."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.values import Audience, Viewer
from tabletop.review.transcript import transcript, whose_eyes
from tabletop.storage.atomic import require_writable, write_whole
from tabletop.storage.replay import write_replay
from tabletop_ui.shell.dialogs import pick_destination, tell
from tabletop_ui.shell.export.easel import render_png
from tabletop_ui.shell.export.export_sheet import ANIMATION, PICTURE, REPLAY, ExportSheet, Form
from tabletop_ui.shell.export.filming import Filming
from tabletop_ui.shell.table.curtain import Curtain
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.table.viewpoint import Viewpoint


class Exporting(QObject):
    """Its sheets lie on the room and show no secret, since a file dialog drops the curtain."""

    done = Signal(str)

    def __init__(self, host: Host, curtain: Curtain, room: QWidget) -> None:
        super().__init__(room)
        self._host, self._curtain, self._room = host, curtain, room

    def offer(self, viewpoint: Viewpoint) -> None:
        table = self._host.table
        viewers: list[Viewer] = [Audience.PUBLIC]
        if table.game.traits.secrets:
            viewers += [*range(len(table.players)), Audience.ALL]
        names = {viewer: self._curtain.name_of(viewer) for viewer in viewers}
        tick = viewpoint.tick if viewpoint.reel else None
        choose = partial(self._choose, viewpoint.viewer, viewpoint.position, tick)
        ExportSheet(self._room, names, viewpoint.viewer, choose).open()

    def _choose(
        self, on_screen: Viewer, position: int, tick: int | None, form: Form, viewer: Viewer
    ) -> None:
        table, curtain = self._host.table, self._curtain
        was = table.timeline(on_screen)
        position = was.carried_to(min(position, was.end), table.timeline(viewer))
        export = partial(self._export, form, viewer, position, tick)
        if form is REPLAY:
            warning = "A replay file holds every move, every line that was taken back, every note"
            warning += " and every secret."
            if table.ledger.result is None:
                warning += " Whoever has it could even work out the dice that are yet to be rolled."
        elif curtain.guards and viewer not in (Audience.PUBLIC, curtain.viewer):
            warning = f"It will show what only {whose_eyes(table.ledger, viewer)} may know."
        else:
            export()
            return
        curtain.guard(f"Export the {form.name.lower()}", warning, "Choose where…", export)

    def _export(self, form: Form, viewer: Viewer, position: int, tick: int | None) -> None:
        game, what = self._host.table.game.traits.id, form.name.lower()
        suggestion = f"{game}{f'-{position}' * (form is PICTURE)}{form.suffix}"
        kinds = f"{form.name}s (*{form.suffix})"
        path = pick_destination(self._room, f"Export the {what}", suggestion, kinds)
        if path is None:
            return
        table = self._host.table
        try:
            if form is ANIMATION:
                self._film(viewer, path)
                return
            if form is REPLAY:
                write_replay(table.ledger, path)
            elif form is PICTURE:
                position = min(position, table.timeline(viewer).end)
                write_whole(path, render_png(table, viewer, position, tick))
            else:
                write_whole(
                    path, "".join(f"{line}\n" for line in transcript(table, viewer)).encode()
                )
        except TabletopError as error:
            self._fail(form, str(error))
        else:
            self._succeed(path)

    def _film(self, viewer: Viewer, path: Path) -> None:
        require_writable(path)
        filming = Filming(self._room, self._host.table, viewer, path)
        filming.accepted.connect(partial(self._succeed, path))
        filming.failed.connect(partial(self._fail, ANIMATION))
        filming.open()

    def _succeed(self, path: Path) -> None:
        self.done.emit(f"Exported as {path.name}, in the folder {path.parent.name or path.parent}.")

    def _fail(self, form: Form, cause: str) -> None:
        tell(self._room, f"The {form.name.lower()} was not exported", cause)
