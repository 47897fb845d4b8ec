"""Whatever goes wrong, the player is told and the screen agrees with the disk."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from tabletop.engine.errors import StorageError
from tabletop.engine.players import Player
from tabletop.storage.application import Streams
from tabletop.storage.replay import read_replay, write_replay
from tabletop.storage.store import library_path
from tabletop_ui.shell import app, window
from tabletop_ui.shell.export import exporting
from tabletop_ui.shell.lobby.lobby import Lobby
from tests.ui.games.lava_dragon.climber import awaiting, finished, table_where, tap_next_move


def on_disk(user):
    return user.window.store.open(user.table.journal.id).head.state


def fill_the_disk(patch):
    def refuse(*_):
        raise StorageError("The disk is full.")

    patch.setattr(Streams, "append", refuse)


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, buttons, keys))
    user.settle()


def test_a_move_that_cannot_be_saved_is_not_shown(user, monkeypatch):
    user.resume(table_where(awaiting("roll")))
    before = user.board_picture()
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        user.press("Roll")
        assert "The disk is full." in user.notice
        assert user.scene.board == on_disk(user)
        assert user.board_picture() == before
    user.press("Roll")
    assert user.scene.board == on_disk(user)
    assert user.scene.board.rolled is not None


def test_a_computer_whose_move_cannot_be_saved_waits(user, qtbot, monkeypatch):
    user.sit_down("Ada", Player("Hal", "green", "easy"))
    user.page.viewpoint.play(0, user.table.legal_moves(0)[:1])
    fill_the_disk(monkeypatch)
    qtbot.waitUntil(lambda: "The disk is full." in user.notice)
    assert "Resume" in user.buttons()
    assert user.scene.board == on_disk(user)


def test_two_windows_on_one_table_never_fork_it(launch):
    first, second = launch(), launch()
    first.sit_down()
    second.window.resume(first.table.journal.id)
    second.settle()
    tap_next_move(first)
    second.page.viewpoint.play(0, second.table.legal_moves(0)[-1:])
    assert "another window" in second.notice
    assert second.scene.board == first.scene.board == on_disk(first)
    assert len(second.table.ledger.tree.nodes) == 2


def test_a_window_catches_up_when_it_comes_to_the_front(launch, qtbot):
    first, second = launch(), launch()
    first.sit_down()
    second.window.resume(first.table.journal.id)
    second.keys()
    first.keys("Return", "Return")
    second.keys()
    qtbot.waitUntil(lambda: second.table.head.depth == 1)
    assert second.scene.board == first.scene.board


def test_an_export_warns_of_secrets_and_opens_again_by_dialog(user, tmp_path, monkeypatch):
    path = tmp_path / "game.jsonl"
    monkeypatch.setattr(exporting, "pick_destination", lambda *_: path)
    monkeypatch.setattr(window, "pick_file", lambda *_: path)
    user.resume(finished())
    end = user.table.head.state
    user.press("Export")
    user.press("Replay")
    assert "every secret" in user.dialog.text
    user.press("Choose where…")
    assert read_replay(path).tree.head.state == end
    user.press("Games")
    user.press("Open a replay")
    assert user.page.viewpoint.position == 0
    user.press("Go to the end")
    assert user.scene.board == end


def test_a_dropped_replay_joins_the_library_only_once_it_is_played_on(user, tmp_path):
    path = tmp_path / "game.jsonl"
    write_replay(table_where(awaiting("roll")).ledger, path)
    saved = path.read_bytes()
    drop(user, path)
    user.press("Go to the end")
    assert user.window.store.catalogue().entries == ()
    user.press("Roll")
    assert user.scene.board == on_disk(user)
    assert path.read_bytes() == saved


def test_playing_on_from_the_middle_of_a_replay_is_saved_whole(user, tmp_path):
    path = tmp_path / "game.jsonl"
    write_replay(finished().ledger, path)
    drop(user, path)
    user.press("Play from here")
    user.press("We all agree")
    assert on_disk(user) == user.scene.board
    tap_next_move(user)
    assert on_disk(user) == user.scene.board
    assert user.table.head.depth == 1


def test_a_table_deleted_elsewhere_says_so(user):
    user.sit_down()
    user.window.store.delete(user.table.journal.id)
    user.window.page.catch_up()
    assert "deleted in another window" in user.notice


def test_the_whole_part_of_a_cut_off_replay_is_offered(user, tmp_path):
    path = tmp_path / "game.jsonl"
    write_replay(finished().ledger, path)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:6]) + lines[6][:30])
    drop(user, path)
    assert "line 7" in user.dialog.text
    user.press("Open what is whole")
    assert user.table.head.depth == 4


def test_a_foreign_file_is_refused_by_name(user, tmp_path):
    path = tmp_path / "shopping.txt"
    path.write_text("eggs\n")
    drop(user, path)
    assert "shopping.txt" in user.dialog.text
    assert "not a Dragon Table replay" in user.dialog.text
    assert isinstance(user.page, Lobby)


def test_a_damaged_library_is_kept_under_another_name(home, qtbot):
    home.mkdir()
    library_path().write_bytes(b"not a database at all" * 50)
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().accept())
    opened = app.open_window()
    qtbot.addWidget(opened)
    assert (home / "library-damaged-1.sqlite").read_bytes() == b"not a database at all" * 50
    assert opened.store.path == library_path()
    opened.store.close()


def test_declining_to_set_a_damaged_library_aside_quits_and_changes_nothing(home):
    home.mkdir()
    library_path().write_bytes(b"not a database at all")
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().reject())
    assert app.open_window() is None
    assert [path.name for path in home.iterdir()] == ["library.sqlite"]
