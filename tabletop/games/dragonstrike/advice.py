"""Each listed move as advice."""

from collections.abc import Sequence

from tabletop.games.dragonstrike import moves as m
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.narration import FEATS
from tabletop.games.dragonstrike.state import Known, View


def advise(view: View, move: m.Move, _names: Sequence[str]) -> str:
    if isinstance(move, m.FigureMove):
        return f"have {move.figure} {_order(view.known, move)}"
    match move:
        case m.ChooseHero(kind):
            return f"choose the {kind.title()}"
        case m.PickSpell(card):
            return f"pick {CARDS[card].name}"
        case m.TakeSuggestion():
            return "take the suggestion"
        case m.Ask(subject):
            return f"ask about {subject}" if subject else "ask a question aloud"
        case m.Answer(subject):
            return f"tell of {subject}" if subject else "answer in your own words"
        case m.StopAsking():
            return "end the questioning"
        case m.JudgeFeat(ability):
            return f"call it a Feat of {ability.title()}" if ability else "refuse the Feat"
        case m.CarryOn():
            return "carry on"
        case m.EndTurn():
            return "end the turn"
        case _:
            return "put the board right"


def _order(known: Known, move: m.FigureMove) -> str:
    figure = known.named[move.figure]
    match move:
        case m.Walk(to=to):
            return f"go to {to}"
        case m.SetHeight(hover=hover):
            return "hover" if hover else "land"
        case m.OpenDoor(edge=edge):
            return f"open the door {edge}"
        case m.CloseDoor(edge=edge):
            return f"close the door {edge}"
        case m.UsePassage(edge=edge):
            return f"open the passage {edge}"
        case m.Leave():
            return "leave"
        case m.Attack(target=target, sneak=sneak):
            return f"make a Sneak Attack on {target}" if sneak else f"attack {target}"
        case m.Breathe(towards=towards):
            return f"breathe fire towards {towards}"
        case m.Fireball(at=at):
            return f"spit a fireball at {at}"
        case m.Cast(card=card, at=at, edge=edge):
            return f"cast {CARDS[card].name}{_aimed(at, edge)}"
        case m.UseItem(item=item, at=at, edge=edge):
            return f"use {_item(figure, item)}{_aimed(at, edge)}"
        case m.Trade(item=item, to=friend):
            return f"give {_item(figure, item)} to {friend}"
        case m.SearchForTreasure(at=at):
            return f"search {at} for treasure"
        case m.SearchChestForTraps(at=at):
            return f"search the chest on {at} for traps"
        case m.SearchForTraps(scope=scope) | m.SearchForPassages(scope=scope):
            sought = "traps" if isinstance(move, m.SearchForTraps) else "secret passages"
            return f"search {'the room' if scope == 'room' else 'nearby'} for {sought}"
        case m.Question(target=target):
            return f"question {target}"
        case m.Feat(kind=kind):
            return f"try to {FEATS[kind].format(_object(known, move))}"
        case m.ProposeFeat():
            return "propose a Feat"


def _object(known: Known, feat: m.Feat) -> str:
    if feat.at in known.occupant:
        return known.occupant[feat.at].name
    thing = {"shove": "the boulder on ", "smash": "thing on "}.get(feat.kind, "")
    return f"{thing}{feat.at}"


def _aimed(at: Square | None, edge: Edge | None) -> str:
    return f" at {at}" if at else f" on the door {edge}" if edge else ""


def _item(figure: Figure, number: int) -> str:
    item = figure.item(number)
    return item.card.name if item else "an item"
