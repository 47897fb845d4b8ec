"""Tips on one table screen: which to show, and when one has been read."""

from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QTimer

from tabletop.engine.values import Seat
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.teacher import Tip
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.screen import TableScreen
from tabletop_ui.shell.teaching.invitation import show_primer
from tabletop_ui.shell.teaching.placing import place_for
from tabletop_ui.shell.teaching.tip_card import TipCard

THE_TABLE = Tip(
    "Help is at hand",
    "Hint suggests a move, and the curved arrow at the bottom left takes one back. Every move"
    " is saved.",
)
"""Once in all, when a game has nothing of its own to say."""

_EVERY_GAME = "table"
_CHANGES = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Move, QEvent.Type.Resize)


class Coach(QObject):
    """A tip is up only while a person has a listed move to make, and so never in a run."""

    is_on_duty: ClassVar[bool] = True
    """For a whole process. A user's own choice is in the settings."""

    def __init__(self, screen: TableScreen, settings: Settings) -> None:
        super().__init__(screen)
        self._screen, self._settings = screen, settings
        self._traits = screen.viewpoint.table.game.traits
        self._teacher = PRESENTATIONS[self._traits.id].teacher
        self._pupil: Seat | None = None
        """Whose tip is up, if one is."""
        self._announced: set[Tip] = set()
        self._dismissed_at: int | None = None
        self.card = TipCard(screen, self._dismiss, self._stop, self._show_primer)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._settle)
        screen.refreshed.connect(self._follow_play)
        settings.saved.connect(self._soon.start)
        for watched in (screen, screen.spread, screen.log):
            watched.installEventFilter(self)

    @staticmethod
    def is_speaking_on(screen: TableScreen) -> bool:
        coach = screen.findChild(Coach)
        return coach is not None and coach._pupil is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._soon.start()
        return False

    def _follow_play(self) -> None:
        """Whoever has made the move has no more need of its tip. Undo and seeking make none."""
        screen = self._screen
        has_moved = screen.scene.frame.news and screen.viewpoint.table.head.seat == self._pupil
        if has_moved and self._pupil is not None and screen.isVisible():
            self._take_as_read()
        else:
            self._reconsider()
        if self._pupil is not None or screen.moves.card is not None:
            self._soon.start()

    def _settle(self) -> None:
        """Once the screen has been laid out, and has said what happened and whose move it is."""
        self._reconsider()
        tips = [] if self._pupil is None else [self.card.tip]
        if self._screen.moves.card is not None:
            # The list of moves leaves no room for the card, but its user may be listening.
            tips = [tip for tip in self._due() if tip != THE_TABLE]
        for tip in tips:
            if tip not in self._announced:
                announce(self._screen, tip.aloud)
                self._announced.add(tip)

    def _reconsider(self) -> None:
        screen, card = self._screen, self.card
        due = self._due() if screen.log.isVisible() else []
        self._pupil = screen.scene.frame.actor if due else None
        if self._pupil is None:
            self._put_away()
            return
        is_first = not self._settings.learnt.tips.get(self._traits.id)
        card.fill(
            due[0],
            screen.scene.players[self._pupil].edge,
            has_more=len(due) > 1,
            offers_primer=is_first and bool(self._teacher.lessons),
        )
        card.lay_at(*place_for(card, screen))
        card.show()

    def _due(self) -> list[Tip]:
        screen, learnt = self._screen, self._settings.learnt
        frame = screen.scene.frame
        if not (self.is_on_duty and learnt.wants_tips and frame.moves) or screen.review.is_open:
            return []
        read = learnt.tips.get(self._traits.id, ())
        due = [tip for tip in dict.fromkeys(self._teacher.tips(frame)) if tip.title not in read]
        if due or not read or _EVERY_GAME in learnt.tips:
            return due
        return [] if screen.viewpoint.position == self._dismissed_at else [THE_TABLE]

    def _put_away(self) -> None:
        if self.card.isAncestorOf(self.card.window().focusWidget() or self._screen):
            self._screen.enter()
        self.card.hide()

    def _dismiss(self) -> None:
        self._dismissed_at = self._screen.viewpoint.position
        self._take_as_read()

    def _take_as_read(self) -> None:
        tip = self.card.tip
        self._settings.learnt.note(_EVERY_GAME if tip == THE_TABLE else self._traits.id, tip.title)
        self._settings.save()
        self._reconsider()

    def _stop(self) -> None:
        self._settings.learnt.wants_tips = False
        self._settings.save()
        self._screen.pane.say("Tips are off. Settings can turn them on again.")

    def _show_primer(self) -> None:
        show_primer(self._screen, self._traits)
