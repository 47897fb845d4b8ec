"""The volcano's bricks, seen from a corner."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from tabletop.engine.players import Colour
from tabletop_ui.games.lava_dragon.camera import (
    HALF_DEPTH,
    HALF_WIDTH,
    LEVEL_HEIGHT,
    isometric,
    turned,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    Pigment,
    Point,
    draw,
    ellipse,
    faint,
    halo,
    linear,
    lit,
    mix,
    moved,
    polygon,
    polyline,
    rounded,
    shaded,
)

STUDS = ((-0.23, -0.23), (0.23, -0.23), (-0.23, 0.23), (0.23, 0.23))

_EARTH = ("#6E4A36", "#A06E48")
_STONE = ("#7E7880", "#9A949C")
_SUMMIT = "#6A626E"
_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_LEFT_SHADE, _RIGHT_SHADE = 0.27, 0.55


def brick_colour(level: int, top: int) -> QColor:
    """Brown below and grey above, each growing lighter, with a dark summit."""
    if level == top:
        return QColor(_SUMMIT)
    browns = (top + 1) // 2
    if level <= browns:
        return mix(*_EARTH, (level - 1) / max(1, browns - 1))
    return mix(*_STONE, (level - browns - 1) / max(1, top - browns - 2))


def weathered(colour: Pigment, rng: Random) -> QColor:
    return mix(colour, rng.choice(("#000000", theme.LIGHT)), rng.random() * 0.09)


def diamond(inset: float = 0) -> QPainterPath:
    """A space's top, about the origin."""
    shrink = 1 - 2 * inset
    return polygon(isometric(u * shrink, v * shrink) for u, v in _CORNERS)


def on_wall(painter: QPainter, right: bool) -> None:
    """Paint on a space's left or right wall: HALF_WIDTH across, and down from its top edge."""
    slope = HALF_DEPTH / HALF_WIDTH
    left_wall = QTransform(1, slope, 0, 1, -HALF_WIDTH, 0)
    painter.setTransform(QTransform(1, -slope, 0, 1, 0, HALF_DEPTH) if right else left_wall, True)


def paint_stud(painter: QPainter, at: Point, colour: Pigment, radius: float = 10) -> None:
    (x, y), depth, height = at, radius * HALF_DEPTH / HALF_WIDTH, radius / 2
    draw(painter, ellipse(x + 3, y + 1.5, radius + 1, depth + 0.6), faint(theme.SHADE, 0.3))
    side = linear((x - radius, 0), (x + radius, 0), shaded(colour, 0.1), shaded(colour, 0.55))
    draw(painter, ellipse(x, y, radius, depth), side)
    draw(painter, rounded(x - radius, y - height, 2 * radius, height), side)
    rim = linear(
        (x - radius, y - height - depth), (x + 4, y), lit(colour, 0.6), shaded(colour, 0.1)
    )
    draw(painter, ellipse(x, y - height, radius, depth), lit(colour, 0.1), rim, 0.9)


def paint_hole(painter: QPainter, radius: float) -> None:
    """Where the lava stick comes through."""
    draw(painter, ellipse(0, 0, radius), theme.OUTLINE, "#FF8A28", radius / 4)
    draw(painter, ellipse(0, 0, radius * 0.4), "#F2500F")


