"""The signs on a creature's card: hearts, a shield, a boot and dice."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.dragonstrike.content.creatures import Creature
from tabletop_ui.games.dragonstrike.art.dice import DIE_RADIUS, Sides, paint_die
from tabletop_ui.games.dragonstrike.art.parchment import RULE
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.paint import Point, draw, ellipse, faint, moved
from tabletop_ui.kit.text import write

_HEART_STEP, _SMALLEST_HEART_STEP = 22, 11


def _heart() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(0, 8)
    path.cubicTo(-16, -2, -7, -12, 0, -4)
    path.cubicTo(7, -12, 16, -2, 0, 8)
    return path


def _paint_heart(painter: QPainter, at: Point, scale: float, full: bool) -> None:
    with moved(painter, *at, scale):
        if full:
            draw(painter, _heart(), "#C8322C", "#5A1414", 1.1)
            draw(painter, ellipse(-4.4, -3, 1.7, 1.3), faint(theme.LIGHT, 0.7))
        else:
            draw(painter, _heart(), faint(theme.INK, 0.07), RULE, 1.1)


def paint_hearts(painter: QPainter, row: QRectF, hit_points: int, most: int) -> None:
    """A heart for each Hit Point, or figures if the row is too short for them all."""
    step, y = min(_HEART_STEP, row.height(), row.width() / max(1, most)), row.center().y()
    if step < _SMALLEST_HEART_STEP:
        _paint_heart(painter, (row.left() + 9, y), 0.9, hit_points > 0)
        font = theme.font(14, bold=True)
        write(painter, (row.left() + 22, y), f"{hit_points} / {most}", font, theme.INK)
        return
    for heart in range(most):
        at = row.left() + (heart + 0.5) * step, y
        _paint_heart(painter, at, step / 21, heart < hit_points)


def paint_armor(painter: QPainter, at: Point, radius: float, armor: int) -> None:
    with moved(painter, *at, radius / DIE_RADIUS):
        paint_art(painter, "dragonstrike/statistics/armor")
        write(painter, (0, -1), str(armor), theme.font(20, bold=True), theme.INK, "centre")


def paint_speed(painter: QPainter, at: Point, radius: float, speed: int) -> None:
    with moved(painter, *at, radius / DIE_RADIUS):
        paint_art(painter, "dragonstrike/statistics/speed")
        font = theme.font(20 if speed < 10 else 16, bold=True)
        write(painter, (-4, 1), str(speed), font, theme.WHITE, "centre")


def paint_skill(painter: QPainter, at: Point, radius: float, die: Sides) -> None:
    with moved(painter, *at, radius / DIE_RADIUS):
        paint_die(painter, die, die)


def attack_dice(creature: Creature) -> tuple[Sides, ...]:
    return creature.melee if creature.ranged is None else (*creature.melee, creature.ranged)


def paint_attacks(painter: QPainter, at: Point, radius: float, creature: Creature) -> None:
    """A row of dice centred on `at`. A ranged attack comes last, with an arrow through it."""
    dice = attack_dice(creature)
    for place, die in enumerate(dice):
        centre = at[0] + (place - (len(dice) - 1) / 2) * radius * 2, at[1]
        if place == len(creature.melee):
            with moved(painter, *centre, radius / 24):
                paint_art(painter, "dragonstrike/emblems/arrow")
            paint_skill(painter, centre, radius * 0.9, die)
        else:
            paint_skill(painter, centre, radius, die)
