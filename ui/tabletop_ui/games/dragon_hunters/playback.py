"""What one move set off, played out in order: steps, meals, shots and points."""

import math
from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace

from tabletop.engine.values import Event, Seat
from tabletop.games.dragon_hunters.base.events import FeatureScored, FollowerPlaced
from tabletop.games.dragon_hunters.grid import Square
from tabletop.games.dragon_hunters.hunters.events import BaitEaten, DragonKilled, ShotFired
from tabletop.games.dragon_hunters.princess.events import (
    DragonJumped,
    DragonStepped,
    FairyMoved,
    FairyPaid,
    FlightBegan,
    FollowerEaten,
    KnightSentHome,
)
from tabletop.games.dragon_hunters.state import Dragon, Shot, View
from tabletop_ui.games.dragon_hunters import figures, layout
from tabletop_ui.games.dragon_hunters.hunt_marks import Fan
from tabletop_ui.games.dragon_hunters.places import Layer, extent, middle, put, stand
from tabletop_ui.games.dragon_hunters.tile_art.geometry import TILE
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Tag
from tabletop_ui.kit.keyed_scene import Arrangement, Motion, eased
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Episode, GameScene
from tabletop_ui.kit.shapes import leap, shifted
from tabletop_ui.kit.sight import kept_in_sight
from tabletop_ui.kit.sprite import Placed

_AFTER_THE_CHASE = ("opening", "glow", "beacon", "arrow", "lure", "scent", "odds")
"""Marks for the next choice, which would distract from a step or a shot."""
_GLANCE = 2 * theme.TUMBLE
"""Long enough to get to a place and see it."""


class _Points(Tag, frozen=True):
    keeps_its_size = True


