"""Treasures that cost no action: who should carry them, and when to use the peaceful ones."""

from collections.abc import Iterator

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.cardplay import Playable
from tabletop.games.dragonstrike.bots.normal.planning import Go
from tabletop.games.dragonstrike.bots.normal.travel import Journey
from tabletop.games.dragonstrike.bots.normal.worth import life, remedy
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.grid import Square, between, distance

_AT_DEATHS_DOOR = 2
_PLENTY_UNSEEN = 25
_WORTH_A_FLIGHT = 6


def sharing(go: Go) -> Iterator[moves.FigureMove]:
    """Hand on what another can use better, and drink only when a remedy would not be wasted."""
    hero = go.figure
    friends = [h for h in go.known.heroes if h.in_play and distance(h.square, hero.square) == 1]
    for item in hero.items:
        points = remedy(item)
        if points and hero.hit_points == 1 and points < hero.full_hit_points:
            yield moves.UseItem(hero.name, item.number)
        for friend in friends:
            suits_better = friend.can_use(item.card) and not hero.can_use(item.card)
            needs_it = life(friend) <= _AT_DEATHS_DOOR < life(hero) - points
            if suits_better or (points and needs_it):
                yield moves.Trade(hero.name, item.number, friend.name)


def uses(go: Go, journey: Journey, playable: Playable) -> Iterator[moves.FigureMove]:
    known, hero = go.known, go.figure
    match playable.card.effects:
        case [cards.Unlock()]:
            for stand, beyond, _ in journey.obstacles():
                if stand == hero.square:
                    yield playable.move(edge=between(stand, beyond))
        case [cards.Boost("speed", by)] if not go.used.walked and go.steps:
            is_pressed = known.goal_met or known.hourglass * 2 <= known.face.time
            is_hasted = any(c.what == "speed" and c.by > 0 for c in hero.conditions)
            if (
                is_pressed
                and not is_hasted
                and journey.left - journey.errand.keep_off > go.steps + by
            ):
                yield playable.move()
        case [cards.Give("flying", turns)] if not go.used.walked and go.steps:
            if journey.saved_by_flying(turns or 1) >= _WORTH_A_FLIGHT:
                yield playable.move()
        case [cards.Detect() as detect] if not known.goal_met:
            if _would_tell(go, journey, detect):
                yield playable.move()
        case _:
            pass


def _would_tell(go: Go, journey: Journey, detect: cards.Detect) -> bool:
    known, here, span = go.known, go.figure.square, range(-detect.within, detect.within + 1)
    near: frozenset[Square] = known.face.board.open_squares.intersection(
        here.shifted(dx, dy) for dx in span for dy in span
    )
    match detect.what:
        case "traps":
            doubtful = any(chest.square in near and not chest.safe for chest in known.chests)
            return doubtful or len(near - known.safe) > 2 * _PLENTY_UNSEEN
        case "passages":
            is_sought = journey.errand.purpose == "sound" and journey.left <= 2
            return is_sought or len(near - known.sounded) > 3 * _PLENTY_UNSEEN
        case "rooms":
            return len(near - known.explored) > _PLENTY_UNSEEN
