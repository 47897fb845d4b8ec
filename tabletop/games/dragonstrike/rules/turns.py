"""What follows every move, and the passing of turns and rounds."""

from tabletop.engine.values import MASTER, Seat, TurnBegan
from tabletop.games.dragonstrike.content.adventure import QuestItem
from tabletop.games.dragonstrike.events import fates, flow, world
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import (
    discovery,
    goals,
    harm,
    searching,
    setup,
    talk,
    traps,
    twists,
)
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.state import Interview, Known

ROUNDS_A_BODY_STAYS = 2


def awaited(known: Known) -> Seat | None:
    if known.ending is not None:
        return None
    if known.pending is not None:
        return talk.awaited(known, known.pending)
    return known.turn.seat if known.turn else setup.chooser(known)


def settle(play: Play) -> None:
    """Draw the consequences of a move, whatever it was, and pass the turn on if it is over."""
    if play.known.turn is None:
        if setup.chooser(play.known) is not None:
            return
        setup.set_out(play)
        play.turn_over = True
    if not _take_stock(play):
        return
    if _talk_is_moot(play.known):
        talk.break_off(play)
    if play.turn_over or _mover_is_gone(play.known):
        talk.break_off(play)
        _wind_up_turn(play)
        if _take_stock(play):
            _begin_next_turn(play)
            if twists.spring(play):
                _take_stock(play)


def _take_stock(play: Play) -> bool:
    """Says whether the game goes on."""
    for figure in play.known.in_play:
        if figure.hovering and (figure.helpless or not figure.has("flying")):
            play.emit(fates.Fell(figure.name))
    traps.try_the_floor(play)
    if play.known.hourglass == 0 and play.known.dragon is None:
        discovery.bring_dragon(play, play.secrets.dragon)
    for figure in play.known.in_play:
        freed = figure.captive and not figure.has("bound")
        if freed and (seat := harm.seat_without_ally(play.known)):
            play.emit(fates.SideChanged(seat, figure.name))
    discovery.look(play)
    twists.read_what_is_near(play)
    twists.join_parts(play)
    goals.review_goals(play)
    if ending := goals.ending(play):
        play.emit(flow.GameEnded(ending))
        return False
    return _take_stock(play) if twists.spring(play) else True


def _talk_is_moot(known: Known) -> bool:
    pending = known.pending
    return isinstance(pending, Interview) and not known.named[pending.monster].in_play


def _mover_is_gone(known: Known) -> bool:
    turn = known.turn
    if turn is None or turn.phase == "master" or turn.figure is None:
        return False
    figure = known.named[turn.figure]
    return not figure.in_play or figure.seat != turn.seat


def _wind_up_turn(play: Play) -> None:
    known = play.known
    now = harm.place_of_turn(known)
    for figure in known.in_play:
        if harm.place_in_round(figure) == now:
            harm.heal(play, figure.name, figure.creature.regrows)
            for condition in figure.conditions:
                if condition.until is not None and condition.until <= known.round:
                    harm.end_condition(play, figure.name, condition)
    if known.turn and known.turn.phase == "master":
        _wind_up_round(play)


def _wind_up_round(play: Play) -> None:
    known = play.known
    for dark in known.darkness:
        if dark.until <= known.round:
            play.emit(world.DarknessLifted(dark.squares, dark.until))
    for body in known.figures:
        is_due = body.died_in is not None and body.died_in + ROUNDS_A_BODY_STAYS <= known.round
        if body.fate == "dead" and is_due and not body.is_hero and not body.items:
            _clear_away(play, body)
    goals.count_rounds_held(play)
    if known.hourglass:
        play.emit(flow.HourglassMoved(known.hourglass - 1))


def _clear_away(play: Play, body: Figure) -> None:
    """A body with a quest item on it stays and shows it, lest the goal vanish unnoticed."""
    dossier = play.secrets.dossier(body.name)
    for treasure in dossier.carries.named if dossier else ():
        if isinstance(treasure, QuestItem) and not searching.is_found(play.known, treasure):
            searching.gain(play, body, treasure, "dropped")
    if not play.figure(body.name).items:
        play.emit(fates.Removed(body.name))


def _begin_next_turn(play: Play) -> None:
    known = play.known
    party = sorted((f for f in known.in_play if f.seat != MASTER), key=harm.place_in_round)
    if known.turn is None or known.turn.phase == "master":
        play.emit(TurnBegan(party[0].seat, known.round + 1))
        return
    now = harm.place_of_turn(known)
    figure = next((f for f in party if harm.place_in_round(f) > now), None)
    if figure is None or figure.is_hero:
        play.emit(TurnBegan(figure.seat if figure else MASTER, known.round))
    else:
        play.emit(flow.AllyTurnBegan(figure.seat, figure.name))
