"""Talk across the table: questioning a monster, and judging a Feat of a hero's own devising."""

import math
from functools import partial

from msgspec.structs import replace

from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.events.acts import QuestioningBegan
from tabletop.games.dragonstrike.offers import describe, task
from tabletop.games.dragonstrike.state import QUESTION_SECONDS, Interview, Proposal, View
from tabletop_ui.games.dragonstrike.modes import Mode, can_be_heard
from tabletop_ui.games.dragonstrike.readings import clues_from, monster_notes
from tabletop_ui.games.dragonstrike.showing import with_odds
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt, Tray, WordsWanted
from tabletop_ui.kit.text import Run

LONGEST_WORDS = 300


def _is_exhausted(scene: GameScene[View]) -> bool:
    """Whether a questioner has heard every topic on offer, and nobody would hear another."""
    known = scene.frame.view.known
    talk = known.pending
    if not isinstance(talk, Interview) or talk.answer_due:
        return False
    return not known.untold(talk) and not can_be_heard(scene.players, moves.Ask())


def seconds_left(scene: GameScene[View]) -> int | None:
    """Of a hero's minute, while one is running and there is something to ask."""
    frame, known = scene.frame, scene.frame.view.known
    is_timed = frame.awaited and known.question_timer and isinstance(known.pending, Interview)
    if not is_timed or _is_exhausted(scene):
        return None
    return max(0, math.ceil(QUESTION_SECONDS - frame.seconds_since(QuestioningBegan)))


def clue(scene: GameScene[View]) -> WordsWanted:
    text = "What did the monster say? It is kept with the story."
    return WordsWanted("The answer", text, LONGEST_WORDS, partial(_say, scene, moves.Answer()))


def own_feat(scene: GameScene[View], feat: moves.ProposeFeat) -> WordsWanted:
    text = "Say what you try, aloud or here. The Dragon Master will choose the die."
    if scene.players[MASTER].computer:
        text = "Write what you try, such as “throw a stool at the orc” or “wedge the door”."
    return WordsWanted("Your own Feat", text, LONGEST_WORDS, partial(_say, scene, feat))


def _say(scene: GameScene[View], move: moves.Answer | moves.ProposeFeat, words: str) -> None:
    scene.play(replace(move, words=words))


class Talking(Mode):
    @property
    def figure(self) -> str | None:
        pending = self.known.pending
        return pending.monster if isinstance(pending, Interview) else super().figure

    def prompt(self) -> Prompt | None:
        if self.scene.frame.actor is None:
            return None
        if isinstance(talk := self.known.pending, Interview) and _is_exhausted(self.scene):
            stop = moves.StopAsking()
            end = Choice(describe(self.known, stop).label, partial(self.scene.play, stop), True)
            more = " more" if talk.subjects else ""
            return Prompt(f"{talk.monster} has nothing{more} to tell.", "", [end])
        return Prompt(f"{task(self.known)}.", self._hint())

    def tray(self) -> Tray | None:
        replies = [move for move in self.scene.frame.moves if isinstance(move, moves.Reply)]
        choices = [
            Choice(
                with_odds(self.known, describe(self.known, move)), partial(self.scene.play, move)
            )
            for move in replies
            if self.can_be_heard(move) and not self._is_answered(move)
        ]
        match self.known.pending:
            case Interview() as interview:
                if moves.Answer() in replies:
                    choices.insert(1, Choice("Write down a clue…", self._ask_for_the_clue))
                return self._interview(interview, choices)
            case Proposal(hero=hero, words=words):
                return Tray(f"{hero}’s Feat", [Run(words or "It was described aloud.")], choices)
            case None:
                return None

    def _is_answered(self, move: moves.Reply) -> bool:
        """Asking again would spend a question on words that the tray already shows."""
        told = {clue.subject for clue in self.known.clues if clue.monster == self.figure}
        return isinstance(move, moves.Ask) and move.subject in told

    def _interview(self, interview: Interview, choices: list[Choice]) -> Tray | None:
        title, left = f"Questioning {interview.monster}", seconds_left(self.scene)
        if left is not None:
            title += f" · {left // 60}:{left % 60:02}"
        text = clues_from(self.known, interview.monster)
        secrets = self.view.secrets
        if secrets and (dossier := secrets.dossier(interview.monster)):
            text = monster_notes(dossier)
        if _is_exhausted(self.scene):
            return Tray(title, text, secret=secrets is not None) if text else None
        return Tray(title, text, choices, secret=secrets is not None)

    def _hint(self) -> str:
        pending = self.known.pending
        is_open = self.view.secrets is None
        if isinstance(pending, Proposal) and pending.succeeded:
            return (
                "Under Viewing, pick Dragon Master; then the gavel."
                if is_open
                else "Use the gavel."
            )
        if isinstance(pending, Interview) and pending.answer_due and is_open:
            return "Peek to read its notes."
        return ""

    def _ask_for_the_clue(self) -> None:
        self.scene.words_wanted.emit(clue(self.scene))
