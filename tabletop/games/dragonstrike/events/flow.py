"""The course of play: turns, the hourglass, talk across the table, the goal and the end."""

from msgspec.structs import replace

from tabletop.engine.values import MASTER, Highlight, Seat, TurnBegan
from tabletop.games.dragonstrike.events.base import Plain, Reveal, publicly
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.moves import Ability
from tabletop.games.dragonstrike.state import Clue, Ending, Interview, Proposal, State, Turn


class AllyTurnBegan(Plain, frozen=True, tag="ally-turn-began/1"):
    seat: Seat
    figure: Name


class HourglassMoved(Plain, frozen=True, tag="hourglass-moved/1"):
    turns_left: int


class DragonRoused(Plain, frozen=True, tag="dragon-roused/1"):
    """By a hero's attack on a friend. He comes at once."""


class Asked(Plain, frozen=True, tag="asked/1"):
    seat: Seat
    figure: Name
    subject: str = ""


class Answered(Reveal, frozen=True, tag="answered/1"):
    monster: Name
    subject: str = ""
    answer: str = ""


class QuestioningEnded(Plain, frozen=True, tag="questioning-ended/1"):
    pass


class FeatProposed(Plain, frozen=True, tag="feat-proposed/1"):
    seat: Seat
    figure: Name
    words: str = ""


class FeatJudged(Plain, frozen=True, tag="feat-judged/1"):
    ability: Ability | None


class FeatGranted(Plain, frozen=True, tag="feat-granted/1"):
    figure: Name
    words: str = ""


class FeatCarriedOut(Plain, frozen=True, tag="feat-carried-out/1"):
    pass


class Overruled(Plain, frozen=True, tag="overruled/1"):
    """The events that follow in this move are the Dragon Master's doing, not the rules'."""


class GoalsChanged(Reveal, frozen=True, tag="goals-changed/1"):
    done: tuple[int, ...]
    """Positions in the adventure's list of goals."""
    met: bool
    setback: bool = False

    def highlight(self) -> Highlight:
        return "danger" if self.setback else "score"


class GameEnded(Reveal, frozen=True, tag="game-ended/1"):
    ending: Ending

    def highlight(self) -> Highlight:
        return "ending"


FlowEvent = (
    TurnBegan | AllyTurnBegan | HourglassMoved | DragonRoused | Asked | Answered
    | QuestioningEnded | FeatProposed | FeatJudged | FeatGranted | FeatCarriedOut | Overruled
    | GoalsChanged | GameEnded
)  # fmt: skip


def evolve(state: State, event: FlowEvent) -> State:
    known = state.known
    match event:
        case TurnBegan(seat, round) if seat == MASTER:
            return publicly(state, round=round, turn=Turn(seat, "master"))
        case TurnBegan(seat, round):
            return publicly(
                state, round=round, turn=Turn(seat, "hero", known.heroes[seat - 1].name)
            )
        case AllyTurnBegan(seat, figure):
            return publicly(state, turn=Turn(seat, "ally", figure))
        case HourglassMoved(turns_left):
            return publicly(state, hourglass=turns_left)
        case DragonRoused():
            return publicly(state, hourglass=0)
        case Asked():
            talk = _interview(state)
            return publicly(state, pending=replace(talk, asked=talk.asked + 1, answer_due=True))
        case Answered(monster, subject, answer):
            clue = Clue(monster, subject, answer)
            clues = (*known.clues, clue) if answer and clue not in known.clues else known.clues
            talk = replace(_interview(state), answer_due=False)
            return publicly(state, pending=talk, clues=clues)
        case FeatProposed(_, figure, words):
            return publicly(state, pending=Proposal(figure, words))
        case FeatGranted(figure, words):
            return publicly(state, pending=Proposal(figure, words, succeeded=True))
        case QuestioningEnded() | FeatJudged() | FeatCarriedOut():
            return publicly(state, pending=None)
        case Overruled():
            return state
        case GoalsChanged(done, met):
            return publicly(state, goals_done=done, goal_met=met)
        case GameEnded(ending):
            return publicly(state, ending=ending, pending=None)


def _interview(state: State) -> Interview:
    if not isinstance(state.known.pending, Interview):
        raise ValueError("no monster is being questioned")
    return state.known.pending
