"""The Hero Card and the Monster Card, whole or as a strip. Their origin is the top left."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.players import Colour
from tabletop.games.dragonstrike.content.creatures import (
    CREATURES_UNDER,
    HEROES,
    Creature,
    Kind,
    Rules,
)
from tabletop_ui.games.dragonstrike.art import statistics
from tabletop_ui.games.dragonstrike.art.lettering import letter
from tabletop_ui.games.dragonstrike.art.parchment import (
    FADED_INK,
    GILT,
    RULE,
    paint_parchment,
    paint_rays,
)
from tabletop_ui.games.dragonstrike.art.portraits import backdrop, paint_cameo, paint_face
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    draw,
    ellipse,
    faint,
    lit,
    moved,
    polyline,
    radial,
    shaded,
)
from tabletop_ui.kit.text import write

SHEET_HEIGHT, STRIP_HEIGHT = 236, 76
_FULL_WIDTH, _LEAST_WIDTH = 328, 240


def _arch(box: QRectF) -> QPainterPath:
    left, right, top, middle = box.left(), box.right(), box.top(), box.center().x()
    rise = box.width() * 0.45
    path = polyline([(left, box.bottom()), (left, top + rise)])
    path.cubicTo(left, top + rise * 0.4, middle - rise / 2, top + rise * 0.12, middle, top)
    path.cubicTo(middle + rise / 2, top + rise * 0.12, right, top + rise * 0.4, right, top + rise)
    path.lineTo(right, box.bottom())
    path.closeSubpath()
    return path


def _paint_frame(painter: QPainter, frame: QPainterPath) -> None:
    draw(painter, frame, None, theme.INK, 4)
    draw(painter, frame, None, GILT, 1.8)


def _paint_statistics(
    painter: QPainter, row: QRectF, creature: Creature, radius: float, label_size: int
) -> None:
    """Armor, Speed and Attack, each over its name."""
    dice = len(statistics.attack_dice(creature))
    column = row.width() / (3 + 0.75 * (dice - 1))
    attacks = row.width() - 2 * column
    radius = min(radius, column * 0.46)
    y = row.center().y() - label_size * 0.7
    armor, speed, attack = (row.left() + x for x in (column / 2, column * 1.5, column * 2))
    attack += attacks / 2
    statistics.paint_armor(painter, (armor, y), radius, creature.armor)
    statistics.paint_speed(painter, (speed, y), radius, creature.speed)
    statistics.paint_attacks(painter, (attack, y), min(radius, attacks / dice / 2), creature)
    font = theme.font(min(label_size, int(column / 3.5)), bold=True)
    several = "Attacks" if len(creature.melee) > 1 else "Attack"
    for x, name in ((armor, "Armor"), (speed, "Speed"), (attack, several)):
        write(painter, (x, y + radius + label_size * 0.8), name, font, theme.INK, "centre")


class _Sheet(Drawing, frozen=True):
    kind: Kind
    title: str
    subtitle: str
    colour: Colour | None
    hit_points: int
    most: int
    width: float = _FULL_WIDTH
    armor_and_speed: tuple[int, int] | None = None
    """As treasures and spells have made them, in place of those printed."""
    rules: Rules = "summary"

    def _creature(self) -> Creature:
        printed = CREATURES_UNDER[self.rules][self.kind]
        armor, speed = self.armor_and_speed or (printed.armor, printed.speed)
        return replace(printed, armor=armor, speed=speed)

    def _between(self, narrow: float, full: float) -> float:
        share = (self.width - _LEAST_WIDTH) / (_FULL_WIDTH - _LEAST_WIDTH)
        return narrow + (full - narrow) * min(1, max(0, share))

    def _paint_stock(self, painter: QPainter, margin: float) -> None:
        paint_parchment(painter, self.bounds().adjusted(0.5, 0.5, -0.5, -0.5), 10, margin)


class CreatureSheet(_Sheet, frozen=True):
    def bounds(self) -> QRectF:
        return QRectF(0, 0, self.width, SHEET_HEIGHT)

    def paint(self, painter: QPainter) -> None:
        creature = self._creature()
        self._paint_stock(painter, 5)
        window = QRectF(self._between(13, 16), 16, self._between(76, 112), 136)
        self._paint_portrait(painter, window)
        left, right = window.right() + self._between(8, 13), self.width - self._between(11, 14)
        width = right - left
        title = QRectF(left, 17, width - (22 if self.colour else 0), 30)
        letter(self.title, title, 25, 12, bold=True, serif=True).paint(painter, theme.INK, "left")
        subtitle = letter(self.subtitle, QRectF(left, 48, width, 16), 13, 10, serif=True)
        subtitle.paint(painter, FADED_INK, "left")
        if self.colour is not None:
            paint_mark(painter, self.colour, (right - 10, 32), 6.5, outline=theme.INK)
        statistics.paint_hearts(painter, QRectF(left, 69, width, 22), self.hit_points, self.most)
        _paint_statistics(painter, QRectF(left - 2, 96, width + 2, 58), creature, 19, 12)
        draw(painter, polyline([(18, 164), (self.width - 18, 164)]), None, faint(RULE, 0.6), 1)
        self._paint_skills(painter, creature)

    def _paint_portrait(self, painter: QPainter, window: QRectF) -> None:
        arch, behind = _arch(window), backdrop(self.kind, self.colour)
        scale = self._between(1.0, 1.16)
        # The shoulders end 58 below the middle of a face.
        centre = window.center().x(), window.bottom() - 55 * scale
        draw(painter, arch, radial(centre, 100, lit(behind, 0.45), shaded(behind, 0.55)))
        with moved(painter):
            painter.setClipPath(arch)
            paint_rays(painter, centre, 110)
            with moved(painter, *centre, scale):
                paint_face(painter, self.kind)
        _paint_frame(painter, arch)

    def _paint_skills(self, painter: QPainter, creature: Creature) -> None:
        skills = [("Save", creature.save)]
        column = (self.width - 24) / 5
        if self.kind in HEROES:
            skills += [
                ("Traps", creature.traps),
                ("Passages", creature.passages),
                ("Strength", creature.strength),
                ("Dexterity", creature.dexterity),
            ]
        else:
            lore = QRectF(18 + column, 170, column * 4 - 12, 54)
            letter(creature.text, lore, 14, 10, serif=True).paint(painter, theme.INK, "left")
        font = theme.font(int(self._between(10, 12)))
        for place, (name, die) in enumerate(skills):
            x = 11 + (place + 0.5) * column
            statistics.paint_skill(painter, (x, 188), 16, die)
            write(painter, (x, 215), name, font, theme.INK, "centre")


class CreatureStrip(_Sheet, frozen=True):
    def bounds(self) -> QRectF:
        return QRectF(0, 0, self.width, STRIP_HEIGHT)

    def paint(self, painter: QPainter) -> None:
        creature = self._creature()
        self._paint_stock(painter, 3.5)
        radius = self._between(19, 27)
        self._paint_portrait(painter, radius)
        left = 2 * radius + self._between(16, 20)
        extra = len(statistics.attack_dice(creature)) - 1
        signs = self._between(84, 108) + extra * self._between(11, 15)
        row = QRectF(self.width - 8 - signs, 12, signs, 54)
        width = row.left() - left - 2
        title = letter(self.title, QRectF(left, 10, width, 23), 18, 10, bold=True, serif=True)
        title.paint(painter, theme.INK, "left")
        subtitle = letter(self.subtitle, QRectF(left, 33, width, 14), 12, 9, serif=True)
        subtitle.paint(painter, FADED_INK, "left")
        statistics.paint_hearts(painter, QRectF(left, 49, width, 17), self.hit_points, self.most)
        _paint_statistics(painter, row, creature, 15, 10)

    def _paint_portrait(self, painter: QPainter, radius: float) -> None:
        with moved(painter, radius + 10, STRIP_HEIGHT / 2):
            paint_cameo(painter, self.kind, radius, backdrop(self.kind, self.colour))
            _paint_frame(painter, ellipse(0, 0, radius))
            if self.colour is not None:
                corner = -radius * 0.72
                paint_mark(painter, self.colour, (corner, corner), 5, outline=theme.INK)