class Column(Drawing, frozen=True):
    """One space, with as much of its two near walls as its neighbours leave bare."""

    space: str
    level: int
    top: int
    in_front: tuple[int, int]
    behind: tuple[int, int]
    """The neighbours' levels: to the left, and to the right."""
    start: Colour | None
    hole: bool
    studded: bool = True

    def bounds(self) -> QRectF:
        bare = max(0, self.level - min(self.in_front)) * LEVEL_HEIGHT
        return QRectF(
            -HALF_WIDTH - 1, -HALF_DEPTH - 1, 2 * HALF_WIDTH + 2, 2 * HALF_DEPTH + bare + 2
        )

    def paint(self, painter: QPainter) -> None:
        rng = Random(self.space)
        for right, beside in zip((False, True), self.in_front, strict=True):
            for level in range(self.level, beside, -1):
                with moved(painter, 0, (self.level - level) * LEVEL_HEIGHT):
                    on_wall(painter, right)
                    self._paint_course(painter, rng, level, right, lowest=level == beside + 1)
        self._paint_top(painter, weathered(brick_colour(self.level, self.top), rng))

    def _paint_course(
        self, painter: QPainter, rng: Random, level: int, right: bool, lowest: bool
    ) -> None:
        colour = shaded(brick_colour(level, self.top), _RIGHT_SHADE if right else _LEFT_SHADE)
        draw(painter, rounded(-0.3, 0, HALF_WIDTH + 0.6, LEVEL_HEIGHT + 0.5), shaded(colour, 0.55))
        height, halved = LEVEL_HEIGHT / 2, rng.randrange(2)
        for row in range(2):
            count = 2 if row == halved else 1
            width = HALF_WIDTH / count
            for x, y in ((brick * width, row * height) for brick in range(count)):
                brick = rounded(x + 0.5, y + 0.5, width - 1, height - 1, 1.3)
                draw(painter, brick, weathered(colour, rng))
                glint = polyline([(x + 2, y + 1.3), (x + width - 2, y + 1.3)])
                draw(painter, glint, None, faint(theme.LIGHT, 0.13), 1)
        if lowest:
            foot = LEVEL_HEIGHT - 16
            dusk = linear(
                (0, foot), (0, LEVEL_HEIGHT), faint(theme.SHADE, 0), faint(theme.SHADE, 0.45)
            )
            draw(painter, rounded(0, foot, HALF_WIDTH, 16), dusk)

    def _paint_top(self, painter: QPainter, colour: QColor) -> None:
        if self.start:
            colour = mix(colour, shaded(theme.LIVERIES[self.start].colour, 0.35), 0.85)
        face = linear((0, -HALF_DEPTH), (0, HALF_DEPTH), colour, lit(colour, 0.14))
        draw(painter, diamond(), face, shaded(colour, 0.7), 1.2)
        with moved(painter):
            painter.setClipPath(diamond())
            if self.behind[0] > self.level:
                cast = ((-0.5, -0.5), (0.5, -0.5), (0.5, -0.3), (-0.5, 0))
                draw(painter, polygon(isometric(*at) for at in cast), faint(theme.SHADE, 0.28))
            if self.behind[1] > self.level:
                halo(
                    painter,
                    polyline([isometric(-0.5, -0.5), isometric(-0.5, 0.5)]),
                    theme.SHADE,
                    10,
                    0.4,
                )
        near_edges = polyline(isometric(*at) for at in ((0.47, -0.46), (0.47, 0.47), (-0.46, 0.47)))
        draw(painter, near_edges, None, faint(lit(colour, 0.7), 0.75), 1.2)
        if self.start:
            with moved(painter, squash=0.55):
                rim = lit(theme.LIVERIES[self.start].colour, 0.6)
                paint_mark(painter, self.start, (0, 0), 17, outline=rim)
        elif self.studded:
            for stud in STUDS:
                paint_stud(painter, isometric(*stud), colour)
        if self.hole:
            with moved(painter, 0, -1, squash=0.5):
                paint_hole(painter, 10)


class TurningColumn(Drawing, frozen=True):
    """A space in plain colours, for the moment in which the volcano turns."""

    level: int
    top: int
    quarters: float

    def is_passing(self) -> bool:
        return True

    def bounds(self) -> QRectF:
        height = 2 * HALF_DEPTH + self.level * LEVEL_HEIGHT
        return QRectF(-HALF_WIDTH - 1, -HALF_DEPTH - 1, 2 * HALF_WIDTH + 2, height + 2)

    def paint(self, painter: QPainter) -> None:
        corners = [isometric(*turned(u, v, self.quarters)) for u, v in _CORNERS]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            # Corners go anticlockwise on the screen, so a near edge runs left to right.
            if end[0] > start[0]:
                lean = 0.5 + (start[1] - end[1]) / (2 * HALF_DEPTH)
                self._paint_wall(painter, start, end, _LEFT_SHADE + 0.28 * lean)
        colour = brick_colour(self.level, self.top)
        draw(painter, polygon(corners), lit(colour, 0.07), shaded(colour, 0.7), 1.2)

    def _paint_wall(self, painter: QPainter, start: Point, end: Point, shade: float) -> None:
        for down in range(self.level):
            upper, lower = down * LEVEL_HEIGHT, (down + 1) * LEVEL_HEIGHT - 0.8
            course = [(start[0], start[1] + upper), (end[0], end[1] + upper)]
            course += [(end[0], end[1] + lower), (start[0], start[1] + lower)]
            draw(painter, polygon(course), shaded(brick_colour(self.level - down, self.top), shade))
