"""Round the board: the Time Track, the party with one figure's card, and that figure's hand."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFont, QPainter

from tabletop.engine.values import MASTER, Seat
from tabletop.engine.words import counted
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike.art import cards as card_art
from tabletop_ui.games.dragonstrike.art.sheets import (
    SHEET_HEIGHT,
    STRIP_HEIGHT,
    CreatureSheet,
    CreatureStrip,
)
from tabletop_ui.games.dragonstrike.art.time_track import TRACK_HEIGHT, TimeTrack
from tabletop_ui.games.dragonstrike.art.tokens import Portrait
from tabletop_ui.games.dragonstrike.figures import colour_of, hand, token
from tabletop_ui.games.dragonstrike.readings import GO_HOME, monster_notes, progress
from tabletop_ui.games.dragonstrike.scene import DragonStrikeScene
from tabletop_ui.games.dragonstrike.survey import about
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_cover
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import Point, draw, ellipse, faint, rounded_rect
from tabletop_ui.kit.panel import paint_heading, paint_panel
from tabletop_ui.kit.presentation import GamePanel
from tabletop_ui.kit.text import Paragraph, Run, fitted, squeezed, width_of, write

_PARTY = 92
_ROOMY_COLUMN, _TALL_COLUMN = 600, 740
"""Heights from which there is room for the whole Hero Card, and for whole cards in hand."""
_FATES = {"dead": "Fallen", "gone": "Gone", "escaped": "Got away"}

_Laid = tuple[Drawing, Point, float]
"""A card, where its middle is, and its scale."""


class _Panel(GamePanel[View]):
    def __init__(self, scene: DragonStrikeScene, name: str) -> None:
        super().__init__(scene)
        self.board = scene
        self.setAccessibleName(name)


class TimePanel(_Panel):
    def __init__(self, scene: DragonStrikeScene) -> None:
        super().__init__(scene, "Time Track")
        self._left: int | None = None

    def wanted_size(self) -> QSize:
        return QSize(600, TRACK_HEIGHT + 6)

    def refresh(self) -> None:
        if self._left != self.board.known.hourglass:
            self._left = self.board.known.hourglass
            self.update()

    def describe(self) -> list[str]:
        known = self.board.known
        if known.dragon is not None:
            return ["Darkfyre has come."]
        return [f"Darkfyre comes in {counted(known.hourglass, 'turn')}."]

    def paint_whole(self, painter: QPainter) -> None:
        known = self.board.known
        painter.fillRect(self.rect(), faint(theme.TABLE, 0.94))
        stamp(painter, TimeTrack(known.face.time, known.hourglass, self.width() - 24), (14, 4))


class PartyPanel(_Panel):
    """A tap on a player shows their hero."""

    def __init__(self, scene: DragonStrikeScene) -> None:
        super().__init__(scene, "The party")
        self.on_tap(self._tap)

    def wanted_size(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, self.least_size().height())

    def least_size(self) -> QSize:
        card = SHEET_HEIGHT if self.column.height() >= _ROOMY_COLUMN else STRIP_HEIGHT
        return QSize(244, _PARTY + theme.GAP + card)

    def describe(self) -> list[str]:
        known = self.board.known
        return [f"{self.players[hero.seat].name}’s {about(known, hero)}" for hero in known.heroes]

    def paint_whole(self, painter: QPainter) -> None:
        paint_panel(painter, QRectF(0, 0, self.width(), _PARTY))
        for seat in range(len(self.players)):
            self._paint_seat(painter, seat)
        self._paint_card(painter, self.board.shown_figure)

    def _place(self, seat: Seat) -> QRectF:
        width = (self.width() - 10) / len(self.players)
        return QRectF(5 + seat * width, 5, width, _PARTY - 10)

    def _paint_seat(self, painter: QPainter, seat: Seat) -> None:
        player, place, hero = self.players[seat], self._place(seat), self.board.known.hero_of(seat)
        colour = theme.SECRET if seat == MASTER else theme.LIVERIES[player.colour].colour
        if seat in self.frame.awaited:
            draw(painter, rounded_rect(place, 10), faint(colour, 0.2), faint(colour, 0.8), 1.3)
        at, scale = (place.center().x(), place.top() + 30), round(min(1.1, place.width() / 54), 2)
        if seat == MASTER:
            stamp(painter, Portrait("dragon-master"), at, scale)
        elif hero is None:
            draw(painter, ellipse(*at, 21 * scale), theme.TABLE, faint(colour, 0.6), 2)
            paint_mark(painter, player.colour, at, 8)
        else:
            painter.setOpacity(1 if hero.in_play else 0.4)
            stamp(painter, token(hero, self.players), at, scale)
            painter.setOpacity(1)
        font = theme.font(14 if place.width() > 70 else 11, bold=True)
        name = seat_label(player.name, hero, font, place.width() - 4)
        write(painter, (at[0], place.bottom() - 12), name, font, align="centre")

    def _paint_card(self, painter: QPainter, figure: Figure | None) -> None:
        top = _PARTY + theme.GAP
        rest = QRectF(0, top, self.width(), self.height() - top)
        if figure is None:
            painter.setClipPath(rounded_rect(rest, theme.RADIUS))
            paint_cover(painter, "covers/dragonstrike", rest)
            return
        is_whole = rest.height() >= SHEET_HEIGHT
        points = figure.hit_points, figure.full_hit_points
        sheet = (CreatureSheet if is_whole else CreatureStrip)(
            figure.kind,
            figure.name,
            self._subtitle(figure),
            colour_of(figure, self.players),
            *points,
            self.width(),
            (figure.armor(self.board.known.round), figure.speed(self.board.known.round)),
            figure.rules,
        )
        stamp(painter, sheet, (0, top))
        rest.setTop(top + (SHEET_HEIGHT if is_whole else STRIP_HEIGHT) + theme.GAP)
        words = Paragraph([Run(figure.creature.text, theme.QUIET)], 14, rest.width() - 32)
        if rest.height() >= words.height + 12:
            paint_panel(painter, rest)
            words.paint(painter, (16, rest.top() + min(16, (rest.height() - words.height) / 2)))

    def _subtitle(self, figure: Figure) -> str:
        if not figure.in_play:
            return _FATES[figure.fate]
        if figure.seat == MASTER:
            return "" if figure.name.startswith(figure.creature.name) else figure.creature.name
        return f"{self.players[figure.seat].name}’s {'hero' if figure.is_hero else 'ally'}"

    def _tap(self, at: QPointF) -> None:
        for hero in self.board.known.heroes:
            if self._place(hero.seat).contains(at):
                self.board.inspect(hero.name)


class HandPanel(_Panel):
    """A tap plays a card, or lays them all out large to be read."""

    def __init__(self, scene: DragonStrikeScene) -> None:
        super().__init__(scene, "Cards in hand")
        self.on_tap(self._tap)

    def wanted_size(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 212 if self.column.height() >= _TALL_COLUMN else 118)

    def least_size(self) -> QSize:
        return QSize(220, 112)

    def describe(self) -> list[str]:
        figure = self.board.shown_figure
        if figure is None or not (held := hand(self.frame.view, figure)):
            heading, words = self._words(figure)
            return [f"{heading}: {''.join(run.text for run in words)}"]
        return [f"{figure.name} holds {face.title}: {face.text}" for _, face in held]

    def paint_contents(self, painter: QPainter) -> None:
        figure = self.board.shown_figure
        faces = [face for _, face in hand(self.frame.view, figure)] if figure else []
        if figure is None or not faces:
            self._paint_words(painter, figure)
            return
        paint_heading(painter, "Cards")
        note, colour = self.note(figure)
        write(painter, (self.width() - 18, 27), note, theme.font(theme.SMALL), colour, "right")
        for drawing, at, scale in self._spread(faces):
            stamp(painter, drawing, at, scale)

    def note(self, figure: Figure) -> tuple[str, str]:
        """The words beside the heading, and their colour."""
        if figure.kind == "teraptus":
            return "Only you see these", theme.SECRET
        can_play = any(self.board.can_play(figure, c) for c, _ in hand(self.frame.view, figure))
        return "Tap to play" if can_play else "Tap to read", theme.QUIET

    def _paint_words(self, painter: QPainter, figure: Figure | None) -> None:
        heading, words = self._words(figure)
        paint_heading(painter, heading)
        squeezed(tuple(words), 14, self.width() - 36, self.height() - 52).paint(painter, (18, 46))

    def _words(self, figure: Figure | None) -> tuple[str, list[Run]]:
        """With no cards to show: the Dragon Master's notes on a monster, or else the goal."""
        view = self.frame.view
        dossier = view.secrets.dossier(figure.name) if view.secrets and figure else None
        if dossier and (notes := monster_notes(dossier)):
            return "Only you see this", notes
        goal = progress(view.known) or [Run(view.known.face.aim)]
        return "The goal", [Run(GO_HOME)] if view.known.goal_met else goal

    def _spread(self, faces: list[card_art.CardFace]) -> list[_Laid]:
        room = QRectF(10, 44, self.width() - 20, self.height() - 52)
        return list((_fan if room.height() >= 130 and len(faces) <= 4 else _chips)(faces, room))

    def _tap(self, at: QPointF) -> None:
        figure, tapped = self.board.shown_figure, None
        held = hand(self.frame.view, figure) if figure else []
        laid = self._spread([face for _, face in held])
        for (card, _), (drawing, middle, scale) in zip(held, laid, strict=True):
            if drawing.bounds().contains((at - QPointF(*middle)) / scale):
                tapped = card
        self.board.tap_card(tapped)


