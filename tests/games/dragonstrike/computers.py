"""Scenes played on by the `normal` computer players."""

from functools import reduce
from random import Random

from tabletop.engine.chance import SeededChance
from tabletop.games.dragonstrike import moves
from tests.games.dragonstrike.scenes import GAME


def choice(scene, seen=()):
    return GAME.choose(GAME.view(scene.state, scene.seat), seen, "normal", Random(0))


def play_on(scene, until, seed=1):
    """The moves that they make until `until(known)`, with seeded dice. It must come soon."""
    made, seen = [], list(scene.events)
    while not until(scene.known):
        assert len(made) < 400
        made.append(choice(scene, seen))
        chance = SeededChance(seed * 1000 + len(made), {})
        scene.events = GAME.decide(scene.state, scene.seat, made[-1], chance)
        scene.state = reduce(GAME.evolve, scene.events, scene.state)
        seen += scene.events
    return made


def turn(scene):
    """The moves of the turn under way, without the one that ends it."""
    now = scene.known.turn.seat, scene.known.turn.phase, scene.known.round
    made = play_on(scene, lambda k: k.ending or (k.turn.seat, k.turn.phase, k.round) != now)
    return [move for move in made if move != moves.EndTurn()]


def play_out(scene):
    return play_on(scene, lambda known: known.ending)


def of_kind(made, kind):
    return [move for move in made if isinstance(move, kind)]


def feats(made):
    return {move.kind for move in of_kind(made, moves.Feat)}
