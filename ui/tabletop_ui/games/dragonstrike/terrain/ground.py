"""All of a board that never changes, as one picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Square
from tabletop_ui.games.dragonstrike.terrain.brushwork import press
from tabletop_ui.games.dragonstrike.terrain.floors import paint_floors, paint_grid
from tabletop_ui.games.dragonstrike.terrain.geometry import MARGIN, board_rect, floor_rect, middle
from tabletop_ui.games.dragonstrike.terrain.heights import paint_cliffs, paint_solids
from tabletop_ui.games.dragonstrike.terrain.light import LIGHTS, paint_shade, paint_shine, pools_of
from tabletop_ui.games.dragonstrike.terrain.scenery import paint_forest, settings
from tabletop_ui.games.dragonstrike.terrain.survey import survey_of
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, faint, glow, moved, rounded_rect
from tabletop_ui.kit.text import write


class Ground(Drawing, frozen=True):
    board: Board

    def bounds(self) -> QRectF:
        return board_rect(self.board)

    def paint(self, painter: QPainter) -> None:
        self._paint_surround(painter)
        with moved(painter):
            painter.setClipRect(floor_rect(self.board))
            self._paint_land(painter)
        draw(painter, rounded_rect(floor_rect(self.board), 0), None, theme.OUTLINE, 2)

    def _paint_surround(self, painter: QPainter) -> None:
        plate = rounded_rect(self.bounds().adjusted(1, 1, -1, -1), theme.RADIUS)
        draw(painter, plate, theme.TABLE)
        font, floor, out = theme.font(theme.SMALL, bold=True), floor_rect(self.board), MARGIN - 10
        colour = faint(theme.QUIET, 0.85)
        for square in (Square(x, 0) for x in range(self.board.width)):
            letters = str(square).removesuffix("1")
            for y in (-out, floor.bottom() + out + 1):
                write(painter, (middle(square)[0], y), letters, font, colour, "centre")
        for square in (Square(0, y) for y in range(self.board.height)):
            for x in (1 - out, floor.right() + out - 1):
                write(painter, (x, middle(square)[1]), str(square.y + 1), font, colour, "centre")

    def _paint_land(self, painter: QPainter) -> None:
        survey = survey_of(self.board)
        paint_floors(painter, survey)
        paint_grid(painter, survey)
        paint_cliffs(painter, survey)
        paint_solids(painter, survey)
        paint_forest(painter, survey)
        things = list(settings(survey))
        lamps = [setting for setting in things if setting.prop.kind in LIGHTS]
        pools = pools_of(survey, lamps)
        paint_shade(painter, survey, pools)
        # Furniture stands out of the shade, or what is against a wall could not be made out.
        for prop, thing, at in things:
            if prop.kind not in LIGHTS:
                press(painter, thing, at)
        paint_shine(painter, survey, pools)
        for prop, thing, (x, y) in lamps:
            glow(painter, (x, y - 4), 34, LIGHTS[prop.kind].colour, 0.45)
            press(painter, thing, (x, y))