def seat_label(name: str, hero: Figure | None, font: QFont, width: float) -> str:
    """The hero's name if the player's is too long, since cut short several may read alike."""
    return fitted(hero.name if hero and width_of(name, font) > width else name, font, width)


def _fan(faces: list[card_art.CardFace], room: QRectF) -> Iterator[_Laid]:
    scale = round(min(1, room.height() / card_art.CARD_HEIGHT), 2)
    width = card_art.CARD_WIDTH * scale
    pitch = min(width + 6, (room.width() - width) / max(1, len(faces) - 1))
    for index, face in enumerate(faces):
        x = room.center().x() + (index - (len(faces) - 1) / 2) * pitch
        yield face, (x, room.top() + card_art.CARD_HEIGHT * scale / 2), scale


def _chips(faces: list[card_art.CardFace], room: QRectF) -> Iterator[_Laid]:
    """In as many rows as fit, overlapping if they must."""
    width, height = card_art.CHIP_WIDTH + 6, card_art.CHIP_HEIGHT + 6
    rows = max(1, int((room.height() + 6) // height))
    columns = max(int(room.width() // width), -(-len(faces) // rows))
    pitch = min(width, (room.width() - width) / max(1, columns - 1))
    for index, face in enumerate(faces):
        row, column = divmod(index, columns)
        at = room.left() + 4 + width / 2 + column * pitch, room.top() + (row + 0.5) * height - 2
        yield card_art.CardChip(face.title, face.emblem, face.deck), at, 1
