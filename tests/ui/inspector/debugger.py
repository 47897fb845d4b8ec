"""Works the inspector as a person would, by taps and keys."""

from pathlib import Path

from PySide6.QtCore import QPoint

from tabletop_ui.shell.inspector.rows import Rows

SAMPLES = Path(__file__).parents[3] / "replays"


def inspector(user):
    return user.page.dock.inspector


def position(user):
    return user.page.viewpoint.position


def texts(rows):
    return [rows.row(index).text for index in range(rows.count())]


def marked(rows):
    return rows.row(rows.current).text


def everything_listed(widget):
    return [text for rows in widget.findChildren(Rows) for text in texts(rows)]


def tap_row(user, rows, beginning, x=60):
    index = next(i for i, text in enumerate(texts(rows)) if text.startswith(beginning))
    if index not in [each for each, _, box in rows.in_sight() if box.bottom() < rows.height()]:
        rows.show_row(index)
    box = next(box for each, _, box in rows.in_sight() if each == index)
    user.click(rows, QPoint(x, round(box.center().y())))


def add_breakpoint(user, typed):
    user.press("Breakpoints")
    user.type(inspector(user).details.breakpoints.field, typed)
    user.press("Add")


def pick(picker, value):
    picker.choose(value)
    picker.activated.emit(picker.currentIndex())
