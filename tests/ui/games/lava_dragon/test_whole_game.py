from tabletop.engine.players import Player
from tabletop_ui.shell.lobby.lobby import Lobby
from tabletop_ui.shell.table.result_card import ResultCard
from tests.ui.games.lava_dragon.climber import tap_next_move


def play_until(user, done):
    while True:
        user.wait_for_a_person()
        if user.table.outcome or done(user.table.head.state):
            return
        tap_next_move(user)


def test_a_game_is_played_undone_resumed_finished_and_scrubbed(launch, qtbot, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 11)
    user = launch()
    user.press("Lava Dragon")
    user.type(user.page.seats.rows[0].name, "Ada")
    user.press("Start the game")
    assert user.table.names == ("Ada", "Computer")

    play_until(user, lambda state: state.round == 3 and state.duty.kind == "roll")
    before_roll = user.table.head.state
    user.press("Roll")
    user.wait_for_a_person()
    rolled = user.table.head
    user.press("Undo")
    user.press("Go back")
    assert user.table.head.state == before_roll
    user.press("Roll")
    user.wait_for_a_person()
    assert user.table.head is not rolled
    assert user.table.head.state == rolled.state
    user.window.close()

    user = launch()
    assert isinstance(user.page, Lobby)
    shelf = user.page.shelf
    user.click(shelf.viewport(), shelf.visualRect(shelf.model().index(0)).center())
    assert user.table.head.state == rolled.state

    play_until(user, lambda state: False)
    qtbot.waitUntil(lambda: user.page.findChild(ResultCard) is not None)
    winner = user.table.names[user.table.outcome.winners[0]]
    assert user.page.findChild(ResultCard).accessibleName() == f"{winner} wins!"

    records = len(user.table.ledger.records)
    user.drag_timeline(0.9, 0.4, 0)
    assert user.scene.board.knights == ("a8", "h1")
    assert user.scene.board.squares_left == (9, 9)
    assert user.page.pane.is_replay
    user.drag_timeline(0.1, 1)
    assert user.scene.board == user.table.head.state
    assert not user.page.pane.is_replay
    assert len(user.table.ledger.records) == records


def test_four_people_at_four_edges_finish_a_game_with_both_options(launch):
    user = launch((1024, 640))
    seats = ("Ada", "blue", "bottom"), ("Ben", "green", "left"), ("Cy", "pink", "top")
    players = [Player(name, colour, None, edge) for name, colour, edge in seats]
    user.sit_down(*players, Player("Dee", "red", None, "right"), explosion=True, rope=True)
    user.window.menus.reduced_motion.trigger()
    play_until(user, lambda state: False)
    assert user.table.outcome is not None
