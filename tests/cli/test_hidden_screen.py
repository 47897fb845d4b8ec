"""`log` and `render` show the Dragon Master's secrets only to him, or to `all`."""

from pathlib import Path

import pytest

from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.table import Table
from tabletop.games.dragonstrike.moves import AddMonster, ChooseHero, EndTurn, Walk
from tabletop.storage.replay import write_replay
from tests.games.dragonstrike.scenes import GAME, HOUSE, adventure_text, at

HEROES_SIDE = [[], ["--as", "Ada"]]
BEHIND_THE_SCREEN = [["--as", "Mum"], ["--as", "all"]]


@pytest.fixture
def twins(tmp_path):
    """Two games that differ in every secret, and in nothing that the heroes have seen."""

    def game(name, secrets, seed, *overrules):
        adventure = tmp_path / "house.txt"
        adventure.write_text(adventure_text(secrets, HOUSE, start="A2"), "utf-8")
        players = named_players(["Mum", "Ada"], [None, None])
        table = Table(new_ledger(GAME, players, {"adventure": adventure}, seed))
        for move in (ChooseHero("warrior"), Walk("Warrior", at("B2")), EndTurn()):
            table.play(1, move)
        for move in (*overrules, EndTurn()):
            table.play(0, move)
        write_replay(table.ledger, tmp_path / name)
        return name

    secrets = "[troll at H2]; [chest at J1]; [trap at D2]; [lock at B2 east]; [passage at B1 east]"
    return (
        game("one.jsonl", "[orc at D1]", 1),
        game("other.jsonl", secrets, 2, AddMonster("giant", at("E3"))),
    )


@pytest.mark.parametrize("form", [[], ["--diff"], ["--diff", "--json"]])
@pytest.mark.parametrize("viewer", HEROES_SIDE)
def test_the_heroes_log_is_the_same_whatever_is_hidden(run, twins, viewer, form):
    one, other = (run("log", name, *viewer, *form) for name in twins)
    assert one == other
    assert "B2" in one.out


@pytest.mark.parametrize("viewer", BEHIND_THE_SCREEN)
def test_the_dragon_masters_log_has_what_he_did_in_secret(run, twins, viewer):
    assert "giant" in run("log", twins[1], *viewer).out.lower()


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("viewer", [*HEROES_SIDE, *BEHIND_THE_SCREEN], ids=" ".join)
def test_a_picture_shows_what_is_hidden_only_behind_the_screen(run, twins, viewer):
    def picture(name):
        assert run("render", name, "--output", "step.png", *viewer) == (0, "", "")
        return Path("step.png").read_bytes()

    assert (picture(twins[0]) == picture(twins[1])) == (viewer in HEROES_SIDE)
