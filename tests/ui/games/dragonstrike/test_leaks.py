"""Whatever the secrets are, all that reaches the heroes is the same."""

from random import Random

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from tabletop.games.dragonstrike import moves
from tabletop.storage.replay import write_replay
from tabletop_ui.cli.main import main
from tabletop_ui.games.dragonstrike.showing import point_of
from tabletop_ui.shell.picture import thumbnail
from tabletop_ui.shell.table import host
from tests.games.dragonstrike.scenes import HOUSE
from tests.ui.games.dragonstrike.player import Player
from tests.ui.games.dragonstrike.tables import seat_at, small_table
from tests.ui.games.dragonstrike.twins import next_move, twins

MOVES = 24


@pytest.fixture
def sit(launch, qtbot, monkeypatch):
    monkeypatch.setattr(host, "monotonic", lambda: 0)

    def sit(table):
        player = seat_at(Player(qtbot, launch((1000, 700)).window).paint_only_for_pictures(), table)
        player.press("Fit the board")
        return player

    return sit


@pytest.fixture
def printed(tmp_path, capsys, monkeypatch):
    """What `log` and `render` make of a table."""
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    replay, picture = str(tmp_path / "game.jsonl"), tmp_path / "game.png"

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        assert not stop.value.code
        return capsys.readouterr().out

    def printed(table, *viewer):
        write_replay(table.ledger, tmp_path / "game.jsonl")
        run("render", replay, "--output", str(picture), *viewer)
        logs = [run("log", replay, *viewer, *form) for form in ([], ["--diff"], ["--json"])]
        return *logs, picture.read_bytes()

    return printed


def words(player):
    """All that a pointer or a screen reader could draw out of the window."""
    widgets = [w for w in player.window.findChildren(QWidget) if w.isVisible()]
    return [
        player.window.windowTitle(),
        [(w.toolTip(), w.accessibleName(), w.accessibleDescription()) for w in widgets],
        sorted(item.toolTip() for item in player.scene.items()),
        [(target.label, target.at) for target in player.scene.targets()],
    ]


def glance(player):
    timeline, bar = player.page.viewpoint.timeline, player.page.bar
    return {
        "pixels": player.picture(),
        "words": words(player),
        "legal moves": list(player.scene.frame.moves),
        "log": [timeline.sentence(at) for at in range(timeline.end + 1)],
        "timeline": (bar.track.maximum(), bar.track.value()),
        "undo and redo": (bar.undo.isEnabled(), bar.redo.isEnabled()),
    }


def probe(player, square):
    """A tap that previews a path, inspects something or is refused, but moves nothing."""
    player.close_tray()
    if player.can_see(point_of(square)):
        player.tap(point_of(square))
    return {"preview": player.picture(), "refusal": player.notice, "prompt": player.prompt}


def take_back(player):
    """Undo and redo, noting the question and the screen between the two."""
    player.press("Undo")
    question = player.dialog and (player.dialog.windowTitle(), player.dialog.text)
    if question:
        player.press("Agreed")
    seen = glance(player) | {"question": question}
    player.press("Redo")
    return seen


def differences(one, other):
    return [what for what in one if one[what] != other[what]]


# One on each board. Between them they have a password, arrivals, allies and things to smash.
@pytest.mark.parametrize(
    "adventure", ["the-last-page", "the-giants-boots", "the-scepter-of-spring", "three-big-bangs"]
)
def test_the_heroes_cannot_tell_two_deals_apart(sit, printed, adventure):
    players, rng = [sit(table) for table in twins(adventure)], Random(3)
    tables = [player.table for player in players]
    by_master, taps = [], []
    for step in range(MOVES):
        seat, move = tables[0].next_seat, next_move(tables, rng)
        by_master += [move] * (seat == 0)
        for player in players:
            player.scene.play(move)
            assert player.last_move == move
        if step % 8 == 3:
            lurker = players[1].secrets.lurkers[-1]
            players[1].room.host.play(0, [moves.AlterLurker(lurker.square, hit_points=10 + step)])
        for player in players:
            player.settle()
        assert differences(*map(glance, players)) == [], step
        assert thumbnail(tables[0], QSize(148, 108)) == thumbnail(tables[1], QSize(148, 108))
        # Squares with a secret on them are the likeliest to give themselves away.
        secrets = players[step % 2].secrets
        hidden = [*secrets.traps, *(thing.square for thing in (*secrets.lurkers, *secrets.caches))]
        reach = [m.to for m in players[0].scene.frame.moves if isinstance(m, moves.Walk)]
        near = sorted({*reach} & {*hidden}) or reach
        square = rng.choice(near if near and step % 3 else sorted({*hidden} - {*reach}))
        taps.append([probe(player, square) for player in players])
        assert differences(*taps[-1]) == [], step
        if step % 4 == 3:
            assert differences(*map(take_back, players)) == [], step
        if step in (3, MOVES - 1):
            assert printed(tables[0]) == printed(tables[1])
    assert any(isinstance(move, moves.Order) for move in by_master)
    assert any(tap["refusal"] for tap, _ in taps)
    assert any("move to" in tap["prompt"].lower() for tap, _ in taps)


def test_the_same_comparison_tells_them_apart_on_the_dragon_masters_screen(sit, printed):
    players = [sit(table) for table in twins("the-stolen-seal")]
    assert differences(*map(glance, players)) == []
    for player in players:
        player.room.curtain.lift(0)
        player.settle()
    assert {"pixels", "log"} <= set(differences(*map(glance, players)))
    one, other = (printed(player.table, "--as", "Ada") for player in players)
    assert all(mine != theirs for mine, theirs in zip(one, other, strict=True))


def test_a_secret_door_is_a_plain_wall(sit):
    players = [
        sit(small_table("warrior B1", secret, HOUSE)) for secret in ("", "[passage at B1 east]")
    ]
    assert differences(*map(glance, players)) == []
    for player in players:
        player.touch("B1 C1")
    assert differences(*map(glance, players)) == []
    assert players[0].notice == players[1].notice


def test_an_undone_reveal_is_hidden_again(sit):
    player = sit(small_table("warrior B2", "[orc at E2]; [chest at F1]; holds: random", HOUSE))
    before = player.board_picture(), words(player)
    player.touch("B2 C2", "B2 C2")
    assert "Orc 1" in player.known.named
    assert player.board_picture() != before[0]
    player.press("Undo", "Agreed")
    assert (player.board_picture(), words(player)) == before
