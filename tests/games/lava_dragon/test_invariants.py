"""The invariants notice each way that a damaged record could leave the board."""

import pytest
from msgspec.structs import replace

from tabletop.games.lava_dragon.die import Face
from tabletop.games.lava_dragon.state import Duty
from tests.games.lava_dragon.positions import ADA, CY, GAME, unboxed

SOUND = unboxed()
EVERY_OTHER_SPACE = tuple(space for space in SOUND.volcano.level if space not in SOUND.knights)


def with_lava(spaces):
    return {"lava": spaces, "volcano": replace(SOUND.volcano, lava=spaces)}


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ({"knights": ("a8", "a8")}, "two pieces share a space"),
        ({"knights": ("a8", "b7")}, "two pieces share a space"),
        ({"knights": ("a8", "z9")}, "a piece is off the volcano"),
        (with_lava(()), "there is no lava block that can be moved"),
        (with_lava(EVERY_OTHER_SPACE), "there is no lava block that can be moved"),
        ({"lifted": "c3"}, "a lava block was lifted from where there is none"),
        ({"squares_left": (9, -1)}, "a player has used more than 9 squares"),
        ({"die": (Face("orange", (ADA,) * 3), *SOUND.die[1:])}, "a face of the die is overfull"),
        ({"duties": (Duty(CY, "roll"),)}, "a seat is awaited where nobody sits"),
        ({"duties": ()}, "nobody is to move, yet nobody has won"),
    ],
)
def test_a_damaged_board_is_named_for_what_is_wrong(damage, fault):
    assert list(GAME.faults(replace(SOUND, **damage))) == [fault]
