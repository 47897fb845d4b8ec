"""Short films that decorate a change. Each says what is out of its place at every moment."""

import math
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.games.drachenturm.events import (
    CompanionPlaced,
    Dropped,
    Fell,
    LevelPlaced,
    Rescued,
    RockPulled,
    ScaffoldCollapsed,
    TaraxMoved,
    TaraxStayed,
    TileTurned,
)
from tabletop.games.drachenturm.pose import point_of
from tabletop.games.drachenturm.state import Board, View
from tabletop.games.drachenturm.tower import FLOORS
from tabletop_ui.games.drachenturm import endings, side
from tabletop_ui.games.drachenturm.art.finery import Dust
from tabletop_ui.games.drachenturm.art.floors import MM
from tabletop_ui.games.drachenturm.art.scaffold import MissingCompanion
from tabletop_ui.games.drachenturm.art.tiles import TileArt, Verdict, turning
from tabletop_ui.games.drachenturm.building import square_at
from tabletop_ui.games.drachenturm.rescuing import is_dark
from tabletop_ui.games.drachenturm.side import LIFTED, Sprites
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import eased
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.shapes import leap
from tabletop_ui.kit.sprite import Placed

LEARNING = 2400
"""In milliseconds: how long a tile that will go back stays up, for a child to learn it."""
GLANCE = 700
"""A turned tile is looked at for so long before anything comes of it."""
_FALL = 900
_DRIVE = 2400
_RAISED = 1.45


class Film(NamedTuple):
    length: int
    shot: Callable[[float], Sprites]
    """From 0 to 1."""
    delay: int = 0
    """Until then, its first shot is held."""

    @property
    def end(self) -> int:
        return self.delay + self.length

    def at(self, moment: float) -> Sprites:
        return self.shot(max(0, moment - self.delay) / self.length) if moment < self.end else {}


def films_for(frame: Frame[View], still: Sprites) -> Iterator[Film]:
    """With reduced motion there is just one, which holds a turned tile up."""
    board, delay = frame.view.board, 0
    start: Point | None = None
    for event in frame.news:
        match event:
            case TileTurned() if "cloth" in still:
                yield _tile(event, still, frame.animated)
                start, delay = square_at(event.square), GLANCE
            case _ if not frame.animated or is_dark(board):
                pass
            case Dropped(to=storey):
                yield Film(2 * theme.TUMBLE, partial(_land, FLOORS[storey + 1].goal.centre))
            case Fell(back_to=back_to):
                yield Film(2 * theme.TUMBLE, partial(_land, point_of(back_to)))
            case _ if "tower" not in still:
                pass
            case CompanionPlaced(colour=colour):
                key = "companion", len(board.levels) - 1, colour
                pin = replace(still[key], drawing=MissingCompanion(colour))
                yield Film(2 * theme.TUMBLE, partial(_arrive, key, still[key], start, pin), delay)
            case LevelPlaced():
                top = "level", len(board.levels) - 1
                yield Film(2 * theme.TUMBLE, partial(_arrive, top, still[top], start, None), delay)
            case ScaffoldCollapsed():
                yield Film(3 * _FALL, partial(_fall_and_rise, board))
                delay = _FALL
            case TaraxMoved(field=field):
                yield Film(theme.TUMBLE, partial(_hop, field - 1, field), delay)
            case TaraxStayed():
                yield Film(theme.TUMBLE, partial(_hop, board.field, board.field), delay)
            case Rescued():
                yield Film(_DRIVE, partial(_drive_off, still))
            case RockPulled():
                yield Film(theme.TUMBLE, _pull_rock)
                yield Film(3 * _FALL, partial(_fall_and_lie, board), theme.FADE)
            case _:
                pass


def _tile(turned: TileTurned, still: Sprites, animated: bool) -> Film:
    key, (x, y) = ("tile", turned.square), square_at(turned.square)
    after = still[key].drawing if key in still else None
    raised, flip = TileArt(turned.tile, scale=_RAISED), theme.SLIDE * animated
    length = (LEARNING if turned.goes_back else GLANCE) + 2 * flip

    def shot(progress: float) -> Sprites:
        since, left = progress * length, (1 - progress) * length
        tile = Placed(raised, x, y, LIFTED)
        if since < flip:
            tile = replace(tile, drawing=turning(TileArt(), raised, since / flip))
        elif left < flip and turned.goes_back and isinstance(after, TileArt):
            tile = replace(tile, drawing=turning(after, raised, left / flip))
        elif left < flip:
            shrunk = (1 + (_RAISED - 1) * left / flip) / _RAISED
            tile = replace(tile, size=shrunk, opacity=1 if after else left / flip)
        else:
            verdict = Placed(Verdict(not turned.goes_back), x + 52, y - 56, LIFTED + 1)
            return {key: tile} | ({} if turned.tile == "dragon" else {"verdict": verdict})
        return {key: tile}

    hushed = _hushed(still)
    return Film(length, lambda progress: hushed | shot(progress))


