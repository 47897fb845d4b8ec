"""Finds whatever on a screen is cut off, covered, or too small for a finger."""

import math
import re
from itertools import combinations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from tabletop_ui.shell.lobby.boxes import Box
from tabletop_ui.shell.table.tray import TrayPanel
from tests.ui.reach import is_in_reach

FINGERTIP = 44

_DOORS = re.compile("door|portcullis", re.IGNORECASE)
_CONTROLS = QAbstractButton, QAbstractSlider, QComboBox, QLineEdit


def shown(user):
    """On the sheet, if one is open."""
    return [each for each in (user.dialog or user.page).findChildren(QWidget) if each.isVisible()]


def controls(user):
    """A scroll bar is only a sign, since a finger drags the list itself."""
    return [w for w in shown(user) if isinstance(w, _CONTROLS) and not isinstance(w, QScrollBar)]


def name(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return widget.accessibleName() or words or type(widget).__name__


def flaws(user):
    for control in controls(user):
        if min(control.size().toTuple()) < FINGERTIP:
            yield f"{name(control)} is only {control.size().toTuple()}"
        if _is_cut_off(control):
            yield f"{name(control)} is cut off"
        elif not any(map(_scrolls, _holders(control))) and _is_covered(control):
            yield f"{name(control)} is covered"
    for widget in shown(user):
        if isinstance(widget, QLabel) and (_is_cut_off(widget) or _is_squeezed(widget)):
            yield f"The words {name(widget)!r} are cut off"
        if isinstance(widget, QAbstractItemView) and not isinstance(widget, QHeaderView):
            row = widget.visualRect(widget.model().index(0, 0))
            if row.isValid() and row.height() < FINGERTIP:
                yield f"The rows of {name(widget)} are only {row.height()} high"


def crowding(user):
    """Of the board's targets, but for the three cases that the manual owns up to."""
    if not hasattr(user.page, "pane") or user.scene.overview():
        return
    if hasattr(user.scene, "camera") and not user.scene.camera.above:
        return
    targets = {t.at: t.label for t in user.scene.targets() if not _DOORS.search(t.label)}
    for one, other in combinations(targets, 2):
        if round(gap := math.dist(one, other) * user.page.pane.view.scale_now) < FINGERTIP:
            yield f"{targets[one]} is only {gap:.0f} from {targets[other]}"


def _holders(widget):
    while (widget := widget.parentWidget()) is not None:
        yield widget


def _scrolls(widget):
    return isinstance(widget, QAbstractScrollArea | TrayPanel)


def _is_cut_off(widget):
    """What scrolls up and down must still have room from side to side, and be whole itself."""
    for holder in _holders(widget):
        box = QRect(widget.mapTo(holder, QPoint()), widget.size())
        if _scrolls(holder.parentWidget()):
            return not _can_be_scrolled_to(box, holder) or _is_cut_off(holder)
        if not holder.rect().contains(box):
            return True
    return False


def _can_be_scrolled_to(box, viewport):
    area = viewport.parentWidget()
    if isinstance(area, TrayPanel) or area.horizontalScrollBar().isVisible():
        return box.width() <= viewport.width() and box.height() <= viewport.height()
    return box.left() >= 0 and box.right() < viewport.width()


def _is_covered(control):
    """A large tray lies over the board on purpose, and a box's "How to play" over its foot."""
    foot = control.primer.height() if isinstance(control, Box) else 0
    window, inner = control.window(), control.rect().adjusted(3, 3, -3, -3 - foot)
    for corner in (inner.topLeft(), inner.bottomRight()):
        over = window.childAt(control.mapTo(window, corner))
        is_tray = any(isinstance(each, TrayPanel) for each in (over, *_holders(over)))
        if not (is_tray or is_in_reach(control, corner)):
            return True
    return False


def _is_squeezed(label):
    if label.wordWrap():
        return label.heightForWidth(label.width()) > label.height()
    return label.sizeHint().width() > label.width()
