"""Tells a screen reader what one screen's viewer has just seen, and who is to do what."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QTimer

from tabletop.engine.values import Event
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Tray
from tabletop_ui.kit.speech import announce
from tabletop_ui.shell.runs.conductor import Conductor, Phase
from tabletop_ui.shell.table.board_pane import BoardPane
from tabletop_ui.shell.table.viewpoint import Viewpoint


class Announcer(QObject):
    """What one move brings is said in one breath. A seek says only where it came to rest."""

    def __init__(self, viewpoint: Viewpoint, pane: BoardPane, conductor: Conductor) -> None:
        super().__init__(pane)
        self._viewpoint, self._pane, self._conductor = viewpoint, pane, conductor
        self._news: list[str] = []
        self._prompt = self._tray = ""
        """As last said."""
        self._position = viewpoint.position
        self._was_live, self._was_in_run = True, False
        self._breath = QTimer(self, singleShot=True)
        self._breath.timeout.connect(self._speak)
        viewpoint.changed.connect(self._witness)
        conductor.turned.connect(self._start_run)
        pane.installEventFilter(self)

    def follow_prompt(self) -> None:
        """It may have changed."""
        if not self._viewpoint.is_live:
            self._breath.start(theme.SEEK_SETTLES)
        elif not (self._breath.isActive() and self._breath.interval() == 0):
            # Starting again would put the last move behind the result that it led to.
            self._breath.start(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._news, self._prompt, self._tray = [], "", ""
            self.follow_prompt()
        return False

    def _witness(self, news: Sequence[Event] | None) -> None:
        """Something fleeting is said as it happens, and is never said again."""
        viewpoint, table = self._viewpoint, self._viewpoint.table
        was_in_run, self._was_in_run = self._was_in_run, table.head.in_run
        was_at, self._position = self._position, viewpoint.position
        if not viewpoint.is_live:
            self._news = []
        elif news is not None and self._was_live:
            if was_in_run and table.head.in_run:
                news = [sighting for sighting in news if sighting.highlight()]
            self._news += [table.game.narrate(each, table.names).text for each in news]
        elif was_at != viewpoint.position:
            latest = viewpoint.timeline.sentence(viewpoint.position)
            self._news = [f"Last of all: {latest.text}"]
        self.follow_prompt()

    def _start_run(self) -> None:
        if self._conductor.phase is Phase.PLAYING and self._conductor.bindings.people:
            announce(self._pane, "Go!", urgent=True)

    def _speak(self) -> None:
        viewpoint, cue = self._viewpoint, self._pane.prompt.cue
        words, self._news = self._news, []
        # Whoever is to move again must hear so, though the prompt be the same.
        if cue.text != self._prompt or (words and viewpoint.actor is not None):
            prompt = [cue.text] if self._was_live <= viewpoint.is_live else ["Replay.", cue.text]
        else:
            prompt = []
        if cue.tray and _gist(cue.tray) != self._tray:
            words.append(f"{cue.tray.title}. {_text(cue.tray)}")
        self._prompt, self._tray = cue.text, _gist(cue.tray) if cue.tray else ""
        self._was_live = viewpoint.is_live
        announce(self._pane, " ".join(" ".join((*words, *prompt)).split()))


def _text(tray: Tray) -> str:
    return "".join(run.text for run in tray.text)


def _gist(tray: Tray) -> str:
    """Without its title, which may hold a clock."""
    return "\n".join((_text(tray), *(choice.label for choice in tray.choices)))