class Playback:
    """Anything that the news moves or removes holds still until its moment comes."""

    def __init__(self, scene: GameScene[View], wanted: Arrangement) -> None:
        self._scene, self._board = scene, scene.frame.view.board
        self._wanted = wanted
        self._opening = dict(wanted)
        """What the scene shows until the first of the news has been played."""
        self._now = 0
        self.episodes: list[Episode] = []
        self.shown_by: list[int] = []
        """For each piece of news, the time by which the board has shown it."""
        self._cues: list[tuple[Callable[[float], None], int, int]] = []
        self._dragons = {p.dragon: scene.placed(("dragon", p.dragon)) for p in self._board.perches}

    def start(self, news: Sequence[Event]) -> None:
        turn = self._board.latest_turn
        shots = list(turn.shots[len(turn.shots) - _count(news, ShotFired) :])
        step = (turn.flight.steps if turn.flight else 0) - _count(news, DragonStepped)
        for event in news:
            match event:
                case FollowerPlaced(spot=spot, by_portal=True) | FairyMoved(spot=spot):
                    self._watch(spot.square, 1, _GLANCE)
                    self._now += _GLANCE
                case KnightSentHome(spot=spot):
                    self._watch(spot.square, 1, _GLANCE)
                    self._now += theme.TUMBLE
                    self._vanish(("follower", spot))
                case FlightBegan() if turn.flight:
                    self._watch(turn.flight.trail[0], 2, theme.TUMBLE)
                    self._now += theme.TUMBLE
                case DragonJumped(dragon=dragon, to=to):
                    self._watch(to, 1, theme.TUMBLE)
                    self._fly(dragon, to, theme.TUMBLE, hop=70)
                case DragonStepped(dragon=dragon, to=to):
                    self._watch(to, 1, theme.SLIDE)
                    self._appear(("trail", step))
                    self._fly(dragon, to, theme.SLIDE, hop=16)
                    step += 1
                case FollowerEaten(spot=spot):
                    self._vanish(("follower", spot))
                case BaitEaten(spot=spot):
                    self._vanish(("bait", spot))
                case ShotFired() if shots:
                    self._shoot(shots.pop(0))
                case DragonKilled(seat, dragon, points):
                    self._kill(seat, dragon, points)
                case FairyPaid(seat, spot, points):
                    self._pay(seat, points, stand(self._board.land, spot))
                case FeatureScored(spot, worth, winners, sent_home):
                    if winners and not self._board.ending:
                        self._watch(spot.square, 1, theme.FLOURISH)
                    for each in sent_home:
                        self._vanish(("follower", each))
                    for seat in winners:
                        self._pay(seat, worth.points, stand(self._board.land, spot))
                case _:
                    pass
            self.shown_by.append(self._now)
        if _count(news, DragonStepped) or _count(news, ShotFired):
            for key in self._wanted:
                if isinstance(key, tuple) and key[0] in _AFTER_THE_CHASE:
                    self._appear(key)
        self._scene.glide(self._opening, self._fairys_way())
        for cue in self._cues:
            self._scene.animate(*cue)

    def _fairys_way(self) -> dict[Hashable, Motion]:
        was, now = self._scene.placed("fairy"), self._wanted.get("fairy")
        return {"fairy": Motion(theme.TUMBLE, hop=40)} if was and now and was != now else {}

    def _watch(self, square: Square, margin: int, duration: int) -> None:
        self.episodes.append(Episode(extent([square], margin), self._now, self._now + duration))

    def _cue(self, advance: Callable[[float], None], duration: int) -> None:
        self._cues.append((advance, duration, self._now))

    def _show(self, key: Hashable, looks: Callable[[float], Placed], duration: int) -> None:
        """Something that is gone again afterwards."""
        self._cue(lambda at: self._scene.place(key, looks(at) if at < 1 else None), duration)

    def _appear(self, key: Hashable) -> None:
        if (placed := self._opening.pop(key, None)) is not None:
            self._cue(
                lambda at: self._scene.place(key, replace(placed, opacity=placed.opacity * at)),
                theme.SLIDE,
            )

    def _vanish(self, key: Hashable) -> None:
        if (placed := self._scene.placed(key)) is not None and key not in self._wanted:
            self._opening[key] = placed
            self._show(
                key, lambda at: replace(placed, y=placed.y - 50 * at, opacity=1 - at), theme.TUMBLE
            )

    def _fly(self, dragon: Dragon, to: Square, duration: int, hop: float) -> None:
        key, end = ("dragon", dragon), layout.dragon(dragon, to)
        start = self._dragons[dragon] or replace(end, y=end.y + 20, opacity=0)
        self._opening[key] = self._scene.placed(key) or replace(end, opacity=0)
        self._dragons[dragon] = end

        def advance(progress: float) -> None:
            x, y = leap((start.x, start.y), (end.x, end.y), eased(progress), hop)
            is_downbeat = 0.25 < progress < 0.7
            flying = replace(
                end,
                drawing=figures.Dragon(dragon, "down" if is_downbeat else "up", end.x < start.x),
                x=x,
                y=y,
                opacity=max(start.opacity, progress),
            )
            self._scene.place(key, flying if progress < 1 else end)

        self._cue(advance, duration)
        self._now += duration

    def _shoot(self, shot: Shot) -> None:
        (x, y), (to_x, to_y) = middle(shot.aim.hunter), middle(shot.target)
        has_room_above = min(y, to_y) - self._scene.board_rect().top() > 3 * TILE
        beside = (x + to_x) / 2, min(y, to_y) - 50 if has_room_above else max(y, to_y) + 3.5 * TILE

        def fan(progress: float) -> Placed:
            opened = min(1.0, progress * theme.SHOWN / theme.TUMBLE)
            tiles = Fan(shot.drawn, shot.animal, opened)
            return put(tiles, kept_in_sight(self._scene, tiles, beside), Layer.WORDS)

        def bolt(progress: float) -> Placed:
            flown = progress * (1 if shot.kills else 1.7)
            wide = 0 if shot.kills else 45 * flown
            at = x + (to_x - x) * flown + wide, y + (to_y - y) * flown - wide
            angle = round(math.degrees(math.atan2(to_y - y, to_x - x)))
            return put(figures.Bolt(angle), at, Layer.TOKENS)

        self._watch(shot.target, 3, theme.SHOWN + theme.FLOURISH * shot.kills)
        self._show("fan", fan, theme.SHOWN)
        self._now += theme.SHOWN - theme.SLIDE
        self._show(object(), bolt, theme.SLIDE)
        self._now += theme.SLIDE

    def _kill(self, seat: Seat, dragon: Dragon, points: int) -> None:
        key, placed = ("dragon", dragon), self._dragons[dragon]
        if placed is None:
            return
        self._opening[key] = self._scene.placed(key) or placed
        self._show(
            key,
            lambda at: replace(placed, turn=200 * at * at, size=1 - at / 2, opacity=1 - at**3),
            theme.FLOURISH,
        )
        self._pay(seat, points, (placed.x, placed.y))

    def _pay(self, seat: Seat, points: int, at: Point) -> None:
        tag = _Points(f"+{points}", self._scene.players[seat].colour, 20)
        self._show(
            object(),
            lambda risen: put(tag, shifted(at, 0, -30 - 70 * risen), Layer.WORDS, 1 - risen**4),
            theme.FLOURISH,
        )
        self._now += theme.FADE if self._board.ending else theme.TUMBLE


def _count(news: Sequence[Event], kind: type[Event]) -> int:
    return sum(isinstance(event, kind) for event in news)
