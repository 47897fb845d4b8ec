"""Spells, treasures and traps as cards: face up, face down, and small enough for a hand."""

import math
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.dragonstrike.content.cards import Emblem
from tabletop_ui.games.dragonstrike.art.lettering import Lettering, letter
from tabletop_ui.games.dragonstrike.art.parchment import (
    GILT,
    lozenge,
    paint_border,
    paint_parchment,
    paint_rays,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    draw,
    drop_shadow,
    ellipse,
    faint,
    linear,
    lit,
    mix,
    moved,
    polygon,
    radial,
    rounded,
    rounded_rect,
    shaded,
)
from tabletop_ui.kit.shapes import box_round
from tabletop_ui.kit.text import width_of

Deck = Literal[
    "spell-1", "spell-2", "spell-3", "sneak-attack", "teraptus", "treasure", "quest", "trap",
]  # fmt: skip

CARD_WIDTH, CARD_HEIGHT = 104, 156
CHIP_WIDTH, CHIP_HEIGHT = 44, 56
CARD_BOX = box_round((0, 0), CARD_WIDTH, CARD_HEIGHT)
_CHIP_BOX = box_round((0, 0), CHIP_WIDTH, CHIP_HEIGHT)


class _Look(NamedTuple):
    name: str
    ribbon: str
    light: str
    emblem: Emblem
    level: int = 0


_LOOKS: dict[Deck, _Look] = {
    "spell-1": _Look("Level 1 Spell", "#1C6E78", "#58C8C8", "wand", 1),
    "spell-2": _Look("Level 2 Spell", "#28569E", "#5C9CF0", "wand", 2),
    "spell-3": _Look("Level 3 Spell", "#8E2C70", "#E070B8", "wand", 3),
    "sneak-attack": _Look("Sneak Attack", "#3C445C", "#8494B8", "dagger"),
    "teraptus": _Look("Teraptus", "#4E3488", "#9468E0", "skull"),
    "treasure": _Look("Treasure", "#86560F", "#E0A040", "gem"),
    "quest": _Look("Quest Item", "#2A6A38", "#70C070", "seal"),
    "trap": _Look("Trap", "#9A2626", "#E05840", "spikes"),
}


def _card_bounds() -> QRectF:
    return CARD_BOX.adjusted(-7, -6, 7, 9)


def _paint_emblem(painter: QPainter, emblem: Emblem, y: float, size: float) -> None:
    with moved(painter, 0, y, size / 64):
        paint_art(painter, f"dragonstrike/emblems/{emblem}")


def _paint_window(painter: QPainter, box: QRectF, look: _Look) -> None:
    window, centre = rounded_rect(box, 4), (box.center().x(), box.center().y())
    light = radial(centre, box.width() * 0.62, look.light, look.ribbon, shaded(look.ribbon, 0.7))
    draw(painter, window, light)
    with moved(painter):
        painter.setClipPath(window)
        paint_rays(painter, centre, box.height() + box.width(), 0.07)
    draw(painter, window, None, theme.INK, 1.2)


def _paint_level(painter: QPainter, x: float, y: float, level: int, radius: float) -> None:
    """A gem for each level, so that colour is not the only sign."""
    for gem in range(level):
        draw(painter, lozenge(x, y + gem * radius * 2.6, radius), theme.LEGAL, theme.OUTLINE, 0.7)


