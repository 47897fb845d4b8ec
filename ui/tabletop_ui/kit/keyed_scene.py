"""A scene that is told what should be on it, and makes its items match."""

import math
from collections.abc import Callable, Hashable, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, QVariantAnimation
from PySide6.QtWidgets import QGraphicsScene

from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import LightSprite, Placed, Sprite

Arrangement = Mapping[Hashable, Placed]


class Motion(Struct, frozen=True):
    """How a piece gets to its new place."""

    duration: int = theme.SLIDE
    via: tuple[Point, ...] = ()
    hop: float = 0
    """How high it jumps on each leg of the way."""
    looks: Callable[[float], Drawing] | None = None
    """Its drawing at each moment from 0 to 1, if that changes on the way."""


class _Tween(Struct, frozen=True):
    advance: Callable[[float], None]
    duration: int
    delay: int


class KeyedScene(QGraphicsScene):
    """Animation only decorates the change between two arrangements, and `settle` cuts it short."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        # A few hundred items that move gain nothing from an index.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._sprites: dict[Hashable, Sprite] = {}
        self._apart: set[Hashable] = set()
        self._resolution = 0.0
        self._tweens: list[_Tween] = []
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.settle)

    @property
    def is_moving(self) -> bool:
        return bool(self._tweens)

    @property
    def still_in(self) -> int:
        """The milliseconds until every animation has ended."""
        return self._clock.duration() - self._clock.currentTime() if self._tweens else 0

    def placed(self, key: Hashable) -> Placed | None:
        """What is under `key` at this moment."""
        return self._sprites[key].placed if key in self._sprites else None

    def set_resolution(self, resolution: float) -> None:
        """Paint the drawings anew, with this many pixels to each unit of the scene."""
        self._resolution = resolution
        for sprite in self._sprites.values():
            if sprite.placed:
                sprite.put(sprite.placed, resolution)

    def arrange(self, wanted: Arrangement) -> None:
        """Match `wanted` at once. Only what differs is touched."""
        for key in self._unwanted(wanted):
            self._remove(key)
        self._update(wanted)

    def arrange_apart(self, wanted: Arrangement) -> None:
        """The same for a second set of items. `arrange` and `glide` touch only those they name."""
        for key in self._apart - wanted.keys():
            self._remove(key)
        self._apart = set(wanted)
        self._update(wanted)

    def glide(self, wanted: Arrangement, motions: Mapping[Hashable, Motion]) -> None:
        """Match `wanted`, with new things fading in, old ones fading out and the rest sliding."""
        for key in self._unwanted(wanted):
            self.animate(partial(self._fade_out, key, self.placed(key)), theme.FADE)
        for key, end in wanted.items():
            start, motion = self.placed(key), motions.get(key)
            if start is None:
                self._put(key, replace(end, opacity=0))
                self.animate(partial(self._fade_in, key, end), theme.FADE)
            elif motion or (start.x, start.y) != (end.x, end.y):
                motion = motion or Motion()
                self.animate(partial(self._travel, key, start, end, motion), motion.duration)
            else:
                self._put(key, end)

    def place(self, key: Hashable, placed: Placed | None) -> None:
        """One item, or none, for an animation that a scene times itself."""
        if placed is None:
            self._remove(key)
        else:
            self._put(key, placed)

    def float_up(
        self, placed: Placed, delay: int = 0, looks: Callable[[float], Drawing] | None = None
    ) -> None:
        """Show something that rises and fades away, such as points won or a die that tumbles."""
        key = object()

        def advance(progress: float) -> None:
            drawing = looks(progress) if looks else placed.drawing
            risen = replace(placed, drawing=drawing, y=placed.y - 46 * progress)
            self._fade_out(key, risen, progress**4)

        self.animate(advance, theme.FLOURISH, delay)

    def animate(self, advance: Callable[[float], None], duration: int, delay: int = 0) -> None:
        """Call `advance` with progress from 0 to 1. However it is cut short, the last call is 1."""
        now = self._clock.currentTime() if self._tweens else 0
        length = max(self._clock.duration() if self._tweens else 0, now + delay + duration)
        self._clock.setDuration(length)
        if not self._tweens:
            self._clock.start()
        self._tweens.append(_Tween(advance, duration, now + delay))

    def settle(self) -> None:
        """End every animation at once."""
        self._clock.stop()
        tweens, self._tweens = self._tweens, []
        for tween in sorted(tweens, key=lambda tween: tween.delay):
            tween.advance(1.0)

    def _unwanted(self, wanted: Arrangement) -> list[Hashable]:
        self._apart -= wanted.keys()
        return [key for key in self._sprites if key not in wanted and key not in self._apart]

    def _update(self, wanted: Arrangement) -> None:
        for key, placed in wanted.items():
            sprite = self._sprites.get(key)
            if sprite is None or (sprite.placed is not placed and sprite.placed != placed):
                self._put(key, placed)

    def _tick(self) -> None:
        now = self._clock.currentTime()
        for tween in self._tweens:
            if now >= tween.delay:
                tween.advance(min(1.0, (now - tween.delay) / tween.duration))
        self._tweens = [tween for tween in self._tweens if now < tween.delay + tween.duration]
        if not self._tweens and now:
            self._clock.stop()

    def _fade_in(self, key: Hashable, end: Placed, progress: float) -> None:
        self._put(key, replace(end, opacity=end.opacity * progress))

    def _fade_out(self, key: Hashable, start: Placed | None, progress: float) -> None:
        if start is None or progress == 1:
            self._remove(key)
        else:
            self._put(key, replace(start, opacity=start.opacity * (1 - progress)))

    def _travel(
        self, key: Hashable, start: Placed, end: Placed, motion: Motion, progress: float
    ) -> None:
        if progress == 1:
            self._put(key, end)
            return
        stops = [(start.x, start.y), *motion.via, (end.x, end.y)]
        leg, along = divmod(progress * (len(stops) - 1), 1)
        (x, y), (to_x, to_y) = stops[int(leg)], stops[int(leg) + 1]
        share = eased(along)
        x += (to_x - x) * share
        y += (to_y - y) * share - motion.hop * math.sin(math.pi * along)
        drawing = motion.looks(progress) if motion.looks else end.drawing
        self._put(key, replace(end, drawing=drawing, x=x, y=y, z=max(start.z, end.z)))

    def _put(self, key: Hashable, placed: Placed) -> None:
        if key not in self._sprites:
            self._sprites[key] = (LightSprite if placed.drawing.adds_light else Sprite)(key)
            self.addItem(self._sprites[key])
        self._sprites[key].put(placed, self._resolution)

    def _remove(self, key: Hashable) -> None:
        if key in self._sprites:
            self.removeItem(self._sprites.pop(key))


def eased(progress: float) -> float:
    """Slow at both ends."""
    return progress * progress * (3 - 2 * progress)
