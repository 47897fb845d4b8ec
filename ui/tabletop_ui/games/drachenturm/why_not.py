"""What is said to someone who taps a part of the picture that makes no move."""

from PySide6.QtCore import QPointF, QRectF

from tabletop.games.drachenturm.options import PROMPTS
from tabletop.games.drachenturm.rescue import SECONDS
from tabletop.games.drachenturm.state import Board
from tabletop_ui.games.drachenturm import side
from tabletop_ui.games.drachenturm.rescuing import FLOOR, SIGN, is_briefing, sign_at
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.shapes import box_round

_TOWER = QRectF(side.TOWER[0] - 80, 0, 160, side.TOWER[1])
_SCAFFOLD = QRectF(side.SCAFFOLD_X - 132, 180, 286, 330)


def why_not(board: Board, at: Point) -> str | None:
    return next((words for box, words in _remarks(board) if box.contains(QPointF(*at))), None)


def _remarks(board: Board) -> list[tuple[QRectF, str]]:
    if board.phase == "readying":
        signs = [
            (box_round(sign_at(index), 2 * SIGN, 2 * SIGN), PROMPTS[obstacle])
            for index, obstacle in enumerate(() if is_briefing(board) else board.setting.obstacles)
        ]
        return [*signs, (FLOOR, "Not yet! Tap the green button when you are ready.")]
    if board.phase not in ("turning", "placing", "choosing"):
        return []
    x, y = side.field_at(board.field)
    time = f"From there he leaves you {SECONDS[board.field]} seconds."
    scaffold = {
        "turning": "Find the right tile first, and then its piece goes up.",
        "placing": "Your piece can go only on a glowing ring.",
        "choosing": "The scaffold is finished. Choose your slider first.",
    }
    return [
        (box_round((x + 10, y - 90), 170, 230), f"Dragon tiles move Tarax. {time}"),
        (_SCAFFOLD, scaffold[board.phase]),
        (_TOWER, "Zaffira must wait until the rescue begins."),
    ]
