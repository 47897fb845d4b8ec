"""Tips on one table screen: which to show, where, and when one has been read."""

from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtWidgets import QWidget

from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.teacher import Tip
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.screen import TableScreen
from tabletop_ui.shell.teaching.primer import show_primer
from tabletop_ui.shell.teaching.tip_card import TipCard

_CHANGES = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Move, QEvent.Type.Resize)


class Coach(QObject):
    """Its card lies on the log, so that all of the board stays in sight and in reach."""

    is_on_duty: ClassVar[bool] = True

    def __init__(self, screen: TableScreen, settings: Settings) -> None:
        super().__init__(screen)
        self._screen, self._settings = screen, settings
        self._traits = screen.viewpoint.table.game.traits
        self._teacher = PRESENTATIONS[self._traits.id].teacher
        self.card = TipCard(screen, self._take_as_read, self._stop, self._show_primer)
        screen.refreshed.connect(self._follow_play)
        settings.saved.connect(self._reconsider)
        for watched in (screen, screen.log):
            watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._reconsider()
        return False

    def _follow_play(self) -> None:
        """Whoever has made the move has no more need of its tip. Undo and seeking make none."""
        if self.card.isVisible() and self._screen.scene.frame.news:
            self._take_as_read()
        else:
            self._reconsider()

    def _reconsider(self) -> None:
        card, tip = self.card, self._due()
        if tip is None:
            self._put_away()
            return
        screen, is_new = self._screen, card.isHidden() or tip != card.tip
        actor = screen.scene.frame.actor
        assert actor is not None
        is_first = not self._settings.learnt.tips.get(self._traits.id)
        card.fill(tip, screen.scene.players[actor].edge, is_first and bool(self._teacher.lessons))
        card.lay_at(self._place())
        card.show()
        if is_new:
            announce(card, card.accessibleName())

    def _due(self) -> Tip | None:
        screen, learnt = self._screen, self._settings.learnt
        frame = screen.scene.frame
        if not (self.is_on_duty and learnt.wants_tips and screen.log.isVisible()):
            return None
        if frame.actor is None or not frame.moves or screen.review.is_open:
            return None
        read = learnt.tips.get(self._traits.id, ())
        return next((tip for tip in self._teacher.tips(frame) if tip.title not in read), None)

    def _place(self) -> QRect:
        """In the log's corner; but if that would hide the game's own panels, over the players."""
        screen = self._screen
        log, (players, *own) = self._box(screen.log), map(self._box, screen.panels)
        size = self.card.size_in(log.size())
        on_the_log, on_the_players = QRect(QPoint(), size), QRect(QPoint(), size)
        on_the_log.moveBottomRight(log.bottomRight())
        on_the_players.moveTopLeft(players.topLeft())

        def hidden(place: QRect) -> int:
            parts = (place & panel for panel in own)
            return sum(part.width() * part.height() for part in parts)

        return min(on_the_log, on_the_players, key=hidden)

    def _box(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self._screen, QPoint()), widget.size())

    def _put_away(self) -> None:
        if self.card.isAncestorOf(self.card.window().focusWidget() or self._screen):
            self._screen.pane.view.setFocus()
        self.card.hide()

    def _take_as_read(self) -> None:
        self._settings.learnt.note(self._traits.id, self.card.tip.title)
        self._settings.save()

    def _stop(self) -> None:
        self._settings.learnt.wants_tips = False
        self._settings.save()
        self._screen.pane.say("Tips are off. Settings can turn them on again.")

    def _show_primer(self) -> None:
        show_primer(self._screen, self._traits)