def _hushed(still: Sprites) -> Sprites:
    """While one tile is up, nothing else asks to be tapped."""
    hushed: Sprites = {"hand": replace(still["hand"], opacity=0)} if "hand" in still else Sprites()
    return hushed | {
        key: replace(placed, drawing=TileArt())
        for key, placed in still.items()
        if placed.drawing == TileArt(glowing=True)
    }


def _between(start: Placed, end: Placed, share: float) -> Placed:
    return replace(
        end,
        x=start.x + (end.x - start.x) * share,
        y=start.y + (end.y - start.y) * share,
        turn=start.turn + (end.turn - start.turn) * share,
    )


def _arrive(
    key: Hashable, end: Placed, start: Point | None, pin: Placed | None, progress: float
) -> Sprites:
    """It leaps from its tile, or with none it is set down where it was held, and raises dust."""
    flight, settling = min(1, 2 * progress), max(0, 2 * progress - 1)
    if start is None or flight == 1:
        share = progress if start is None else settling
        return {"dust": Placed(Dust(), end.x, end.y - 20, LIFTED, 1 - share, size=0.6 + share / 2)}
    x, y = leap(start, (end.x, end.y), eased(flight), 90)
    leaping: Sprites = {key: replace(end, x=x, y=y, z=LIFTED + 2, opacity=min(1, 8 * flight))}
    return leaping | ({"pin": pin} if pin else {})


def _land(spot: Point, progress: float) -> Sprites:
    """So that every eye finds her again."""
    x, y = spot[0] * MM, spot[1] * MM
    return {"dust": Placed(Dust(), x, y, LIFTED, 1 - progress, size=0.8 + progress / 2)}


def _hop(start: int, end: int, progress: float) -> Sprites:
    field = start + (end - start) * eased(progress)
    mood = "pulling" if progress == 0 else "laughing"
    hopping = side.tarax(field, hop=44 * math.sin(math.pi * progress))
    looks = side.tarax(field, mood)["tarax"].drawing
    return hopping | side.fields(start) | {"tarax": replace(hopping["tarax"], drawing=looks)}


def _fall(standing: Sprites, progress: float) -> Sprites:
    """The lowest pieces go first, and each gathers speed."""
    fallen, shot = endings.heap(standing), Sprites()
    for index, (key, piece) in enumerate(standing.items()):
        share = min(1, max(0, (progress - 0.3 * index / len(standing)) / 0.7))
        across = _between(piece, fallen[key], share)
        shot[key] = replace(across, y=_between(piece, fallen[key], share**2).y) if share else piece
    return shot


def _fall_and_lie(board: Board, progress: float) -> Sprites:
    """The heap is in sight for a while before the result is laid over it."""
    return _fall(side.scaffold(board.levels), min(1, 2 * progress))


def _fall_and_rise(board: Board, progress: float) -> Sprites:
    unseen = {key: replace(gap, opacity=0) for key, gap in side.gaps(board).items()}
    return unseen | _fall(side.scaffold(board.levels), min(1, 3 * progress, 3 - 3 * progress))


def _pull_rock(progress: float) -> Sprites:
    x = side.ROCK[0] + (endings.PULLED_ROCK[0] - side.ROCK[0]) * eased(progress)
    return side.tarax(endings.GLOATING_FIELD, "laughing", rock=(x, side.ROCK[1]))


def _drive_off(still: Sprites, progress: float) -> Sprites:
    end, confetti = still["carriage"], still["confetti"]
    carriage = _between(replace(end, x=side.TOWER[0] + 100), end, eased(progress))
    jolt = 4 * abs(math.sin(progress * math.pi * 9))
    return {
        "carriage": replace(carriage, y=carriage.y - jolt),
        "confetti": replace(confetti, y=confetti.y - 420 * (1 - progress) ** 2),
        "rainbow": replace(still["rainbow"], opacity=min(1, 2 * progress)),
    }
