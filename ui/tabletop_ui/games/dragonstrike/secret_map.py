"""An adventure's secret map as a picture for its author: fully lit, and with its notes."""

from collections.abc import Hashable
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.engine.words import counted
from tabletop.games.dragonstrike.content.adventure import (
    MOST_HEROES,
    Adventure,
    Face,
    Monster,
    Plot,
)
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.checks import camp
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.content.phrases import in_words
from tabletop.games.dragonstrike.rules.setup import unpack
from tabletop.games.dragonstrike.state import State
from tabletop_ui.games.dragonstrike.art.highlights import HEALTH, Count, Splash
from tabletop_ui.games.dragonstrike.figures import FIGURES, lurker_token
from tabletop_ui.games.dragonstrike.readings import masters_notes, monsters_of, paragraphs
from tabletop_ui.games.dragonstrike.showing import region
from tabletop_ui.games.dragonstrike.terrain.geometry import board_rect, middle
from tabletop_ui.games.dragonstrike.terrain.layout import secret_markers, terrain
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import KeyedScene
from tabletop_ui.kit.paint import painting
from tabletop_ui.kit.panel import paint_panel
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.text import Paragraph, Run, write

_LONGEST_SIDE, _LARGEST_SCALE = 3600, 1.25
_MARGIN, _HEADING = 24, 64
_COLUMN, _TALLEST_NOTES = 430, 4000


def secret_map(drawn: Adventure | Board) -> QImage:
    """As it stands for the largest party. A bare board is drawn with nothing on it."""
    adventure = drawn if isinstance(drawn, Adventure) else _around(drawn)
    state = unpack(adventure, MOST_HEROES + 1, dragon_slaying=False, question_timer=False)
    board = adventure.face.board
    lit = replace(state.known, explored=frozenset(board.ground))
    sprites, notes = terrain(lit), None
    if isinstance(drawn, Adventure):
        sprites |= _secrets(state)
        notes = Paragraph(_notes(state), 14, _COLUMN - 36)
    bounds = board_rect(board)
    scale = min(_LARGEST_SCALE, _LONGEST_SIDE / max(bounds.width(), bounds.height()))
    onto = QRectF(
        _MARGIN,
        _HEADING,
        *(ceil(side * scale) for side in (bounds.width(), bounds.height())),
    )
    column = QRectF(onto.right() + _MARGIN, _HEADING, _COLUMN if notes else 0, 0)
    column.setHeight(
        max(onto.bottom() - _HEADING, min(notes.height + 36, _TALLEST_NOTES) if notes else 0)
    )
    image = QImage(
        ceil(column.right()) + _MARGIN, ceil(column.bottom()) + _MARGIN, QImage.Format.Format_RGB32
    )
    image.fill(QColor(theme.TABLE))
    scene = KeyedScene()
    scene.arrange(sprites)
    scene.set_resolution(scale)
    with painting(image) as painter:
        scene.render(painter, onto, QRectF(bounds.topLeft(), onto.size() / scale))
        _paint_heading(painter, drawn)
        if notes:
            paint_panel(painter, column)
            notes.paint(painter, (column.left() + 18, column.top() + 18))
    return image


def _around(board: Board) -> Adventure:
    corner = Square(0, 0)
    face = Face(board.name, "", "", "easy", (1, 1), 1, board, corner, ())
    return Adventure(face, Plot((), Monster("darkfyre", corner)))


def _secrets(state: State) -> dict[Hashable, Placed]:
    known, secrets = state.known, state.secrets
    sprites = secret_markers(known, secrets)
    sprites.update(region("goal", set(camp(known.face)), HEALTH, 0.2))
    sprites["start"] = Placed(Splash("Start", HEALTH), *middle(known.face.start), FIGURES - 1)
    for lurker in secrets.lurkers:
        x, y = middle(lurker.square)
        sprites["lurker", lurker.square] = Placed(lurker_token(lurker), x, y, FIGURES)
        if lurker.fewest_heroes > 1:
            party = Count(lurker.fewest_heroes)
            sprites["party", lurker.square] = Placed(party, x - 16, y - 15, FIGURES + 1)
    return sprites


def _notes(state: State) -> list[Run]:
    goals = "; ".join(map(in_words, state.secrets.goals))
    key = "A number on a monster is the smallest party that meets it."
    return paragraphs(
        [
            [Run("Goal: ", theme.LEGAL, True), Run(f"{goals}.", bold=True)],
            masters_notes(state.secrets),
            monsters_of(state.secrets),
            [Run(key, theme.QUIET)] * any(m.fewest_heroes > 1 for m in state.secrets.lurkers),
        ]
    )


def _paint_heading(painter: QPainter, drawn: Adventure | Board) -> None:
    if isinstance(drawn, Board):
        title, facts = drawn.name, f"{drawn.width} by {drawn.height} squares"
    else:
        face = drawn.face
        title = face.title
        facts = f"{face.grade.capitalize()} · {face.party_in_words} · {counted(face.time, 'turn')}"
    end = write(painter, (_MARGIN, 34), title, theme.font(28, bold=True, serif=True))
    write(painter, (end + 18, 37), facts, theme.font(16), theme.QUIET)
