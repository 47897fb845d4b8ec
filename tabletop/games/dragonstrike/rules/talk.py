"""What passes between a hero and the Dragon Master: questions, and Feats of a hero's devising."""

from typing import get_args

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import MASTER, Seat
from tabletop.engine.words import printable
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.events import acts, flow
from tabletop.games.dragonstrike.figures import Figure, Name
from tabletop.games.dragonstrike.rules.economy import on_board, require_action, require_hero
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.sight import sees_figure
from tabletop.games.dragonstrike.state import QUESTIONS, Interview, Known, Proposal


def check_question(known: Known, hero: Figure, name: Name) -> None:
    require_hero(hero)
    require_action(known, hero)
    monster = on_board(known, name)
    if monster.is_hero:
        raise IllegalMove("You can talk to another hero whenever you like.")
    if monster.has("asleep"):
        raise IllegalMove(f"{name} is asleep.")
    if not sees_figure(known, hero, monster):
        raise IllegalMove(f"{hero.name} cannot see {name}.")


def question(play: Play, hero: Figure, name: Name) -> None:
    dossier = play.secrets.dossier(name)
    subjects = dict.fromkeys(topic.subject for topic in dossier.topics) if dossier else {}
    play.emit(acts.QuestioningBegan(hero.seat, hero.name, name, tuple(subjects)))


def check_proposal(known: Known, hero: Figure) -> None:
    require_hero(hero)
    require_action(known, hero)


def propose(play: Play, hero: Figure, words: str) -> None:
    play.emit(flow.FeatProposed(hero.seat, hero.name, _tidy(words)))


def awaited(known: Known, pending: Interview | Proposal) -> Seat:
    asking = isinstance(pending, Interview) and not pending.answer_due
    return known.named[pending.hero].seat if asking else MASTER


def replies(pending: Interview | Proposal) -> list[moves.Reply]:
    """What the awaited seat may say. An answer may also have words of its own."""
    match pending:
        case Interview(subjects=subjects, answer_due=False):
            return [*map(moves.Ask, subjects), moves.Ask(), moves.StopAsking()]
        case Interview(subjects=subjects):
            return [moves.Answer(), *map(moves.Answer, subjects), moves.StopAsking()]
        case Proposal(succeeded=False):
            return [moves.JudgeFeat(ability) for ability in (*get_args(moves.Ability), None)]
        case Proposal():
            return [moves.CarryOn()]


def check_reply(pending: Interview | Proposal, move: moves.Move) -> None:
    bare = moves.Answer(move.subject) if isinstance(move, moves.Answer) else move
    if bare in replies(pending):
        return
    if isinstance(pending, Proposal):
        raise IllegalMove("First settle the Feat.")
    if pending.answer_due:
        raise IllegalMove(f"First answer for {pending.monster}, aloud or from its topics.")
    raise IllegalMove("Ask about one of the topics, ask aloud, or stop asking.")


def reply(play: Play, move: moves.Reply) -> None:
    match play.known.pending, move:
        case Interview(hero) as talk, moves.Ask(subject):
            play.emit(flow.Asked(play.figure(hero).seat, hero, subject or ""))
            if subject is not None:
                _answer(play, talk.monster, subject, "", talk.asked + 1)
        case Interview() as talk, moves.Answer(subject, words):
            _answer(play, talk.monster, subject, words, talk.asked)
        case Proposal() as proposal, moves.JudgeFeat(ability):
            _judge(play, proposal, ability)
        case _:
            break_off(play)


def break_off(play: Play) -> None:
    match play.known.pending:
        case Interview():
            play.emit(flow.QuestioningEnded())
        case Proposal(succeeded=succeeded):
            play.emit(flow.FeatCarriedOut() if succeeded else flow.FeatJudged(None))
        case None:
            pass


def _answer(play: Play, monster: Name, subject: str | None, words: str, asked: int) -> None:
    dossier = play.secrets.dossier(monster)
    topics = dossier.topics if dossier else ()
    written = next((topic.answer for topic in topics if topic.subject == subject), "")
    play.emit(flow.Answered(monster, subject or "", _tidy(words or written)))
    if asked >= QUESTIONS:
        break_off(play)


def _judge(play: Play, proposal: Proposal, ability: moves.Ability | None) -> None:
    play.emit(flow.FeatJudged(ability))
    if ability is not None:
        hero = play.figure(proposal.hero)
        play.emit(acts.FeatTried(hero.seat, hero.name, "other"))
        if play.test(hero, ability):
            play.emit(flow.FeatGranted(hero.name, proposal.words))


def _tidy(words: str) -> str:
    return printable(" ".join(words.split()))
