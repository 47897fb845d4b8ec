"""A tip for each choice, and for the blower and the rollers before their race."""

from collections.abc import Iterator

from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.games.fluss_der_drachen.lessons import LESSONS
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.teacher import Teacher, Tip

AGE = Tip(
    "A fair race",
    "Adults are super dragons. Water on the die stops their ship too, so children have longer.",
)
HIDE = Tip(
    "Hide your dragons",
    "Each has a picture underneath. Put one on each landscape while the others look away, and"
    " remember which is where!",
)
# A computer says go at once, so the blower must have all that they need as they name a mooring.
BLOW = Tip(
    "Get ready to blow",
    "Tap a landscape. In the race, hold a finger behind the ship to blow it there. On the pebbles,"
    " tap Ratzfatz!",
)
BLOW_ONLY = Tip(
    "Blow the ship",
    "Tap a landscape. In the race, hold a finger behind the ship to blow it there, until it lies"
    " on the pebbles.",
)
BRAKE = Tip(
    "The ship drifts",
    "Let go early, or blow from the front to brake. If your breath runs low, rest for a moment.",
)
ROLL = Tip(
    "Roll to stop the ship",
    "After Go, tap your die whenever it lights up. If it shows where the ship is going, tap Stop"
    " at once!",
)
ROLL_ONLY = Tip(
    "Roll the die",
    "After Go, tap your die whenever it lights up. If it shows where the ship is going, the ship"
    " is stopped.",
)
SUPER = Tip(
    "A super dragon",
    "Two faces of the die stop this blower: the landscape that they named, and water.",
)
# One for all four pictures: which of them has been up is for the players to remember.
ACT = Tip(
    "Do what the picture says",
    "A dragon takes, gives or steals gems. Hold a finger on your cave card to see which ones you"
    " need.",
)
RETURN = Tip(
    "Out they go again",
    "Your dragons rest in the order that you used them. Send each to a landscape, this time"
    " without looking.",
)


class FlussTeacher(Teacher):
    lessons = LESSONS

    def tips(self, frame: Frame[View]) -> Iterator[Tip]:
        board = frame.view.board
        match board.phase:
            case "age":
                yield AGE
            case "place":
                yield HIDE
            case "name":
                yield BLOW_ONLY if board.automatic_calls else BLOW
                yield BRAKE
            case "go":
                yield ROLL_ONLY if board.automatic_calls else ROLL
                if board.clan.is_super:
                    yield SUPER
            case "act":
                yield ACT
            case "return":
                yield RETURN
            case "race" | "drift" | "over":
                pass
