"""Judging a move: first against what the mover knows, then by playing it out."""

from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import MASTER, Seat
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.events import Event, acts
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import (
    combat,
    doors,
    economy,
    feats,
    magic,
    overrules,
    searching,
    setup,
    talk,
    turns,
    walking,
)
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.secrecy import view_for
from tabletop.games.dragonstrike.state import State, View


def decide(state: State, seat: Seat, move: moves.Move, chance: Chance) -> Sequence[Event]:
    return _made(state, seat, move, chance).events


def advance(state: State, seat: Seat, move: moves.Move, chance: Chance) -> State:
    """Deciding a move folds its events as it goes, so they need not be folded again."""
    return _made(state, seat, move, chance).state


def _made(state: State, seat: Seat, move: moves.Move, chance: Chance) -> Play:
    play = Play(state, chance)
    if state.known.ending is not None:
        raise IllegalMove("The game is over.")
    if isinstance(move, moves.Overrule):
        if seat != MASTER:
            raise IllegalMove("Only the Dragon Master can overrule.")
        overrules.overrule(play, move)
    else:
        check(view_for(state, seat), move)
        _perform(play, seat, move)
    turns.settle(play)
    return play


def check(view: View, move: moves.Listed) -> None:
    """Raises `IllegalMove` unless the view's seat may make the move."""
    known = view.known
    if view.seat is None or view.seat != turns.awaited(known):
        raise IllegalMove("It is not your move.")
    if known.turn is None:
        setup.check_choice(known, move)
    elif known.pending is not None:
        talk.check_reply(known.pending, move)
    elif isinstance(move, moves.Choice):
        raise IllegalMove("The heroes have already set out.")
    elif isinstance(move, moves.Reply):
        raise IllegalMove("Nobody is waiting for that.")
    elif not isinstance(move, moves.EndTurn):
        _check_order(view, economy.mover(known, move.figure), move)


def allows(view: View, figure: Figure, move: moves.FigureMove) -> bool:
    """For a figure whose turn it is."""
    try:
        _check_order(view, figure, move)
    except IllegalMove:
        return False
    return True


def _check_order(view: View, figure: Figure, move: moves.FigureMove) -> None:
    known = view.known
    if not (isinstance(move, moves.Feat) and feats.is_struggling(figure, move)):
        economy.require_able(figure)
    match move:
        case moves.Walk():
            walking.check_walk(known, figure, move)
        case moves.Feat():
            feats.check_feat(known, figure, move)
        case moves.Attack():
            combat.check_attack(known, figure, move)
        case moves.Cast():
            magic.check_cast(view, figure, move)
        case moves.UseItem():
            magic.check_use(known, figure, move)
        case moves.Trade():
            magic.check_trade(known, figure, move)
        case moves.SetHeight(_, hover):
            walking.check_height(known, figure, hover)
        case moves.OpenDoor(_, edge):
            doors.check_open(known, figure, edge)
        case moves.CloseDoor(_, edge):
            doors.check_close(known, figure, edge)
        case moves.UsePassage(_, edge):
            doors.check_passage(view, figure, edge)
        case moves.Leave():
            walking.check_leave(known, figure)
        case moves.Breathe() | moves.Fireball():
            combat.check_fire(known, figure, move)
        case moves.SearchForTreasure(_, at):
            searching.check_treasure_search(known, figure, at)
        case moves.SearchChestForTraps(_, at):
            searching.check_chest_search(known, figure, at)
        case moves.SearchForTraps(_, scope) | moves.SearchForPassages(_, scope):
            searching.check_area_search(known, figure, scope)
        case moves.Question(_, target):
            talk.check_question(known, figure, target)
        case moves.ProposeFeat():
            talk.check_proposal(known, figure)


def _perform(play: Play, seat: Seat, move: moves.Listed) -> None:
    if isinstance(move, moves.Choice):
        setup.choose(play, seat, move)
    elif isinstance(move, moves.Reply):
        talk.reply(play, move)
    elif isinstance(move, moves.EndTurn):
        play.turn_over = True
    else:
        _obey(play, play.figure(move.figure), move)


def _obey(play: Play, figure: Figure, move: moves.FigureMove) -> None:
    match move:
        case moves.Walk():
            walking.walk(play, figure, move)
        case moves.Feat():
            feats.try_feat(play, figure, move)
        case moves.Attack():
            combat.attack(play, figure, move)
        case moves.Cast():
            magic.cast(play, figure, move)
        case moves.UseItem():
            magic.use(play, figure, move)
        case moves.Trade(_, item, to):
            magic.hand_over(play, figure, item, to)
        case moves.SetHeight(_, hover):
            play.emit(acts.HeightSet(figure.seat, figure.name, hover))
        case moves.OpenDoor(_, edge):
            doors.open_door(play, figure, edge)
        case moves.CloseDoor(_, edge):
            play.emit(acts.DoorUsed(figure.seat, figure.name, edge, "closed"))
        case moves.UsePassage(_, edge):
            doors.use_passage(play, figure, edge)
        case moves.Leave():
            play.emit(acts.Left(figure.seat, figure.name))
        case moves.Breathe() | moves.Fireball():
            combat.loose_fire(play, figure, move)
        case moves.SearchForTreasure(_, at):
            searching.search_for_treasure(play, figure, at)
        case moves.SearchChestForTraps(_, at):
            searching.search_chest(play, figure, at)
        case moves.SearchForTraps(_, scope):
            searching.search_for_traps(play, figure, scope)
        case moves.SearchForPassages(_, scope):
            searching.search_for_passages(play, figure, scope)
        case moves.Question(_, target):
            talk.question(play, figure, target)
        case moves.ProposeFeat(_, words):
            talk.propose(play, figure, words)
