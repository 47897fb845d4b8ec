"""Notes and bookmarks, as the viewer at one screen writes them."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.records import NoteWritten
from tabletop.engine.values import Audience
from tabletop_ui.shell.review.note_sheet import NoteSheet
from tabletop_ui.shell.table.viewpoint import Viewpoint

JOINED = "This replay is now in your library, with what you added. Its file has not changed."


class Annotating:
    """Its sheet lies on the viewer's own screen, and so goes when the curtain falls."""

    def __init__(self, viewpoint: Viewpoint, screen: QWidget, say: Callable[[str], object]) -> None:
        self._viewpoint, self._screen, self._say = viewpoint, screen, say

    def here(self) -> NoteWritten:
        """The viewer's note on the step on screen, or a blank one."""
        timeline, position = self._viewpoint.timeline, self._viewpoint.position
        own = (note for at, note in timeline.notes() if at == position)
        return next(filter(timeline.may_change, own), None) or timeline.blank_note(position)

    def edit_here(self) -> None:
        self.edit(self.here())

    def edit(self, note: NoteWritten) -> None:
        timeline = self._viewpoint.timeline
        position = timeline.position_of(note)
        about = "It is on another line."
        if position is not None:
            about = f"Step {position}: {timeline.sentence(position).text}"
        NoteSheet(self._screen, note, about, self._readers(note), self._keep).open()

    def toggle_bookmark(self) -> None:
        note = self.here()
        try:
            self._keep(replace(note, bookmark=not note.bookmark))
        except TabletopError as error:
            self._say(str(error))

    def _readers(self, note: NoteWritten) -> str:
        if note.author is Audience.PUBLIC or self._viewpoint.table.ledger.result:
            return "Everyone can read it, and it goes into exports."
        return "Only this view shows it until the game has a result. A replay file holds it too."

    def _keep(self, note: NoteWritten) -> None:
        host = self._viewpoint.host
        was_loose = host.table.journal is None
        host.annotate(lambda table: table.write_note(note))
        if was_loose:
            self._say(JOINED)
