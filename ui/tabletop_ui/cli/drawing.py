"""The commands that draw pictures. Each is checked in full before Qt is imported."""

from pathlib import Path

from tabletop.engine.errors import BadRequest
from tabletop.engine.table import Table
from tabletop.engine.values import Viewer
from tabletop.engine.words import quote
from tabletop.games.dragonstrike.content.adventure import Adventure
from tabletop.games.dragonstrike.content.board import Board
from tabletop.storage.atomic import require_writable, write_whole
from tabletop.storage.replay import read_replay
from tabletop_ui.cli import display
from tabletop_ui.cli.terminal import showing_progress


def render(path: Path, output: Path, step: int | None, player: str | None) -> None:
    if output.suffix.lower() not in (".png", ".gif"):
        raise BadRequest(
            f"Only PNG and GIF can be drawn, so {quote(output.name)} must end in .png or .gif."
        )
    table = Table(read_replay(path))
    viewer = table.viewer(player)
    end = table.timeline(viewer).end
    if step is not None and not 0 <= step <= end:
        raise BadRequest(f"There is no step {step}. Choose one from 0 to {end}.")
    draw = _animate if output.suffix.lower() == ".gif" else draw_table
    draw(table, viewer, end if step is None else step, output)


def require_png(output: Path) -> None:
    if output.suffix.lower() != ".png":
        raise BadRequest(f"Only PNG can be drawn, so {quote(output.name)} must end in .png.")


def draw_table(table: Table, viewer: Viewer, step: int, output: Path) -> None:
    display.start_offscreen()
    from tabletop_ui.shell.export.easel import render_png

    write_whole(output, render_png(table, viewer, step))


def _animate(table: Table, viewer: Viewer, last: int, output: Path) -> None:
    require_writable(output)
    display.start_offscreen()
    from tabletop_ui.shell.export.animation import Animation

    animation = Animation(table, viewer, last)
    for frame in showing_progress(animation.frames(), "Drawing", len(animation.shots)):
        animation.gif.add(*frame)
    write_whole(output, animation.gif.finish())


def draw_map(drawn: Adventure | Board, output: Path) -> None:
    display.start_offscreen()
    from tabletop_ui.games.dragonstrike.secret_map import secret_map
    from tabletop_ui.kit.stylesheet import application
    from tabletop_ui.shell.picture import as_png

    application()
    write_whole(output, as_png(secret_map(drawn)))
