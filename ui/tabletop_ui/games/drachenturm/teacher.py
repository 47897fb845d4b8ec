"""A tip for each part of building, and for each job in the rescue before its clock starts."""

from collections.abc import Iterator

from tabletop.games.drachenturm.state import View
from tabletop_ui.games.drachenturm.lessons import LESSONS
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.teacher import Teacher, Tip

TURN = Tip(
    "Find the builders",
    "Tap a tile. If the scaffold needs it, it goes on. If not, it is turned back, so remember"
    " where it lies!",
)
LEVEL = Tip(
    "Time for a level",
    "Four companions stand ready. Now find a tile with a wooden level, for them to carry.",
)
TARAX = Tip(
    "Tarax has moved",
    "Each step that he takes leaves you less time for the rescue. His tile is then out of the"
    " game.",
)
TARAX_STAYS = Tip(
    "Keep clear of Tarax",
    "Each step that he takes leaves you less time for the rescue. His tiles stay in the game, so"
    " remember where they lie!",
)
JOKER = Tip(
    "A joker",
    "It can be any companion that is still missing. Choose one whose tile you have not found yet.",
)
STEADY = Tip(
    "Steady hands",
    "Drag the piece to its ring, stop, and then let go. If you are hasty, the scaffold falls and"
    " Tarax moves.",
)
SLIDER = Tip(
    "Who is the prince?",
    "One of you takes the prince, and pushes Zaffira along. The knights keep her from falling.",
)
PRINCE = Tip(
    "Push her gently",
    "Press behind Zaffira and drag your slider along the arrows. She rolls on when you stop. Too"
    " fast, and she skips the hole!",
)
KNIGHT = Tip(
    "Guard the edges",
    "Drag your slider between Zaffira and the edge. If she falls she is put back, but the clock"
    " runs on.",
)


class DrachenturmTeacher(Teacher):
    lessons = LESSONS

    def tips(self, frame: Frame[View]) -> Iterator[Tip]:
        board = frame.view.board
        match board.phase:
            case "turning":
                yield TURN
                if not board.free_markings:
                    yield LEVEL
                if board.field:
                    yield TARAX if board.setting.beginners else TARAX_STAYS
            case "placing":
                yield STEADY if board.setting.steady_hands else JOKER
            case "choosing":
                yield SLIDER
            case "readying":
                yield PRINCE if board.holders[0] == frame.actor else KNIGHT
            case "rescuing" | "saved" | "lost":
                pass
