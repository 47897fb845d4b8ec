"""DragonStrike in words. A move's detail is made from what the heroes know."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from tabletop.engine.words import capital, compass, counted, eighth, listed
from tabletop.games.dragonstrike import moves as m
from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.offers import Group, describe
from tabletop.games.dragonstrike.rules.walking import reach_now
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import Known, View
from tabletop_ui.games.dragonstrike import talking
from tabletop_ui.games.dragonstrike.actions import KINDS, unaimed
from tabletop_ui.games.dragonstrike.gavel import Gavel
from tabletop_ui.games.dragonstrike.modes import can_be_heard
from tabletop_ui.games.dragonstrike.showing import percent_of
from tabletop_ui.games.dragonstrike.survey import about, place_name, survey
from tabletop_ui.kit.listing import Entry
from tabletop_ui.kit.presentation import GameScene, WordsWanted
from tabletop_ui.kit.reader import Reader

_ORDER: tuple[Group, ...] = (
    "choose", "reply", "attack", "walk", "door", "spell", "treasure", "traps", "passages",
    "question", "item", "feat", "fly", "leave", "end", "trade", "treachery",
)  # fmt: skip


class DragonStrikeReader(Reader[View]):
    def moves(self, scene: GameScene[View]) -> list[m.Listed]:
        """The usual things first, so that a hasty Enter gives no treasure away."""
        known = scene.frame.view.known

        def rank(move: m.Listed) -> tuple[float, ...]:
            if isinstance(move, m.TakeSuggestion):
                return (-1,)
            way = _walk_rank(known, move) if isinstance(move, m.Walk) else ()
            return _ORDER.index(describe(known, move).group), *way

        own = (move for move in scene.frame.moves if isinstance(move, m.Listed))
        return sorted(filter(partial(can_be_heard, scene.players), own), key=rank)

    def headings(self, view: View, move: m.Listed, names: Sequence[str]) -> Sequence[str]:
        known = view.known
        if not isinstance(move, m.FigureMove):
            return ()
        figure = known.named[move.figure]
        whose = () if figure.is_hero or figure.friendly else (figure.name,)
        if isinstance(move, m.Walk):
            if _landmarks(known, figure, move.to):
                return *whose, "Move", "Next to something"
            return *whose, "Move", capital(_bearing(figure.square, move.to))
        offer = describe(known, move)
        way = () if offer.square is None else (capital(_bearing(figure.square, offer.square)),)
        return *whose, KINDS[offer.group][0], unaimed(known, offer), *way

    def detail(self, view: View, move: m.Listed, names: Sequence[str]) -> str:
        return " ".join(filter(None, _sentences(view.known, move)))

    def is_rash(self, view: View, move: m.Listed) -> bool:
        return isinstance(move, m.Attack | m.Leave) and bool(describe(view.known, move).warning)

    def question(self, scene: GameScene[View], move: m.Listed) -> WordsWanted | None:
        return talking.own_feat(scene, move) if isinstance(move, m.ProposeFeat) else None

    def unlisted(self, scene: GameScene[View]) -> Iterator[Entry]:
        frame, known = scene.frame, scene.frame.view.known
        if m.Answer() in frame.moves:
            yield Entry("Write down a clue…", partial(scene.words_wanted.emit, talking.clue(scene)))
        if m.EndTurn() in frame.moves and known.turn and known.turn.phase == "master":
            yield Entry("Let the computer play this turn", scene.handed_over.emit)
        if frame.may_overrule and frame.view.secrets is not None:
            yield Gavel(known, frame.view.secrets, scene.overruled.emit).entry()

    def survey(self, view: View, names: Sequence[str]) -> Iterator[str]:
        return survey(view)


def _sentences(known: Known, move: m.Listed) -> Iterator[str]:
    match move:
        case m.ChooseHero(kind):
            hero = CREATURES[kind]
            yield f"{hero.hit_points} Hit Points, Armor {hero.armor}, Speed {hero.speed}."
            yield hero.text
        case m.PickSpell(card):
            yield f"Level {CARDS[card].level}. {CARDS[card].text}"
        case m.TakeSuggestion():
            yield f"{describe(known, move).label}."
        case m.Walk():
            yield from _walking(known, known.named[move.figure], move.to)
        case m.Attack(target=target):
            yield describe(known, move).warning
            yield about(known, known.named[target])
        case m.Leave():
            yield describe(known, move).warning
        case m.Cast() | m.UseItem():
            yield previews.card_of(known, move).text
        case _:
            pass
    if rolls := previews.odds(known, move):
        yield f"{rolls[0]}{f', with {len(rolls)} tries' * (len(rolls) > 1)}: {percent_of(rolls)}%."
    if caught := previews.saves(known, move):
        yield f"It catches {listed(list(caught))}."
    elif isinstance(move, m.Breathe):
        yield "It catches nobody."


def _walk_rank(known: Known, move: m.Walk) -> tuple[float, ...]:
    """Squares next to something, and then clockwise from the north, the nearest first."""
    figure = known.named[move.figure]
    east, north = move.to.x - figure.square.x, figure.square.y - move.to.y
    way = -1 if _landmarks(known, figure, move.to) else eighth(east, north)
    return way, math.hypot(east, north)


def _walking(known: Known, figure: Figure, to: Square) -> Iterator[str]:
    steps, place = reach_now(known, figure).cost(to), place_name(known, to)
    within = f", in the {place}" if place else ""
    yield f"{counted(steps, 'step')} {_bearing(figure.square, to)}{within}."
    if landmarks := _landmarks(known, figure, to):
        yield f"Next to {listed(landmarks)}."
    yield "An exit." * (to in known.exits and figure.friendly)
    yield "Unexplored." * (to not in known.explored)
    yield "Water ends the move." * (to in known.face.board.water and not figure.has("flying"))
    yield "A trap!" * any(trap.square == to and trap.state == "armed" for trap in known.traps)


def _landmarks(known: Known, figure: Figure, square: Square) -> list[str]:
    """What could be acted on from a square: not what lies behind a wall, or is a friend."""
    layout = layout_of(known)
    reachable = [at for at in square.around() if layout.adjacent(square, at)]
    others = (known.occupant[at] for at in reachable if at in known.occupant)
    return [
        *dict.fromkeys(o.name for o in others if o.friendly != figure.friendly or o.captive),
        *("a chest" for chest in known.chests if chest.square in reachable and not chest.emptied),
        *(thing.name for thing in known.fixtures if thing.square in reachable),
        *("a shut door" for door in known.doors if square in door.edge and door.state != "open"),
        *("a portcullis" for bars in known.portcullises if square in bars.edge),
        *["the way out"] * (square in known.face.exits and known.goal_met),
    ]


def _bearing(start: Square, end: Square) -> str:
    return "here" if start == end else compass(end.x - start.x, start.y - end.y)
