"""Transcripts, pictures and animations, from the window."""

from io import BytesIO
from multiprocessing import active_children

import pytest
from PIL import Image, ImageChops

from tabletop.engine.motion import SECOND
from tabletop_ui.shell.export import exporting, storyboard
from tabletop_ui.shell.export.gif import Gif
from tests.games.dragonstrike.scenes import HOUSE
from tests.support.tables import reopened
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.review.samples import sample


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where every file goes, under the name that was suggested."""
    folder = tmp_path / "exports"
    folder.mkdir()
    monkeypatch.setattr(exporting, "pick_destination", lambda *asked: folder / asked[2])
    return folder


@pytest.fixture
def climber(user):
    """Two moves into a game."""
    whole = sample("lava-dragon")
    user.resume(reopened(whole, 3))
    return user


def export(user, form, seen_by=None):
    user.window.menus.export.trigger()
    user.settle()
    if seen_by:
        user.dialog.eyes.setCurrentText(seen_by)
    user.press(form)


def test_a_picture_is_of_the_step_on_screen(climber, folder):
    climber.keys("Home", ".")
    export(climber, "Picture")
    with Image.open(folder / "lava-dragon-1.png") as picture:
        assert picture.size == (1440, 900)
    assert climber.notice == "Exported as lava-dragon-1.png, in the folder exports."


def test_an_animation_has_a_frame_for_each_step_of_a_short_game(climber, folder, qtbot):
    export(climber, "Animation")
    assert list(folder.iterdir()) == []
    qtbot.waitUntil(lambda: climber.dialog is None, timeout=60_000)
    with Image.open(folder / "lava-dragon.gif") as gif:
        assert (gif.size, gif.n_frames) == ((960, 600), climber.table.timeline().end + 1)


def test_a_cancelled_animation_leaves_an_older_file_as_it_was(climber, folder):
    (folder / "lava-dragon.gif").write_bytes(b"older")
    others = set(active_children())
    export(climber, "Animation")
    climber.press("Cancel")
    assert set(active_children()) <= others
    assert [file.read_bytes() for file in folder.iterdir()] == [b"older"]


@pytest.mark.parametrize("form", ["Animation", "Transcript"])
def test_a_file_that_cannot_be_written_is_told_of_at_once(climber, folder, form):
    folder.rmdir()
    export(climber, form)
    assert "cannot be written" in climber.dialog.text


def test_another_viewers_transcript_is_guarded_and_the_tables_holds_no_secret(user, folder):
    user.resume(small_table("warrior A1", "[orc at H2]", HOUSE))
    page = folder / "dragonstrike.txt"
    export(user, "Transcript")
    public = page.read_text("utf-8")
    export(user, "Transcript", "Dragon Master")
    assert "only Ada may know" in user.dialog.text
    assert page.read_text("utf-8") == public
    user.press("Choose where…")
    assert "shuffled" in page.read_text("utf-8")
    assert "shuffled" not in public


def test_a_gif_shows_its_frames_and_keeps_a_small_bright_piece_on_a_broad_sky():
    sky = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 180)])
    frames = [sky.copy(), sky.copy(), sky.copy()]
    for frame, left in zip(frames, (11, 101, 101), strict=True):
        frame.paste((255, 0, 255), (left, 11, left + 1, 12))
    gif = Gif(*sky.size)
    for frame in frames:
        gif.add(frame.convert("RGBX").tobytes(), 250)
    with Image.open(BytesIO(gif.finish())) as read:
        for index, frame in enumerate(frames):
            read.seek(index)
            errors = ImageChops.difference(read.convert("RGB"), frame).getextrema()
            assert max(worst for _, worst in errors) <= 20
            assert (read.info["duration"], read.info["loop"]) == (250, 0)


def test_a_run_is_shown_in_motion_at_its_own_pace():
    timeline = sample("drachenturm").timeline()
    moving = [
        shot for shot in storyboard.storyboard(timeline, timeline.end) if shot.tick is not None
    ]
    assert [shot.tick for shot in moving] == list(range(0, timeline.reels[0].length, SECOND // 10))
    assert {shot.milliseconds for shot in moving} == {100}


@pytest.mark.parametrize("game", ["dragon-hunters", "fluss-der-drachen"])
def test_a_long_game_is_thinned_but_keeps_its_order_and_its_key_moments(game):
    timeline = sample(game).timeline()
    shots = storyboard.storyboard(timeline, timeline.end)
    positions = [shot.position for shot in shots]
    assert positions == sorted(positions)
    assert (positions[0], positions[-1]) == (0, timeline.end)
    assert len(shots) <= storyboard.MOST_STILLS + storyboard.MOST_MOVING + len(timeline.reels) + 1
    assert {at for at, _ in timeline.key_moments() if not timeline.reel_at(at)} <= set(positions)