class CardFace(Drawing, frozen=True):
    title: str
    text: str
    emblem: Emblem
    deck: Deck
    note: str = ""
    """A word or two on a tab at the top, such as the uses left."""

    def bounds(self) -> QRectF:
        return _card_bounds()

    def title_lettering(self) -> Lettering:
        return letter(self.title, QRectF(-44, -14, 88, 21), 13, 8, bold=True, serif=True)

    def text_lettering(self) -> Lettering:
        return letter(self.text, QRectF(-44, 10, 88, 59), 12, 7)

    def paint(self, painter: QPainter) -> None:
        look, box = _LOOKS[self.deck], CARD_BOX
        drop_shadow(painter, rounded_rect(box, 9), 6, 0.7)
        paint_parchment(painter, box, 9, 4)
        _paint_window(painter, QRectF(-43, -69, 86, 59), look)
        _paint_emblem(painter, self.emblem, *((-38, 46) if self.note else (-41, 52)))
        _paint_level(painter, -36, -61, look.level, 2.8)
        ribbon = polygon([(-51, -14), (51, -14), (47, -3.5), (51, 7), (-51, 7), (-47, -3.5)])
        cloth = linear((0, -14), (0, 7), lit(look.ribbon, 0.08), shaded(look.ribbon, 0.2))
        draw(painter, ribbon.translated(0, 1.5), faint(theme.SHADE, 0.25))
        draw(painter, ribbon, cloth, theme.OUTLINE, 1)
        self.title_lettering().paint(painter, theme.WHITE)
        self.text_lettering().paint(painter, theme.INK)
        if self.note.strip():
            self._paint_note(painter, look)

    def _paint_note(self, painter: QPainter, look: _Look) -> None:
        note = letter(self.note, QRectF(-39, -75, 78, 12), 10, 7, bold=True)
        width = width_of(note.lines[0], note.font) + 12
        tab = rounded(-width / 2, -76, width, 14, 7)
        draw(painter, tab, shaded(look.ribbon, 0.7), lit(look.light, 0.3), 1)
        note.paint(painter, theme.TEXT)


class CardBack(Drawing, frozen=True):
    deck: Deck

    def bounds(self) -> QRectF:
        return _card_bounds()

    def paint(self, painter: QPainter) -> None:
        look, box = _LOOKS[self.deck], CARD_BOX
        card, inner = rounded_rect(box, 9), box.adjusted(6, 6, -6, -6)
        drop_shadow(painter, card, 6, 0.7)
        cloth = radial((0, -10), 100, mix(look.ribbon, look.light, 0.2), shaded(look.ribbon, 0.6))
        draw(painter, card, cloth, theme.OUTLINE, 1.2)
        with moved(painter):
            painter.setClipPath(rounded_rect(inner, 4))
            for row in range(-4, 5):
                for column in range(-3, 4):
                    draw(painter, lozenge(column * 16, row * 18.4, 8), faint(theme.SHADE, 0.2))
        paint_border(painter, inner, 4, GILT)
        draw(painter, lozenge(0, -12, 42), shaded(look.ribbon, 0.45), GILT, 1.2)
        medal = ellipse(0, -12, 28)
        draw(painter, medal, None, theme.OUTLINE, 5)
        draw(painter, medal, radial((0, -16), 32, look.light, shaded(look.ribbon, 0.4)), GILT, 2.4)
        _paint_emblem(painter, look.emblem, -12, 44)
        name = letter(look.name, QRectF(-41, 44, 82, 16), 12, 8, bold=True, serif=True)
        name.paint(painter, theme.PARCHMENT)


class CardChip(Drawing, frozen=True):
    title: str
    emblem: Emblem
    deck: Deck

    def bounds(self) -> QRectF:
        return _CHIP_BOX.adjusted(-4, -3, 4, 5)

    def title_lettering(self) -> Lettering:
        return letter(self.title, QRectF(-20.5, 7.5, 41, 19.5), 9, 6)

    def paint(self, painter: QPainter) -> None:
        look, chip = _LOOKS[self.deck], rounded_rect(_CHIP_BOX, 6)
        drop_shadow(painter, chip, 3, 0.6)
        draw(painter, chip, theme.PARCHMENT, shaded(look.ribbon, 0.3), 1)
        _paint_window(painter, QRectF(-19, -25, 38, 31.5), look)
        _paint_emblem(painter, self.emblem, -9.3, 29)
        _paint_level(painter, -15, -20.5, look.level, 1.9)
        self.title_lettering().paint(painter, theme.INK)


class TurningCard(Drawing, frozen=True):
    """A card being turned face up."""

    face: CardFace
    turned: float
    """From 0, face down, to 1."""

    def is_passing(self) -> bool:
        return True

    def bounds(self) -> QRectF:
        return self.face.bounds()

    def paint(self, painter: QPainter) -> None:
        breadth = math.cos(math.pi * (1 - self.turned))
        painter.scale(0.6 * max(0.02, abs(breadth)), 0.6)
        (self.face if breadth > 0 else CardBack(self.face.deck)).paint(painter)
