"""Which sounds each game makes, and when."""

from pathlib import Path

import pytest

from tabletop.engine.motion import SECOND, Moment
from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop.games.drachenturm.pose import Figures, Princess, pack
from tabletop.games.drachenturm.tower import FLOORS
from tabletop.games.dragon_hunters.hunters import events as hunters
from tabletop.games.dragon_hunters.princess import events as princess
from tabletop.games.dragonstrike.events import acts, fates
from tabletop.games.lava_dragon.events import KnightStepped
from tabletop.storage.replay import read_replay
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit.frame import Frame
from tests.games.drachenturm.tables import rescuing

REPLAYS = Path(__file__).parents[3] / "replays"
AT_LEAST = {
    "lava-dragon": "dice piece step lava roar wings",
    "dragon-hunters": "tile piece points wings growl bite roar swish",
    "dragonstrike": "step dice swish hit fall door growl gem",
    "drachenturm": "card piece tile growl points",
    "fluss-der-drachen": "piece dice tock sparkle whistle wings gem points",
}


def sample(game):
    return Table(read_replay(REPLAYS / f"{game}.jsonl"))


def effects(game, *news, view=None):
    return list(PRESENTATIONS[game].soundtrack.effects(Frame(view, news=news)))


def in_the_rescue(table, at, seconds):
    view, soundtrack = table.view(), PRESENTATIONS["drachenturm"].soundtrack
    pose = pack(Figures(Princess(*at, storey=1), ()))
    ticks = range(round(seconds[0] * SECOND), round(seconds[1] * SECOND), 4)
    frames = ((Moment(tick, pose), Moment(tick + 4, pose)) for tick in ticks)
    return [sound for frame in frames for sound in soundtrack.between(view, *frame)]


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_game_makes_its_sounds(game):
    timeline = sample(game).timeline(Audience.PUBLIC)
    view = timeline.view(timeline.end)
    made = {sound for each in timeline.witnessed() for sound, _ in effects(game, each, view=view)}
    assert made >= set(AT_LEAST.get(game, "").split())


def test_each_hop_of_a_walk_is_heard_as_it_lands():
    assert effects("lava-dragon", KnightStepped(0, "a1")) == [("step", 280)]
    assert [at for _, at in effects("lava-dragon", *[KnightStepped(0, "a1")] * 2)] == [200, 400]
    assert len(effects("lava-dragon", *[KnightStepped(0, "a1")] * 9)) == 4


def test_a_blow_is_swung_rolled_and_felt_in_that_order():
    rolled = fates.Rolled(1, "Warrior", "attack", fates.Roll(12, 9, 0, 6, success=True))
    news = acts.Attacked(1, "Warrior", "Orc", "melee"), rolled, fates.Wounded("Orc", 1, 0)
    assert effects("dragonstrike", *news) == [("swish", 0), ("dice", 260), ("hit", 520)]
    assert max(at for _, at in effects("dragonstrike", *news * 9)) < 1560


def test_the_dragons_meal_and_the_shot_wait_for_its_steps():
    step = princess.DragonStepped(0, 0, (0, 0), 0, forced=False)
    news = step, step, hunters.BaitEaten(0, "cow", None), hunters.ShotFired(0, "cow", (), 0, False)
    assert effects("dragon-hunters", *news, view=sample("dragon-hunters").view()) == [
        ("wings", 0),
        ("wings", 280),
        ("bite", 560),
        ("card", 560),
        ("swish", 560 + 1900 - 280),
    ]


def test_the_last_ten_seconds_of_a_rescue_are_ticked_off():
    table = rescuing()
    end = table.view().board.rescue.deadline / SECOND
    assert in_the_rescue(table, (150, 0), (end - 13, end)) == ["tick", "tock"] * 5


def test_in_the_dark_edges_and_holes_are_heard_sooner_the_nearer_they_are():
    dark, hole = rescuing(eyes_closed="blackout"), FLOORS[1].goal.centre
    assert in_the_rescue(dark, (210, 20), (0, 2)) == []
    assert in_the_rescue(dark, (220, 20), (0, 2)) == ["edge"] * 4
    assert in_the_rescue(dark, (235, 20), (0, 2)) == ["edge"] * 8
    assert in_the_rescue(dark, hole, (0, 2)) == ["goal"] * 8
    assert in_the_rescue(rescuing(), (235, 20), (0, 2)) == []
