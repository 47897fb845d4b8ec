"""`render`, and the commands that open a window, with the real Qt."""

import pytest
from PIL import Image

from tabletop.storage.store import library_path
from tests.cli.processes import launch, python
from tests.storage.tables import opened

PNG = b"\x89PNG\r\n\x1a\n"

LOOK_AND_LEAVE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from tabletop_ui.cli import display, main

def look_and_leave():
    print(sum(widget.isVisible() for widget in QApplication.topLevelWidgets()), "window")
    QApplication.closeAllWindows()

display.start_on_screen()
QTimer.singleShot(0, look_and_leave)
main.main()
"""


def visit(*arguments):
    return python("-c", LOOK_AND_LEAVE, *arguments, QT_QPA_PLATFORM="offscreen")[:2]


def test_the_lobby_opens_and_closes():
    assert visit() == (0, "1 window\n")


def test_a_replay_opens_and_closes(replay):
    assert visit("open", replay) == (0, "1 window\n")


def test_a_new_table_opens_and_is_saved():
    assert visit("play", "lava-dragon", "--player", "Ada", "--player", "Ben") == (0, "1 window\n")
    with opened(library_path()) as store:
        assert [entry.names for entry in store.catalogue().entries] == [("Ada", "Ben")]


def test_a_picture_needs_no_display_whatever_platform_is_named(replay):
    picture = replay.with_name("end.PNG")
    assert launch("render", replay, "--output", picture, QT_QPA_PLATFORM="xcb") == (0, "", "")
    assert picture.read_bytes().startswith(PNG)


@pytest.mark.usefixtures("qapp")
def test_the_last_step_is_drawn_unless_another_is_asked_for(run, replay, tmp_path):
    def picture(*flags):
        assert run("render", replay, "--output", "step.png", *flags) == (0, "", "")
        return (tmp_path / "step.png").read_bytes()

    assert picture() == picture("--at", 10) != picture("--at", 0)


@pytest.mark.usefixtures("qapp")
def test_a_picture_that_cannot_be_written_is_a_failure(run, replay):
    ran = run("render", replay, "--output", "absent/step.png", "--as", "ADA")
    assert ran.status == 1
    assert "step.png cannot be written" in ran.err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--output game.jpg", '"game.jpg" must end in .png or .gif'),
        ("--output game.jsonl", "must end in .png"),
        ("--output step.png --at 11", "There is no step 11. Choose one from 0 to 10."),
        ("--output step.png --at -1", "There is no step -1."),
        ("--output step.png --as Eve", 'There is no player "Eve".'),
        ("--at 1", "--output"),
    ],
)
def test_a_bad_call_draws_nothing(run, replay, flags, message):
    ran = run("render", replay, *flags.split())
    assert (ran.status, list(replay.parent.iterdir())) == (2, [replay])
    assert message in ran.err


@pytest.mark.usefixtures("qapp")
def test_a_gif_runs_from_the_start_to_the_step_asked_for(run, replay, tmp_path):
    assert run("render", replay, "--output", "game.GIF", "--at", 2) == (0, "", "")
    with Image.open(tmp_path / "game.GIF") as gif:
        assert (gif.format, gif.n_frames) == ("GIF", 3)


def test_a_transcript_is_printed_for_the_viewer_named(run, replay):
    ran = run("transcript", replay, "--as", "ada")
    assert (ran.status, ran.out.splitlines()[2]) == (0, "Seen by: Ada")
