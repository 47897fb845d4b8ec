from typing import get_args

import pytest
from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QImage

from tabletop.games.dragonstrike.content.cards import CARDS, EMBLEMS
from tabletop.games.dragonstrike.content.creatures import CREATURES, STATUSES
from tabletop_ui.games.dragonstrike.art.badges import Badge
from tabletop_ui.games.dragonstrike.art.cards import CardBack, CardChip, CardFace, Deck
from tabletop_ui.games.dragonstrike.art.dice import Die, Odds
from tabletop_ui.games.dragonstrike.art.sheets import CreatureSheet, CreatureStrip
from tabletop_ui.games.dragonstrike.art.time_track import TimeTrack
from tabletop_ui.games.dragonstrike.art.tokens import (
    Body,
    DragonToken,
    HeroToken,
    MonsterToken,
    Portrait,
)
from tabletop_ui.kit.drawing import Art
from tabletop_ui.kit.paint import painting

BADGES, DECKS = get_args(Badge), get_args(Deck)

pytestmark = pytest.mark.usefixtures("qapp")

MARGIN = 12
LONG = "A very long run of words that nobody should have written on so small a thing. " * 4
HEADS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


def opacity(drawing, *, outside=False):
    """The alpha of each pixel in and round a drawing, or only of those beyond its bounds."""
    bounds = drawing.bounds().toAlignedRect()
    canvas = bounds + QMargins(MARGIN, MARGIN, MARGIN, MARGIN)
    image = QImage(canvas.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        painter.translate(-canvas.topLeft())
        drawing.paint(painter)
    if outside:
        with painting(image) as painter:
            painter.setCompositionMode(painter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(bounds.translated(-canvas.topLeft()), Qt.GlobalColor.black)
    return bytes(image.constBits())[3::4]


@pytest.mark.parametrize(
    ("folder", "names"),
    [("faces", (*CREATURES, "dragon-master")), ("emblems", EMBLEMS), ("badges", BADGES)],
)
def test_everything_that_can_be_named_has_art_within_its_box(folder, names):
    for name in names:
        art = Art(f"dragonstrike/{folder}/{name}")
        assert opacity(art).count(255) > 200, name
        assert not any(opacity(art, outside=True)), name


def test_every_status_has_a_badge():
    assert set(STATUSES) <= set(BADGES)


def test_every_card_is_whole_and_legible():
    for card in CARDS.values():
        face = CardFace(card.name, card.text, card.art, "treasure")
        chip = CardChip(card.name, card.art, "treasure")
        assert " ".join(face.text_lettering().lines) == card.text
        assert " ".join(face.title_lettering().lines) == card.name
        assert " ".join(chip.title_lettering().lines) == card.name
        assert face.text_lettering().font.pixelSize() >= 9, card.name


def test_a_quest_item_with_too_much_to_say_is_cut_short():
    assert CardFace("Relic", LONG, "gem", "quest").text_lettering().lines[-1].endswith("…")


def test_a_die_is_kept_only_at_rest():
    assert Die(8, 3, 0.5).is_passing()
    assert not Die(8, 3).is_passing()


DRAWINGS = {
    "tokens": [
        *(HeroToken("elf", "white", 3, most, BADGES) for most in (6, 8, 99)),
        *(MonsterToken(kind, 1, 3, ("asleep",), number=2) for kind in CREATURES),
        MonsterToken("orc", 1, 1, BADGES, True, "pink", 12, True),
        *(DragonToken(5, 8, head, BADGES, secret) for head in HEADS for secret in (False, True)),
        Body("troll"),
        Portrait("dragon-master"),
        Portrait("dwarf", "red"),
    ],
    "cards": [
        *(CardBack(deck) for deck in DECKS),
        CardFace(LONG, LONG, "sword", "spell-3", LONG),
        CardFace("W" * 80, "", "gem", "quest"),
        CardChip(LONG, "web", "spell-3"),
    ],
    "sheets": [
        sheet(kind, LONG, LONG, "blue", 5, most, width)
        for sheet in (CreatureSheet, CreatureStrip)
        for kind, most in (("elf", 6), ("darkfyre", 99))
        for width in (240, 328)
    ],
    "dice": [
        *(Die(sides, sides, spin / 10) for sides in (8, 10, 12) for spin in range(11)),
        Odds(10, 50, "to hit", "Needs 6+ on a d10"),
        Odds(12, 100, LONG, LONG),
    ],
    "time track": [
        TimeTrack(total, left, width)
        for total in (1, 13, 99)
        for left in (0, 1, total, total + 2)
        for width in (420, 1600)
    ],
}


@pytest.mark.parametrize("family", DRAWINGS)
def test_drawings_stay_within_their_bounds(family):
    for drawing in DRAWINGS[family]:
        assert 255 in opacity(drawing), drawing
        assert not any(opacity(drawing, outside=True)), drawing
