"""The three volcanoes that come with the game."""

import pytest

from tabletop.games.lava_dragon.volcano_file import SHIPPED
from tests.games.lava_dragon.positions import shipped
from tests.games.lava_dragon.routes import reach, to_summit

CLASSIC = shipped("classic")


def spaces(text):
    return sorted(text.split())


def test_the_classic_volcano_has_these_levels():
    half = ["11122111", "12333321", "13455431", "23566532"]
    assert ["".join(map(str, row)) for row in CLASSIC.rows] == half + half[::-1]
    assert sorted(CLASSIC.summit) == spaces("d4 d5 e4 e5")


def test_the_classic_volcano_has_twelve_blocks():
    assert sorted(CLASSIC.lava) == spaces("e8 b7 g7 e6 a5 c5 f4 h4 d3 b2 g2 d1")


def test_the_classic_volcano_has_sixteen_holes():
    assert sorted(CLASSIC.holes) == spaces("b4 b5 c4 c5 f4 f5 g4 g5 d2 d3 d6 d7 e2 e3 e6 e7")


def test_the_classic_volcano_has_sixteen_walls_that_only_the_rope_climbs():
    walls = [
        f"{here}-{to}"
        for here, climbs in CLASSIC.climbs.items()
        for to in climbs
        if to not in CLASSIC.steps[here]
    ]
    assert sorted(walls) == spaces(
        "a3-b3 a6-b6 c1-c2 f1-f2 c8-c7 f8-f7 h3-g3 h6-g6"
        " b4-c4 b5-c5 g4-f4 g5-f5 d2-d3 e2-e3 d7-d6 e7-e6"
    )


@pytest.mark.parametrize("start", ["a8", "h8", "h1", "a1"])
def test_a_classic_start_is_eight_steps_from_the_summit_and_six_without_lava(start):
    assert to_summit(CLASSIC, start, blocked=CLASSIC.lava) == 8
    assert to_summit(CLASSIC, start) == 6


@pytest.mark.parametrize("name", SHIPPED)
def test_every_space_has_a_route_up_and_the_summit_is_safe(name):
    volcano = shipped(name)
    assert [space for space in volcano.level if to_summit(volcano, space) is None] == []
    assert not set(volcano.summit) & set(volcano.holes)


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("rise", [1, 8], ids=["on foot", "by rope"])
@pytest.mark.parametrize("lava", [True, False], ids=["lava", "no lava"])
def test_the_volcano_looks_the_same_from_every_start(name, rise, lava):
    volcano = shipped(name)
    limits = {"rise": rise, "blocked": volcano.lava if lava else ()}

    def outlook(start):
        found = reach(volcano, start, **limits)
        return sorted((found[at], volcano.level[at], at in volcano.holes) for at in found)

    first, *others = volcano.starts
    assert to_summit(volcano, first, **limits) is not None
    assert [outlook(start) for start in others] == [outlook(first)] * 3
