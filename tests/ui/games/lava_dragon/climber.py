"""Plays Lava Dragon by tapping the board, as a `normal` computer would choose."""

from tabletop.bots.computer import ask, autoplay
from tabletop.games import GAMES
from tabletop.games.lava_dragon.moves import (
    AddSquare,
    Climb,
    DropLava,
    KnockOff,
    LiftLava,
    Stay,
    Step,
)
from tests.support.tables import children, new_table


def tap_space(user, space):
    """Turning the volcano first, if the space is behind it or behind a piece."""
    scene = user.scene
    for _ in range(4):
        scene.settle()
        at = scene.camera.top(space)
        if scene.space_at(at) == space:
            break
        user.press("Turn the volcano right")
    else:
        user.press("View from above")
        user.tap(scene.camera.top(space))
        user.press("View from above")
        return
    user.tap(at)


def tap_next_move(user):
    table = user.table
    head = table.head
    move = ask(table, table.to_act[0], "normal").answer()
    match move:
        case Stay():
            user.press("Stay")
        case Step(space) | Climb(space) | LiftLava(space) | DropLava(space):
            tap_space(user, space)
        case KnockOff(victim):
            tap_space(user, head.state.knights[victim])
        case _:
            user.tap(user.scene.targets()[0].at)
    assert [type(child.move) for child in children(table.ledger, head)[-1:]] == [type(move)]


def table_where(wanted, seats=2, **options):
    """The first position of seeded computer games at which `wanted(state)` holds."""
    for seed in range(50):
        table = new_table(GAMES["lava-dragon"], seats, options=options, seed=seed)
        while not wanted(table.head.state):
            if table.outcome:
                break
            autoplay(table, level="easy")
        else:
            return table
    raise AssertionError("No game came to such a position.")


def about_to_roll_a_step():
    """With seed 1 the first roll is a plain face, which gives Ada one step."""
    table = new_table(GAMES["lava-dragon"], seed=1)
    table.play(0, AddSquare(0))
    table.play(1, AddSquare(5))
    return table


def awaiting(kind, steps=0):
    return lambda state: state.duty and state.duty.kind == kind and state.duty.steps >= steps


def finished():
    return table_where(lambda state: state.winner is not None)
