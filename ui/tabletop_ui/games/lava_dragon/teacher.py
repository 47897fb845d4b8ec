"""A tip for each thing that a knight may be asked to do."""

from collections.abc import Iterator

from tabletop.games.lava_dragon.moves import KnockOff
from tabletop.games.lava_dragon.state import View
from tabletop_ui.games.lava_dragon.lessons import LESSONS
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.teacher import Teacher, Tip

SQUARE = Tip(
    "You build the die",
    "Each square in your colour is a step for your knight. Tap a glowing face to add your first.",
)
ROLL = Tip(
    "Roll the die",
    "One of your squares goes on the face that you roll, if there is room. Then everyone with a"
    " square there steps.",
)
SUMMIT = Tip(
    "Call the dragon",
    "You are on top! Roll orange on your own turn, and you fly away and win.",
)
LIFT = Tip(
    "Orange moves lava",
    "Tap a lava block to pick it up. Choose one that is in your way.",
)
STICK = Tip(
    "The lava stick",
    "A knight is standing on a hole. Instead of moving lava, you may tap him to knock him back to"
    " his start.",
)
DROP = Tip(
    "Block a rival",
    "The block can go on any other empty space. No knight can step on lava, or pass it.",
)
ROPE = Tip(
    "The climbing rope",
    "On brown you may climb to a higher space next to you, however high it is. It costs no step.",
)
STEP = Tip(
    "Climb",
    "The number on a glowing space is the steps that it takes. Head upwards: steps that you do not"
    " use are lost.",
)


class LavaDragonTeacher(Teacher):
    lessons = LESSONS

    def tips(self, frame: Frame[View]) -> Iterator[Tip]:
        board = frame.view.board
        duty = board.duties[0]
        match duty.kind:
            case "square":
                yield SQUARE
            case "roll":
                yield SUMMIT if board.knights[duty.seat] in board.volcano.summit else ROLL
            case "lava" if board.lifted:
                yield DROP
            case "lava":
                yield LIFT
                if any(isinstance(move, KnockOff) for move in frame.moves):
                    yield STICK
            case "rope":
                yield ROPE
            case "steps":
                yield STEP
