"""Scripted players with a person's limits, for the balance figures and the tests of them."""

from random import Random

from tabletop.bots.computer import play_out
from tabletop.engine.motion import SECOND, ticks
from tabletop.engine.run import Hand, Limits
from tabletop.engine.runner import Runner
from tabletop.games.drachenturm.bot import choose_from_memory, recall
from tabletop.games.drachenturm.pilots.rescuer import Rescuer, Skill
from tabletop.games.drachenturm.tower import REACH
from tests.games.drachenturm.tables import GAME, board, new_game, play, rescuing

PERSON = Skill(Limits(lag=ticks(0.25), shake=3, speed=250), pace=55)
CHILD = Skill(Limits(lag=ticks(0.5), shake=4, speed=150), pace=35)
CHILD_FORGETS = 0.25


def rescue(table, skill, rng):
    """Play the run out, with that skill in the one seat and the table's own computer knights."""
    view = table.view()
    knights = range(1, board(table).setting.sliders)
    pilots = {station: GAME.pilot(view, station, "normal", rng) for station in knights}
    if skill:
        pilots[0] = Rescuer(0, skill, rng)
    play_out(Runner(table, pilots, rng))
    return table


def attempt(seed, skill=PERSON, knights=0):
    """The seconds that a rescue took, or infinity, and the falls in it.

    It has the longest clock. No pilot looks at that, so the time tells the result for every field.
    """
    end = board(rescue(rescuing(knights=knights), skill, Random(seed)))
    return end.rescue.tick / SECOND if end.phase == "saved" else float("inf"), end.rescue.falls


def childs_game(seed, knights=0):
    """A whole game under the beginners' rules, played alone."""
    table, rng = new_game(1, seed, beginners=True, knights=knights), Random(seed)
    while not table.head.in_run:
        known = recall(board(table), table.timeline(0).witnessed(), CHILD_FORGETS, rng)
        play(table, choose_from_memory(board(table), known, rng))
    return rescue(table, CHILD, rng)


def frantic_hand(rng, her):
    """A jab at the princess or anywhere else, a mashed key, or a lifted finger."""
    near = (her[0] + rng.uniform(-45, 45), her[1] + rng.uniform(-45, 45))
    far = (rng.uniform(REACH.left - 50, REACH.right + 50), rng.uniform(-200, 200))
    key = rng.choice([(1, 0), (-1, 0), (0, 1), (0, -1), (0.6, 0.8), (-0.8, -0.6)])
    return rng.choice([*[Hand(at=near)] * 5, Hand(at=far), Hand(hover=near), Hand(push=key)])
