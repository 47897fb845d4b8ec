"""What The Princess & The Dragon lets a player ask to do."""

from tabletop.engine import values
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.state import Dragon


class MoveFairy(values.Move, frozen=True, tag="move-fairy/1"):
    spot: Spot


class UsePortal(values.Move, frozen=True, tag="use-portal/1"):
    """Place a follower on an older tile."""

    spot: Spot


class SendKnightHome(values.Move, frozen=True, tag="send-knight-home/1"):
    spot: Spot


class PickDragon(values.Move, frozen=True, tag="pick-dragon/1"):
    """Which of two jumps to a volcano, or flies."""

    dragon: Dragon


class StepDragon(values.Move, frozen=True, tag="step-dragon/1"):
    to: Square


Move = MoveFairy | UsePortal | SendKnightHome | PickDragon | StepDragon
