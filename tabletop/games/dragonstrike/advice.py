"""Each listed move as advice."""

from collections.abc import Sequence

from tabletop.games.dragonstrike import moves as m
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.narration import FEATS
from tabletop.games.dragonstrike.offers import hiding_place
from tabletop.games.dragonstrike.state import Known, View


def advise(view: View, move: m.Move, _names: Sequence[str]) -> str:
    if isinstance(move, m.FigureMove):
        order = _order(view.known, move)
        return order if view.known.named[move.figure].is_hero else f"have {move.figure} {order}"
    match move:
        case m.ChooseHero(kind):
            return f"choose the {CREATURES[kind].label}"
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
            return "leave the board"
        case m.Attack(target=target, sneak=sneak):
            return f"make a Sneak Attack on {target}" if sneak else f"attack {target}"
        case m.Breathe(towards=towards):
            return f"breathe fire towards {towards}"
        case m.Fireball(at=at):
            return f"spit a fireball at {_what(known, at)}"
        case m.Cast(card=card, at=at, edge=edge):
            return f"cast {CARDS[card].name}{_aimed(known, at, edge)}"
        case m.UseItem(item=item, at=at, edge=edge):
            return f"use {_item(figure, item)}{_aimed(known, at, edge)}"
        case m.Trade(item=item, to=friend):
            return f"give {_item(figure, item)} to {friend}"
        case m.SearchForTreasure(at=at):
            return f"search {hiding_place(known, at)} for treasure"
        case m.SearchChestForTraps(at=at):
            return f"search the chest on {at} for traps"
        case m.SearchForTraps(scope=scope) | m.SearchForPassages(scope=scope):
            sought = "traps" if isinstance(move, m.SearchForTraps) else "secret passages"
            return f"search {'the room' if scope == 'room' else 'nearby'} for {sought}"
        case m.Question(target=target):
            return f"question {target}"
        case m.Feat():
            return f"try to {_feat(known, figure, move)}"
        case m.ProposeFeat():
            return "try a Feat of your own devising"


def _feat(known: Known, hero: Figure, feat: m.Feat) -> str:
    words, what = FEATS[feat.kind], _what(known, feat.at)
    if feat.kind == "throw" and feat.item is not None:
        return f"throw {_item(hero, feat.item)} to {what}"
    if feat.kind == "smash" and (thing := known.fixture(feat.at)):
        return words.format(f"{thing.name} on {feat.at}")
    return words.format(what) if "{}" in words else f"{words}, towards {feat.at}"


def _what(known: Known, square: Square) -> str:
    if square in known.occupant:
        return f"{known.occupant[square].name} on {square}"
    return f"the boulder on {square}" if square in known.boulders else str(square)


def _aimed(known: Known, at: Square | None, edge: Edge | None) -> str:
    return f" at {_what(known, at)}" if at else f" on the door {edge}" if edge else ""


def _item(figure: Figure, number: int) -> str:
    """A second of a kind is numbered, as a second orc is."""
    if (item := figure.item(number)) is None:
        return "an item"
    earlier = sum(each.card == item.card and each.number < number for each in figure.items)
    return f"{item.card.name} {earlier + 1}" if earlier else item.card.name
