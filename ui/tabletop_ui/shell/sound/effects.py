"""The sounds of a table: of play as it happens or is played back, and never of browsing."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject

from tabletop.engine.motion import SECOND, Moment
from tabletop.engine.players import Player
from tabletop.engine.values import MASTER, Outcome
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit import theme
from tabletop_ui.kit.run_scene import RunScene
from tabletop_ui.kit.sounds import Effect, Sound
from tabletop_ui.shell.runs.conductor import Conductor
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.table.screen import TableScreen

_HURRIED_GAP = 160
_MOST_HURRIED = 3
"""Of one sound, when there is no animation to keep time with."""
_BEFORE_THE_RESULT = 500
_LONGEST_FRAME = SECOND // 2


class Effects(QObject):
    def __init__(self, screen: TableScreen, conductor: Conductor, settings: Settings) -> None:
        super().__init__(screen)
        self._screen, self._viewpoint, self._settings = screen, screen.viewpoint, settings
        table = self._viewpoint.table
        self._soundtrack = PRESENTATIONS[table.game.traits.id].soundtrack
        self._audio = Audio.shared()
        self._newest, self._was_playing = self._viewpoint.timeline.newest, False
        self._position = self._viewpoint.position
        self._moment: Moment | None = None
        screen.refreshed.connect(self._follow)
        screen.destroyed.connect(self._audio.hush)
        screen.scene.noticed.connect(self._refuse)
        self._viewpoint.refused.connect(self._refuse)
        if isinstance(screen.scene, RunScene):
            screen.scene.moved.connect(self._move)
        conductor.counted.connect(self._count)
        settings.saved.connect(self._obey)
        self._audio.revive()
        self._obey()

    def _obey(self) -> None:
        if self._settings.sound.muted:
            self._audio.hush()
        else:
            self._audio.wake()

    def _follow(self) -> None:
        viewpoint, frame = self._viewpoint, self._screen.scene.frame
        newest, self._newest = self._newest, viewpoint.timeline.newest
        position, self._position = self._position, viewpoint.position
        if newest is self._newest and position == self._position:
            return
        # Playback has already stopped by the time that its last step is shown.
        was_playing, self._was_playing = self._was_playing, self._screen.bar.is_playing
        is_played_back = self._was_playing or (was_playing and viewpoint.is_live)
        if not frame.news or (newest is self._newest and not is_played_back):
            self._moment = None
            self._audio.hush()
            return
        effects = sorted(self._soundtrack.effects(frame), key=lambda effect: effect.at)
        if not frame.animated:
            effects = list(_hurried(effects))
        if viewpoint.is_live and viewpoint.table.outcome is not None:
            effects.append(self._result(viewpoint.table.outcome, after=effects))
        self._audio.play(effects, self._settings.sound.gain, cuts_in=True)

    def _result(self, outcome: Outcome, after: Sequence[Effect]) -> Effect:
        """As its card appears."""
        table, last = self._viewpoint.table, after[-1].at + _BEFORE_THE_RESULT if after else 0
        sound = fanfare(outcome, table.players, bool(table.game.traits.master))
        return Effect(sound, min(max(last, self._screen.scene.still_in), theme.PATIENCE))

    def _move(self) -> None:
        frame = self._screen.scene.frame
        before, now, self._moment = self._moment, frame.moment, frame.moment
        is_going = self._viewpoint.is_live or self._screen.bar.is_playing
        if is_going and before and now and 0 < now.tick - before.tick <= _LONGEST_FRAME:
            self._sound(*self._soundtrack.between(frame.view, before, now))

    def _count(self, number: int) -> None:
        self._sound("count" if number else "go")

    def _refuse(self) -> None:
        self._sound("refusal")

    def _sound(self, *sounds: Sound) -> None:
        self._audio.play(map(Effect, sounds), self._settings.sound.gain)


def fanfare(outcome: Outcome, players: Sequence[Player], has_master: bool) -> Sound:
    """It takes the people's part, and among them, the heroes' against their game master."""
    everyone = set(range(len(players)))
    people = {seat for seat in everyone if players[seat].computer is None}
    masters = {MASTER} if has_master else set()
    favoured = people - masters or people or everyone - masters
    return "win" if favoured.intersection(outcome.winners) else "loss"


def _hurried(effects: Sequence[Effect]) -> Iterator[Effect]:
    """In the same order, with the waiting taken out."""
    heard: Counter[Sound] = Counter()
    now, last = 0, effects[0].at if effects else 0
    for sound, at in effects:
        heard[sound] += 1
        if heard[sound] <= _MOST_HURRIED:
            now, last = now + min(at - last, _HURRIED_GAP), at
            yield Effect(sound, now)
