"""The microphone in a run: it gives the blower's hand its effort, and nothing else."""

from math import inf

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent

from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, painting, rounded_rect
from tabletop_ui.kit.run_scene import AnyRunScene
from tabletop_ui.kit.text import write
from tabletop_ui.shell.runs.conductor import Conductor, Phase
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.sound.meter import Meter
from tabletop_ui.shell.table.screen import TableScreen

STALE = 0.5
"""With no level for so many seconds, the microphone is done without."""

_SIZE = QSize(176, 60)
"""At the usual size of text."""
_BESIDE_THE_COUNTDOWN = 76
_LOST = "The microphone cannot be heard, so there is no need to blow."


class Blowing(Meter):
    """It shows the breath's strength on the board, for as long as the microphone is heard."""

    def __init__(
        self, screen: TableScreen, scene: AnyRunScene, conductor: Conductor, settings: Settings
    ) -> None:
        super().__init__("Breath", 10, _SIZE)
        self.setParent(screen.pane)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._pane, self._scene, self._conductor = screen.pane, scene, conductor
        self._settings, self._audio = settings, Audio.shared()
        self._clock = screen.viewpoint.host.clock
        self._decibels, self._heard_at = 0.0, -inf
        self._has_said_so = False
        self._audio.heard.connect(self._hear)
        conductor.ticked.connect(self._follow)
        conductor.stilled.connect(self._stop)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.scale(self.width() / _SIZE.width(), self.height() / _SIZE.height())
            card = rounded_rect(QRectF(1, 1, _SIZE.width() - 2, _SIZE.height() - 2), theme.RADIUS)
            draw(painter, card, faint(theme.TABLE, 0.84), theme.OUTLINE, 2)
            paint_icon(painter, "microphone", (28, 30), 32, theme.GO if self.lit else theme.TEXT)
            write(painter, (53, 17), "Aim and blow!", theme.font(bold=True))
            self.paint_bars(painter, QRectF(52, 29, 112, 22))

    def _hear(self, decibels: float) -> None:
        self._decibels, self._heard_at = decibels, self._clock.now()

    def _follow(self) -> None:
        conductor, calibration = self._conductor, self._settings.sound.blowing
        blower = self._scene.blower() if conductor.is_going else None
        if calibration is None or blower is None or blower not in conductor.bindings.people:
            self._stop()
            return
        self._audio.wake()
        is_ours = self._audio.microphone == calibration.microphone
        self._audio.listen(self, is_ours)
        is_heard = is_ours and self._clock.now() - self._heard_at < STALE
        strength = calibration.strength(self._decibels)
        conductor.hands.efforts = {blower: strength} if is_heard else {}
        self.show_share(strength, theme.GO)
        self._take_place()
        self.setVisible(is_heard)
        if not is_heard and conductor.phase is Phase.PLAYING and not self._has_said_so:
            self._has_said_so = True
            self._pane.say(_LOST)

    def _take_place(self) -> None:
        """It grows with the text, as far as there is room beside the countdown."""
        countdown = self._pane.view.mapFromScene(*self._scene.countdown_at())
        left = countdown.x() + _BESIDE_THE_COUNTDOWN
        room = (self._pane.width() - left - theme.GAP) / _SIZE.width()
        self.setFixedSize(_SIZE * max(1.0, min(theme.magnification, room)))
        self.move(left, max(0, countdown.y() - self.height() // 2))

    def _stop(self) -> None:
        self._audio.listen(self, False)
        self._conductor.hands.efforts = {}
        self._heard_at, self._has_said_so = -inf, False
        self.hide()
